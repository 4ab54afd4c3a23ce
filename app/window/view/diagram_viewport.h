#pragma once

#include "document/editor.h"
#include "window/view/camera.h"

#include <QAbstractScrollArea>
#include <QVariantAnimation>

namespace lightcone {

/// A scrollable, zoomable look at a document's layout. It moves the camera; `DiagramView` paints and takes edits.
class DiagramViewport : public QAbstractScrollArea {
    Q_OBJECT
public:
    DiagramViewport(Editor& editor, QWidget* parent);

    [[nodiscard]] Editor& editor() const { return *editor_; }
    [[nodiscard]] Document& document() const { return editor().document(); }
    [[nodiscard]] ViewState& state() const { return editor().state(); }
    [[nodiscard]] const Camera& camera() const { return camera_; }
    [[nodiscard]] Viewport visible() const { return camera_.viewport(*state().layout()); }
    [[nodiscard]] QPointF pixelOf(Point point) const { return camera_.toPixel(visible().projection.map(point)); }

    /// Shows everything, however small.
    void fit();
    /// The user has neither panned nor zoomed since it was opened or fitted.
    [[nodiscard]] bool isAsOpened() const { return fitsDownTo_.has_value(); }
    /// Between these levels a trace is fitted when it opens, and again on a resize until the user takes over.
    void setOpeningLevels(double smallest, double largest);
    void zoomBy(double factor);
    void panBy(QPointF pixels);
    /// Scrolls just enough to show the point well.
    void reveal(Point point);

    /// Scrolls along the lanes until that point of them is in the middle.
    void centreOn(double along);
    /// From where to where along the lanes the view reaches.
    [[nodiscard]] std::pair<double, double> span() const;
    /// The last event can be seen.
    [[nodiscard]] bool showsEnd() const;
    /// Scrolls along the lanes until their end is at the edge of the view.
    void scrollToEnd();
    /// Moves to show that, smoothly if `glides`.
    void moveTo(const Viewport& shot, bool glides);

signals:
    void cameraMoved();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void zoomAt(double factor, QPointF pixel);
    void followDocument();
    void refit();
    void cameraChanged();

    Editor* editor_;
    Camera camera_;
    Camera glideStart_;
    Camera glideEnd_;
    QVariantAnimation glide_;
    double smallestOpening_ = 0.6;
    double largestOpening_ = 1.2;
    std::optional<double> fitsDownTo_; ///< Set while the view keeps itself fitted.
    TimeDirection direction_ = TimeDirection::Right;
    Arrangement arrangement_ = Arrangement::Diagram;
    double namesStart_ = 0; ///< Along.
    double pixelsPerScrollStep_ = 1;
    bool isSettingScrollBars_ = false;
};

} // namespace lightcone
