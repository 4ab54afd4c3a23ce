#include "window/practice/score_table.h"

#include "window/common/appearance.h"
#include "window/common/widgets.h"

#include <QGridLayout>

namespace lightcone {

ScoreTable::ScoreTable() {
    setObjectName("scores");
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
}

void ScoreTable::setScores(const Scorecard& scores) {
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setHorizontalSpacing(scaled(28));
    grid->setVerticalSpacing(scaled(6));
    const auto put = [&](int row, int column, const QString& words, const char* role) {
        auto* label = new TextLabel("cell", role);
        label->setWordWrap(false);
        label->setText(words);
        grid->addWidget(label, row, column, column > 2 ? Qt::AlignRight : Qt::AlignLeft);
        return label;
    };
    // The outer rows and columns take the slack, which centres the table.
    int row = 1;
    grid->addWidget(put(0, 0, Tr::tr("Your last score in each kind"), "large"), row, 1, 1, 5);
    ++row;
    for (int column = 3; const QString& title : {Tr::tr("Right"), Tr::tr("After a hint"), Tr::tr("Wrong")}) {
        put(row, column, title, "muted");
        ++column;
    }
    for (const auto& [kind, asked, right, hinted] : scores.rows()) {
        ++row;
        const QColor colour = right == asked ? currentTheme().after : currentTheme().danger;
        put(row, 1, right == asked ? "✓" : "✗", "")->setStyleSheet("color:" + colour.name());
        put(row, 2, kind->title(), "");
        put(row, 3, fill("%1 / %2", right, asked), "")->setObjectName(fromUtf8(kind->key) + "Score");
        put(row, 4, asText(hinted), hinted > 0 ? "" : "muted");
        put(row, 5, asText(asked - right - hinted), asked > right + hinted ? "" : "muted");
    }
    grid->setRowStretch(0, 1);
    grid->setRowStretch(row + 1, 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(6, 1);
    setWidget(sheet);
}

} // namespace lightcone
