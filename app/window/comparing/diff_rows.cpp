#include "window/comparing/diff_rows.h"

#include "diagram/scene/theme.h"
#include "window/common/plain_tip.h"

#include <algorithm>

namespace lightcone {
namespace {

/// The row at which each line starts, and then the end.
std::vector<std::uint32_t> lineStartsOf(const RunDiff& compared, bool folds) {
    constexpr std::uint32_t context = 2;
    const auto count = static_cast<std::uint32_t>(compared.alignment().rows.size());
    const std::vector<std::uint32_t>& differing = compared.differingRows();
    std::vector<std::uint32_t> starts;
    auto near = differing.begin();
    bool wasShown = true;
    for (std::uint32_t row = 0; row < count; ++row) {
        near = std::find_if(near, differing.end(), [&](std::uint32_t each) { return each + context >= row; });
        const bool isShown = !folds || (near != differing.end() && *near <= row + context);
        if (isShown || wasShown) {
            starts.push_back(row);
        }
        wasShown = isShown;
    }
    starts.push_back(count);
    return starts;
}

} // namespace

QColor colourOf(diff::Side side, const Theme& theme) {
    return side == diff::Side::First ? theme.danger : theme.after;
}

void DiffRows::present(RunDiffPtr compared, bool folds) {
    std::vector<std::uint32_t> starts = compared ? lineStartsOf(*compared, folds) : std::vector<std::uint32_t>{0};
    beginResetModel();
    compared_ = std::move(compared);
    starts_ = std::move(starts);
    endResetModel();
}

int DiffRows::lineOf(std::uint32_t row) const {
    const auto after = static_cast<int>(std::ranges::upper_bound(starts_, row) - starts_.begin());
    return std::min(after, lineCount()) - 1;
}

diff::Row DiffRows::eventsAt(int line) const {
    return line < 0 || line >= lineCount() || isFold(line) ? diff::Row() : compared_->alignment().rows[rowAt(line)];
}

QString DiffRows::textAt(int line, diff::Side side, Part part) const {
    if (isFold(line)) {
        return part == Part::Words ? fill(Tr::tr("Rows that agree: %1"), rowAt(line + 1) - rowAt(line)) : QString();
    }
    const diff::Row row = eventsAt(line);
    if (!row[side] || part == Part::Lanes) {
        return {};
    }
    if (part == Part::Words) {
        return compared_->wordsOf(side, row[side]).left(2000); // More than any line could show.
    }
    const QString name = compared_->run(side).nameOf(row[side]);
    if (compared_->alignment().isAlone(side, row[side])) {
        return (side == diff::Side::First ? "− " : "+ ") + name;
    }
    return row[opposite(side)] ? name : "↕ " + name;
}

QVariant DiffRows::data(const QModelIndex& index, int role) const {
    const diff::Side side = sideOf(index.column());
    if (role == Qt::DisplayRole) {
        return textAt(index.row(), side, partOf(index.column()));
    }
    if (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole) {
        return {};
    }
    const EventId event = eventsAt(index.row())[side];
    const QString words = event ? compared_->describe(side, event) : textAt(index.row(), side, Part::Words);
    return role == Qt::ToolTipRole ? plainTip(words) : words;
}

QVariant DiffRows::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{Tr::tr("Process"), Tr::tr("Event"), Tr::tr("Label")}.value(section % parts);
}

} // namespace lightcone
