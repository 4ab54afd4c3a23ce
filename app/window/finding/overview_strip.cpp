#include "window/finding/overview_strip.h"

#include "window/common/appearance.h"
#include "window/common/widgets.h"
#include "window/finding/search_bar.h"
#include "window/view/diagram_view.h"

#include <QMouseEvent>
#include <QPainter>

namespace lightcone {
namespace {

constexpr int stripMargin = 14;
constexpr int stripHeight = 40;
constexpr int markHeight = 5;

} // namespace

OverviewStrip::OverviewStrip(DiagramView& view, const SearchBar& search, QWidget* parent)
    : QWidget(parent), view_(&view), search_(&search) {
    setObjectName("overview");
    setFixedHeight(stripHeight);
    setCursor(Qt::PointingHandCursor);
    keepWorded(this, [this] { setAccessibleName(Tr::tr("Overview")); });
    const auto redraw = [this] {
        backdrop_ = {};
        update();
    };
    connect(&search, &SearchBar::matchesChanged, this, redraw);
    connect(&Appearance::instance(), &Appearance::changed, this, redraw);
    connect(&view, &DiagramView::cameraMoved, this, qOverload<>(&QWidget::update));
    keepCurrent(view.state(), this, [this] {
        constexpr double shortest = 6000;
        setVisible(view_->state().committed()->bounds.to.along > shortest);
    });
}

double OverviewStrip::pixelsPerUnit() const {
    return (width() - (2 * stripMargin)) / view_->state().committed()->bounds.to.along;
}

/// Each lane is a row, darker where its events are denser.
void OverviewStrip::drawBackdrop() {
    constexpr int cellWidth = 4;
    constexpr std::size_t mostRows = 14;
    const Layout& layout = *view_->state().committed();
    const Theme& theme = currentTheme();
    const std::vector<std::size_t>& lanes = layout.sieve.lanes();
    const std::size_t rows = std::min(lanes.size(), mostRows);
    const auto columns = static_cast<std::size_t>(std::max(1, (width() - (2 * stripMargin)) / cellWidth));
    std::vector<std::size_t> counts(rows * columns);
    const double cell = cellWidth / pixelsPerUnit();
    for (std::size_t index = 0; index < lanes.size(); ++index) {
        const std::span<const EventId> events = layout.sieve.eventsOn(lanes[index]);
        auto from = events.begin();
        for (std::size_t column = 0; column < columns; ++column) {
            const auto to = std::ranges::lower_bound(from, events.end(), static_cast<double>(column + 1) * cell, {},
                                                     [&](EventId event) { return layout.events[event].along; });
            counts[(index * rows / lanes.size() * columns) + column] +=
                static_cast<std::size_t>(to - std::exchange(from, to));
        }
    }
    backdrop_ = QPixmap(size() * devicePixelRatio());
    backdrop_.setDevicePixelRatio(devicePixelRatio());
    backdrop_.fill(theme.panel);
    QPainter painter(&backdrop_);
    const double rowHeight = (stripHeight - (2.0 * markHeight) - 2) / static_cast<double>(rows);
    const auto densest = static_cast<float>(std::ranges::max(counts));
    for (std::size_t index = 0; index < counts.size(); ++index) {
        const std::size_t row = index / columns;
        if (counts[index] > 0) {
            painter.fillRect(QRectF(stripMargin + static_cast<double>(index % columns * cellWidth),
                                    markHeight + 1 + (static_cast<double>(row) * rowHeight), cellWidth,
                                    std::max(1.0, rowHeight - 1)),
                             theme.tint(theme.muted, 0.2F + (0.5F * static_cast<float>(counts[index]) / densest)));
        }
    }
    const auto mark = [&](EventId event, int top, const QColor& colour) {
        if (layout.analysis->trace().has(event) && layout.sieve.passes(event)) {
            painter.fillRect(
                QRectF(stripMargin + (layout.events[event].along * pixelsPerUnit()) - 1, top, 2, markHeight), colour);
        }
    };
    for (const EventId event : search_->matches()) {
        mark(event, 0, theme.concurrent);
    }
    for (const Warning& warning : view_->document().provenance().warnings) {
        mark(warning.event, stripHeight - markHeight, theme.danger);
    }
}

void OverviewStrip::paintEvent(QPaintEvent* /*event*/) {
    const LayoutPtr& layout = view_->state().committed();
    if (drawn_.lock() != layout || backdrop_.size() != size() * devicePixelRatio()) {
        drawn_ = layout;
        drawBackdrop();
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, backdrop_);
    const auto [from, to] = view_->span();
    const auto pixelAt = [&](double along) {
        return stripMargin + (std::clamp(along, 0.0, layout->bounds.to.along) * pixelsPerUnit());
    };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(currentTheme().before, 1.5));
    painter.setBrush(faded(currentTheme().before, 0.15));
    painter.drawRoundedRect(QRectF(QPointF(pixelAt(from) - 2, 2), QPointF(pixelAt(to) + 2, stripHeight - 2)), 2, 2);
}

void OverviewStrip::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void OverviewStrip::mouseMoveEvent(QMouseEvent* event) {
    view_->centreOn((event->position().x() - stripMargin) / pixelsPerUnit());
}

} // namespace lightcone
