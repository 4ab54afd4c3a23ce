#pragma once

#include "diagram/draw/compose.h"
#include "window/records/record_columns.h"

namespace lightcone {

/// A column in the units of the rows' scene.
struct PlacedColumn {
    RecordColumn column;
    double left = 0;
    double width = 0;
};

/// How wide the column must be for the event's words to be whole.
double widthNeeded(const Layout& layout, const RecordColumn& column, EventId event);
/// Rows too close to read are listed only one in this many.
std::size_t rowStride(const Viewport& viewport);
/// The records that the viewport lists. Where those are a sample, the picks are among them.
std::vector<EventId> listedRecords(const Layout& layout, const Highlight& highlight, const Viewport& viewport);
/// The stripe of the viewport that belongs to the event's row.
QRectF rowRect(const Layout& layout, EventId event, const Viewport& viewport);
/// The records of a layout of rows that the viewport shows, each level with its event.
Scene composeRecords(const Layout& layout, const Staging& staging, const Theme& theme, const Viewport& viewport,
                     std::span<const PlacedColumn> columns);

} // namespace lightcone
