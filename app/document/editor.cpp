#include "document/editor.h"

#include "analysis/teaching/outdating.h"
#include "document/following.h"
#include "notation/reading/trace_reader.h"
#include "notation/writing/scenario_text.h"
#include "script/scripts.h"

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

Version withScript(Version version, const ScriptPtr& script, const ScriptPtr& formerOwn) {
    version.script = script;
    version.ownScript = script && !script->isBuiltIn ? script : formerOwn;
    return version;
}

Version versionOf(Reading reading, const Layout& layout, Phrase change, const ScriptPtr& formerOwn = {}) {
    const auto enactment = reading.execution.trace().enactment();
    return withScript({.execution = std::move(reading.execution),
                       .axis = layout.axis,
                       .manuscript = std::move(reading.manuscript),
                       .provenance = std::make_shared<const Provenance>(std::move(reading.provenance)),
                       .change = change},
                      enactment ? std::make_shared<const protocol::Script>(enactment->script) : nullptr, formerOwn);
}

/// `script` is null if the text is too broken to tell which one it names.
Version withFaultyText(const Version& lastGood, FaultyText text, const ScriptPtr& script, Phrase change) {
    Version version = withScript(lastGood, script ? script : lastGood.script, lastGood.ownScript);
    version.faultyText = std::move(text);
    version.change = change;
    return version;
}

