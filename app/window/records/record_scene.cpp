#include "window/records/record_scene.h"

#include "analysis/checking/explainer.h"
#include "diagram/draw/host_colours.h"
#include "diagram/draw/shapes.h"
#include "diagram/layout/short_words.h"

namespace lightcone {
namespace {

using ColumnKind = RecordColumn::Kind;

constexpr double recordSize = 19.5;
constexpr double cellPadding = 7;
constexpr double gutter = 30; ///< Before an event's name, for its marks.

class RecordComposer {
public:
    RecordComposer(const Layout& layout, const Staging& staging, const Theme& theme, const Viewport& viewport,
                   Scene& scene)
        : layout_(layout), analysis_(*layout.analysis), staging_(staging), theme_(theme), viewport_(viewport),
          scene_(scene) {}

    void addRow(EventId event, std::span<const PlacedColumn> columns) {
        const QRectF row = rowRect(layout_, event, viewport_);
        const Relation relation = staging_.highlight.relationOf(event);
        if (isLit(event)) {
            scene_.add(Box{.rect = row, .fill = faded(theme_.flash, 0.4)});
        } else if (relation == Relation::Before || relation == Relation::After) {
            scene_.add(Box{.rect = row, .fill = faded(theme_.of(relation), 0.1)});
        }
        for (const auto& [column, left, width] : columns) {
            if (left < row.right() && left + width > row.left()) {
                addCell(column, event, {left + cellPadding, row.top(), width - (2 * cellPadding), row.height()});
            }
        }
    }

private:
    [[nodiscard]] bool isLit(EventId event) const { return staging_.lit && staging_.lit->contains(event); }
    /// A walkthrough has yet to reach it.
    [[nodiscard]] bool isToCome(EventId event) const {
        return staging_.playhead && analysis_.timeline().rank(event) >= staging_.playhead->shown();
    }

    /// Takes the room that it needs from the cell.
    void add(QRectF& cell, Run run) {
        if (!run.words.isEmpty()) {
            Words words = Words::at({cell.left(), cell.center().y()}, Qt::AlignLeft, recordSize, {std::move(run)});
            cell.setLeft(words.rect.right() + (2 * cellPadding));
            scene_.add(std::move(words));
        }
    }

    void addCell(const RecordColumn& column, EventId event, QRectF cell) {
        if (column.kind == ColumnKind::Event) {
            addName(event, cell);
            return;
        }
        const bool isLabel = column.kind == ColumnKind::Label;
        const QStringList faults = isLabel ? faultsOf(event) : QStringList();
        if (!faults.isEmpty()) {
            const TextRoom half{.width = cell.width() / 2, .size = recordSize, .weight = typeface::Weight::Bold};
            add(cell, {.words = half.fit(faults.front()), .weight = half.weight, .colour = theme_.danger});
        }
        const TextRoom room{.width = cell.width(),
                            .size = recordSize,
                            .weight = isLabel && isLit(event) ? typeface::Weight::Bold : typeface::Weight::Regular};
        const QString words =
            shortAmongNeighbours(analysis_, event, [&](EventId other) { return column.textOf(layout_, other); }, room);
        if (column.kind == ColumnKind::Line) {
            cell.setLeft(cell.right() - room.widthOf(words));
        }
        const QColor colour = isLabel ? theme_.ink : theme_.muted;
        add(cell, {.words = words, .weight = room.weight, .colour = isToCome(event) ? theme_.lane : colour});
        for (const QString& detail : faults.mid(1)) {
            if (typeface::width(detail, typeface::Weight::Regular, recordSize) > cell.width()) {
                break;
            }
            add(cell, {.words = detail, .colour = theme_.danger});
        }
    }

    /// Behind the mark that the event has on the diagram. A match has a wedge too.
    void addName(EventId event, QRectF cell) {
        const QColor colour = colourOf(analysis_.trace().processOf(event), theme_);
        const QPointF centre(cell.left() + 13, cell.center().y());
        const Relation relation = staging_.highlight.relationOf(event);
        scene_.add(relation == Relation::Same ? Box::circle(centre, shapes::eventRadius - 1.5, {}, colour)
                                              : shapes::marker(centre, relation, theme_));
        if (std::ranges::count(staging_.highlight.picked, event) > 0) {
            scene_.add(Box::circle(centre, shapes::ringRadius - 1.5, {.colour = theme_.ink, .width = 1.8}));
        }
        if (isLit(event)) {
            scene_.add(
                Path{.points = QPolygonF({{-20, -7}, {-12, 0}, {-20, 7}}).translated(centre), .fill = theme_.ink});
        }
        cell.setLeft(cell.left() + gutter);
        add(cell, {.words = shortEventName(analysis_, event, {.width = cell.width(), .size = recordSize}),
                   .colour = isToCome(event) ? theme_.lane : colour});
    }

