#include "window/comparing/diff_table.h"

#include "diagram/scene/painter.h"
#include "language/language.h"
#include "window/common/appearance.h"

#include <QPainter>
#include <QResizeEvent>

#include <algorithm>

namespace lightcone {
namespace {

int wordsColumnOf(diff::Side side) {
    return DiffRows::columnOf(side, DiffRows::Part::Words);
}

} // namespace

DiffTable::DiffTable() : rows_(new DiffRows(this)), header_(new DiffHeader(*rows_, lanes_, this)) {
    setObjectName("diffTable");
    setHorizontalHeader(header_);
    setModel(rows_);
    setItemDelegate(new DiffCells(*rows_, lanes_, this));
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerItem);
    header_->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    keepWorded(this, [this] { setAccessibleName(Tr::tr("Two runs side by side")); });
    keepStyled(this, [this] {
        verticalHeader()->setDefaultSectionSize(scaled(24));
        fitColumns();
    });
}

void DiffTable::present(RunDiffPtr compared) {
    lanes_ = compared ? DiffLanes(*compared) : DiffLanes();
    rows_->present(std::move(compared), folds_);
    fitColumns();
    goTo(nextStretch().value_or(0));
    emit moved();
}

void DiffTable::setFolding(bool folds) {
    const std::uint32_t row = rows_->rowAt(std::max(currentIndex().row(), 0));
    folds_ = folds;
    rows_->present(rows_->compared(), folds);
    goTo(row);
}

void DiffTable::goTo(std::uint32_t row) {
    const int column = currentIndex().isValid() ? currentIndex().column() : wordsColumnOf(diff::Side::Second);
    const QModelIndex index = rows_->index(rows_->lineOf(row), column);
    executeDelayedItemsLayout();
    const int margin = 2 * verticalHeader()->defaultSectionSize();
    if (!viewport()->rect().adjusted(0, margin, 0, -margin).intersects(visualRect(index))) {
        scrollTo(index, PositionAtCenter);
    }
    setCurrentIndex(index);
}

std::size_t DiffTable::stretchesReached() const {
    if (!currentIndex().isValid()) {
        return 0;
    }
    const auto stretches = rows_->compared()->stretches();
    return static_cast<std::size_t>(std::ranges::upper_bound(stretches, rows_->rowAt(currentIndex().row())) -
                                    stretches.begin());
}

std::optional<std::uint32_t> DiffTable::previousStretch() const {
    if (!currentIndex().isValid()) {
        return std::nullopt;
    }
    const auto stretches = rows_->compared()->stretches();
    const auto reached = std::ranges::lower_bound(stretches, rows_->rowAt(currentIndex().row()));
    return reached != stretches.begin() ? std::optional(*(reached - 1)) : std::nullopt;
}

std::optional<std::uint32_t> DiffTable::nextStretch() const {
    const std::size_t reached = stretchesReached();
    const RunDiffPtr& compared = rows_->compared();
    return compared && reached < compared->stretches().size() ? std::optional(compared->stretches()[reached])
                                                              : std::nullopt;
}

QRect DiffTable::lanesRect(diff::Side side) const {
    const int column = DiffRows::columnOf(side, DiffRows::Part::Lanes);
    return {columnViewportPosition(column), 0, columnWidth(column), viewport()->height()};
}

Scene DiffTable::scene(diff::Side side) const {
    const int first = std::max(rowAt(0), 0);
    QRect rect = lanesRect(side);
    rect.setTop(rowViewportPosition(first));
    return sceneOf(*rows_, lanes_,
                   {.side = side,
                    .rect = rect,
                    .firstLine = first,
                    .lineHeight = static_cast<double>(verticalHeader()->defaultSectionSize()),
                    .currentLine = currentIndex().row()},
                   currentTheme());
}

QModelIndex DiffTable::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    const QModelIndex current = currentIndex();
    switch (action) {
    case MoveLeft: return current.siblingAtColumn(wordsColumnOf(diff::Side::First));
    case MoveRight: return current.siblingAtColumn(wordsColumnOf(diff::Side::Second));
    case MoveHome: return current.siblingAtRow(0);
    case MoveEnd: return current.siblingAtRow(rows_->lineCount() - 1);
    default: return QTableView::moveCursor(action, modifiers);
    }
}

void DiffTable::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    const Theme& theme = currentTheme();
    painter.fillRect(lanesRect(diff::Side::Second).left() - 1, 0, 1, viewport()->height(), theme.lane);
    if (const QRect current = visualRect(currentIndex()); current.isValid()) {
        painter.setPen(hasFocus() ? theme.before : theme.lane);
        painter.drawRect(0, current.top(), viewport()->width() - 1, current.height() - 1);
        const int sideStart = lanesRect(DiffRows::sideOf(currentIndex().column())).left();
        painter.fillRect(sideStart, current.top(), 4, current.height(), painter.pen().color());
    }
    for (const diff::Side side : diff::sides) {
        painter.setClipRect(lanesRect(side));
        paint(painter, scene(side));
    }
}

void DiffTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        fitColumns();
    }
}

void DiffTable::scrollContentsBy(int across, int down) {
    QTableView::scrollContentsBy(across, down);
    viewport()->update();
}

void DiffTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    viewport()->update();
    emit moved();
}

/// By each process's last event, which has its highest number.
int DiffTable::widestEventName() const {
    constexpr std::size_t mostMeasured = 200;
    int widest = fontMetrics().horizontalAdvance(Tr::tr("Event"));
    for (const diff::Side side : diff::sides) {
        for (std::size_t place = 0; place < std::min(lanes_.count(), mostMeasured); ++place) {
            const std::optional<std::size_t> lane = lanes_.laneAt(side, place);
            if (!lane) {
                continue;
            }
            const Analysis& run = rows_->compared()->run(side);
            const std::span<const EventId> events = run.trace().lane(*lane).events;
            for (const EventId event : events.last(std::min<std::size_t>(events.size(), 20))) {
                widest = std::max(widest, fontMetrics().horizontalAdvance("+ " + run.nameOf(event).left(200)));
            }
        }
    }
    return widest;
}

void DiffTable::fitColumns() {
    const int half = viewport()->width() / 2;
    const auto count = static_cast<int>(std::min<std::size_t>(lanes_.count(), 1000));
    const int pitch = std::clamp(header_->widestName() + 10, scaled(44), scaled(64));
    const int lanes = std::min((count * pitch) + 12, half * 36 / 100);
    const int names = std::min(widestEventName() + 14, half * 27 / 100);
    for (const diff::Side side : diff::sides) {
        setColumnWidth(DiffRows::columnOf(side, DiffRows::Part::Lanes), lanes);
        setColumnWidth(DiffRows::columnOf(side, DiffRows::Part::Name), names);
        setColumnWidth(DiffRows::columnOf(side, DiffRows::Part::Words), half - lanes - names);
    }
    updateGeometries();
    header_->viewport()->update();
}

} // namespace lightcone
