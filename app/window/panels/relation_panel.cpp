#include "window/panels/relation_panel.h"

#include "analysis/clocks/vector_column.h"
#include "analysis/marks.h"
#include "analysis/records.h"
#include "diagram/draw/shapes.h"
#include "window/common/appearance.h"
#include "window/common/figure_widget.h"
#include "window/panels/chain_list.h"
#include "window/panels/compare_box.h"
#include "window/panels/record_card.h"
#include "window/panels/scoreboard_view.h"
#include "window/panels/vector_table.h"
#include "window/panels/verdict_card.h"
#include "window/view/diagram_view.h"

#include <QGridLayout>

namespace lightcone {

RelationPanel::RelationPanel(DiagramView& view)
    : Panel(view.editor()), card_(new VerdictCard),
      records_{new RecordCard(view, "firstRecord"), new RecordCard(view, "secondRecord")},
      reason_(new TextLabel("reason")), chain_(new TextLabel("chain", "inset")), links_(new ChainList(view)),
      scoreboard_(new ScoreboardView), evidence_(new QWidget), table_(new VectorTable),
      vectors_(new TextLabel("vectors")), lamport_(new TextLabel("lamport")), legend_(new QWidget),
      compareBox_(new CompareBox) {
    auto* evidence = new QVBoxLayout(evidence_);
    evidence->setContentsMargins({});
    evidence->addWidget(new TextLabel([] { return Tr::tr("What the vectors say"); }, "heading"));
    evidence->addWidget(table_);
    evidence->addWidget(vectors_);
    evidence->addWidget(new TextLabel([] { return Tr::tr("What Lamport says"); }, "heading"));
    evidence->addWidget(lamport_);

    auto* legend = new QGridLayout(legend_);
    legend->setContentsMargins(0, 6, 0, 0);
    legend->setVerticalSpacing(2);
    legend->setColumnStretch(1, 1);
    for (int row = 0; LegendRow & entry : legendRows_) {
        entry = {.mark = new FigureWidget({20, 20}), .words = new TextLabel("legend")};
        legend->addWidget(entry.mark, row, 0);
        legend->addWidget(entry.words, row++, 1);
    }

    for (QWidget* part : std::initializer_list<QWidget*>{card_, records_.front(), records_.back(), reason_, chain_,
                                                         links_, scoreboard_, evidence_, legend_, compareBox_}) {
        column().addWidget(part);
    }
    column().addStretch();
}

void RelationPanel::refresh() {
    const Highlight& highlight = state().highlight();
    const bool judgesPair = highlight.cones && highlight.picked.size() == 2;
    scoreboard_->present(
        judgesPair ? scoreboard(state().analysis(), highlight.picked.front(), highlight.picked.back(), state().clocks())
                   : std::vector<ScoreRow>());
    const bool isLog = hasRecords(state().analysis().trace());
    for (std::size_t pick = 0; pick < records_.size(); ++pick) {
        records_.at(pick)->present(isLog && pick < highlight.picked.size() ? highlight.picked[pick] : EventId());
    }
    links_->present(isLog);
    card_->setVisible(!isLog || highlight.picked.size() != 1); // A single record has a card of its own.
    evidence_->setVisible(judgesPair);
    compareBox_->setVisible(highlight.picked.empty());
    legend_->setVisible(highlight.cones.has_value());
    if (!highlight.cones && !highlight.picked.empty()) {
        card_->state(state().analysis().namesOf(highlight.picked).join(" ? "), Tr::tr("Before, after or concurrent?"),
                     currentTheme().muted);
        reason_->setWords(highlight.picked.size() == 1 ? Tr::tr("Click a second event to compare the two.")
                                                       : Tr::tr("What do you predict? The next click shows it."));
        chain_->setWords({});
        return;
    }
    if (!highlight.cones) {
        card_->state("a → b ?", Tr::tr("Before, after or concurrent?"), currentTheme().muted);
        reason_->setWords(Tr::tr("Click an event to see its past and its future. Click a second one to learn how "
                                 "the two are related, and why."));
        chain_->setWords({});
        return;
    }
    showLegend(*highlight.cones);
    if (highlight.picked.size() == 1) {
        showSingle(highlight.picked.front());
    } else {
        showPair(highlight.picked.front(), highlight.picked.back());
    }
}

void RelationPanel::showSingle(EventId event) {
    const Analysis& analysis = state().analysis();
    card_->state(analysis.nameOf(event), printable(fromUtf8(analysis.trace().label(event, currentLanguage().code))),
                 currentTheme().ink);
    reason_->setWords(paragraphOf({summaryOf(analysis, event), Tr::tr("Click a second event to compare the two.")}));
    QStringList stamps;
    for (const ClockKind* clock : state().clocks()) {
        if (clock == findClock("logged")) { // The record's card has it.
            continue;
        }
        const ClockColumn& clockColumn = clock->column(analysis);
        stamps << fill(Tr::tr("%1: %2"), clock->title(),
                       clock->isPhysical ? marks::removed(clockColumn.arithmetic(event)) : clockColumn.text(event));
    }
    chain_->setWords(stamps.join('\n'));
}

void RelationPanel::showPair(EventId a, EventId b) {
    const Analysis& analysis = state().analysis();
    const Highlight& highlight = state().highlight();
    const Verdict verdict = judge(analysis, a, b, converse(highlight.relationOf(b)), highlight.chain);
    // The colour that the second event has on the diagram, in the cones of the first.
    card_->state(verdict.formula, verdict.title, currentTheme().of(highlight.relationOf(b)));
    reason_->setWords(verdict.reason);
    chain_->setWords(hasRecords(analysis.trace()) ? QString() : verdict.chain.join('\n'));
    const VectorStamps& stamps = analysis.get<VectorColumn>().stamps();
    table_->compare({.name = analysis.nameOf(a), .clock = stamps[a]}, {.name = analysis.nameOf(b), .clock = stamps[b]},
                    processNames(analysis));
    vectors_->setWords(verdict.vectors);
    lamport_->setWords(verdict.lamport);
}

void RelationPanel::showLegend(const Cones& cones) {
    const QStringList sentences{Tr::tr("Events before %1: %2"), Tr::tr("Events after %1: %2"),
                                Tr::tr("Events concurrent with %1: %2")};
    for (const Relation relation : {Relation::Before, Relation::After, Relation::Concurrent}) {
        const LegendRow& row = legendRows_.at(std::to_underlying(relation));
        row.mark->setFigure({.scene = {{shapes::marker({}, relation, currentTheme())}}, .frame = {-12, -12, 24, 24}});
        row.words->setWords(fill(sentences[std::to_underlying(relation)], state().analysis().nameOf(cones.apex()),
                                 cones.count(relation)));
    }
}

} // namespace lightcone
