#include "window/panels/data_panel.h"

#include "analysis/analysis_faults.h"
#include "analysis/clocks/value_column.h"
#include "analysis/verdicts/findings.h"
#include "language/data_types.h"
#include "language/faults.h"
#include "notation/reading/typed_vector.h"
#include "window/common/widgets.h"
#include "window/editing/data_type_menu.h"
#include "window/panels/comparison_view.h"

#include <lightcone/trace/data_kind.h>

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace lightcone {
namespace {

constexpr qsizetype mostDataLines = 30;

template <class Value>
void changeData(Editor& editor, Value DataSettings::* setting, const std::type_identity_t<Value>& value) {
    const Preamble& preamble = editor.state().trace().preamble();
    intents::SetData intent{.type = preamble.dataType, .settings = preamble.data};
    intent.settings.*setting = value;
    editor.perform(intent);
}

QString firstLines(QStringList lines, qsizetype total) {
    if (total > lines.size()) {
        lines << fill(Tr::tr("%1 more"), total - lines.size());
    }
    return lines.join('\n');
}

} // namespace

DataPanel::DataPanel(Editor& editor)
    : Panel(editor), form_(new QFormLayout), type_(new QPushButton), prune_(new QSpinBox), floor_(new QLineEdit),
      home_(new QComboBox), complaint_(new TextLabel("dataError", "danger")),
      ending_(new TextLabel("ending", "strong")), harms_(new TextLabel("harms", "alarm")),
      notes_(new TextLabel("findings")), owner_(new TextLabel("insidesOwner", "heading")),
      insides_(new TextLabel("insides", "inset")), metadata_(new TextLabel("metadata", "muted")),
      comparison_(new ComparisonView(editor)) {
    addSettings();
    for (QWidget* part : std::initializer_list<QWidget*>{complaint_, ending_, harms_, notes_, owner_, insides_,
                                                         metadata_, comparison_}) {
        column().addWidget(part);
    }
    column().addStretch();
}

void DataPanel::addSettings() {
    type_->setObjectName("dataType");
    type_->setMenu(new QMenu(type_));
    offerDataTypes(*type_->menu(), editor());
    prune_->setObjectName("prune");
    prune_->setRange(limits::prune.min, limits::prune.max);
    prune_->setKeyboardTracking(false);
    floor_->setObjectName("floor");
    home_->setObjectName("home");
    home_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    form_->addRow(type_);
    addRow(*form_, [] { return Tr::tr("Entries kept"); }, prune_);
    addRow(*form_, [] { return Tr::tr("Floor"); }, floor_);
    addRow(*form_, [] { return Tr::tr("Home"); }, home_);
    column().addLayout(form_);
    connect(prune_, &QSpinBox::valueChanged, this,
            [this](int entries) { changeData(editor(), &DataSettings::prune, entries); });
    connect(floor_, &QLineEdit::editingFinished, this, &DataPanel::takeFloor);
    connect(home_, &QComboBox::activated, this,
            [this](int lane) { editor().perform(intents::SetHome{.process = state().trace().processes()[lane]}); });
}

void DataPanel::takeFloor() {
    const Fallible<std::int64_t> number = readTypedNumber(floor_->text(), limits::floor);
    const std::optional<std::int64_t> floor = number ? std::optional(*number) : std::nullopt;
    const bool isWrong = !number && !floor_->text().trimmed().isEmpty();
    if (!isWrong && floor != state().trace().preamble().data.floor) {
        changeData(editor(), &DataSettings::floor, floor);
    }
    complaint_->setWords(isWrong ? sentenceOf(number.error()) : QString());
}

void DataPanel::refresh() {
    const Trace& trace = state().analysis().trace();
    const bool fits = ValueColumn::fits(trace);
    showSettings();
    complaint_->setWords(
        fits ? QString() : sentenceOf({.cause = faults::ReplayTooLarge{.type = fromUtf8(trace.preamble().dataType)}}));
    for (TextLabel* label :
         fits ? std::vector<TextLabel*>() : std::vector{ending_, harms_, notes_, owner_, insides_, metadata_}) {
        label->setWords({});
    }
    if (fits) {
        showFindings();
        showInsides();
    }
    comparison_->refresh();
}

void DataPanel::showSettings() {
    const Analysis& analysis = state().analysis();
    const Trace& trace = analysis.trace();
    const std::string& type = trace.preamble().dataType;
    const auto [prune, floor] = trace.preamble().data;
    const QSignalBlocker blocker(prune_);
    type_->setText(titleOfDataType(type));
    prune_->setValue(static_cast<int>(prune));
    floor_->setText(floor ? asText(*floor) : QString());
    floor_->setPlaceholderText(Tr::tr("optional"));
    home_->clear();
    home_->addItems(analysis.namesOf(trace.processes()));
    home_->setCurrentIndex(static_cast<int>(trace.laneOf(trace.home())));
    const DataKind* kind = findDataKind(type);
    form_->setRowVisible(prune_, kind != nullptr && kind->readsPrune);
    form_->setRowVisible(floor_, kind != nullptr && kind->readsFloor);
    form_->setRowVisible(home_, kind != nullptr && kind->readsHome);
}

void DataPanel::showFindings() {
    const Analysis& analysis = state().analysis();
    const Replay& result = analysis.get<ValueColumn>().result();
    ending_->setWords(describeEnd(analysis, result));
    for (TextLabel* label : {harms_, notes_}) {
        QStringList lines;
        qsizetype total = 0;
        for (const Finding& finding : result.findings) {
            if (isHarm(finding) == (label == harms_) && ++total <= mostDataLines) {
                lines << describe(analysis, finding);
            }
        }
        label->setWords(firstLines(lines, total));
    }
}

void DataPanel::showInsides() {
    constexpr qsizetype longest = 400;
    const Analysis& analysis = state().analysis();
    const auto event = state().selection().focused<EventId>();
    owner_->setWords(event ? fill(Tr::tr("Inside %1 after %2"), analysis.nameOf(analysis.trace().processOf(event)),
                                  analysis.nameOf(event))
                           : QString());
    if (!event) {
        insides_->setWords({});
        metadata_->setWords(Tr::tr("Click an event to look inside its replica. Right-click one to add an operation."));
        return;
    }
    const auto [value, parts, metadata] = analysis.get<ValueColumn>().insidesAt(event);
    QStringList lines{inOwnWords(analysis.trace(), spellValue(value, longest))};
    for (const Part& part : std::span(parts).first(std::min<std::size_t>(parts.size(), mostDataLines))) {
        lines << fill(
            Tr::tr("%1: %2"), titleOf(part.kind),
            ((part.words.empty() ? QString() : inOwnWords(analysis.trace(), spellValue(part.words, longest))) + "  " +
             printable(fromUtf8(part.notation)))
                .trimmed());
    }
    insides_->setWords(firstLines(lines, std::ssize(parts) + 1));
    metadata_->setWords(fill(Tr::tr("Metadata entries: %1"), metadata));
}

} // namespace lightcone
