#include "window/protocol/protocol_panel.h"

#include "analysis/protocols/breaches.h"
#include "window/common/widgets.h"
#include "window/panels/panel.h"
#include "window/protocol/breach_tool.h"
#include "window/protocol/check_list.h"
#include "window/protocol/memory_view.h"
#include "window/protocol/property_list.h"
#include "window/protocol/script_pane.h"
#include "window/protocol/search_box.h"

#include <QCheckBox>
#include <QMainWindow>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>

namespace lightcone {
namespace {

class ProtocolPanel final : public Panel {
public:
    ProtocolPanel(DiagramView& view, Player& player, CurrentStep& current, QAction& toggleScript)
        : Panel(view.editor()), player_(&player), breaches_(&view.addTool<BreachTool>(player)),
          name_(new TextLabel("protocolName", "strong")), properties_(new PropertyList),
          ending_(new TextLabel("runEnding", "muted")),
          fifo_(makeCheckBox("fifoChannels", [] { return Tr::tr("FIFO channels"); })), flaws_(new CheckList("flaw")) {
        auto* script =
            makeButton("showScript", [] { return Tr::tr("Script"); }, [&toggleScript] { toggleScript.trigger(); });
        script->setCheckable(true);
        auto* top = new QHBoxLayout;
        top->addWidget(name_, 1);
        top->addWidget(script);
        auto* switches = new QVBoxLayout;
        switches->setSpacing(2);
        switches->addWidget(fifo_);
        switches->addWidget(flaws_);
        auto* search = new SearchBox(editor());
        auto* memories = new MemoryView(state(), current);
        column().setContentsMargins(12, 8, 12, 10);
        column().setSpacing(6);
        column().addLayout(top);
        column().addWidget(properties_);
        column().addWidget(ending_);
        column().addLayout(switches);
        column().addWidget(search);
        column().addWidget(memories);
        column().addStretch();

        connect(&toggleScript, &QAction::toggled, script, &QPushButton::setChecked);
        connect(&player, &Player::changed, this, &ProtocolPanel::refresh);
        connect(breaches_, &BreachTool::changed, this, &ProtocolPanel::refresh);
        connect(properties_, &PropertyList::chosen, this,
                [this](const QString& name) { breaches_->light(name == breaches_->lit() ? QString() : name); });
        connect(fifo_, &QCheckBox::clicked, this, [this](bool isFifo) {
            editor().perform(
                intents::SetChannels{.channels = isFifo ? protocol::Channels::Fifo : protocol::Channels::Any});
        });
        connect(flaws_, &CheckList::clicked, this, [this](const QString& flaw, bool isOn) {
            editor().perform(intents::SetFlaw{.name = flaw.toStdString(), .isOn = isOn});
        });
        connect(search, &SearchBox::opened, this, [this, &view](const QString& property) {
            player_->setPlaying(false);
            player_->goTo(player_->stepCount());
            state().select({});
            view.fit();
            breaches_->light(property);
        });
        // Queued, to come after the layout that gives the part its place.
        connect(memories, &MemoryView::shown, this, [this](QWidget* part) {
            QTimer::singleShot(0, part, [this, part] { scroller()->ensureWidgetVisible(part, 0, 8); });
        });
    }

    [[nodiscard]] QScrollArea* scroller() const { return qobject_cast<QScrollArea*>(parentWidget()->parentWidget()); }

private:
    void refresh() override {
        const auto& enactment = state().analysis().trace().enactment();
        if (!enactment || !isVisible()) {
            return;
        }
        name_->setWords(printable(fromUtf8(enactment->script.name)));
        properties_->present(standingsOf(state().analysis(), playedBy(*player_)), breaches_->lit());
        ending_->setWords(
            paragraphOf({document().faultyText() ? Tr::tr("This is the last run that had no error.") : QString(),
                         describeEnding(*enactment)}));
        fifo_->setChecked(enactment->channels() == protocol::Channels::Fifo);
        flaws_->present(namesFrom(enactment->claims.flaws), namesFrom(enactment->scenario.flaws), Tr::tr("Flaw: %1"));
    }

    Player* player_;
    BreachTool* breaches_;
    TextLabel* name_;
    PropertyList* properties_;
    TextLabel* ending_;
    QCheckBox* fifo_;
    CheckList* flaws_;
};

bool showsScenario(const Shell& shell) {
    return shell.state->trace().enactment() != nullptr;
}

} // namespace

void addProtocolPanel(const Shell& shell, Player& player) {
    auto* current = new CurrentStep(player, shell.window);
    const auto* script = new ScriptPane(shell, *current);
    auto* panel = new ProtocolPanel(*shell.view, player, *current, script->toggle());
    addPanel(shell, panel, [] { return Tr::tr("Protocol"); }, showsScenario);
    QObject::connect(shell.state, &ViewState::changed, panel, [shell, panel](Changes what, const AnalysisPtr& before) {
        if (showsScenario(shell) && (what.testFlag(Change::Replaced) || !before->trace().enactment())) {
            shell.panels->setCurrentWidget(panel->scroller());
        }
    });
}

} // namespace lightcone
