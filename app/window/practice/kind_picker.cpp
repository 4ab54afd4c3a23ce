#include "window/practice/kind_picker.h"

#include "export/figure/variants.h"
#include "window/common/widgets.h"
#include "window/practice/puzzle_fields.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QScrollBar>
#include <QSpinBox>

namespace lightcone {

KindPicker::KindPicker() {
    setObjectName("kinds");
    auto* list = new QWidget;
    auto* grid = new QGridLayout(list);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(0, 1);
    for (const ExerciseKind& kind : exerciseKinds()) {
        const std::string key(kind.key);
        const Row row{.kind = &kind,
                      .tick = makeCheckBox(key.c_str(), kind.title),
                      .count = makeSpinBox((key + "Count").c_str(), {.min = 0, .max = OrderedKind::countRange.max}, 0)};
        row.tick->setChecked(kind.isBasic());
        row.count->setEnabled(kind.isBasic());
        row.count->setSpecialValueText(Tr::tr("Usual", "a number of questions"));
        row.count->setToolTip(Tr::tr("How many questions. The usual number is what suits one figure."));
        row.count->setAccessibleName(kind.title());
        connect(row.tick, &QCheckBox::toggled, row.count, &QWidget::setEnabled);
        connect(row.tick, &QCheckBox::toggled, this, &KindPicker::changed);
        connect(row.count, &QSpinBox::valueChanged, this, &KindPicker::changed);
        grid->addWidget(row.tick, static_cast<int>(rows_.size()), 0);
        grid->addWidget(row.count, static_cast<int>(rows_.size()), 1);
        rows_.push_back(row);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(list);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(list->sizeHint().width() + verticalScrollBar()->sizeHint().width());
}

bool KindPicker::Row::isSet() const {
    return tick->isChecked() && tick->isEnabled();
}

void KindPicker::offerFor(const std::optional<Execution>& figure) {
    for (const Row& row : rows_) {
        const bool fits = !figure || canBeSetOn(*figure, *row.kind);
        row.tick->setEnabled(fits);
        row.tick->setToolTip(fits ? QString() : Tr::tr("This trace has no question of that kind."));
        row.count->setEnabled(row.isSet());
    }
}

std::vector<OrderedKind> KindPicker::kinds() const {
    std::vector<OrderedKind> kinds;
    for (const Row& row : rows_) {
        if (const auto count = static_cast<std::size_t>(row.count->value()); row.isSet()) {
            kinds.push_back({.kind = row.kind, .count = count > 0 ? std::optional(count) : std::nullopt});
        }
    }
    return kinds;
}

} // namespace lightcone
