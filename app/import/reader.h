#pragma once

#include "import/reading.h"

#include <QIODevice>

namespace lightcone {

/// How sure a reader is that a file is of its format. The surest reads it.
enum class Certainty : std::uint8_t {
    None,
    LastResort,
    ByLooseEnding, ///< An ending that files of other formats have too.
    ByOneLine,     ///< A line somewhere, which may be a label in another format.
    ByContent,
    ByOpening, ///< It starts as only that format does.
};

/// The start of a file.
struct Sample {
    QString ending;        ///< In lower case, without its dot.
    std::string_view text; ///< UTF-8 with line feeds.
};

/// One format that can be opened. A new one is its own folder and a row in `readers()`.
struct Reader {
    /// A file with one of these endings is a document of its own, never one of a run's logs.
    QStringList ownEndings;
    /// It takes several files or a folder.
    bool readsRuns = false;
    bool takesPatterns = false;
    /// A `GrowingLog` reads what it does, and can go on where it stopped.
    bool resumes = false;
    Certainty (*claim)(const Sample& sample);
    /// `first` is the source's first file, open and unread. Throws `FaultError`.
    Reading (*read)(const Source& source, QIODevice& first, const Progress& progress);
    /// The same for all of its executions, in one pass. Null if the format holds only one.
    std::vector<Execution> (*readEvery)(const Source& source, QIODevice& first, const Progress& progress) = nullptr;
};

/// Of two that are as sure, the earlier reads.
std::span<const Reader> readers();
/// The surest of the source, whose first file starts with that text.
const Reader& readerOf(const Source& source, const QStringList& files, std::string_view text);

Reader traceReader();
Reader spanReader();
Reader logReader();
Reader sequenceReader();

/// All of a text file, for the readers that need it whole. Throws `FaultError`.
QString wholeText(QIODevice& file);

} // namespace lightcone
