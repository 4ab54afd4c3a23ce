#pragma once

#include "window/view/hit.h"

#include <QKeyEvent>

class QMenu;

namespace lightcone {

struct Pointer {
    QPointF pixel;
    QPointF scene;
    Point point;
    Hit hit;
    Qt::KeyboardModifiers modifiers;

    template <class Target>
    [[nodiscard]] const Target* over() const {
        return std::get_if<Target>(&hit);
    }
};

/// Something begun and not yet done, such as a drag. Ending without `finish` cancels its preview.
class Gesture {
public:
    Gesture() = default;
    Q_DISABLE_COPY_MOVE(Gesture)
    virtual ~Gesture() = default;

    virtual void move(const Pointer& pointer) = 0;
    virtual void finish() {}
    /// Returns true to finish.
    virtual bool key(const QKeyEvent& /*event*/) { return false; }
    virtual void decorate(Scene& /*scene*/) const {}
    /// Whether the view follows a pointer that has left it.
    [[nodiscard]] virtual bool scrollsAtEdge() const { return true; }
};

/// One ability of a diagram view. There are no modes: the view offers each input to its tools, the newest first,
/// until one takes it.
class Tool {
public:
    Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)
    virtual ~Tool() = default;

    virtual bool click(const Pointer& /*pointer*/) { return false; }
    virtual bool doubleClick(const Pointer& /*pointer*/) { return false; }
    /// `start` is where the button went down.
    virtual std::unique_ptr<Gesture> drag(const Pointer& /*start*/) { return nullptr; }
    virtual bool key(const QKeyEvent& /*event*/) { return false; }
    [[nodiscard]] virtual std::optional<Qt::CursorShape> cursor(const Pointer& /*pointer*/) const { return {}; }
    /// Plain text for a tooltip, or nothing.
    [[nodiscard]] virtual QString tip(const Pointer& /*pointer*/) const { return {}; }

    // Every tool gets these.
    virtual void fillMenu(QMenu& /*menu*/, const Hit& /*hit*/) {}
    virtual void stage(Staging& /*staging*/) const {}
    /// `hover` is null while the pointer is away or busy.
    virtual void decorate(Scene& /*scene*/, const Pointer* /*hover*/) const {}
};

/// What an arrow key means on a diagram whose time may run any way. Each part is -1, 0 or 1.
struct Heading {
    int along = 0;
    int across = 0;

    static Heading of(int key, const Projection& projection) {
        const auto axis = [key](Qt::Key less, Qt::Key more) { return (key == more ? 1 : 0) - (key == less ? 1 : 0); };
        const Point point = Projection{.direction = projection.direction}.unmap(
            QPointF(axis(Qt::Key_Left, Qt::Key_Right), axis(Qt::Key_Up, Qt::Key_Down)));
        return {.along = qRound(point.along), .across = qRound(point.across)};
    }
    explicit operator bool() const { return along != 0 || across != 0; }
};

/// `index + step`, kept below `count`.
inline std::size_t stepped(std::size_t index, int step, std::size_t count) {
    return step < 0 ? index - std::min<std::size_t>(index, 1)
                    : std::min(index + static_cast<std::size_t>(step), count - 1);
}

} // namespace lightcone
