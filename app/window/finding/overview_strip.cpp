#include "window/finding/overview_strip.h"

#include "window/common/appearance.h"
#include "window/common/widgets.h"
#include "window/view/diagram_view.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace lightcone {
namespace {

constexpr int stripMargin = 14;
constexpr int stripHeight = 40;
constexpr int markHeight = 5;

/// A wedge from the top edge at each pixel that has a lit event.
void markSpotlight(QPainter& painter, const Layout& layout, const EventSet& lit, double pixelsPerUnit) {
    std::vector<bool> isLit(static_cast<std::size_t>(std::max(0.0, layout.bounds.to.along * pixelsPerUnit)) + 1);
    const auto alongOf = [&](EventId event) { return layout.centre(event).along; };
    for (const std::size_t lane : layout.sieve.lanes()) {
        const std::span<const EventId> events = layout.sieve.eventsOn(lane);
        const auto nextLit = [&](auto from) {
            return std::find_if(from, events.end(), [&](EventId event) { return lit.contains(event); });
        };
        for (auto found = nextLit(events.begin()); found != events.end();) {
            const double pixel = std::floor(std::max(0.0, alongOf(*found) * pixelsPerUnit));
            isLit[std::min(static_cast<std::size_t>(pixel), isLit.size() - 1)] = true;
            found =
                nextLit(std::ranges::lower_bound(found + 1, events.end(), (pixel + 1) / pixelsPerUnit, {}, alongOf));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(currentTheme().concurrent);
    for (std::size_t pixel = 0; pixel < isLit.size(); ++pixel) {
        if (const double x = stripMargin + static_cast<double>(pixel); isLit[pixel]) {
            painter.drawPolygon(QList<QPointF>{{x - 3.5, 0}, {x + 3.5, 0}, {x, markHeight + 2}});
        }
    }
}

} // namespace

OverviewStrip::OverviewStrip(DiagramView& view, QWidget* parent) : QWidget(parent), view_(&view) {
    setObjectName("overview");
    setFixedHeight(stripHeight);
    setCursor(Qt::PointingHandCursor);
    keepWorded(this, [this] { setAccessibleName(Tr::tr("Overview")); });
    const auto redraw = [this] {
        backdrop_ = {};
        update();
    };
    view.state().on(Change::Spotlight, this, redraw);
    connect(&Appearance::instance(), &Appearance::changed, this, redraw);
    connect(&view, &DiagramView::cameraMoved, this, qOverload<>(&QWidget::update));
    keepCurrent(view.state(), this, [this] {
        constexpr double shortest = 6000;
        // Rows have a map of their own.
        setVisible(view_->state().arrangement() == Arrangement::Diagram &&
                   view_->state().committed()->bounds.to.along > shortest);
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
    if (const EventSetPtr& lit = view_->state().spotlight()) {
        markSpotlight(painter, layout, *lit, pixelsPerUnit());
    }
    for (const Warning& warning : view_->document().provenance().warnings) {
        if (layout.analysis->trace().has(warning.event) && layout.sieve.passes(warning.event)) {
            const double middle = stripMargin + (layout.centre(warning.event).along * pixelsPerUnit());
            painter.fillRect(QRectF(middle - 1, stripHeight - markHeight, 2, markHeight), theme.danger);
        }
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