    /// What the check and the shown clocks find wrong with it: a title, then details.
    QStringList faultsOf(EventId event) {
        QStringList titles;
        QStringList details;
        const Inspection* inspection = staging_.inspection.get();
        if (inspection != nullptr && &inspection->analysis() == &analysis_) {
            for (const check::Finding& finding : inspection->findingsAt(event)) {
                explainer_ = explainer_ ? std::move(explainer_) : std::make_unique<Explainer>(*inspection);
                const Explanation explanation = explainer_->explain(finding);
                titles << explanation.title;
                details << explanation.brief;
            }
        }
        for (const MessageId message : analysis_.order().receives(event)) {
            for (const ClockKind* clock : layout_.clocks) {
                const QString objection = clock->column(analysis_).objection(analysis_.order().sender(message), event);
                details << objection.split('\n', Qt::SkipEmptyParts);
            }
        }
        return titles.isEmpty() ? details : QStringList{titles.join(", ")} + details;
    }

    const Layout& layout_;
    const Analysis& analysis_;
    const Staging& staging_;
    const Theme& theme_;
    const Viewport& viewport_;
    Scene& scene_;
    std::unique_ptr<Explainer> explainer_;
};

} // namespace

double widthNeeded(const Layout& layout, const RecordColumn& column, EventId event) {
    return typeface::width(column.textOf(layout, event), typeface::Weight::Regular, recordSize) + (2 * cellPadding) +
           (column.kind == ColumnKind::Event ? gutter : 0) + 2;
}

std::size_t rowStride(const Viewport& viewport) {
    return viewport.isOverview() ? static_cast<std::size_t>(std::ceil(1.1 / viewport.projection.squeeze)) : 1;
}

std::vector<EventId> listedRecords(const Layout& layout, const Highlight& highlight, const Viewport& viewport) {
    const Rows& rows = *layout.rows();
    const Area seen = viewport.projection.unmap(viewport.rect);
    const std::size_t stride = rowStride(viewport);
    const std::size_t first = rows.rowAt(seen.from.along) / stride * stride;
    const std::size_t end = std::min(rows.rowAt(seen.to.along) + 1, rows.events().size());
    std::vector<EventId> listed;
    const auto addIfClear = [&](std::size_t row) {
        const auto isInTheWay = [&](EventId other) {
            return std::max(row, rows.rowOf(other)) - std::min(row, rows.rowOf(other)) < stride;
        };
        if (row >= first && row < end && std::ranges::none_of(listed, isInTheWay)) {
            listed.push_back(rows.events()[row]);
        }
    };
    for (const EventId pick : highlight.picked) {
        if (stride > 1 && layout.sieve.passes(pick)) {
            addIfClear(rows.rowOf(pick));
        }
    }
    // Each of the others is in the middle of those that it stands for.
    for (std::size_t row = first + (stride / 2); row < end; row += stride) {
        addIfClear(row);
    }
    return listed;
}

QRectF rowRect(const Layout& layout, EventId event, const Viewport& viewport) {
    const double height = Rows::pitch * std::max(viewport.projection.squeeze, 1.0);
    return {viewport.rect.left(), viewport.projection.map(layout.centre(event)).y() - (height / 2),
            viewport.rect.width(), height};
}

Scene composeRecords(const Layout& layout, const Staging& staging, const Theme& theme, const Viewport& viewport,
                     std::span<const PlacedColumn> columns) {
    Scene scene;
    addRowBands(scene, layout, staging.highlight, theme, viewport);
    RecordComposer composer(layout, staging, theme, viewport, scene);
    for (const EventId event : listedRecords(layout, staging.highlight, viewport)) {
        composer.addRow(event, columns);
    }
    return scene;
}

} // namespace lightcone
