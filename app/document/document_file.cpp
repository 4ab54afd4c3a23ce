// A document's dealings with its file.
#include "base/files.h"
#include "base/paths.h"
#include "document/document.h"
#include "language/language.h"
#include "notation/writing/trace_writer.h"

#include <QFileInfo>

namespace lightcone {

LayoutPtr Document::firstLayoutOf(const Execution& execution, Density density) {
    return layOut(analyse(execution), openingClocks(execution.trace()), {.density = density});
}

void Document::load(Reading reading, const QString& path) {
    LayoutPtr layout = firstLayoutOf(reading.execution, density_);
    load(std::move(reading), Origin::at(path), std::move(layout));
}

void Document::load(Reading reading, Origin origin, LayoutPtr layout) {
    origin_ = std::move(origin);
    isFileGone_ = false;
    savedRevision_ = ++lastRevision_;
    history_ = History(Snapshot{.trace = layout->analysis->trace(),
                                .axis = layout->axis,
                                .manuscript = reading.manuscript,
                                .provenance = std::make_shared<const Provenance>(std::move(reading.provenance)),
                                .revision = savedRevision_});
    selection_ = {};
    supposed_.reset();
    cutFrontier_.reset();
    settle(std::move(layout));
    emit replaced();
}

void Document::recover(Reading reading, Origin origin) {
    LayoutPtr layout = firstLayoutOf(reading.execution, density_);
    load(std::move(reading), std::move(origin), std::move(layout));
    savedRevision_ = 0;
    emit changed();
}

void Document::reload(Reading reading, Origin origin, AnalysisPtr analysis) {
    origin_ = std::move(origin);
    savedRevision_ = lastRevision_ + 1; // The one that it is about to get.
    // Reloads in a row are one step, or a log that keeps growing would fill the memory with its past.
    pushText([] { return Tr::tr("reload"); }, std::move(reading), std::move(analysis), Undo::WithTheLast);
}

Fallible<void> Document::save(const QString& path) {
    if (const std::optional<Draft>& typed = draft()) {
        Fault fault = typed->fault;
        fault.file = QFileInfo(path).fileName();
        return std::unexpected(fault);
    }
    const Fallible<void> written = attempt(
        [&] {
            orThrow(checkOutputs({path}, filesOf(provenance().source)));
            orThrow(writeFile(path, encodeTrace(writeTrace(execution(), *manuscript()))));
        },
        path);
    if (written) {
        origin_ = Origin::at(path);
        isFileGone_ = false;
        savedRevision_ = revision();
        emit saved();
    }
    return written;
}

void Document::setFileGone(bool gone) {
    if (std::exchange(isFileGone_, gone) != gone) {
        emit changed();
    }
}

QString Document::title() const {
    return printable(fromUtf8(trace().preamble().title.in(currentLanguage().code)));
}

QString Document::name() const {
    if (!origin_.file().fileName().isEmpty()) {
        return origin_.file().fileName();
    }
    return title().isEmpty() ? Tr::tr("Untitled") : title();
}

QString Document::stem() const {
    return origin_.file().fileName().isEmpty() ? name() : origin_.file().completeBaseName();
}

} // namespace lightcone
