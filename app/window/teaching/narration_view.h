#pragma once

#include "analysis/teaching/steps.h"

#include <QScrollArea>

class QLabel;

namespace lightcone {

/// Marked words as rich text, in the current theme.
QString htmlOf(const QString& marked);

/// Shows a narration in the largest type that fits its box, and scrolls if even the smallest does not.
class NarrationView : public QScrollArea {
    Q_OBJECT
public:
    /// The sizes are in pixels.
    NarrationView(int smallest, int largest);

    void setNarration(const Narration& narration, const QColor& headlineColour = {});
    void setLargest(int pixels);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitType();

    QLabel* label_;
    int smallest_;
    int largest_;
};

} // namespace lightcone
