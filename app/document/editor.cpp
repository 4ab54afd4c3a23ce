#include "document/editor.h"

#include "analysis/teaching/outdating.h"
#include "notation/reading/trace_reader.h"

namespace lightcone {
namespace {

QString typingChange() {
    return Tr::tr("typing");
}

QString reloadChange() {
    return Tr::tr("reload");
}

Changes editThat(bool keepsIds) {
    return Changes(Change::Edited).setFlag(Change::Renumbered, !keepsIds);
}

Version versionOf(Reading reading, const Layout& layout, Phrase change) {
    return {.execution = std::move(reading.execution),
            .axis = layout.axis,
            .manuscript = std::move(reading.manuscript),
            .provenance = std::make_shared<const Provenance>(std::move(reading.provenance)),
            .change = change};
}

Version withFaultyText(Version lastGood, FaultyText text, Phrase change) {
    lastGood.faultyText = std::move(text);
    lastGood.change = change;
    return lastGood;
}

} // namespace

Editor::Editor(QObject* parent, Density density) : QObject(parent), state_(density) {}

template <class Work>
bool Editor::reporting(Work work) {
    const Fallible<void> done = attempt(work);
    if (!done) {
        notices_.refuse(done.error());
    }
    return done.has_value();
}

void Editor::start(Loaded loaded, bool isSaved) {
    ViewState::Frame frame = state_.opening(loaded.layout);
    Version first = versionOf(std::move(loaded.reading), *loaded.layout, nullptr);
    first.faultyText = std::move(loaded.faultyText);
    document_.start(std::move(first), std::move(loaded.origin));
    if (!isSaved) {
        document_.savedRevision_.reset();
    }
    state_.show(std::move(frame), Change::Replaced);
}

void Editor::load(Reading reading, const QString& path) {
    reporting([&] {
        LayoutPtr layout = Arranger{.density = state_.density_}.reread(reading.execution);
        start({.reading = std::move(reading), .origin = Origin::at(path), .layout = std::move(layout)}, true);
    });
}

void Editor::load(Loaded loaded) {
    reporting([&] { start(std::move(loaded), true); });
}

Fallible<void> Editor::recover(Reading reading, Origin origin, const std::optional<QString>& typed) {
    const Fallible<void> started = attempt([&] {
        LayoutPtr layout = Arranger{.density = state_.density_}.reread(reading.execution);
        start({.reading = std::move(reading), .origin = std::move(origin), .layout = std::move(layout)}, false);
    });
    if (started && typed) {
        rewrite(*typed);
    }
    return started;
}

void Editor::reload(Loaded loaded) {
    reporting([&] {
        const std::optional<FaultyText>& faulty = loaded.faultyText;
        ViewState::Frame frame = faulty ? state_.now_ : state_.following(loaded.layout, false, std::nullopt);
        // Reloads in a row are one step, or a log that keeps growing would crowd the user's edits out of history.
        document_.push(faulty ? withFaultyText(document_.current(), *faulty, reloadChange)
                              : versionOf(std::move(loaded.reading), *loaded.layout, reloadChange),
                       Document::Undo::WithTheLast);
        document_.matchFiles(std::move(loaded.origin));
        state_.show(std::move(frame), faulty ? Change::Text : editThat(false));
    });
}

void Editor::editCopy() {
    if (document_.isReadOnly()) {
        document_.becomeCopy();
        state_.show(state_.now_, Change::Text);
        notices_.announce([] { return Tr::tr("You are editing a copy. The log itself stays as it is."); });
    }
}

void Editor::explainRefusal() {
    if (const std::optional<Fault> objection = authorOf(document_).objection()) {
        notices_.refuse(*objection);
    }
}

bool Editor::perform(const Intent& intent) {
    return commit(propose(intent));
}

Fallible<Proposal> Editor::propose(const Intent& intent, const Proposal& first) const {
    return attempt([&] {
        const Manuscript& text = first.manuscript ? *first.manuscript : *document_.manuscript();
        const Answer answer = orThrow(authorOf(document_).answer(intent, *first.layout->analysis, text));
        const Arranger arranger{.replaced = first.layout, .density = state_.density_};
        return Proposal{.layout = answer.manuscript ? arranger.reread(answer.execution, first.layout->axis.get())
                                                    : arranger.edited(answer.execution),
                        .manuscript = answer.manuscript ? answer.manuscript : first.manuscript,
                        .focus = answer.focus,
                        .change = std::visit([](const auto& kind) -> Phrase { return &kind.change; }, intent)};
    });
}

void Editor::preview(const Fallible<Proposal>& proposal) {
    if (proposal && proposal->change != nullptr) {
        reporting([&] { state_.preview(proposal->layout); });
    } else {
        cancelPreview();
    }
}

void Editor::cancelPreview() {
    if (state_.isPreviewing()) {
        reporting([&] { state_.preview(state_.withoutPreview()); });
    }
}

bool Editor::commit(const Fallible<Proposal>& proposal) {
    return reporting([&] {
        const Proposal made = orThrow(proposal);
        if (made.change == nullptr) {
            return;
        }
        const bool keepsIds = !made.manuscript;
        ViewState::Frame frame = state_.following(made.layout, keepsIds, made.focus);
        document_.push({.execution = made.layout->analysis->execution(),
                        .axis = made.layout->axis,
                        .manuscript = keepsIds ? document_.manuscript() : made.manuscript,
                        .provenance = document_.current().provenance,
                        .isDrawnOn = keepsIds,
                        .change = made.change},
                       Document::Undo::Apart);
        state_.show(std::move(frame), editThat(keepsIds));
    });
}

void Editor::rewrite(const QString& text, Document::Undo undo) {
    if (document_.isReadOnly()) {
        explainRefusal();
        return;
    }
    undo = document_.hasUnsavedEdits() ? undo : Document::Undo::Apart; // So that undo can return to what was saved.
    Fallible<ViewState::Frame> read = attempt([&] {
        Reading reading = Reading::of(orThrow(readTrace(text)));
        const Trace& listed = document_.isDrawnOn() ? document_.trace() : document_.manuscript()->execution.trace();
        reading.execution = withOutdatedMarked(*state_.committed()->analysis, listed, reading.execution);
        reading.provenance = {.source = document_.provenance().source, .runs = document_.provenance().runs};
        const LayoutPtr layout = state_.arranger().reread(reading.execution);
        ViewState::Frame frame = state_.following(layout, false, std::nullopt);
        document_.push(versionOf(std::move(reading), *layout, typingChange), undo);
        return frame;
    });
    reporting([&] {
        if (read) {
            state_.show(std::move(*read), editThat(false));
        } else {
            document_.push(withFaultyText(document_.current(), {.text = text, .fault = read.error()}, typingChange),
                           undo);
            state_.show(state_.now_, Change::Text);
        }
    });
}

void Editor::undo() {
    travel(document_.history_.previous(), &History<Document::Step>::undo);
}

void Editor::redo() {
    travel(document_.history_.next(), &History<Document::Step>::redo);
}

void Editor::travel(const Document::Step* target, void (History<Document::Step>::*step)()) {
    if (target == nullptr) {
        return;
    }
    reporting([&] {
        const Version& version = target->version;
        const bool isSameTrace = &version.execution.trace() == &document_.trace();
        const bool keepsIds = version.manuscript == document_.manuscript();
        ViewState::Frame frame = state_.now_;
        if (!isSameTrace) {
            const Arranger arranger = state_.arranger();
            frame = state_.following(keepsIds ? arranger.respaced(version.execution, version.axis.get())
                                              : arranger.reread(version.execution, version.axis.get()),
                                     keepsIds, std::nullopt);
        }
        (document_.history_.*step)();
        state_.show(std::move(frame), isSameTrace ? Change::Text : editThat(keepsIds));
    });
}

} // namespace lightcone
