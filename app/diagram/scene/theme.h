#pragma once

#include <lightcone/causality/cones.h>
#include <lightcone/trace/looks.h>

#include <QColor>

#include <array>

namespace lightcone {

/// The colours of the diagram and of the window around it. The three that carry meaning stay apart for
/// colour-blind eyes, and each also has a shape of its own.
struct Theme {
    QColor paper;
    QColor panel;
    QColor border;
    QColor lane;
    QColor muted;
    QColor ink;
    QColor before;
    QColor after;
    QColor concurrent;
    QColor flash;
    QColor danger;
    QColor cut;
    std::array<QColor, 8> palette; ///< For an author's colours, in their order.

    static const Theme& light();
    static const Theme& dark();
    /// Black and grey.
    static const Theme& print();

    /// What a theme uses the colour for, such as "ink". Empty for any other colour.
    static QString roleOf(const QColor& colour);

    [[nodiscard]] QColor of(Relation relation) const;
    [[nodiscard]] QColor of(Colour colour) const;
    /// An opaque mix of that much colour with the paper.
    [[nodiscard]] QColor tint(const QColor& colour, float strength) const;
};

QColor faded(QColor colour, double opacity);

} // namespace lightcone
