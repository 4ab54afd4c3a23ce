#include "window/view/diagram_view.h"

#include "diagram/draw/shapes.h"
#include "diagram/scene/painter.h"
#include "language/language.h"
#include "window/common/appearance.h"
#include "window/common/plain_tip.h"
#include "window/common/widgets.h"
#include "window/view/accessible_diagram.h"

#include <QGuiApplication>
#include <QMenu>
#include <QPainter>

#include <ranges>

namespace lightcone {
namespace {

class PanGesture final : public Gesture {
public:
    PanGesture(DiagramView& view, QPointF pixel) : view_(&view), last_(pixel) {}

    void move(const Pointer& pointer) override { view_->panBy(std::exchange(last_, pointer.pixel) - pointer.pixel); }
    [[nodiscard]] bool scrollsAtEdge() const override { return false; }

private:
    DiagramView* view_;
    QPointF last_;
};

} // namespace

DiagramView::DiagramView(Editor& editor, QWidget* parent) : DiagramViewport(editor, parent) {
    makeAccessible(*this); // First, or naming it would give it Qt's plain interface for good.
    setObjectName("diagram");
    keepWorded(this, [this] { setAccessibleName(Tr::tr("Space-time diagram")); });
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);

    edgeTimer_.setInterval(16);
    connect(&edgeTimer_, &QTimer::timeout, this, &DiagramView::scrollAtEdge);
    connect(&Appearance::instance(), &Appearance::changed, viewport(), qOverload<>(&QWidget::update));
    // A gesture holds on to the trace that it began with.
    const auto abandon = [this] {
        press_.reset();
        endGesture(false);
    };
    state().on(Change::Edited, this, abandon);
    state().on(Change::Replaced, this, abandon);
}

Staging DiagramView::staging() const {
    Staging staging{
        .highlight = state().highlight(), .cut = state().cut(), .judgesCut = !state().selection().isConcealed};
    if (state().showsSameIds()) {
        // Where only the matches are shown, marking them would say nothing.
        const bool isAllLit = !state().filter().query.isEmpty() && !state().hasAnswer();
        staging.lit = isAllLit ? nullptr : state().spotlight();
        staging.trail = state().isPreviewing() ? nullptr : state().trail();
    }
    for (const auto& tool : tools_) {
        tool->stage(staging);
    }
    return staging;
}

void DiagramView::restage() {
    viewport()->update();
    emit restaged();
}

Scene DiagramView::scene() const {
    Scene scene = compose(*state().layout(), staging(), currentTheme(), visible());
    const std::optional<Pointer> hover = hover_ && !gesture_ ? std::optional(pointerAt(*hover_)) : std::nullopt;
    for (const auto& tool : tools_) {
        tool->decorate(scene, hover ? &*hover : nullptr);
    }
    if (gesture_) {
        gesture_->decorate(scene);
    }
    return scene;
}

void DiagramView::addTip(Scene& scene, QPointF near, const QString& words, const QColor& colour) const {
    const Viewport view = visible();
    const double pixel = 1 / std::min(view.zoom, 1.0);
    Words tip =
        Words::at(near - QPointF(0, 18 * pixel), Qt::AlignBottom, 12.5 * pixel, {{.words = words, .colour = colour}});
    const QRectF room = view.rect.adjusted(12 * pixel, 8 * pixel, -12 * pixel, -8 * pixel);
    tip.rect.moveRight(std::min(tip.rect.right(), room.right()));
    tip.rect.moveBottom(std::min(tip.rect.bottom(), room.bottom()));
    tip.rect.moveTopLeft({std::max(tip.rect.left(), room.left()), std::max(tip.rect.top(), room.top())});
    shapes::addTag(scene, std::move(tip), currentTheme().paper, currentTheme().tint(colour, 0.4F));
}

void DiagramView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), currentTheme().paper);
    const Viewport view = visible();
    painter.scale(view.zoom, view.zoom);
    painter.translate(-view.rect.topLeft());
    const Fallible<void> painted = attempt([&] { paint(painter, scene()); });
    if (!painted) {
        painter.resetTransform();
        painter.setPen(currentTheme().danger);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, painted.error().cause.sentence());
    }
    if (showsKeyboardFocus_) {
        painter.resetTransform();
        painter.setPen(QPen(currentTheme().before, 2));
        painter.drawRect(viewport()->rect().adjusted(1, 1, -1, -1));
    }
}

Pointer DiagramView::pointerAt(QPointF pixel, Qt::KeyboardModifiers modifiers) const {
    const QPointF scene = camera().toScene(pixel);
    return {.pixel = pixel,
            .scene = scene,
            .point = visible().projection.unmap(scene),
            .hit = hitTest(*state().layout(), visible(), scene),
            .modifiers = modifiers};
}

