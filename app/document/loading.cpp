#include "document/loading.h"

#include "base/file_faults.h"
#include "base/files.h"
#include "base/kept_stream.h"
#include "base/paths.h"
#include "document/script_files.h"
#include "import/import_faults.h"
#include "import/open.h"
#include "script/scripts.h"

#include <QFileInfo>

namespace lightcone {
namespace {

/// The text of a trace file that failed to open, if the text pane could help to correct it.
std::optional<QString> correctableText(const Source& source, const Fault& fault) {
    constexpr qint64 mostBytes = 16 << 20;
    constexpr qsizetype mostLines = 200'000;
    const QString& path = source.paths.front();
    const QFileInfo file(resolvedPath(path));
    const bool isTraceFile = source.paths.size() == 1 && !source.text && source.pattern.isEmpty() &&
                             path.endsWith(".lightcone", Qt::CaseInsensitive) && file.isFile();
    if (!isTraceFile || fault.cause.is<faults::Cancelled, faults::OutOfMemory>() || file.size() > mostBytes) {
        return std::nullopt;
    }
    // Bytes that are not text would not come back from the pane as they went in.
    const Fallible<QString> text =
        attempt([&] { return orThrow(decodeText(orThrow(readAll(*orThrow(openFile(path)))))); });
    return text && text->count(u'\n') <= mostLines ? std::optional(*text) : std::nullopt;
}

/// A log with no record yet opens empty, to be followed. So does whatever has only partly come through a pipe.
Fallible<Reading> openOrAwait(const Source& source, const Progress& progress) {
    Reading awaited{.provenance = {.source = source, .isLog = true}};
    if (!source.stream && isYetToBegin(source)) {
        return awaited;
    }
    if (!source.stream || source.stream->hasEnded()) {
        return source.stream && source.stream->hasFailed() ? failure(faults::CannotRead{}, source.paths.front())
                                                           : openSource(source, progress);
    }
    Source sofar = source;
    sofar.snapshot = {.files = source.paths, .lengths = {{source.paths.front(), source.stream->size()}}};
    Fallible<Reading> reading = openSource(sofar, progress);
    if (!reading || !reading->provenance.isLog) {
        return awaited;
    }
    reading->provenance.source = source;
    return reading;
}

} // namespace

Fallible<Loaded> loadSource(const Source& source, const Arranger& arranger, const Progress& progress) {
    return attempt(
        [&] {
            const QString fingerprint = fingerprintOf(source);
            Fallible<Reading> reading = openOrAwait(source, progress);
            Loaded loaded;
            if (reading) {
                loaded.reading = std::move(*reading);
            } else if (const std::optional<QString> text = correctableText(source, reading.error())) {
                const QString& path = source.paths.front();
                loaded.script = scriptNamedIn(*text, protocolLoader(folderOf(path)));
                loaded.faultyText = {.text = *text,
                                     .fault = reading.error(),
                                     .isInScript = loaded.script && reading.error().file != path};
            } else {
                throw FaultError(reading.error());
            }
            const bool goesOn = progress(1);
            if (!goesOn) {
                throw FaultError({.cause = faults::Cancelled{}});
            }
            Arranger suited = arranger;
            suited.fresh = loaded.reading.provenance.isLog ? Arrangement::Rows : Arrangement::Diagram;
            loaded.layout = suited.reread(loaded.reading.execution);
            loaded.origin = Origin(source, loaded.reading.provenance.isImported(), fingerprint);
            return loaded;
        },
        source.paths.front());
}

} // namespace lightcone
