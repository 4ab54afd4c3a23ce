#pragma once

#include <QPoint>
#include <QString>

class QWidget;

namespace lightcone {

/// Users' words as a tooltip that wraps, and in which nothing is markup. Empty for no words.
QString plainTip(const QString& words);
/// Shows that while the pointer stays near the point of the widget.
void showPlainTip(QWidget& widget, QPoint at, const QString& words);

} // namespace lightcone
