#include "document/document.h"

#include "document/bookmarks.h"
#include "language/language.h"
#include "notation/reading/trace_reader.h"
#include "notation/writing/trace_writer.h"

namespace lightcone {

Document::Document(QObject* parent, Density density)
    : QObject(parent), density_(density), settled_(layOut(analyse({}), defaultClocks())), resting_(settled_),
      shown_(settled_) {
    connect(&LanguageSwitch::instance(), &LanguageSwitch::switched, this,
            [this] { settle(layOut(settled_->analysis, clocks(), optionsFrom(history_.current().axis.get()))); });
}

LayoutPtr Document::layoutOf(Execution execution, const Layout& from) const {
    const bool keepsSpacing = execution.trace().preamble().notation == from.analysis->trace().preamble().notation;
    Clocks shown = clocksAfter(clocks(), trace(), execution.trace());
    return layOut(analyse(std::move(execution)), std::move(shown),
                  optionsFrom(keepsSpacing ? from.axis.get() : nullptr));
}

bool Document::commit(Phrase change, const Result<Execution>& edit) {
    if (edit) {
        push(change, layoutOf(*edit, *settled_));
    } else {
        emit refused(edit.error());
    }
    return edit.has_value();
}

void Document::preview(LayoutPtr layout) {
    show(std::move(layout));
}

void Document::commitPreview(Phrase change) {
    if (isPreviewing()) {
        push(change, shown_);
    }
}

void Document::cancelPreview() {
    if (isPreviewing()) {
        show(resting_);
    }
}

void Document::push(Phrase change, LayoutPtr layout) {
    const AnalysisPtr before = settled_->analysis;
    record({.trace = layout->analysis->trace(),
            .axis = layout->axis,
            .manuscript = manuscript(),
            .provenance = history_.current().provenance,
            .isDrawnOn = true,
            .change = change},
           Undo::Apart);
    settle(std::move(layout));
    emit edited(before, true);
}

void Document::pushText(Phrase change, Reading reading, AnalysisPtr analysis, Undo undo) {
    const AnalysisPtr before = settled_->analysis;
    LayoutPtr layout = successor(std::move(analysis), nullptr, false);
    record({.trace = layout->analysis->trace(),
            .axis = layout->axis,
            .manuscript = reading.manuscript,
            .provenance = std::make_shared<const Provenance>(std::move(reading.provenance)),
            .change = change},
           undo);
    settle(std::move(layout));
    emit edited(before, false);
}

void Document::record(Snapshot snapshot, Undo undo) {
    if (undo == Undo::WithTheLast && undoable() == snapshot.change && !history_.canRedo()) {
        history_.undo();
    }
    snapshot.revision = ++lastRevision_;
    history_.push(std::move(snapshot));
}

void Document::rewrite(const QString& text, Undo undo) {
    const Phrase typing = [] { return Tr::tr("typing"); };
    undo = hasUnsavedEdits() ? undo : Undo::Apart; // So that undo can return to what was saved.
    if (Fallible<Manuscript> typed = readTrace(text)) {
        Reading reading = Reading::of(std::move(*typed));
        reading.provenance = {.source = provenance().source, .runs = provenance().runs};
        AnalysisPtr analysis = analyse(reading.execution);
        pushText(typing, std::move(reading), std::move(analysis), undo);
    } else {
        Snapshot snapshot = history_.current();
        snapshot.draft = {.text = text, .fault = typed.error()};
        snapshot.change = typing;
        record(std::move(snapshot), undo);
        emit changed();
    }
}

ManuscriptPtr Document::listing() const {
    return isDrawnOn() || manuscript()->lines.empty()
               ? std::make_shared<const Manuscript>(transcribe(execution(), *manuscript()))
               : manuscript();
}

void Document::undo() {
    if (const ManuscriptPtr left = manuscript(); history_.canUndo()) {
        history_.undo();
        restore(left);
    }
}

void Document::redo() {
    if (const ManuscriptPtr left = manuscript(); history_.canRedo()) {
        history_.redo();
        restore(left);
    }
}

void Document::restore(const ManuscriptPtr& left) {
    const AnalysisPtr before = settled_->analysis;
    const Snapshot& snapshot = history_.current();
    const bool keepsIds = snapshot.manuscript == left;
    settle(successor(analyse(Execution::of(snapshot.trace).value()), snapshot.axis.get(), keepsIds));
    emit edited(before, keepsIds);
}

LayoutPtr Document::successor(AnalysisPtr analysis, const TimeAxis* base, bool keepsIds) {
    LayoutOptions options = optionsFrom(base);
    if (!keepsIds) {
        Bookmarks carried = Bookmarks{.selection = selection_, .filter = filter(), .cutFrontier = cutFrontier_}.carried(
            *settled_->analysis, *analysis);
        selection_ = std::move(carried.selection);
        options.filter = std::move(carried.filter);
        cutFrontier_ = std::move(carried.cutFrontier);
    }
    const bool asksForClocks = !keepsIds && analysis->trace().preamble().clocks != trace().preamble().clocks;
    Clocks shown = asksForClocks ? openingClocks(analysis->trace()) : clocksAfter(clocks(), trace(), analysis->trace());
    return layOut(std::move(analysis), std::move(shown), options);
}

void Document::setClocks(Clocks clocks) {
    settle(layOut(settled_->analysis, std::move(clocks), optionsFrom(nullptr)));
}

void Document::setFilter(const Filter& filter) {
    if (filter != this->filter()) {
        settle(
            layOut(settled_->analysis, clocks(), {.density = density_, .filter = filter, .measured = settled_.get()}));
    }
}

bool Document::isDrawable() const {
    constexpr std::size_t mostEvents = 100'000;
    return settled_->sieve.passesAll() && execution().order().sorted().size() <= mostEvents;
}

void Document::select(Selection selection) {
    if (selection == selection_) {
        return;
    }
    if (const auto event = selection.focused<EventId>();
        event && selection.focus != selection_.focus && trace().has(event) && !settled_->sieve.passes(event)) {
        setFilter({});
    }
    const Selection before = std::exchange(selection_, std::move(selection));
    if (before.picked != selection_.picked || before.isConcealed != selection_.isConcealed) {
        updateHighlight();
    }
    emit changed();
}

void Document::updateHighlight() {
    highlight_ =
        selection_.isConcealed ? Highlight{.picked = selection_.picked} : Highlight::of(analysis(), selection_.picked);
}

void Document::pick(EventId event) {
    Selection selection = selection_.afterPicking(event);
    selection.isConcealed = isPredicting_ && !selection.picked.empty();
    select(std::move(selection));
}

void Document::setPredicting(bool predicting) {
    isPredicting_ = predicting;
    emit changed();
}

bool Document::reveal() {
    const bool wasConcealed = selection_.isConcealed;
    select({.picked = selection_.picked, .focus = selection_.focus});
    return wasConcealed;
}

std::optional<Cut> Document::cut() const {
    if (!cutFrontier_) {
        return std::nullopt;
    }

    std::vector<EventId> events = *cutFrontier_;
    std::erase_if(events, [this](EventId event) { return !analysis().trace().has(event); });
    return Cut::through(analysis().order(), events);
}

void Document::setCut(std::optional<std::vector<EventId>> frontier) {
    if (std::exchange(cutFrontier_, std::move(frontier)) != cutFrontier_) {
        emit changed();
    }
}

void Document::suppose(std::optional<Ticks> ticks) {
    if (std::exchange(supposed_, ticks) != ticks) {
        settle(settled_);
    }
}

void Document::settle(LayoutPtr layout) {
    // A cut whose last event on a lane is deleted falls back to the one before it.
    for (EventId& event : cutFrontier_ ? std::span(*cutFrontier_) : std::span<EventId>()) {
        while (trace().has(event) && !layout->analysis->trace().has(event)) {
            event = execution().order().previous(event);
        }
    }
    settled_ = std::move(layout);
    resting_ = supposed_ ? layoutOf(withTicks(execution(), *supposed_), *settled_) : settled_;
    show(resting_);
}

void Document::show(LayoutPtr layout) {
    shown_ = std::move(layout);
    selection_ = selection_.within(analysis().trace());
    updateHighlight();
    emit changed();
}

} // namespace lightcone
