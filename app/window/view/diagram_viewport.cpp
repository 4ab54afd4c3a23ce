#include "window/view/diagram_viewport.h"

#include "window/common/appearance.h"

#include <QScopedValueRollback>
#include <QScrollBar>
#include <QWheelEvent>

#include <cmath>

namespace lightcone {
namespace {

/// How far along a log's first record lies. An excerpt has stand-ins before it; any other diagram gives 0.
double startOfRecords(const Layout& layout) {
    const Trace& trace = layout.analysis->trace();
    const auto events = layout.analysis->timeline().events();
    const auto first = std::ranges::find_if(events, [&](EventId event) { return trace.missing(event) == 0; });
    return first != events.begin() && first != events.end() ? layout.centre(*first).along : 0;
}

/// Where a view of that length opens. Hosts often start on their own, and rows of that say nothing of the run.
double openingPlace(const Layout& layout, double length) {
    const double start = startOfRecords(layout);
    if (layout.rows() == nullptr) {
        return start;
    }
    const auto first =
        std::ranges::lower_bound(layout.arrows, start, {}, [](const Arrow& arrow) { return arrow.from.along; });
    return first != layout.arrows.end() && first->from.along > start + (0.8 * length) ? first->from.along : start;
}

} // namespace

DiagramViewport::DiagramViewport(Editor& editor, QWidget* parent)
    : QAbstractScrollArea(parent), editor_(&editor), fitsDownTo_(smallestOpening_) {
    setFrameShape(QFrame::NoFrame);
    camera_.setTextScale(textScale());
    glide_.setStartValue(0.0);
    glide_.setEndValue(1.0);
    glide_.setDuration(350);
    glide_.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&glide_, &QVariantAnimation::valueChanged, this, [this](const QVariant& fraction) {
        camera_ = glideStart_.towards(glideEnd_, fraction.toDouble());
        cameraChanged();
    });
    connect(&state(), &ViewState::changed, this, &DiagramViewport::followDocument);
    state().on(Change::Replaced, this, [this] { setOpeningLevels(smallestOpening_, largestOpening_); });
    connect(&Appearance::instance(), &Appearance::changed, this, [this, scale = textScale()]() mutable {
        const double growth = textScale() / scale;
        scale = textScale();
        camera_.setTextScale(scale);
        if (growth != 1 && !fitsDownTo_) {
            zoomBy(growth);
        }
        refit();
    });
}

void DiagramViewport::followDocument() {
    if (const Layout& layout = *state().layout();
        layout.projection.direction != direction_ || layout.arrangement() != arrangement_) {
        direction_ = layout.projection.direction;
        arrangement_ = layout.arrangement();
        fitsDownTo_ = smallestOpening_;
    } else if (state().isPreviewing() || document().isDrawnOn()) {
        fitsDownTo_.reset(); // Nothing may move under the pointer of someone who is drawing.
    }
    // Longer names grow out of the view, and would be pushed back in over the first events.
    const double namesStart = state().layout()->bounds.from.along;
    const double grown = std::exchange(namesStart_, namesStart) - namesStart;
    if (!fitsDownTo_ && grown != 0 && visible().projection.unmap(visible().rect).from.along < 0) {
        camera_.panBy(*state().layout(), state().layout()->projection.map(Point{.along = -grown}) * visible().zoom);
    }
    refit();
}

void DiagramViewport::setOpeningLevels(double smallest, double largest) {
    fitsDownTo_ = smallestOpening_ = smallest;
    largestOpening_ = largest;
    refit();
}

void DiagramViewport::fit() {
    fitsDownTo_ = 0;
    refit();
}

void DiagramViewport::refit() {
    if (fitsDownTo_) {
        // Fitted to the room without scroll bars, or their coming and going would change the fit.
        camera_.setSize(maximumViewportSize());
        camera_.fit(*state().layout(), *fitsDownTo_ * textScale(), largestOpening_ * textScale());
        if (*fitsDownTo_ > 0) {
            camera_.skipTo(*state().layout(), openingPlace(*state().layout(), span().second - span().first));
        }
    }
    camera_.setSize(viewport()->size());
    if (state().layout()->rows() != nullptr) {
        camera_.panBy(*state().layout(), {}); // Back within its limits, which may have moved.
    }
    cameraChanged();
}

void DiagramViewport::zoomBy(double factor) {
    zoomAt(factor, QRectF(viewport()->rect()).center());
}

void DiagramViewport::zoomAt(double factor, QPointF pixel) {
    fitsDownTo_.reset();
    camera_.zoomBy(*state().layout(), factor, pixel);
    cameraChanged();
}

void DiagramViewport::panBy(QPointF pixels) {
    fitsDownTo_.reset();
    camera_.panBy(*state().layout(), pixels);
    cameraChanged();
}

