#include "document/view_state.h"

#include "analysis/query/match_memory.h"
#include "document/bookmarks.h"
#include "document/following.h"
#include "language/language.h"

namespace lightcone {
namespace {

bool leavesOut(const Layout& layout, const Selection& selection) {
    const auto event = selection.focused<EventId>();
    return layout.analysis->trace().has(event) && !layout.sieve.passes(event);
}

} // namespace

ViewState::ViewState(Density density) : density_(density), now_(opening(layOut(analyse({}), defaultClocks()))) {
    connect(&LanguageSwitch::instance(), &LanguageSwitch::switched, this,
            [this] { show(withCommitted(now_, laidOutAgain(clocks(), now_.spacing.get()))); });
}

ViewState::Frame ViewState::opening(const LayoutPtr& layout) const {
    return withCommitted({.spacing = layout->axis}, layout);
}

ViewState::Frame ViewState::following(LayoutPtr layout, bool keepsIds, const std::optional<Focus>& focus) const {
    Frame next = unparked();
    if (!keepsIds) {
        Bookmarks carried = Bookmarks{.selection = next.selection, .cutFrontier = next.cutFrontier}.carried(
            *committed()->analysis, *layout->analysis);
        next.selection = std::move(carried.selection);
        next.cutFrontier = std::move(carried.cutFrontier);
    } else if (next.cutFrontier) {
        // A cut whose last event on a lane is deleted falls back to the one before it.
        for (EventId& event : *next.cutFrontier) {
            while (trace().has(event) && !layout->analysis->trace().has(event)) {
                event = execution().order().previous(event);
            }
        }
    }
    next.spacing = layout->axis;
    if (focus && *focus != next.selection.focus) {
        next.selection.focus = *focus;
        layout = leavesOut(*layout, next.selection) ? filtered(*layout, {}) : layout;
    }
    return withCommitted(std::move(next), std::move(layout));
}

ViewState::Frame ViewState::continuedBy(const Sequel& sequel) const {
    const LayoutPtr& layout = sequel.loaded.layout;
    const Bookmarks& foreseen = sequel.standpoint.bookmarks;
    if (now_.shown != now_.committed || now_.selection != foreseen.selection ||
        now_.cutFrontier != foreseen.cutFrontier) {
        return following(layout, false, std::nullopt);
    }
    Frame next = now_;
    next.committed = next.withoutPreview = next.shown = layout;
    next.spacing = layout->axis;
    next.cutFrontier = sequel.bookmarks.cutFrontier;
    next.selection = sequel.bookmarks.selection;
    next.highlight = sequel.highlight;
    return next;
}

ViewState::Frame ViewState::withCommitted(Frame frame, LayoutPtr layout) const {
    frame.committed = layout;
    if (frame.supposed) {
        layout = Arranger{.replaced = layout, .density = density_}.edited(
            withTicks(layout->analysis->execution(), *frame.supposed));
    }
    frame.withoutPreview = layout;
    return withShown(std::move(frame), std::move(layout));
}

ViewState::Frame ViewState::withShown(Frame frame, LayoutPtr layout) {
    frame.selection = frame.selection.within(layout->analysis->trace());
    frame.highlight = highlightFor(*layout->analysis, frame.selection);
    frame.shown = std::move(layout);
    return frame;
}

LayoutPtr ViewState::laidOutAgain(const Clocks& clocks, const TimeAxis* spacing) const {
    return layOut(committed()->analysis, clocks,
                  {.base = spacing, .density = density_, .filter = filter(), .arrangement = arrangement()});
}

LayoutPtr ViewState::filtered(const Layout& layout, const Filter& filter) const {
    return layOut(layout.analysis, layout.clocks,
                  {.density = density_, .filter = filter, .measured = &layout, .arrangement = layout.arrangement()});
}

void ViewState::show(Frame frame, Changes what) {
    what.setFlag(Change::Layout, frame.shown != now_.shown);
    what.setFlag(Change::Selection, frame.selection != now_.selection);
    what.setFlag(Change::Cut, frame.cutFrontier != now_.cutFrontier);
    const AnalysisPtr before = committed()->analysis;
    const EventSetPtr lit = spotlight();
    now_ = std::move(frame);
    if (committed()->analysis != before) {
        answer_ = nullptr;
        trail_ = nullptr;
    }
    recallMatches();
    emit changed(what.setFlag(Change::Spotlight, spotlight() != lit), before);
}

void ViewState::recallMatches() {
    matches_ =
        query_.isEmpty() ? nullptr : MatchMemory::eventsOf(committed()->analysis->get<MatchMemory>().recall(query_));
}

void ViewState::setSpotlight(EventSetPtr events, std::shared_ptr<const Chain> trail) {
    if (events != answer_ || trail != trail_) {
        answer_ = std::move(events);
        trail_ = std::move(trail);
        emit changed(Change::Spotlight, committed()->analysis);
    }
}

void ViewState::setQuery(const QString& query) {
    const EventSetPtr lit = spotlight();
    if (query != query_ && !query.isEmpty()) {
        answer_ = nullptr;
        trail_ = nullptr;
    }
    query_ = query;
    recallMatches();
    if (spotlight() != lit) {
        emit changed(Change::Spotlight, committed()->analysis);
    }
}

ViewState::Frame ViewState::unparked() const {
    Frame frame = now_;
    if (const std::optional<Bookmarks> parked = std::exchange(frame.parked, std::nullopt)) {
        frame.selection = parked->selection;
        frame.cutFrontier = parked->cutFrontier;
    }
    return frame;
}

void ViewState::preview(LayoutPtr layout, bool keepsIds) {
    Frame next = unparked();
    if (!keepsIds) {
        next.parked = {.selection = next.selection, .cutFrontier = next.cutFrontier};
        Bookmarks carried = Bookmarks(*next.parked).carried(*committed()->analysis, *layout->analysis);
        next.selection = std::move(carried.selection);
        next.cutFrontier = std::move(carried.cutFrontier);
    }
    show(withShown(std::move(next), std::move(layout)));
}

void ViewState::suppose(std::optional<Ticks> ticks) {
    if (ticks != now_.supposed) {
        Frame next = now_;
        next.supposed = ticks;
        show(withCommitted(std::move(next), committed()));
    }
}

void ViewState::setClocks(const Clocks& clocks) {
    show(withCommitted(now_, laidOutAgain(clocks, nullptr)));
}

void ViewState::setArrangement(Arrangement arrangement) {
    if (arrangement == this->arrangement()) {
        return;
    }
    const bool areChosen = clocks() != openingClocks(trace(), this->arrangement());
    LayoutPtr layout = layOut(committed()->analysis, areChosen ? clocks() : openingClocks(trace(), arrangement),
                              {.density = density_, .filter = filter(), .arrangement = arrangement});
    Frame next = now_;
    next.spacing = layout->axis;
    show(withCommitted(std::move(next), std::move(layout)));
}

void ViewState::setSpacing(const TimeAxis& spacing) {
    LayoutPtr layout = laidOutAgain(clocks(), &spacing);
    Frame next = now_;
    next.spacing = layout->axis;
    show(withCommitted(std::move(next), std::move(layout)));
}

void ViewState::setFilter(const Filter& filter) {
    if (filter != this->filter()) {
        show(withCommitted(now_, filtered(*committed(), filter)));
    }
}

bool ViewState::isDrawable() const {
    constexpr std::size_t mostEvents = 100'000;
    return arrangement() == Arrangement::Diagram && committed()->sieve.passesAll() &&
           execution().order().sorted().size() <= mostEvents;
}

void ViewState::select(Selection selection) {
    const Selection& before = now_.selection;
    if (selection == before) {
        return;
    }
    Frame next = now_;
    next.selection = std::move(selection);
    if (next.selection.focus != before.focus && leavesOut(*committed(), next.selection)) {
        next = withCommitted(std::move(next), filtered(*committed(), {}));
    } else if (next.selection.picked != before.picked || next.selection.isConcealed != before.isConcealed) {
        next.highlight = highlightFor(analysis(), next.selection);
    }
    show(std::move(next));
}

void ViewState::focusOn(Focus focus) {
    Selection next = selection();
    next.focus = focus;
    select(std::move(next));
}

void ViewState::pick(EventId event) {
    Selection next = selection().afterPicking(event);
    next.isConcealed = isPredicting_ && !next.picked.empty();
    select(std::move(next));
}

void ViewState::setPredicting(bool predicting) {
    isPredicting_ = predicting;
    emit changed(Change::Selection, committed()->analysis);
}

void ViewState::reveal() {
    select({.picked = selection().picked, .focus = selection().focus});
}

std::optional<Cut> ViewState::cut() const {
    if (!now_.cutFrontier) {
        return std::nullopt;
    }
    std::vector<EventId> events = *now_.cutFrontier;
    std::erase_if(events, [this](EventId event) { return !analysis().trace().has(event); });
    return Cut::through(analysis().order(), events);
}

void ViewState::setCut(std::optional<std::vector<EventId>> frontier) {
    if (frontier != now_.cutFrontier) {
        Frame next = now_;
        next.cutFrontier = std::move(frontier);
        show(std::move(next));
    }
}

} // namespace lightcone
