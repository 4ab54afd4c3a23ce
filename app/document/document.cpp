#include "document/document.h"

#include "base/files.h"
#include "base/paths.h"
#include "base/strings.h"
#include "language/language.h"
#include "notation/writing/trace_writer.h"

#include <QFileInfo>

namespace lightcone {

void Document::start(Version first, Origin origin) {
    history_ = History(Step{.version = std::move(first), .revision = lastRevision_ + 1});
    ++lastRevision_;
    isCopy_ = false;
    scriptFiles_ = {};
    scriptFiles_.noteFound(script());
    matchFiles(std::move(origin));
}

void Document::push(Version version, Undo undo) {
    const bool merges =
        undo == Undo::WithTheLast && history_.canUndo() && undoable() == version.change && !history_.canRedo();
    const std::span<const Step> kept = history_.past().first(history_.past().size() - (merges ? 1 : 0));
    const std::size_t added = version.bytesBeside(&kept.back().version);

    // From the newest back, as far as the budget reaches. The oldest that stays bears all that it shares.
    std::size_t oldest = kept.size() - 1;
    std::size_t newer = added;
    while (oldest > 0 && newer + kept[oldest].addedBytes <= historyBudget) {
        newer += kept[oldest].addedBytes;
        --oldest;
    }
    while (oldest + 1 < kept.size() && newer + kept[oldest].version.bytesBeside(nullptr) > historyBudget) {
        ++oldest;
        newer -= kept[oldest].addedBytes;
    }

    Step step{.version = std::move(version), .revision = ++lastRevision_, .addedBytes = added};
    if (merges) {
        history_.replace(std::move(step));
    } else {
        history_.push(std::move(step));
    }
    history_.forgetOldest(oldest);
    scriptFiles_.noteFound(script());
}

void Document::follow(Version version, bool isRewritten, Phrase rewriting) {
    const std::span<const Step> past = history_.past();
    const auto rewritten =
        std::ranges::find(past.rbegin(), past.rend(), rewriting, [](const Step& step) { return step.version.change; });
    const auto kept = isRewritten ? past.rbegin() : rewritten + (rewritten != past.rend() ? 1 : 0);
    version.change = rewriting;
    const Step step{.version = std::move(version), .revision = ++lastRevision_};
    History next(kept != past.rend() ? *kept : step);
    if (kept != past.rend()) {
        next.push(step);
    }
    history_ = std::move(next);
}

void Document::matchFiles(Origin origin) {
    origin_ = std::move(origin);
    isFileGone_ = false;
    isScriptGone_ = false;
    savedRevision_ = revision();
}

void Document::becomeCopy() {
    isCopy_ = true;
    if (path().isEmpty()) {
        origin_ = origin_.detached();
    }
}

ManuscriptPtr Document::listing() const {
    return isDrawnOn() || manuscript()->lines.empty()
               ? std::make_shared<const Manuscript>(transcribe(execution(), *manuscript()))
               : manuscript();
}

QStringList Document::importedFiles() const {
    return provenance().source.text ? QStringList() : filesOf(provenance().source);
}

QStringList Document::files() const {
    QStringList files = importedFiles() << path() << scriptPath();
    files.removeAll(QString());
    return files;
}

std::optional<Fault> Document::scriptFault() const {
    const std::optional<FaultyText>& faulty = faultyText();
    return faulty && faulty->isInScript ? std::optional(faulty->fault) : std::nullopt;
}

QString Document::scriptPath() const {
    return script() && !script()->isBuiltIn && !path().isEmpty() ? scriptPathBeside(path(), *script()) : QString();
}

Fallible<void> Document::save(const QString& path, ScriptFiles::Clash clash) {
    const Fallible<void> written = attempt(
        [&] {
            const std::optional<FaultyText>& faulty = faultyText();
            const QByteArray bytes = encodeTrace(faulty ? faulty->text : writeTrace(execution(), *manuscript()));
            orThrow(checkOutputs({path}, scriptPath().isEmpty() ? importedFiles() : importedFiles() << scriptPath()));
            // First, so that no scenario on disk ever names a script that is not there.
            if (script() && !script()->isBuiltIn) {
                scriptFiles_.saveBeside(path, *script(), clash);
            }
            orThrow(writeFile(path, bytes));
        },
        path);
    if (written) {
        matchFiles(Origin::at(path));
        emit saved();
    }
    return written;
}

void Document::setFileGone(bool gone) {
    if (gone != isFileGone_) {
        isFileGone_ = gone;
        emit fileChanged();
    }
}

void Document::setScriptGone(bool gone) {
    if (gone != isScriptGone_) {
        isScriptGone_ = gone;
        emit fileChanged();
    }
}

QString Document::title() const {
    return printable(fromUtf8(trace().preamble().title.in(currentLanguage().code)));
}

QString Document::name() const {
    if (!origin_.fileName().isEmpty()) {
        return isCopy_ && path().isEmpty() ? fill(Tr::tr("Copy of %1"), origin_.fileName()) : origin_.fileName();
    }
    if (origin_.source().stream && isReadOnly()) {
        return origin_.source().paths.front() == "-" ? Tr::tr("Standard input")
                                                     : QFileInfo(origin_.source().paths.front()).fileName();
    }
    return title().isEmpty() ? Tr::tr("Untitled") : title();
}

QString Document::stem() const {
    return origin_.fileName().isEmpty() ? name() : QFileInfo(origin_.fileName()).completeBaseName();
}

} // namespace lightcone
