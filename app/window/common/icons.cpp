#include "window/common/icons.h"

#include "window/common/appearance.h"

#include <QHash>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>

namespace lightcone {
namespace {

/// Strokes on a square of 16 units.
class Drawn {
public:
    Drawn& line(const QPolygonF& points) {
        path_.addPolygon(points);
        return *this;
    }
    Drawn& box(const QRectF& rect) {
        path_.addRoundedRect(rect, 1.2, 1.2);
        return *this;
    }
    Drawn& ring(QPointF centre, double radius) {
        path_.addEllipse(centre, radius, radius);
        return *this;
    }
    /// In degrees, anticlockwise from three o'clock.
    Drawn& arc(const QRectF& rect, double from, double sweep) {
        path_.arcMoveTo(rect, from);
        path_.arcTo(rect, from, sweep);
        return *this;
    }
    [[nodiscard]] const QPainterPath& path() const { return path_; }

private:
    QPainterPath path_;
};

QHash<QString, QPainterPath> drawIcons() {
    const QPainterPath undo = Drawn()
                                  .line({{5.5, 2.5}, {2.5, 5.5}, {5.5, 8.5}})
                                  .line({{2.5, 5.5}, {9.5, 5.5}})
                                  .arc({5.5, 5.5, 8, 8}, 90, -180)
                                  .line({{9.5, 13.5}, {6, 13.5}})
                                  .path();
    QHash<QString, QPainterPath> icons{{"undo", undo}, {"redo", QTransform(-1, 0, 0, 1, 16, 0).map(undo)}};
    icons["new"] =
        Drawn()
            .line({{9.5, 1.5}, {3.5, 1.5}, {3.5, 14.5}, {13.5, 14.5}, {13.5, 5.5}, {9.5, 1.5}, {9.5, 5.5}, {13.5, 5.5}})
            .path();
    icons["open"] = Drawn()
                        .line({{1.5, 13.5}, {1.5, 2.5}, {5.5, 2.5}, {7, 4.5}, {12.5, 4.5}, {12.5, 7.5}})
                        .line({{1.5, 13.5}, {4, 7.5}, {15, 7.5}, {12.5, 13.5}, {1.5, 13.5}})
                        .path();
    icons["save"] = Drawn()
                        .line({{2.5, 2.5}, {11, 2.5}, {13.5, 5}, {13.5, 13.5}, {2.5, 13.5}, {2.5, 2.5}})
                        .line({{5.5, 2.5}, {5.5, 5.5}, {9.5, 5.5}})
                        .line({{5.5, 13.5}, {5.5, 9.5}, {10.5, 9.5}, {10.5, 13.5}})
                        .path();
    icons["addProcess"] = Drawn()
                              .line({{1.5, 4.5}, {3.5, 4.5}})
                              .ring({5.5, 4.5}, 2)
                              .line({{7.5, 4.5}, {14.5, 4.5}})
                              .line({{1.5, 11.5}, {8.5, 11.5}})
                              .ring({10.5, 11.5}, 2)
                              .line({{12.5, 11.5}, {14.5, 11.5}})
                              .path();
    icons["lessons"] = Drawn()
                           .line({{8, 4}, {5.5, 2.5}, {1.5, 2.5}, {1.5, 12.5}, {5.5, 12.5}, {8, 14}, {8, 4}})
                           .line({{8, 4}, {10.5, 2.5}, {14.5, 2.5}, {14.5, 12.5}, {10.5, 12.5}, {8, 14}})
                           .path();
    icons["present"] = Drawn()
                           .box({1.5, 1.5, 13, 10})
                           .line({{6.5, 4.5}, {10, 6.5}, {6.5, 8.5}, {6.5, 4.5}})
                           .line({{5, 14.5}, {8, 11.5}, {11, 14.5}})
                           .path();
    icons["practise"] =
        Drawn().line({{2, 14}, {3, 10}, {11, 2}, {14, 5}, {6, 13}, {2, 14}}).line({{9, 4}, {12, 7}}).path();
    icons["copyImage"] =
        Drawn().box({5.5, 5.5, 9, 9}).line({{3, 10.5}, {1.5, 10.5}, {1.5, 1.5}, {10.5, 1.5}, {10.5, 3}}).path();
    icons["export"] = Drawn()
                          .line({{2.5, 9.5}, {2.5, 14.5}, {13.5, 14.5}, {13.5, 9.5}})
                          .line({{8, 10.5}, {8, 2}})
                          .line({{5, 5}, {8, 2}, {11, 5}})
                          .path();
    return icons;
}

class StrokedIcon final : public QIconEngine {
public:
    explicit StrokedIcon(const QPainterPath& path) : path_(path) {}

    [[nodiscard]] QIconEngine* clone() const override { return new StrokedIcon(path_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor colour = mode == QIcon::Disabled ? currentTheme().lane : currentTheme().ink;
        const double scale = std::min(rect.width(), rect.height()) / 16.0;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(scale, scale);
        painter->strokePath(path_, QPen(colour, 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    QPainterPath path_;
};

} // namespace

QIcon iconFor(const QString& action) {
    static const QHash<QString, QPainterPath> icons = drawIcons();
    return icons.contains(action) ? QIcon(new StrokedIcon(icons[action])) : QIcon();
}

} // namespace lightcone
