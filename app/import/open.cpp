#include "import/open.h"

#include "import/line_reader.h"
#include "import/log/advice/lacks.h"
#include "import/log/advice/pattern_maker.h"
#include "import/log/advice/survey.h"
#include "import/log/header.h"
#include "import/log/log_faults.h"
#include "import/reader.h"

#include <QFileInfo>

namespace lightcone {
namespace {

QString endingOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

const Reader* ownerOf(const QString& path) {
    const auto owner = std::ranges::find_if(
        readers(), [&](const Reader& reader) { return reader.ownEndings.contains(endingOf(path)); });
    return owner != readers().end() ? &*owner : nullptr;
}

faults::NotALog whyNotALog(std::string_view sample) {
    if (sample.contains('\0')) {
        return {.lack = faults::NoLinesOfText{}};
    }
    const Survey survey = surveyOf(sample, {});
    return {.lack = survey.lack, .pattern = patternFor(survey.records, sample)};
}

} // namespace

const Reader& readerOf(const Source& source, const QStringList& files, std::string_view text) {
    const bool isRun = files != source.paths || files.size() > 1 || !source.pattern.isEmpty();
    if (const Reader* owner = ownerOf(files.front()); owner != nullptr && !isRun) {
        return *owner;
    }
    std::vector<const Reader*> able;
    for (const Reader& reader : readers()) {
        if ((reader.readsRuns || !isRun) && (reader.takesPatterns || source.pattern.isEmpty())) {
            able.push_back(&reader);
        }
    }
    std::vector<Certainty> claims;
    claims.reserve(able.size());
    for (const Reader* reader : able) {
        claims.push_back(reader->claim({.ending = endingOf(files.front()), .text = text}));
    }
    return *able[std::ranges::max_element(claims) - claims.begin()];
}

namespace {

/// What `read(reader, firstFile)` makes of the source, with the surest reader.
template <class Read>
auto readSource(const Source& source, Read read) {
    const QStringList files = filesOf(source);
    return attempt(
        [&] {
            const std::unique_ptr<QIODevice> first = openFileOf(source, files.front());
            const std::string sample = sampleOf(*first);
            try {
                return read(readerOf(source, files, sample), *first);
            } catch (FaultError& error) {
                if (error.fault.cause.is<faults::NotALog>()) {
                    error.fault.cause = whyNotALog(sample);
                }
                throw;
            }
        },
        source.paths.front());
}

} // namespace

Fallible<Reading> openSource(const Source& source, const Progress& progress) {
    return readSource(source,
                      [&](const Reader& reader, QIODevice& first) { return reader.read(source, first, progress); });
}

Fallible<std::vector<Execution>> openEveryRun(const Source& source, const Progress& progress) {
    return readSource(source, [&](const Reader& reader, QIODevice& first) {
        return reader.readEvery != nullptr ? reader.readEvery(source, first, progress)
                                           : std::vector{reader.read(source, first, progress).execution};
    });
}

bool isYetToBegin(const Source& source) {
    constexpr qint64 longestHeader = 4096;
    return !source.text && std::ranges::all_of(filesOf(source), [&](const QString& file) {
        if (!source.stream && !QFileInfo(file).isFile()) {
            return QFileInfo(file).isDir() && QFileInfo(file).isReadable();
        }
        const auto isBlank = [&] {
            const std::unique_ptr<QIODevice> device = openFileOf(source, file);
            return device->size() <= longestHeader && trimmed(headerOf(sampleOf(*device)).body).empty();
        };
        return ownerOf(file) == nullptr && attempt(isBlank).value_or(false);
    });
}

QByteArray startOf(const Source& source) {
    constexpr qsizetype longest = 1 << 15;
    const QString file = filesOf(source).front();
    const auto sample =
        attempt([&] { return source.canBeReadAgain() ? sampleOf(*openFileOf(source, file)) : std::string(); });
    const QByteArray whole = QByteArray::fromStdString(sample.value_or(""));
    return whole.size() > longest ? whole.left(std::max(whole.lastIndexOf('\n', longest), longest / 2)) : whole;
}

std::vector<Source> documentsIn(const Source& source) {
    std::vector<Source> documents;
    Source logs = source;
    logs.paths.clear();
    for (const QString& path : source.paths) {
        if (ownerOf(path) != nullptr) {
            documents.push_back({.paths = {path}, .run = source.run});
        } else {
            logs.paths << path;
        }
    }
    if (!logs.paths.isEmpty()) {
        documents.push_back(logs);
    }
    return documents;
}

} // namespace lightcone
