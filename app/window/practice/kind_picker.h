#pragma once

#include "export/figure/worksheets.h"

#include <QScrollArea>

class QCheckBox;
class QSpinBox;

namespace lightcone {

namespace faults {

struct NoKindTicked {
    static QString words() { return Tr::tr("Tick at least one kind of exercise."); }
};

} // namespace faults

/// Ticks the kinds of exercise for a worksheet, and says how many questions of each.
class KindPicker : public QScrollArea {
    Q_OBJECT
public:
    KindPicker();

    /// Kinds that the figure has no question for cannot be ticked. With none, all can.
    void offerFor(const std::optional<Execution>& figure);
    [[nodiscard]] std::vector<OrderedKind> kinds() const;

signals:
    void changed();

private:
    struct Row {
        const ExerciseKind* kind = nullptr;
        QCheckBox* tick = nullptr;
        QSpinBox* count = nullptr;

        [[nodiscard]] bool isSet() const;
    };

    std::vector<Row> rows_;
};

} // namespace lightcone