Hit DiagramView::hitOf(const Focus& subject) const {
    const Selection selection{.focus = subject};
    if (const auto message = selection.focused<MessageId>()) {
        const std::vector<Arrow>& arrows = state().layout()->arrows;
        const auto found = std::ranges::find(arrows, message, &Arrow::message);
        return found != arrows.end() ? Hit(*found) : Hit();
    }
    if (const auto process = selection.focused<ProcessId>()) {
        return process;
    }
    return selection.focused<EventId>() ? Hit(selection.focused<EventId>()) : Hit();
}

std::optional<Point> DiagramView::pointOf(const Focus& subject) const {
    const Layout& layout = *state().layout();
    const Hit hit = hitOf(subject);
    if (const auto* arrow = std::get_if<Arrow>(&hit)) {
        return arrow->at(0.5);
    }
    if (const auto* process = std::get_if<ProcessId>(&hit)) {
        const QRectF plate = plateRect(layout, layout.analysis->trace().laneOf(*process), visible());
        return visible().projection.unmap(plate.center());
    }
    const auto* event = std::get_if<EventId>(&hit);
    return event != nullptr ? std::optional(layout.centre(*event)) : std::nullopt;
}

const Arrow* DiagramView::sentArrow(const Hit& hit) const {
    const auto* arrow = std::get_if<Arrow>(&hit);
    if (arrow == nullptr) {
        return nullptr;
    }
    const Staging staging = this->staging();
    const bool isSent = !staging.playhead || staging.showsEarly(arrow->sender) ||
                        state().analysis().timeline().rank(arrow->sender) < staging.playhead->played;
    return isSent ? arrow : nullptr;
}

void DiagramView::revealFocus() {
    if (std::optional<Point> point = focusPoint()) {
        // A process's name is in view however far time has scrolled.
        if (state().selection().focused<ProcessId>()) {
            point->along = visible().projection.unmap(visible().rect.center()).along;
        }
        reveal(*point);
    }
}

void DiagramView::finishTyping() {
    QWidget* field = window()->focusWidget();
    setFocus();
    if (field != nullptr && field->isVisible()) {
        field->setFocus();
    }
}

void DiagramView::goTo(EventId event) {
    state().select({.picked = {event}, .focus = event});
    visit(event);
}

void DiagramView::visit(EventId event) {
    state().focusOn(event);
    if (visible().isOverview()) {
        zoomBy(camera().readableLevel(*state().layout()) / camera().level());
    }
    const auto [from, to] = span();
    if (const double along = state().layout()->events[event].along;
        along < std::lerp(from, to, 0.2) || along > std::lerp(from, to, 0.9)) {
        if (from > 0 || to < state().layout()->bounds.to.along) {
            centreOn(std::max(along, ((to - from) / 2) + state().layout()->bounds.from.along));
        }
    }
    revealFocus();
}

template <class Offer>
bool DiagramView::offer(Offer offer) {
    return std::ranges::any_of(tools_, [&](const std::unique_ptr<Tool>& tool) { return offer(*tool); });
}

void DiagramView::begin(std::unique_ptr<Gesture> gesture) {
    gesture_ = std::move(gesture);
    setFocus();
    viewport()->update();
}

void DiagramView::endGesture(bool finish) {
    edgeTimer_.stop();
    if (const std::unique_ptr<Gesture> gesture = std::move(gesture_)) {
        if (finish) {
            gesture->finish();
        }
        editor().cancelPreview();
        viewport()->update();
    }
}

void DiagramView::hoverAt(QPointF pixel) {
    hover_ = pixel;
    const Pointer pointer = pointerAt(pixel);
    std::optional<Qt::CursorShape> shape;
    offer([&](const Tool& tool) { return (shape = tool.cursor(pointer)).has_value(); });
    viewport()->setCursor(shape.value_or(Qt::ArrowCursor));
    viewport()->update();
}

void DiagramView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        press_ = pointerAt(event->position(), event->modifiers());
    } else {
        press_.reset();
        endGesture(false);
    }
    if (event->button() == Qt::MiddleButton) {
        gesture_ = std::make_unique<PanGesture>(*this, event->position());
    }
}

void DiagramView::mouseMoveEvent(QMouseEvent* event) {
    constexpr double dragDistance = 6;
    lastPixel_ = event->position();
    if (!gesture_ && press_ && QLineF(press_->pixel, lastPixel_).length() >= dragDistance) {
        const Pointer start = *press_;
        if (!offer([&](Tool& tool) { return (gesture_ = tool.drag(start)) != nullptr; })) {
            gesture_ = std::make_unique<PanGesture>(*this, start.pixel);
        }
        if (gesture_->scrollsAtEdge()) {
            edgeTimer_.start();
        }
    }
    if (gesture_) {
        hover_.reset();
        moveGesture(event->modifiers());
        viewport()->update();
    } else {
        hoverAt(lastPixel_);
    }
}