void DiagramViewport::reveal(Point point) {
    const Layout& layout = *state().layout();
    const Viewport view = visible();
    const Projection upright{.direction = view.projection.direction};
    Area room = upright.unmap(view.rect);
    const double alongMargin = std::min(60.0, (room.to.along - room.from.along) / 8);
    const double acrossMargin = std::min(56.0, (room.to.across - room.from.across) / 4);
    room = {.from = {.along = room.from.along + layout.plate.along + alongMargin,
                     .across = room.from.across + acrossMargin},
            .to = {.along = room.to.along - alongMargin, .across = room.to.across - acrossMargin}};
    const QRectF rect = upright.map(room);
    const QPointF scene = view.projection.map(point);
    const bool seen = view.rect.contains(scene) && view.rect.contains(framing(layout, view.projection));
    if (!seen && !rect.contains(scene)) {
        const QPointF nearest(std::clamp(scene.x(), rect.left(), rect.right()),
                              std::clamp(scene.y(), rect.top(), rect.bottom()));
        panBy((scene - nearest) * view.zoom);
    }
}

std::pair<double, double> DiagramViewport::span() const {
    const Area seen = visible().projection.unmap(visible().rect);
    return {seen.from.along, seen.to.along};
}

void DiagramViewport::centreOn(double along) {
    const Viewport view = visible();
    panBy((view.projection.map(Point{.along = along, .across = view.projection.unmap(view.rect.center()).across}) -
           view.rect.center()) *
          view.zoom);
}

bool DiagramViewport::showsEnd() const {
    constexpr double slack = 30; // Pixels. The lanes run on a little beyond their last event.
    return span().second + (slack / camera_.level()) >= state().layout()->bounds.to.along;
}

void DiagramViewport::scrollToEnd() {
    if (const double beyond = state().layout()->bounds.to.along - span().second; beyond > 0) {
        panBy(visible().projection.map(Point{.along = beyond}) * visible().zoom);
    }
}

void DiagramViewport::moveTo(const Viewport& shot, bool glides) {
    fitsDownTo_.reset();
    glide_.stop();
    glideStart_ = glideEnd_ = camera_;
    glideEnd_.show(shot);
    if (glides && !preferences().isStill) {
        glide_.start();
    } else {
        camera_ = glideEnd_;
        cameraChanged();
    }
}

void DiagramViewport::cameraChanged() {
    const QScopedValueRollback setting(isSettingScrollBars_, true);
    const QRectF content = camera_.content(*state().layout());
    pixelsPerScrollStep_ = std::max(1.0, std::max(content.width(), content.height()) / 1e9);
    const auto update = [this](QScrollBar& bar, double start, double end, double room) {
        const int before = qRound(std::max(0.0, -start) / pixelsPerScrollStep_);
        const int after = qRound(std::max(0.0, end - room) / pixelsPerScrollStep_);
        bar.setRange(0, before + after);
        bar.setPageStep(qRound(room / pixelsPerScrollStep_));
        bar.setSingleStep(40);
        bar.setValue(before);
    };
    const QSizeF room = fitsDownTo_ ? QSizeF(maximumViewportSize()) : camera_.size();
    if (!horizontalScrollBar()->isSliderDown() && !verticalScrollBar()->isSliderDown()) {
        update(*horizontalScrollBar(), content.left(), content.right(), room.width());
        update(*verticalScrollBar(), content.top(), content.bottom(), room.height());
    }
    viewport()->update();
    emit cameraMoved();
}

void DiagramViewport::scrollContentsBy(int dx, int dy) {
    if (!isSettingScrollBars_) {
        panBy(QPointF(-dx, -dy) * pixelsPerScrollStep_);
    }
}

void DiagramViewport::resizeEvent(QResizeEvent* /*event*/) {
    refit();
}

void DiagramViewport::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomAt(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
        return;
    }
    QPointF shift = event->pixelDelta().isNull() ? QPointF(event->angleDelta()) * 0.7 : QPointF(event->pixelDelta());
    const bool onlyTimeScrolls = visible().projection.horizontal() && verticalScrollBar()->maximum() == 0;
    if (shift.x() == 0 && (onlyTimeScrolls || event->modifiers().testFlag(Qt::ShiftModifier))) {
        shift = shift.transposed();
    }
    panBy(-shift);
}

bool DiagramViewport::viewportEvent(QEvent* event) {
    if (const auto* gesture = dynamic_cast<QNativeGestureEvent*>(event);
        gesture != nullptr && gesture->gestureType() == Qt::ZoomNativeGesture) {
        zoomAt(1 + gesture->value(), gesture->position());
        return true;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

} // namespace lightcone
