#include "window/comparing/diff_bars.h"

#include "language/faults.h"
#include "window/common/dialogs.h"
#include "window/common/plain_tip.h"
#include "window/common/widgets.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace lightcone {
namespace {

struct LeniencyChoice {
    const char* name;
    Phrase text;
    Phrase tip;
    bool& (*flag)(Leniency&);
};

QCheckBox* makeLeniencyBox(DiffSession& session, const LeniencyChoice& choice) {
    QCheckBox* box = makeCheckBox(choice.name, choice.text);
    keepWorded(box, [box, choice] { box->setToolTip(plainTip(choice.tip())); });
    Leniency initial = session.leniency();
    box->setChecked(choice.flag(initial));
    QObject::connect(box, &QCheckBox::toggled, &session, [&session, choice](bool isOn) {
        Leniency leniency = session.leniency();
        choice.flag(leniency) = isOn;
        session.setLeniency(leniency);
    });
    return box;
}

QLineEdit* makeIgnoredPatternField(DiffSession& session) {
    auto* field = new QLineEdit;
    field->setObjectName("ignorePattern");
    field->setClearButtonEnabled(true);
    keepWorded(field, [field] {
        field->setPlaceholderText(Tr::tr("A regular expression"));
        field->setAccessibleName(Tr::tr("Leave out of labels what this matches"));
        field->setToolTip(field->accessibleName());
    });
    const auto apply = [&session, field] {
        Leniency leniency = session.leniency();
        leniency.patterns = field->text().isEmpty() ? QStringList() : QStringList(field->text());
        if (leniency != session.leniency()) {
            session.setLeniency(leniency);
        }
    };
    QObject::connect(field, &QLineEdit::editingFinished, &session, apply);
    QObject::connect(field, &QLineEdit::textChanged, &session, [apply](const QString& text) {
        if (text.isEmpty()) {
            apply();
        }
    });
    return field;
}

QPushButton* makeOtherRunButton(DiffSession& session, diff::Side side) {
    QPushButton* button =
        makeButton(side == diff::Side::First ? "openFirst" : "openSecond", [] { return Tr::tr("Open"); }, [] {});
    auto* menu = new QMenu(button);
    menu->addActions({makeAction(
                          button, "comparedFile", [] { return Tr::tr("A &file..."); }, {},
                          [&session, side, button] { session.open(side, askForFilesToOpen(button->window())); }),
                      makeAction(
                          button, "comparedFolder", [] { return Tr::tr("A folder of &logs..."); }, {},
                          [&session, side, button] { session.open(side, askForFolder(button->window())); })});
    button->setMenu(menu);
    return button;
}

void showProblemsOf(const ComparedRun& run, QWidget* parent) {
    constexpr std::size_t mostListed = 8;
    QStringList lines{fill(Tr::tr("Problems and simplifications: %1"), run.problemCount)};
    for (const Fault& problem : std::span(run.problems).first(std::min(run.problems.size(), mostListed))) {
        lines << messageOf(problem);
    }
    showPlainTip(*parent, parent->rect().center(), lines.join('\n'));
}

} // namespace

QWidget* makeLeniencyBar(DiffSession& session) {
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins({});
    auto* title = new TextLabel([] { return Tr::tr("Ignore:"); }, "muted");
    title->setWordWrap(false);
    row->addWidget(title);
    for (const LeniencyChoice& choice : std::initializer_list<LeniencyChoice>{
             {.name = "ignoreNumbers",
              .text = [] { return Tr::tr("Numbers"); },
              .tip = [] { return Tr::tr("Any digits agree with any others."); },
              .flag = [](Leniency& leniency) -> bool& { return leniency.noise.numbers; }},
             {.name = "ignoreIds",
              .text = [] { return Tr::tr("Ids"); },
              .tip = [] { return Tr::tr("UUIDs and long words of hex digits."); },
              .flag = [](Leniency& leniency) -> bool& { return leniency.noise.ids; }},
             {.name = "ignoreTimes",
              .text = [] { return Tr::tr("Times"); },
              .tip = [] { return Tr::tr("Dates, times of day and durations."); },
              .flag = [](Leniency& leniency) -> bool& { return leniency.noise.times; }},
             {.name = "ignoreInstances",
              .text = [] { return Tr::tr("Instances"); },
              .tip =
                  [] {
                      return Tr::tr("Processes of one service, or whose names differ only in ids and numbers, may take "
                                    "each other’s place.");
                  },
              .flag = [](Leniency& leniency) -> bool& { return leniency.ignoresInstances; }}}) {
        row->addWidget(makeLeniencyBox(session, choice));
    }
    row->addWidget(makeIgnoredPatternField(session), 1);
    row->addSpacing(16);
    row->addWidget(
        makeLeniencyBox(session, {.name = "countActions",
                                  .text = [] { return Tr::tr("Compare messages and operations"); },
                                  .tip = [] { return Tr::tr("Also compare what events send, receive and perform."); },
                                  .flag = [](Leniency& leniency) -> bool& { return leniency.countsActions; }}));
    return bar;
}

QWidget* makeRunBar(DiffSession& session, diff::Side side) {
    const bool isFirst = side == diff::Side::First;
    auto* bar = new QWidget;
    auto* name = new TextLabel(isFirst ? "firstName" : "secondName", isFirst ? "danger" : "good");
    auto* execution = new QSpinBox;
    auto* problems = new QPushButton;
    problems->setObjectName(isFirst ? "firstProblems" : "secondProblems");
    execution->setObjectName(isFirst ? "firstRun" : "secondRun");
    execution->setKeyboardTracking(false);
    nameParts(execution, [] { return Tr::tr("Execution"); });
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 0, 8, 0);
    row->addWidget(name, 1);
    row->addWidget(problems);
    row->addWidget(execution);
    row->addWidget(makeOtherRunButton(session, side));
    bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // So that the two are equally wide.

    const auto update = [=, &session] {
        const ComparedRun& run = session.run(side);
        const QString shown = printable(run.name.left(80));
        name->setText((isFirst ? "− " : "+ ") + breakable(run.tie == ComparedRun::Tie::Followed
                                                              ? fill(Tr::tr("%1, as it is now"), shown)
                                                              : shown));
        name->setToolTip(plainTip(run.source.paths.join('\n')));
        problems->setText(fill(Tr::tr("Problems: %1"), run.problemCount));
        problems->setVisible(run.problemCount > 0);
        const QSignalBlocker blocker(execution);
        execution->setVisible(run.runs > 1);
        execution->setToolTip(Tr::tr("Execution"));
        if (!session.isBusy()) {
            execution->setRange(1, run.runs);
            execution->setSuffix(" / " + asText(run.runs));
            execution->setValue(run.run());
        }
    };
    update();
    QObject::connect(&session, &DiffSession::changed, bar, update);
    QObject::connect(execution, &QSpinBox::valueChanged, &session,
                     [&session, side](int run) { session.chooseExecution(side, run); });
    QObject::connect(problems, &QPushButton::clicked, &session,
                     [&session, side, problems] { showProblemsOf(session.run(side), problems); });
    return bar;
}

} // namespace lightcone