QString textOf(const Document& document) {
    const std::optional<FaultyText>& faulty = document.faultyText();
    return faulty ? faulty->text : document.manuscript()->text;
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
    if (loaded.faultyText) {
        first = withFaultyText(first, *loaded.faultyText, loaded.script, nullptr);
    }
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

Fallible<void> Editor::recover(Reading reading, Origin origin, const Draft& draft) {
    const Fallible<void> started = attempt([&] {
        LayoutPtr layout = Arranger{.density = state_.density_}.reread(reading.execution);
        start({.reading = std::move(reading), .origin = std::move(origin), .layout = std::move(layout)}, false);
    });
    if (started && draft.text) {
        reread(*draft.text, draft.script, typingChange, Document::Undo::Apart);
    }
    if (started && draft.savedScript) {
        document_.scriptFiles_.note(document_.scriptPath(), *draft.savedScript);
    }
    return started;
}

void Editor::reload(Loaded loaded) {
    reporting([&] {
        const std::optional<FaultyText>& faulty = loaded.faultyText;
        ViewState::Frame frame = faulty ? state_.now_ : state_.following(loaded.layout, false, std::nullopt);
        // Reloads in a row are one step, or a log that keeps growing would crowd the user's edits out of history.
        document_.push(faulty ? withFaultyText(document_.current(), *faulty, loaded.script, reloadChange)
                              : versionOf(std::move(loaded.reading), *loaded.layout, reloadChange),
                       Document::Undo::WithTheLast);
        document_.matchFiles(std::move(loaded.origin));
        if (!document_.scriptPath().isEmpty() && (!faulty || loaded.script)) {
            document_.scriptFiles_.note(document_.scriptPath(), document_.script()->text);
        }
        state_.show(std::move(frame), faulty ? Change::Text : editThat(false));
    });
}

Standpoint Editor::standpoint() {
    Errands errands;
    emit state_.gatheringErrands(errands);
    return {.arranger = state_.arranger(),
            .bookmarks = {.selection = state_.selection(), .cutFrontier = state_.now_.cutFrontier},
            .isStyled = document_.isDrawnOn(),
            .errands = std::move(errands)};
}

void Editor::follow(const Sequel& sequel) {
    reporting([&] {
        ViewState::Frame frame = state_.continuedBy(sequel);
        Version version = versionOf(sequel.loaded.reading, *sequel.loaded.layout, nullptr);
        version.isDrawnOn = sequel.standpoint.isStyled;
        document_.follow(std::move(version), sequel.isRewritten && document_.trace().laneCount() > 0, reloadChange);
        document_.matchFiles(sequel.loaded.origin);
        state_.show(std::move(frame), editThat(false) | Change::Followed);
    });
}

void Editor::reloadScript() {
    reporting([&] {
        const auto script = std::make_shared<const protocol::Script>(
            protocolLoader(folderOf(document_.path())).find({.name = document_.script()->name, .isBuiltIn = false}));
        const bool wasSaved = !document_.hasUnsavedEdits();
        reread(textOf(document_), script, reloadChange, Document::Undo::WithTheLast);
        document_.scriptFiles_.note(document_.scriptPath(), script->text);
        if (wasSaved) {
            document_.savedRevision_ = document_.revision();
            emit document_.fileChanged();
        }
    });
}

void Editor::renameScriptFor(const QString& folder) {
    protocol::Script renamed = *document_.script();
    renamed = {.name = freeScriptName(renamed, folder), .isBuiltIn = false, .text = renamed.text};
    reread(
        withProtocol(textOf(document_), renamed), std::make_shared<const protocol::Script>(renamed),
        [] { return Tr::tr("copy script"); }, Document::Undo::Apart);
}

void Editor::openCounterexample(const QString& scenario, const protocol::Script& script) {
    reread(
        scenario, std::make_shared<const protocol::Script>(script), [] { return Tr::tr("open counterexample"); },
        Document::Undo::Apart);
}

void Editor::editCopy() {
    if (document_.script() && document_.script()->isBuiltIn) {
        renameScriptFor(folderOf(document_.path()));
        notices_.announce(
            [] { return Tr::tr("You are editing a copy of the script. It is saved beside the scenario."); });
    }
    if (document_.isReadOnly()) {
        reporting([this] { state_.setArrangement(Arrangement::Diagram); }); // Rows cannot be drawn on.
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
    const auto* typing = std::get_if<intents::SetScript>(&intent);
    if (typing == nullptr || !document_.script()) {
        return commit(propose(intent));
    }
    if (document_.script()->isBuiltIn) {
        renameScriptFor(folderOf(document_.path()));
    }
    protocol::Script script = *document_.script();
    script.text = typing->script.text;
    const auto typed = std::make_shared<const protocol::Script>(std::move(script));
    const auto undo =
        typing->goesOn && document_.hasUnsavedEdits() ? Document::Undo::WithTheLast : Document::Undo::Apart;
    if (!typing->fault) {
        reread(textOf(document_), typed, intents::SetScript::change, undo);
        return true;
    }
    const FaultyText faulty{.text = textOf(document_), .fault = *typing->fault, .isInScript = true};
    return reporting([&] {
        document_.push(withFaultyText(document_.current(), faulty, typed, intents::SetScript::change), undo);
        state_.show(state_.now_, Change::Text);
    });
}

Fallible<Proposal> Editor::propose(const Intent& intent, const Proposal& first) const {
    return arrange(intent, first, false);
}

Fallible<Proposal> Editor::sketch(const Intent& intent) const {
    return arrange(intent, unchanged(), true);
}

Fallible<Proposal> Editor::arrange(const Intent& intent, const Proposal& first, bool isFleeting) const {
    return attempt([&] {
        const Manuscript& text = first.manuscript ? *first.manuscript : *document_.manuscript();
        const Answer answer = orThrow(authorOf(document_).answer(intent, *first.layout->analysis, text));
        if (answer.manuscript && answer.manuscript->text == text.text) {
            return first;
        }
        const Arranger arranger{.replaced = first.layout, .density = state_.density_, .isFleeting = isFleeting};
        return Proposal{.layout = answer.manuscript ? arranger.reread(answer.execution, first.layout->axis.get())
                                                    : arranger.edited(answer.execution),
                        .manuscript = answer.manuscript ? answer.manuscript : first.manuscript,
                        .focus = answer.focus,
                        .change = std::visit([](const auto& kind) -> Phrase { return &kind.change; }, intent)};
    });
}

void Editor::preview(const Fallible<Proposal>& proposal) {
    if (proposal && proposal->change != nullptr) {
        reporting([&] { state_.preview(proposal->layout, !proposal->manuscript); });
    } else {
        cancelPreview();
    }
}

void Editor::cancelPreview() {
    if (state_.isPreviewing()) {
        reporting([&] { state_.preview(state_.withoutPreview(), true); });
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
                        .script = document_.script(),
                        .ownScript = document_.current().ownScript,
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
    reread(text, document_.current().ownScript, typingChange, undo);
}

void Editor::reread(const QString& text, ScriptPtr own, Phrase change, Document::Undo undo) {
    own = own && !own->isBuiltIn ? own : document_.current().ownScript;
    const ProtocolLoader loader = protocolLoader(folderOf(document_.path()), own ? std::optional(*own) : std::nullopt);
    Fallible<ViewState::Frame> read = attempt([&] {
        Reading reading = Reading::of(orThrow(readTrace(text, {}, loader)));
        const Trace& listed = document_.isDrawnOn() ? document_.trace() : document_.manuscript()->execution.trace();
        reading.execution = withOutdatedMarked(*state_.committed()->analysis, listed, reading.execution);
        reading.provenance = {.source = document_.provenance().source, .runs = document_.provenance().runs};
        const LayoutPtr layout = state_.arranger().reread(reading.execution);
        ViewState::Frame frame = state_.following(layout, false, std::nullopt);
        document_.push(versionOf(std::move(reading), *layout, change, own), undo);
        return frame;
    });
    reporting([&] {
        if (read) {
            state_.show(std::move(*read), editThat(false));
        } else {
            const ScriptPtr named = scriptNamedIn(text, loader);
            const FaultyText faulty{
                .text = text, .fault = read.error(), .isInScript = named && !read.error().file.isEmpty()};
            const bool namedOwn = own && (!document_.script() || !document_.script()->isBuiltIn);
            document_.push(withFaultyText(document_.current(), faulty, !named && namedOwn ? own : named, change), undo);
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