void DiagramView::moveGesture(Qt::KeyboardModifiers modifiers) {
    // What is dragged out of the view stays in sight at its edge.
    const QRectF room = QRectF(viewport()->rect()).adjusted(12, 12, -24, -12);
    const QPointF inside(qBound(room.left(), lastPixel_.x(), std::max(room.left(), room.right())),
                         qBound(room.top(), lastPixel_.y(), std::max(room.top(), room.bottom())));
    gesture_->move(pointerAt(gesture_->scrollsAtEdge() ? inside : lastPixel_, modifiers));
}

void DiagramView::scrollAtEdge() {
    constexpr double fastest = 8;
    const auto beyond = [&](double at, int size) {
        return std::clamp((at - std::clamp<double>(at, 0, size)) / 3, -fastest, fastest);
    };
    const QPointF shift(beyond(lastPixel_.x(), viewport()->width()), beyond(lastPixel_.y(), viewport()->height()));
    if (!shift.isNull()) {
        panBy(shift);
        moveGesture(QGuiApplication::keyboardModifiers());
    }
}

void DiagramView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Pointer> press = std::exchange(press_, std::nullopt);
    if (gesture_) {
        lastPixel_ = event->position();
        moveGesture(event->modifiers());
        endGesture(true);
    } else if (press) {
        const Pointer pointer = pointerAt(press->pixel, press->modifiers);
        offer([&](Tool& tool) { return tool.click(pointer); });
    }
}

void DiagramView::clickOn(EventId event, Qt::KeyboardModifiers modifiers) {
    Pointer pointer = pointerAt(pixelOf(state().layout()->centre(event)), modifiers);
    pointer.hit = event;
    offer([&](Tool& tool) { return tool.click(pointer); });
}

void DiagramView::mouseDoubleClickEvent(QMouseEvent* event) {
    const Pointer pointer = pointerAt(event->position(), event->modifiers());
    if (event->button() != Qt::LeftButton || !offer([&](Tool& tool) { return tool.doubleClick(pointer); })) {
        mousePressEvent(event);
    }
}

void DiagramView::keyPressEvent(QKeyEvent* event) {
    hover_.reset();
    if (gesture_) {
        const bool cancels = event->key() == Qt::Key_Escape;
        if (cancels || gesture_->key(*event)) {
            press_.reset();
            endGesture(!cancels);
        }
    } else if (asksForMenu(*event)) {
        const QPoint middle = viewport()->rect().center();
        QContextMenuEvent request(QContextMenuEvent::Keyboard, middle, viewport()->mapToGlobal(middle));
        contextMenuEvent(&request);
    } else if (!offer([&](Tool& tool) { return tool.key(*event); })) {
        DiagramViewport::keyPressEvent(event);
    }
    viewport()->update();
}

void DiagramView::contextMenuEvent(QContextMenuEvent* event) {
    endGesture(false);
    const bool byKey = event->reason() == QContextMenuEvent::Keyboard;
    const std::optional<Point> focus = focusPoint();
    const Hit hit = byKey ? hitOf(state().selection().focus) : pointerAt(event->pos()).hit;
    showMenu(hit, byKey && focus ? viewport()->mapToGlobal(pixelOf(*focus).toPoint()) : event->globalPos());
}

void DiagramView::showMenu(const Hit& hit, QPoint at) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto& tool : std::views::reverse(tools_)) {
        tool->fillMenu(*menu, hit);
    }
    if (menu->isEmpty()) {
        delete menu;
    } else {
        menu->popup(at);
    }
}

bool DiagramView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && gesture_) {
        event->accept();
        return true;
    }
    if (const auto* focus = dynamic_cast<QFocusEvent*>(event)) {
        const Qt::FocusReason reason = focus->reason();
        showsKeyboardFocus_ = focus->gotFocus() && (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason ||
                                                    reason == Qt::ShortcutFocusReason);
        viewport()->update();
    }
    if (event->type() == QEvent::FocusOut && !press_) {
        endGesture(false);
    }
    return DiagramViewport::event(event);
}

bool DiagramView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        hover_.reset();
        viewport()->update();
    }
    if (const auto* help = dynamic_cast<QHelpEvent*>(event); help != nullptr && event->type() == QEvent::ToolTip) {
        const Pointer pointer = pointerAt(help->pos());
        QString words;
        offer([&](const Tool& tool) { return !(words = tool.tip(pointer)).isEmpty(); });
        showPlainTip(*viewport(), help->pos(), words);
        return true;
    }
    return DiagramViewport::viewportEvent(event);
}

} // namespace lightcone
