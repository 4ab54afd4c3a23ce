#include "window/common/plain_tip.h"

#include "window/common/widgets.h"

#include <QToolTip>

namespace lightcone {

QString plainTip(const QString& words) {
    constexpr qsizetype mostLines = 30;
    constexpr qsizetype longestUnwrapped = 100;
    QStringList lines = words.split('\n');
    if (lines.size() > mostLines) {
        lines = lines.first(mostLines - 1) << "…" << lines.back();
    }
    const bool wraps = std::ranges::any_of(lines, [](const QString& line) { return line.size() > longestUnwrapped; });
    const QString text = lines.join('\n');
    return words.isEmpty() ? QString()
                           : QString("<p style='white-space:%1'>").arg(wraps ? "pre-wrap" : "pre") +
                                 (wraps ? breakable(text) : text).toHtmlEscaped() + "</p>";
}

void showPlainTip(QWidget& widget, QPoint at, const QString& words) {
    constexpr int slack = 6;
    QToolTip::showText(widget.mapToGlobal(at), plainTip(words), &widget,
                       QRect(at, at).adjusted(-slack, -slack, slack, slack));
}

} // namespace lightcone
