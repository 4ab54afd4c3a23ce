#include <lightcone/lattice/cut_cursor.h>

#include <algorithm>

namespace lightcone::lattice {
namespace {

std::vector<std::uint32_t> horizonsOf(const Lattice& lattice, std::size_t axis) {
    std::vector<std::uint32_t> rows;
    std::vector<std::uint32_t> row(lattice.width());
    for (std::uint32_t count = 0; count <= lattice.length(axis); ++count) {
        for (std::size_t other = 0; other < row.size(); ++other) {
            while (row[other] < lattice.length(other) && lattice.past(other, row[other] + 1)[axis] <= count) {
                ++row[other];
            }
        }
        rows.insert(rows.end(), row.begin(), row.end());
    }
    return rows;
}

} // namespace

CutCursor::CutCursor(const Lattice& lattice)
    : lattice_(&lattice), width_(lattice.width()), least_(width_ * width_), most_(width_ * width_) {
    for (std::size_t axis = 0; axis < width_; ++axis) {
        horizons_.push_back(horizonsOf(lattice, axis));
        most_[axis] = lattice.length(axis);
    }
    descend(0);
}

void CutCursor::advance() {
    while (!choices_.empty() &&
           choices_.back().count == most_[((choices_.size() - 1) * width_) + choices_.back().axis]) {
        choices_.pop_back();
    }
    atEnd_ = choices_.empty();
    if (!atEnd_) {
        ++choices_.back().count;
        narrow();
        descend(choices_.back().axis + 1);
    }
}

/// Works out the rows that follow the last choice.
void CutCursor::narrow() {
    const auto [axis, count] = choices_.back();
    const Counts past = lattice_->past(axis, count);
    const Counts horizon = Counts(horizons_[axis]).subspan(count * width_, width_);
    const std::size_t row = choices_.size() * width_;
    for (std::size_t other = 0; other < past.size(); ++other) {
        least_[row + other] = std::max(least_[row - width_ + other], past[other]);
        most_[row + other] = std::min(most_[row - width_ + other], horizon[other]);
    }
}

void CutCursor::descend(std::size_t fromAxis) {
    for (std::size_t axis = fromAxis; axis + 1 < width_; ++axis) {
        if (const std::size_t entry = (choices_.size() * width_) + axis; least_[entry] < most_[entry]) {
            choices_.push_back({.axis = axis, .count = least_[entry]});
            narrow();
        }
    }
}

} // namespace lightcone::lattice
