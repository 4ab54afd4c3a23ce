#pragma once

#include <lightcone/ask/motif.h>
#include <lightcone/ask/shapes.h>

#include <QWidget>

namespace lightcone {

/// A small picture of the shape that is sought, with time running down.
class MotifSketch final : public QWidget {
public:
    MotifSketch();

    void draw(ask::Motif motif);
    void draw(ask::Shape shape);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    ask::Motif motif_;
    std::vector<int> depths_; ///< Of each step: the longest way to it.
    bool lacksAnswer_ = false;
};

} // namespace lightcone
