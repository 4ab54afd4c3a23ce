#include "window/panels/rules_panel.h"

#include "analysis/clocks/vector_column.h"
#include "analysis/course_rules.h"
#include "analysis/verdicts/verdict.h"
#include "notation/reading/typed_vector.h"
#include "window/common/widgets.h"
#include "window/panels/preamble_choices.h"
#include "window/panels/process_table.h"
#include "window/view/diagram_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>

namespace lightcone {
namespace {

template <Count ClockSettings::* Field, const Range& Allowed>
ProcessTable::Column countColumn(Phrase title) {
    return {.title = title,
            .show = [](const Trace& /*trace*/, const ClockSettings& clocks) { return asText(clocks.*Field); },
            .read = [](const QString& typed, const Analysis& /*analysis*/, ClockSettings& clocks) -> Fallible<void> {
                const Fallible<std::int64_t> number = readTypedNumber(typed, Allowed);
                if (!number) {
                    return std::unexpected(number.error());
                }
                clocks.*Field = static_cast<Count>(*number);
                return {};
            }};
}

Fallible<void> readStartVector(const QString& typed, const Analysis& analysis, ClockSettings& clocks) {
    const Fallible<VectorClock> vector = readVectorOver(typed, processNames(analysis), limits::count);
    if (typed.trimmed().isEmpty() || (vector && *vector == VectorClock())) {
        clocks.vector.clear();
    } else if (vector) {
        clocks.vector.assign(vector->entries().begin(), vector->entries().end());
    } else {
        return std::unexpected(vector.error());
    }
    return {};
}

std::vector<ProcessTable::Column> logicalColumns() {
    return {countColumn<&ClockSettings::step, limits::step>([] { return Tr::tr("Step", "of a Lamport clock"); }),
            countColumn<&ClockSettings::start, limits::count>([] { return Tr::tr("Start"); }),
            {.title = [] { return Tr::tr("Start vector"); },
             .show = [](const Trace& trace,
                        const ClockSettings& clocks) { return spellVector(trace, VectorClock(clocks.vector)); },
             .read = readStartVector}};
}

std::vector<std::string> keysOf(const Clocks& clocks) {
    std::vector<std::string> keys;
    for (const ClockKind* clock : clocks) {
        keys.emplace_back(clock->key);
    }
    return keys.empty() ? std::vector<std::string>{"none"} : keys;
}

} // namespace

RulesPanel::RulesPanel(DiagramView& view)
    : Panel(view.editor()), view_(&view), table_(new ProcessTable(view.editor(), logicalColumns())),
      warning_(new TextLabel("contradiction", "danger")) {
    column().setSpacing(6);
    column().addWidget(new TextLabel([] { return Tr::tr("Which events tick"); }, "heading"));
    addTicks();
    addChoices().add<&Preamble::rules, &Rules::order>(
        "receiveOrder", [] { return Tr::tr("A receive"); },
        [] { return QStringList{Tr::tr("merges, then ticks"), Tr::tr("ticks, then merges")}; });
    table_->setObjectName("logicalSettings");
    column().addWidget(table_);
    auto* complaint = new TextLabel("rulesError", "danger");
    column().addWidget(complaint);
    complaint->hide();
    connect(table_, &ProcessTable::complained, complaint, &TextLabel::setWords);
    updates_.emplace_back([complaint](const Preamble&) { complaint->setWords({}); });

    column().addWidget(warning_);
    for (std::size_t index = 0; index < proofs_.size(); ++index) {
        auto* row = new QHBoxLayout;
        row->addWidget(proofs_.at(index) = new TextLabel("proof"), 1);
        row->addWidget(proofButtons_.at(index) = makeButton(
                           "showProof", [] { return Tr::tr("Show"); }, [this, index] { showContradiction(index); }));
        column().addLayout(row);
    }

    column().addWidget(new TextLabel([] { return Tr::tr("Notation"); }, "heading"));
    PreambleChoices& notation = addChoices();
    notation.add<&Preamble::notation, &Notation::direction>(
        "direction", [] { return Tr::tr("Time runs"); },
        [] { return QStringList{Tr::tr("right"), Tr::tr("down"), Tr::tr("up")}; });
    notation.add<&Preamble::notation, &Notation::vectors>(
        "vectorStyle", [] { return Tr::tr("Vector"); },
        [] { return QStringList{"[2,1,0]", "(2,1,0)", "⟨2,1,0⟩", "{A:2, B:1}"}; });
    notation.add<&Preamble::notation, &Notation::ties>(
        "tieStyle", [] { return Tr::tr("Lamport"); }, [] { return QStringList{"3", "(3,A)", "3.1"}; });
    notation.add<&Preamble::notation, &Notation::labels>(
        "labelStyle", [] { return Tr::tr("Labels"); }, [] { return QStringList{Tr::tr("in full"), Tr::tr("brief")}; });
    addOpeningClocks();
    column().addStretch();
}

void RulesPanel::addTicks() {
    auto* row = new QHBoxLayout;
    column().addLayout(row);
    const auto add = [&](const char* name, Phrase text, bool Ticks::* kind) {
        QCheckBox* box = makeCheckBox(name, text);
        row->addWidget(box);
        connect(box, &QCheckBox::clicked, this, [this, kind](bool ticks) {
            Rules rules = state().trace().preamble().rules;
            rules.ticks.*kind = ticks;
            editor().perform(intents::SetRules{.rules = rules});
        });
        updates_.emplace_back([=](const Preamble& preamble) {
            // Some kind has to tick, so the last one cannot be turned off.
            Ticks without = preamble.rules.ticks;
            without.*kind = false;
            box->setChecked(preamble.rules.ticks.*kind);
            box->setEnabled(without.local || without.send || without.receive);
        });
    };
    add("ticksLocal", [] { return Tr::tr("Local"); }, &Ticks::local);
    add("ticksSend", [] { return Tr::tr("Send"); }, &Ticks::send);
    add("ticksReceive", [] { return Tr::tr("Receive"); }, &Ticks::receive);
}

PreambleChoices& RulesPanel::addChoices() {
    auto* choices = new PreambleChoices(editor());
    column().addWidget(choices);
    updates_.emplace_back([choices](const Preamble&) { choices->refresh(); });
    return *choices;
}

void RulesPanel::addOpeningClocks() {
    QCheckBox* box = makeCheckBox("openingClocks", [] { return Tr::tr("Open with the clocks now shown"); });
    column().addWidget(box);
    connect(box, &QCheckBox::clicked, this, [this](bool keeps) {
        editor().perform(
            intents::SetOpeningClocks{.keys = keeps ? keysOf(state().clocks()) : std::vector<std::string>()});
    });
    updates_.emplace_back([this, box](const Preamble& preamble) {
        box->setChecked(!preamble.clocks.empty() && openingClocks(state().trace()) == state().clocks());
    });
}

void RulesPanel::showContradiction(std::size_t index) {
    const auto [a, b] = findContradictions(state().analysis()).at(index).pair;
    state().select({.picked = {a, b}, .focus = b});
    view_->revealFocus();
}

void RulesPanel::refresh() {
    for (const auto& update : updates_) {
        update(state().trace().preamble());
    }
    table_->refresh();
    const std::vector<Contradiction> found = findContradictions(state().analysis());
    warning_->setWords(found.empty() ? QString() : Tr::tr("Under these rules the stamps disagree with the arrows."));
    for (std::size_t index = 0; index < proofs_.size(); ++index) {
        proofs_.at(index)->setWords(index < found.size() ? found[index].proof : QString());
        proofButtons_.at(index)->setVisible(index < found.size());
    }
}

} // namespace lightcone
