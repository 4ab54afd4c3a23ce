#include "diagram/scene/prose.h"

#include "analysis/marks.h"

#include <QTextLayout>

namespace lightcone {

namespace {

/// Whether each unit that is not itself a mark stands between marks.
QList<bool> strengthOfUnits(const QString& marked) {
    QList<bool> isStrong;
    for (bool strong = false; const QChar unit : marked) {
        if (unit == marks::opening || unit == marks::closing) {
            strong = unit == marks::opening;
        } else {
            isStrong << strong;
        }
    }
    return isStrong;
}

} // namespace

void Prose::add(const QString& marked, double size, const QColor& colour, typeface::Weight weight) {
    for (const QString& paragraph : marked.isEmpty() ? QStringList() : marked.split('\n')) {
        const QList<bool> isStrong = strengthOfUnits(paragraph);
        // Wrapped as all bold if any of it is, which is the wider.
        QTextLayout layout(marks::removed(paragraph),
                           typeface::font(isStrong.contains(true) ? typeface::Weight::Bold : weight));
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width_ * typeface::baseSize / size);
            std::vector<Run> runs;
            int end = line.textStart() + line.textLength();
            // The spaces at which a line breaks would hang beyond the column.
            while (end > line.textStart() && layout.text()[end - 1] == u' ') {
                --end;
            }
            for (int index = line.textStart(); index < end; ++index) {
                if (runs.empty() || isStrong[index] != isStrong[index - 1]) {
                    runs.push_back(isStrong[index] ? Run{.weight = typeface::Weight::Bold, .colour = theme_->before}
                                                   : Run{.weight = weight, .colour = colour});
                }
                runs.back().words += layout.text()[index];
            }
            scene_->add(Words::at(next_, Qt::AlignLeft | Qt::AlignTop, size, std::move(runs)));
            next_.ry() += size * 1.4;
        }
    }
}

} // namespace lightcone
