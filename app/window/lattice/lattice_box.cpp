#include "window/lattice/lattice_box.h"

#include "analysis/lattice/lattice_words.h"
#include "language/faults.h"
#include "window/common/appearance.h"
#include "window/common/plain_tip.h"
#include "window/common/widgets.h"
#include "window/lattice/lattice_session.h"
#include "window/lattice/lattice_view.h"
#include "window/view/diagram_view.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>

namespace lightcone {
namespace {

/// The events about the cut, which stands among them as a bar.
QString spellOrderAround(const LatticeSession& session) {
    constexpr std::size_t mostShown = 24;
    const std::span order(session.order());
    const std::size_t shown = std::min(order.size(), mostShown);
    const std::size_t first = std::min(std::max(session.position(), shown / 2) - (shown / 2), order.size() - shown);
    QStringList names = session.analysis().namesOf(order.subspan(first, shown));
    if (session.cut()) {
        names.insert(static_cast<qsizetype>(session.position() - first), "|");
    }
    return (first > 0 ? "… " : "") + names.join(' ') + (first + shown < order.size() ? " …" : "");
}

} // namespace

LatticeBox::LatticeBox(DiagramView& diagram)
    : session_(new LatticeSession(diagram.state(), this)), counts_(new TextLabel("latticeCounts")),
      notDrawn_(new TextLabel("latticeLimit", "muted")),
      picture_(new LatticeView(*session_, LatticeView::Use::InPanel)),
      play_(makeButton(
          "playOrder", [] { return Tr::tr("Play this order"); }, [this] { session_->togglePlaying(); })),
      enlarge_(makeButton(
          "enlargeLattice", [] { return Tr::tr("Enlarge"); }, [this] { enlarge(); })),
      order_(new TextLabel("latticeOrder")), holdings_(new TextLabel("holdings", "muted")), condition_(new QLineEdit),
      faults_(new TextLabel("conditionNote", "alarm")), verdict_(new TextLabel("detection", "strong")),
      reason_(new TextLabel("detectionReason")),
      witness_(makeButton(
          "showWitness", [] { return Tr::tr("Show that cut"); }, [this] { showWitness(); })),
      avoiding_(makeButton("playAvoiding", [] { return Tr::tr("Play that order"); }, [this] { playAvoiding(); })) {
    condition_->setObjectName("condition");
    condition_->setClearButtonEnabled(true);
    nameParts(condition_, [] { return Tr::tr("Condition"); });
    arrange();

    typing_.setSingleShot(true);
    typing_.setInterval(400);
    const auto settle = [this] { session_->setCondition(condition_->text()); };
    connect(condition_, &QLineEdit::textChanged, &typing_, qOverload<>(&QTimer::start));
    connect(condition_, &QLineEdit::returnPressed, this, settle);
    connect(&typing_, &QTimer::timeout, this, settle);
    diagram.state().on(Change::Replaced, this, [this, settle] {
        condition_->clear(); // It was about another run.
        settle();
    });
    connect(session_, &LatticeSession::changed, this, [this] {
        showCounts();
        showAnswer();
        showOrder();
    });
    connect(session_, &LatticeSession::reached, &diagram, [&diagram](EventId event) {
        if (const std::optional<Point> point = diagram.pointOf(event)) {
            diagram.reveal(*point);
        }
    });
}

void LatticeBox::arrange() {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    const auto add = [column](std::initializer_list<QWidget*> parts) {
        for (QWidget* part : parts) {
            column->addWidget(part);
        }
    };
    const auto addButtons = [column](QPushButton* first, QPushButton* second) {
        auto* row = new QHBoxLayout;
        column->addLayout(row);
        row->addWidget(first);
        row->addWidget(second);
    };
    add({new TextLabel([] { return Tr::tr("Lattice of cuts"); }, "heading"), counts_, notDrawn_, condition_, faults_,
         verdict_, reason_});
    addButtons(witness_, avoiding_);
    add({picture_});
    addButtons(play_, enlarge_);
    add({order_, holdings_});
}

void LatticeBox::showCounts() {
    const std::optional<lattice::Census>& census = session_->census();
    const bool isDrawn = session_->graph().has_value();
    counts_->setWords(census ? censusLines(*census, false).join('\n') : Tr::tr("Counting..."));
    constexpr qsizetype longestTip = 600;
    const QString whole = census ? censusLines(*census, true).join('\n') : QString();
    counts_->setToolTip(whole.size() <= longestTip ? plainTip(breakable(whole)) : QString());
    QStringList limits;
    if (!isDrawn) {
        limits << fill(Tr::tr("The lattice is drawn for up to %1 cuts, and this run has more."),
                       spellNatural(LatticeSession::mostDrawn, false));
    }
    if (census && !census->linearisations) {
        limits << faults::PastLatticeLimit{.census = *census}.words();
    }
    notDrawn_->setWords(paragraphOf(limits));
    picture_->setVisible(isDrawn);
    enlarge_->setVisible(isDrawn);
    if (enlarged_ && !isDrawn) {
        enlarged_->close();
    }
}

void LatticeBox::showAnswer() {
    const auto& [faults, found, holds] = session_->answer();
    const VariablesPtr& variables = session_->variables();
    condition_->setPlaceholderText(variables && !variables->lanes.empty()
                                       ? fill(Tr::tr("Condition, as %1"), sampleCondition(*variables))
                                       : Tr::tr("Condition"));
    QStringList notes;
    for (const Fault& fault : faults) {
        notes << (fault.place.column > 0 ? fill(Tr::tr("Column %1: %2"), fault.place.column, sentenceOf(fault))
                                         : sentenceOf(fault));
    }
    faults_->setWords(breakable(notes.join('\n')));
    const DetectionWords words = found ? describe(session_->analysis(), *found) : DetectionWords();
    const auto holding = std::ranges::count(holds, true);
    const QString waiting = session_->isDeciding() ? Tr::tr("Searching...") : QString();
    verdict_->setWords(found ? words.possibly + "  ·  " + words.definitely : waiting);
    reason_->setWords(breakable(
        paragraphOf({words.reason, holding > 0 ? fill(Tr::tr("Cuts where it holds (■): %1."), holding) : QString()})));
    witness_->setVisible(found && found->witness);
    avoiding_->setVisible(found && found->avoiding && found->possibly != false);
}

void LatticeBox::showOrder() {
    const std::optional<Cut>& cut = session_->cut();
    const VariablesPtr& variables = session_->variables();
    play_->setText(session_->isPlaying() ? Tr::tr("Pause") : Tr::tr("Play this order"));
    play_->setEnabled(!session_->order().empty());
    order_->setWords(session_->order().empty() ? QString() : breakable(spellOrderAround(*session_)));
    holdings_->setWords(cut && variables ? breakable(holdingsAt(session_->analysis(), *variables, *cut).join('\n'))
                                         : QString());
}

void LatticeBox::showWitness() {
    if (const std::optional<lattice::Detection>& found = session_->answer().found; found && found->witness) {
        session_->pick(*found->witness, session_->order());
    }
}

void LatticeBox::playAvoiding() {
    if (const std::optional<lattice::Detection>& found = session_->answer().found; found && found->avoiding) {
        session_->play(*found->avoiding);
    }
}

void LatticeBox::enlarge() {
    if (!enlarged_) {
        enlarged_ = new QDialog(this);
        enlarged_->setAttribute(Qt::WA_DeleteOnClose);
        keepWorded(enlarged_, [this] { enlarged_->setWindowTitle(Tr::tr("Lattice of cuts")); });
        auto* column = new QVBoxLayout(enlarged_);
        column->setContentsMargins({});
        column->addWidget(new LatticeView(*session_, LatticeView::Use::Alone));
        enlarged_->resize(QSize(scaled(760), scaled(720)).boundedTo(screen()->availableSize() * 0.9));
    }
    enlarged_->show();
    enlarged_->activateWindow();
}

void LatticeBox::showEvent(QShowEvent* /*event*/) {
    session_->setAwake(true);
}

void LatticeBox::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        session_->setAwake(false);
        if (enlarged_) {
            enlarged_->close();
        }
    }
}

} // namespace lightcone
