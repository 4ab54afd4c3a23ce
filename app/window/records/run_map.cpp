#include "window/records/run_map.h"

#include "diagram/draw/host_colours.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"

#include <QPainter>

namespace lightcone {

RunMap::RunMap(DiagramView& view, QWidget* parent) : QWidget(parent), view_(&view) {
    setObjectName("runMap");
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_OpaquePaintEvent);
    keepWorded(this, [this] {
        setAccessibleName(Tr::tr("Overview"));
        setToolTip(Tr::tr("The whole run. Click to go there."));
    });
    keepStyled(this, [this] {
        setFixedWidth(scaled(84));
        backdrop_ = {};
        update();
    });
    connect(&view, &DiagramView::restaged, this, qOverload<>(&QWidget::update));
    view.state().on(Change::Spotlight, this, [this] { backdrop_ = {}; });
    connect(&view, &DiagramView::cameraMoved, this, qOverload<>(&QWidget::update));
}

/// The margins at its sides hold the marks.
QRectF RunMap::field() const {
    return QRectF(rect()).adjusted(12, 8, -12, -8);
}

double RunMap::heightOf(double along) const {
    return field().top() + (std::clamp(along / view_->state().layout()->bounds.to.along, 0.0, 1.0) * field().height());
}

/// A lane is solid where it has events, and faint where it is idle.
void RunMap::drawRun(QPainter& painter) const {
    constexpr std::size_t mostArrows = 160;
    constexpr std::size_t mostLanes = 32;
    const Layout& layout = *view_->state().layout();
    const Theme& theme = currentTheme();
    const auto colourOn = [&](std::size_t lane) { return colourOf(layout.analysis->trace().processes()[lane], theme); };
    const auto place = [&, room = field()](Point point) {
        const double share = layout.lanes.back() > 0 ? point.across / layout.lanes.back() : 0.5;
        return QPointF(room.left() + (std::clamp(share, 0.0, 1.0) * room.width()), heightOf(point.along));
    };
    const std::size_t stride = 1 + (layout.arrows.size() / mostArrows);
    for (std::size_t index = 0; index < layout.arrows.size(); index += stride) {
        const Arrow& arrow = layout.arrows[index];
        painter.setPen(QPen(faded(colourOn(layout.analysis->order().lane(arrow.sender)), stride > 1 ? 0.4 : 0.7), 1));
        painter.drawLine(place(arrow.from), place(arrow.to));
    }
    const std::vector<std::size_t>& lanes = layout.sieve.lanes();
    const double cell = 3 * layout.bounds.to.along / std::max(field().height(), 1.0);
    const double half = lanes.size() > mostLanes / 2 ? 0.5 : 1.5;
    const auto alongOf = [&](EventId event) { return layout.centre(event).along; };
    for (std::size_t index = 0; index < lanes.size(); index += 1 + (lanes.size() / (mostLanes + 1))) {
        const std::size_t lane = lanes[index];
        const double x = std::floor(place({.across = layout.lanes[lane]}).x()) + 0.5;
        painter.fillRect(QRectF(x - 0.5, field().top(), 1, field().height()), theme.tint(colourOn(lane), 0.3F));
        for (auto events = layout.sieve.eventsOn(lane); !events.empty();) {
            const double along = alongOf(events.front());
            painter.fillRect(QRectF(x - half, std::floor(heightOf(along)) - 1, 2 * half, 4), colourOn(lane));
            events = {std::ranges::upper_bound(events, along + cell, {}, alongOf), events.end()};
        }
    }
}

/// Wedges for matches on the left, and bars for what is wrong on the right.
void RunMap::drawMarks(QPainter& painter, const Staging& staging) const {
    const Layout& layout = *view_->state().layout();
    const Rows& rows = *layout.rows();
    painter.setPen(Qt::NoPen);
    painter.setBrush(currentTheme().ink);
    const std::size_t inPixel = 1 + static_cast<std::size_t>(static_cast<double>(rows.events().size()) / height());
    for (std::size_t row = 0; staging.lit && row < rows.events().size(); ++row) {
        if (staging.lit->contains(rows.events()[row])) {
            const double y = heightOf(Rows::alongOf(row));
            painter.drawPolygon(QList<QPointF>{{1, y - 3}, {7, y}, {1, y + 3}});
            row += inPixel - 1;
        }
    }
    std::vector<bool> isFaulty(static_cast<std::size_t>(height()) + 1);
    const auto note = [&](EventId event) {
        if (layout.analysis->trace().has(event) && layout.sieve.passes(event)) {
            isFaulty[static_cast<std::size_t>(std::clamp(qRound(heightOf(layout.centre(event).along)), 0, height()))] =
                true;
        }
    };
    for (const Warning& warning : view_->document().provenance().warnings) {
        note(warning.severity == Warning::Severity::Problem ? warning.event : EventId());
    }
    if (staging.inspection && &staging.inspection->analysis() == layout.analysis.get()) {
        std::ranges::for_each(staging.inspection->findings(), note, &check::Finding::event);
    }
    for (int y = 0; const bool faulty : isFaulty) {
        if (faulty) {
            painter.fillRect(width() - 8, y - 1, 7, 3, currentTheme().danger);
        }
        ++y;
    }
}

void RunMap::paintEvent(QPaintEvent* /*event*/) {
    const LayoutPtr& layout = view_->state().layout();
    const Theme& theme = currentTheme();
    const Staging staging = view_->staging();
    if (drawn_.layout.lock() != layout || drawn_.inspection.lock() != staging.inspection ||
        backdrop_.size() != size() * devicePixelRatio()) {
        drawn_ = {.layout = layout, .inspection = staging.inspection};
        backdrop_ = QPixmap(size() * devicePixelRatio());
        backdrop_.setDevicePixelRatio(devicePixelRatio());
        backdrop_.fill(theme.panel);
        if (layout->rows() != nullptr && !layout->lanes.empty()) {
            QPainter painter(&backdrop_);
            painter.setRenderHint(QPainter::Antialiasing);
            drawRun(painter);
            drawMarks(painter, staging);
        }
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, backdrop_);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto [from, to] = view_->span();
    painter.setPen(QPen(theme.ink, 1.5));
    painter.setBrush(faded(theme.ink, 0.08));
    painter.drawRoundedRect(QRectF(QPointF(3, heightOf(from) - 2), QPointF(width() - 3, heightOf(to) + 2)), 3, 3);
}

void RunMap::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void RunMap::mouseMoveEvent(QMouseEvent* event) {
    view_->centreOn((event->position().y() - field().top()) / field().height() *
                    view_->state().layout()->bounds.to.along);
}

void RunMap::wheelEvent(QWheelEvent* event) {
    view_->panBy({0, -static_cast<double>(event->angleDelta().y())});
}

} // namespace lightcone
