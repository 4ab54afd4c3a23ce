#pragma once

#include "window/view/diagram_viewport.h"
#include "window/view/tool.h"

#include <QTimer>

namespace lightcone {

/// Paints a document and hands the pointer and the keys to its tools. Alone, it only pans and zooms.
class DiagramView : public DiagramViewport {
    Q_OBJECT
public:
    explicit DiagramView(Editor& editor, QWidget* parent = nullptr);

    template <class Kind, class... Arguments>
    Kind& addTool(Arguments&&... arguments) {
        auto tool = std::make_unique<Kind>(*this, std::forward<Arguments>(arguments)...);
        Kind& added = *tool;
        tools_.insert(tools_.begin(), std::move(tool));
        return added;
    }

    /// Starts a gesture with no button down. A click or its own key finishes it.
    void begin(std::unique_ptr<Gesture> gesture);
    /// What is laid over the diagram now.
    [[nodiscard]] Staging staging() const;
    /// Exactly what is painted.
    [[nodiscard]] Scene scene() const;
    /// Adds a short note beside a scene point, inside the view and readable at any zoom.
    void addTip(Scene& scene, QPointF near, const QString& words, const QColor& colour) const;
    /// Where it is drawn, if it is.
    [[nodiscard]] std::optional<Point> pointOf(const Focus& subject) const;
    [[nodiscard]] std::optional<Point> focusPoint() const { return pointOf(state().selection().focus); }
    [[nodiscard]] Focus subjectAt(QPointF pixel) const { return focusOf(pointerAt(pixel).hit); }
    /// The arrow that was hit, unless a walkthrough has yet to send it.
    [[nodiscard]] const Arrow* sentArrow(const Hit& hit) const;
    /// As a click on its mark would, wherever that is.
    void clickOn(EventId event, Qt::KeyboardModifiers modifiers);
    /// Opens the context menu of what was hit, at that point of the screen.
    void showMenu(const Hit& hit, QPoint at);
    void revealFocus();
    /// Picks the event alone, and brings it into view at a size that can be read.
    void goTo(EventId event);
    /// The same, but it only takes the focus, so the picks stay.
    void visit(EventId event);
    /// Commits what a field of the window holds, as leaving it would. The keyboard stays there if the field does.
    void finishTyping();

    /// A tool has changed what it stages.
    void restage();

signals:
    void restaged();

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    [[nodiscard]] Pointer pointerAt(QPointF pixel, Qt::KeyboardModifiers modifiers = {}) const;
    [[nodiscard]] Hit hitOf(const Focus& subject) const;
    template <class Offer>
    bool offer(Offer offer);
    void hoverAt(QPointF pixel);
    void moveGesture(Qt::KeyboardModifiers modifiers);
    void scrollAtEdge();
    void endGesture(bool finish);

    std::vector<std::unique_ptr<Tool>> tools_;
    std::unique_ptr<Gesture> gesture_;
    std::optional<Pointer> press_;
    std::optional<QPointF> hover_;
    QPointF lastPixel_;
    QTimer edgeTimer_;
    bool showsKeyboardFocus_ = false; ///< A key has brought it here, so it may be hard to find.
};

} // namespace lightcone
