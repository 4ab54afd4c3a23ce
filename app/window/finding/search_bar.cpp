#include "window/finding/search_bar.h"

#include "language/faults.h"
#include "window/common/widgets.h"
#include "window/view/diagram_view.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>

namespace lightcone {
namespace {

constexpr std::size_t mostCounted = 10'000;

} // namespace

SearchBar::SearchBar(DiagramView& view)
    : view_(&view), words_(new QLineEdit), isRegex_(makeCheckBox("regex", [] { return Tr::tr("Regex"); })),
      count_(new TextLabel("matchCount", "muted")) {
    setObjectName("searchBar");
    words_->setObjectName("search");
    keepWorded(words_, [this] {
        words_->setPlaceholderText(Tr::tr("Find in labels and fields"));
        words_->setAccessibleName(words_->placeholderText());
    });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 6, 14, 6);
    row->addWidget(words_, 2);
    row->addWidget(isRegex_);
    row->addWidget(makeButton("findPrevious", [] { return Tr::tr("Back"); }, [this] { step(true); }));
    row->addWidget(makeButton("findNext", [] { return Tr::tr("Next"); }, [this] { step(false); }));
    row->addWidget(count_, 1);
    row->addWidget(makeButton("closeSearch", [] { return Tr::tr("Close"); }, [this] { end(); }));
    typing_.setSingleShot(true);
    typing_.setInterval(200);
    connect(&typing_, &QTimer::timeout, this, &SearchBar::search);
    connect(words_, &QLineEdit::textChanged, &typing_, qOverload<>(&QTimer::start));
    connect(isRegex_, &QCheckBox::toggled, this, &SearchBar::search);
    view.state().on(Change::Edited, this, [this] { search(); });
    view.state().on(Change::Replaced, this, [this] { search(); });
    connect(&LanguageSwitch::instance(), &LanguageSwitch::switched, this, &SearchBar::search);
    hide();
}

void SearchBar::begin() {
    show();
    words_->setFocus();
    words_->selectAll();
    search();
}

void SearchBar::end() {
    hide();
    view_->setFocus();
    search();
}

void SearchBar::search() {
    const ViewState& state = view_->state();
    typing_.stop();
    search_.reset();
    matches_.clear();
    if (!isHidden() && !words_->text().isEmpty()) {
        search_.emplace(state.committed()->analysis, words_->text(), isRegex_->isChecked());
        for (const std::size_t rank : search_->first(mostCounted)) {
            matches_.push_back(state.execution().timeline().events()[rank]);
        }
    }
    showCount();
    emit matchesChanged();
}

void SearchBar::step(bool backwards) {
    if (isHidden()) {
        begin();
    } else if (typing_.isActive()) {
        search();
    }
    const Timeline& timeline = view_->state().execution().timeline();
    const auto focused = view_->state().selection().focused<EventId>();
    if (const auto rank = search_
                              ? search_->next(focused ? timeline.rank(focused) : timeline.events().size(), backwards)
                              : std::nullopt) {
        view_->goTo(timeline.events()[*rank]);
    }
    showCount();
}

void SearchBar::showCount() {
    const auto current = std::ranges::find(matches_, view_->state().selection().focused<EventId>());
    const QString total = matches_.size() > mostCounted ? asText(mostCounted) + '+' : asText(matches_.size());
    const std::optional<Fault> fault = search_ ? search_->fault() : std::nullopt;
    const QString count = current != matches_.end() ? fill("%1 / %2", current - matches_.begin() + 1, total)
                                                    : fill(Tr::tr("Matches: %1"), total);
    count_->setText(fault ? sentenceOf(*fault) : count.left(search_ ? -1 : 0));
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
