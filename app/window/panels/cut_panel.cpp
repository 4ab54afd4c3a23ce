#include "window/panels/cut_panel.h"

#include "analysis/verdicts/cut_verdict.h"
#include "analysis/verdicts/verdict.h"
#include "language/faults.h"
#include "notation/reading/typed_vector.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"
#include "window/lattice/lattice_box.h"
#include "window/panels/cut_tool.h"
#include "window/panels/verdict_card.h"

#include <QLineEdit>
#include <QPushButton>
#include <QResizeEvent>

namespace lightcone {

CutPanel::CutPanel(DiagramView& view)
    : Panel(view.editor()), view_(&view), card_(new VerdictCard), reasons_(new QWidget),
      reason_(new TextLabel("orphans")), inTransit_(new TextLabel("inTransit")), knowledge_(new TextLabel("knowledge")),
      place_(makeButton(
          "placeCut", [] { return Tr::tr("Place a cut"); }, [this] { placeCut(); })),
      counts_(new QLineEdit), error_(new TextLabel("cutError", "danger")) {
    view.addTool<CutTool>();
    counts_->setObjectName("counts");
    auto* reasons = new QVBoxLayout(reasons_);
    reasons->setContentsMargins({});
    for (TextLabel* reason : {reason_, inTransit_, knowledge_}) {
        reasons->addWidget(reason);
    }
    reasons->addStretch();
    state().on(Change::Replaced, this, [this] { reasons_->setMinimumHeight(0); });
    for (QWidget* part : std::initializer_list<QWidget*>{
             card_, reasons_, place_, new LatticeBox(view),
             new TextLabel([] { return Tr::tr("Move the cut"); }, "heading"),
             new TextLabel(
                 [] {
                     return Tr::tr("Drag its handles, or draw a new line across the lanes from open space. Or type how "
                                   "many events of each process lie inside:");
                 },
                 "muted"),
             counts_, error_}) {
        column().addWidget(part);
    }
    column().addStretch();
    connect(counts_, &QLineEdit::textEdited, this, &CutPanel::takeTypedCut);
}

/// Upright, through the middle of the events in view.
void CutPanel::placeCut() {
    const Layout& layout = *state().layout();
    const Area seen = view_->visible().projection.unmap(view_->visible().rect);
    const double middle = (std::max(seen.from.along, 0.0) + std::min(seen.to.along, layout.bounds.to.along)) / 2;
    Cut cut;
    for (std::size_t lane = 0; lane < layout.lanes.size(); ++lane) {
        cut.counts.push_back(layout.positionAt(lane, middle));
    }
    state().setCut(cut.frontier(state().trace()));
}

void CutPanel::takeTypedCut() {
    const Fallible<VectorClock> counts = readVectorOver(counts_->text(), processNames(state().analysis()));
    const Fallible<Cut> cut = counts ? cutOf(state().trace(), counts->entries()) : std::unexpected(counts.error());
    if (cut) {
        state().setCut(cut->frontier(state().trace()));
    }
    error_->setWords(cut ? QString() : sentenceOf(cut.error()));
}

void CutPanel::refresh() {
    const std::optional<Cut> cut = state().cut();
    const bool judged = cut && !state().selection().isConcealed;
    const CutVerdict verdict = cut ? judge(state().analysis(), *cut) : CutVerdict();
    place_->setVisible(!cut);
    card_->setVisible(cut.has_value());
    reasons_->setVisible(cut.has_value());
    const QColor colour = verdict.report.consistent() ? currentTheme().after : currentTheme().danger;
    card_->state(verdict.vector, judged ? verdict.title : "?", judged ? colour : currentTheme().muted);
    reason_->setWords(judged ? verdict.reason : QString());
    inTransit_->setWords(judged ? verdict.inTransit : QString());
    knowledge_->setWords(judged ? verdict.knowledge : QString());
    // They keep the room that they have once needed, or the lattice would move under the pointer from cut to cut.
    reasons_->setMinimumHeight(std::max(reasons_->minimumHeight(), reasons_->heightForWidth(card_->width())));
    counts_->setAccessibleName(Tr::tr("Cut"));
    if (!counts_->hasFocus()) {
        counts_->setText(verdict.vector);
        error_->setWords({});
    }
}

void CutPanel::showEvent(QShowEvent* event) {
    if (!event->spontaneous() && !state().cut()) {
        placeCut();
    }
    Panel::showEvent(event);
}

void CutPanel::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) {
        reasons_->setMinimumHeight(0);
    }
}

void CutPanel::hideEvent(QHideEvent* event) {
    if (!event->spontaneous() && window()->isVisible()) {
        state().setCut(std::nullopt);
    }
}

} // namespace lightcone
