#include "window/finding/search_bar.h"

#include "window/common/widgets.h"
#include "window/finding/filter_tool.h"
#include "window/finding/query_field.h"
#include "window/view/diagram_view.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QPushButton>
#include <QtConcurrentRun>

namespace lightcone {
namespace {

/// The nearest to `from` along the timeline, going round its end. A hidden one only if no other is shown.
EventId neighbouringMatch(const Layout& layout, const EventSet& matches, EventId from, bool backwards) {
    const Timeline& timeline = layout.analysis->timeline();
    const std::size_t count = timeline.events().size();
    const std::size_t outside = backwards ? 0 : count - 1;
    const std::size_t start = layout.analysis->trace().has(from) ? timeline.rank(from) : outside;
    EventId hidden;
    for (std::size_t distance = 1; distance <= count; ++distance) {
        const EventId event = timeline.events()[(backwards ? start + count - distance : start + distance) % count];
        if (matches.contains(event) && layout.sieve.passes(event)) {
            return event;
        }
        hidden = !hidden && matches.contains(event) ? event : hidden;
    }
    return hidden;
}

QString tallyOfMatches(const Layout& layout, const EventSet& matches, EventId focus) {
    const Timeline& timeline = layout.analysis->timeline();
    const bool isOnMatch = focus && matches.contains(focus) && layout.sieve.passes(focus);
    std::size_t shown = 0;
    std::size_t number = 0;
    matches.forEach([&](EventId event) {
        if (layout.sieve.passes(event)) {
            ++shown;
            number += isOnMatch && timeline.rank(event) <= timeline.rank(focus) ? 1 : 0;
        }
    });
    const QString words = isOnMatch ? fill("%1 / %2", number, shown) : fill(Tr::tr("Matches: %1"), shown);
    const std::size_t hidden = matches.count() - shown;
    return hidden > 0 ? fill(Tr::tr("%1, and %2 hidden"), words, hidden) : words;
}

} // namespace

SearchBar::SearchBar(DiagramView& view)
    : view_(&view), field_(new QueryField(view.state(), "search")),
      filters_(makeCheckBox("onlyMatches", [] { return Tr::tr("Only matches"); })),
      count_(new TextLabel("matchCount", "muted")) {
    setObjectName("searchBar");
    keepWorded(field_, [this] {
        field_->setPlaceholderText(Tr::tr("Words, \"a phrase\", /regex/, field=value, and, or, not"));
        field_->setAccessibleName(Tr::tr("Find in labels and fields"));
    });
    auto* controls = new QHBoxLayout;
    controls->addWidget(filters_);
    controls->addSpacing(12);
    controls->addWidget(count_, 1);
    controls->addWidget(field_->note(), 3);
    controls->addStretch();
    controls->addWidget(makeButton("findPrevious", [] { return Tr::tr("Back"); }, [this] { step(true); }));
    controls->addWidget(makeButton("findNext", [] { return Tr::tr("Next"); }, [this] { step(false); }));
    controls->addWidget(makeButton("closeSearch", [] { return Tr::tr("Close"); }, [this] { end(); }));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 6, 14, 6);
    column->setSpacing(4);
    column->addWidget(field_);
    column->addLayout(controls);

    patience_.setSingleShot(true);
    patience_.setInterval(150);
    connect(&patience_, &QTimer::timeout, this, [this] { count_->setWords(Tr::tr("Looking...")); });
    connect(&worker_, &QFutureWatcherBase::finished, this, &SearchBar::search);
    connect(field_, &QueryField::queryChanged, this, &SearchBar::restart);
    connect(field_, &QueryField::cleared, this, &SearchBar::restart);
    connect(filters_, &QCheckBox::clicked, this, [this] {
        field_->settle();
        search();
    });
    connect(&view.state(), &ViewState::changed, this, [this](Changes what, const AnalysisPtr& before) {
        followFilter();
        if (before != view_->state().committed()->analysis && !query().isEmpty()) {
            // Later, since the others have yet to hear of this change.
            QTimer::singleShot(0, this, &SearchBar::search);
        } else if (what.testAnyFlags(Changes(Change::Selection) | Change::Layout)) {
            showCount();
        }
    });
    connect(&LanguageSwitch::instance(), &LanguageSwitch::switched, this, &SearchBar::restart);
    hide();
}

SearchBar::~SearchBar() {
    stop_.request_stop();
}

void SearchBar::begin() {
    show();
    field_->setFocus();
    field_->selectAll();
    search();
}

void SearchBar::end() {
    hide();
    view_->setFocus();
    restart();
}

QString SearchBar::query() const {
    return isHidden() ? QString() : field_->query();
}

MatchMemory::Outcome SearchBar::outcome() const {
    return query().isEmpty() ? nullptr : view_->state().committed()->analysis->get<MatchMemory>().recall(query());
}

void SearchBar::restart() {
    std::exchange(stop_, {}).request_stop();
    dueBackwards_.reset();
    search();
}

void SearchBar::search() {
    constexpr std::size_t mostAtOnce = 2000;
    const AnalysisPtr analysis = view_->state().committed()->analysis;
    if (query().isEmpty() || outcome()) {
        showMatches();
    } else if (analysis->trace().eventIdLimit() <= mostAtOnce) {
        analysis->get<MatchMemory>().match(query());
        showMatches();
    } else if (!worker_.isRunning()) { // Or else this is called again when it ends.
        patience_.start();
        worker_.setFuture(QtConcurrent::run([analysis, query = query(), stop = stop_.get_token()] {
            analysis->get<MatchMemory>().match(query, [&] { return !stop.stop_requested(); });
        }));
    }
}

void SearchBar::showMatches() {
    ViewState& state = view_->state();
    const MatchMemory::Outcome found = outcome();
    patience_.stop();
    if (found) {
        field_->showOutcome(*found);
    }
    state.setQuery(query());
    // While a query is half typed, the diagram stays as the last whole one left it.
    if (isHidden() || !filters_->isChecked() || field_->text().trimmed().isEmpty()) {
        filtering_.clear();
    } else if (found && *found) {
        filtering_ = query();
    }
    Filter filter = state.filter();
    filter.query = filtering_;
    refilter(*view_, filter);
    showCount();
    const std::optional<bool> backwards = std::exchange(dueBackwards_, std::nullopt);
    if (const EventSetPtr matches = MatchMemory::eventsOf(found); matches && backwards) {
        goToMatch(*matches, *backwards);
    }
}

void SearchBar::goToMatch(const EventSet& matches, bool backwards) {
    const ViewState& state = view_->state();
    if (const EventId event =
            neighbouringMatch(*state.committed(), matches, state.selection().focused<EventId>(), backwards)) {
        view_->goTo(event);
    }
}

void SearchBar::followFilter() {
    if (const QString& actual = view_->state().filter().query; actual != filtering_) {
        filtering_ = actual;
        filters_->setChecked(!actual.isEmpty());
    }
}

void SearchBar::step(bool backwards) {
    if (isHidden()) {
        begin();
    }
    field_->settle();
    dueBackwards_ = backwards;
    search();
}

void SearchBar::showCount() {
    const ViewState& state = view_->state();
    const EventSetPtr matches = MatchMemory::eventsOf(outcome());
    if (matches) {
        count_->setWords(tallyOfMatches(*state.committed(), *matches, state.selection().focused<EventId>()));
    } else if (query().isEmpty() || outcome()) {
        count_->setWords({});
    }
}

void SearchBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        step(event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (event->key() == Qt::Key_Escape) {
        end();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace lightcone
