#include "window/panels/comparison_view.h"

#include "analysis/verdicts/findings.h"
#include "document/editor.h"
#include "language/data_types.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"
#include "window/editing/data_type_menu.h"

#include <QApplication>
#include <QBoxLayout>
#include <QRadioButton>

namespace lightcone {

namespace {

QLayout* cellsOf(TextLabel* wide, TextLabel* first, TextLabel* second) {
    auto* row = new QHBoxLayout;
    row->addWidget(wide, 1, Qt::AlignTop);
    for (TextLabel* cell : {first, second}) {
        keepStyled(cell, [cell] { cell->setFixedWidth(QFontMetrics(QApplication::font()).averageCharWidth() * 9); });
        row->addWidget(cell, 0, Qt::AlignTop);
    }
    return row;
}

} // namespace

ComparisonView::ComparisonView(Editor& editor) : editor_(&editor) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(cellsOf(new TextLabel([] { return Tr::tr("Each strategy’s ending"); }, "heading"),
                              new TextLabel([] { return Tr::tr("Lost"); }, "heading"),
                              new TextLabel([] { return Tr::tr("Siblings"); }, "heading")));
    column->addSpacing(6);
    for (const std::string_view type : dataTypes()) {
        const Row& row = rows_[type] = {.type = new QRadioButton,
                                        .finals = new TextLabel("finals", "indented"),
                                        .lost = new TextLabel("lost"),
                                        .siblings = new TextLabel("siblings")};
        row.type->setObjectName(fromUtf8(type));
        connect(row.type, &QRadioButton::clicked, this, [this, type] { chooseDataType(*editor_, type); });
        column->addWidget(row.type);
        column->addLayout(cellsOf(row.finals, row.lost, row.siblings));
    }
}

void ComparisonView::refresh() {
    const Analysis& analysis = editor_->state().analysis();
    const std::vector<Showing> none;
    const std::vector<Showing>& showings =
        analysis.trace().operations().empty() ? none : analysis.get<Strategies>().rows;
    setVisible(showings.size() > 1);
    for (const auto& [type, row] : rows_) {
        const auto found = std::ranges::find(showings, type, &Showing::type);
        const Showing showing = found != showings.end() ? *found : Showing{};
        row.type->setVisible(found != showings.end());
        row.type->setText(titleOfDataType(type));
        row.type->setChecked(type == analysis.trace().preamble().dataType);
        row.finals->setWords(inOwnWords(analysis.trace(), showing.finals));
        const QString nothing = found != showings.end() ? "–" : "";
        row.lost->setWords(showing.lost.isEmpty() ? nothing : showing.lost);
        const QString count = showing.siblings > 1 ? asText(showing.siblings) : nothing;
        row.siblings->setWords(showing.falseSiblings > 0 ? fill(Tr::tr("%1, %2 false"), count, showing.falseSiblings)
                                                         : count);
    }
}

} // namespace lightcone
