#include "window/main_window.h"

#include "document/autosave.h"
#include "import/open.h"
#include "import/spans/span_times.h"
#include "window/asking/ask_panel.h"
#include "window/checking/check_panel.h"
#include "window/common/appearance.h"
#include "window/common/side_tabs.h"
#include "window/common/widgets.h"
#include "window/comparing/comparing_actions.h"
#include "window/editing/draw_tool.h"
#include "window/editing/edit_actions.h"
#include "window/editing/group_tool.h"
#include "window/editing/operations_tool.h"
#include "window/files/disk_watcher.h"
#include "window/files/export_dialog.h"
#include "window/files/file_actions.h"
#include "window/files/log_watcher.h"
#include "window/finding/filter_tool.h"
#include "window/finding/finding_aids.h"
#include "window/menus/comfort_actions.h"
#include "window/menus/help_actions.h"
#include "window/menus/language_actions.h"
#include "window/menus/tool_bar.h"
#include "window/menus/view_actions.h"
#include "window/panels/cut_panel.h"
#include "window/panels/data_panel.h"
#include "window/panels/hint_bar.h"
#include "window/panels/import_panel.h"
#include "window/panels/order_panel.h"
#include "window/panels/relation_panel.h"
#include "window/panels/rules_panel.h"
#include "window/panels/time_panel.h"
#include "window/practice/practice_actions.h"
#include "window/protocol/protocol_panel.h"
#include "window/records/log_view.h"
#include "window/scenario/scenario_tool.h"
#include "window/styling/pin_tool.h"
#include "window/styling/style_tool.h"
#include "window/teaching/teaching_actions.h"
#include "window/text/text_pane.h"
#include "window/view/flash_tool.h"
#include "window/view/focus_tool.h"
#include "window/view/pick_tool.h"

#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QToolBar>
#include <QVBoxLayout>

namespace lightcone {

MainWindow::MainWindow() {
    buildShell();
    DiagramView& diagram = view();
    diagram.addTool<FlashTool>();
    diagram.addTool<PickTool>();
    diagram.addTool<FocusTool>();
    diagram.addTool<DrawTool>();
    auto& scenario = diagram.addTool<ScenarioTool>(ScenarioTool::Use::Editing);

    files_ = new FileActions(shell_);
    autosave_ = new Autosave(editor());
    new DiskWatcher(shell_);
    new LogWatcher(shell_);
    diagram.addTool<EditActions>(shell_);
    scenario.addMenuTo(shell_);
    diagram.addTool<PinTool>();
    diagram.addTool<GroupTool>(shell_);
    diagram.addTool<StyleTool>();
    diagram.addTool<OperationsTool>(shell_);
    new TextPane(shell_);
    addPanelToggle(shell_);
    addViewActions(shell_);
    diagram.addTool<FilterTool>(shell_);
    addFindingAids(shell_);
    addLogView(shell_);
    addComfortActions(shell_);
    auto* spring = new QWidget;
    spring->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    shell_.toolBar->addWidget(spring);
    Player& player = addTeachingActions(shell_, *files_);
    addPracticeActions(shell_);
    addComparingActions(shell_);
    addExportActions(shell_);
    addPanel(shell_, new RelationPanel(diagram), [] { return Tr::tr("Relation"); });
    addPanel(shell_, new OrderPanel(diagram), [] { return Tr::tr("Order"); });
    addPanel(shell_, new CutPanel(diagram), [] { return Tr::tr("Cut"); });
    addPanel(shell_, new RulesPanel(diagram), [] { return Tr::tr("Rules"); });
    addPanel(
        shell_, new TimePanel(editor()), [] { return Tr::tr("Time"); },
        [](const Shell& shell) {
            // The clocks of spans were recorded, and have no settings.
            return (std::ranges::any_of(shell.state->clocks(), &ClockKind::isPhysical) &&
                    !spans::isOfSpans(shell.state->trace())) ||
                   shell.state->committed()->ruler;
        });
    addPanel(
        shell_, new DataPanel(editor()), [] { return Tr::tr("Data"); },
        [](const Shell& shell) { return !shell.state->trace().preamble().dataType.empty(); });
    addImportPanel(shell_, *files_);
    addCheckPanel(shell_);
    addAskPanel(shell_);
    addProtocolPanel(shell_, player);
    finishToolBar(shell_);
    addHintBar(shell_);
    addLanguageActions(shell_);
    addHelpActions(shell_);
    shell_.fileMenu->addSeparator();
    shell_.fileMenu->addAction(
        makeAction(this, "quit", [] { return Tr::tr("&Quit"); }, {Qt::CTRL | Qt::Key_Q}, [this] { close(); }));

    joinColumns(); // Once they are filled, so that Tab goes through one and then the other.
    editor().load(openTrace(":/welcome.lightcone").value());
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        const QSize usual(1360, 820);
        const QSize room = screen()->availableSize() - QSize(0, 32); // For the title bar.
        resize(usual.boundedTo(room));
    }
    diagram.setFocus();
}

MainWindow::~MainWindow() {
    // Last among the children, which are deleted in order, so that it outlives all that refers to it.
    shell_.editor->setParent(nullptr);
    shell_.editor->setParent(this);
}

void MainWindow::buildShell() {
    auto* editor = new Editor(this);
    auto* diagramColumn = new QWidget;
    shell_ = {.window = this,
              .editor = editor,
              .document = &editor->document(),
              .state = &editor->state(),
              .view = new DiagramView(*editor),
              .fileMenu = addMenu(menuBar(), [] { return Tr::tr("&File"); }),
              .editMenu = addMenu(menuBar(), [] { return Tr::tr("&Edit"); }),
              .viewMenu = addMenu(menuBar(), [] { return Tr::tr("&View"); }),
              .toolBar = addToolBar(QString()),
              .besideView = new QSplitter,
              .panels = new SideTabs,
              .belowView = new QVBoxLayout(diagramColumn)};
    setContextMenuPolicy(Qt::NoContextMenu);
    shell_.toolBar->setMovable(false);
    shell_.belowView->setContentsMargins({});
    shell_.belowView->setSpacing(0);
    shell_.belowView->addWidget(shell_.besideView, 1);
    shell_.besideView->addWidget(shell_.view);
    shell_.view->setMinimumWidth(200);
    shell_.panels->setObjectName("panels");
    shell_.panels->setFocusPolicy(Qt::TabFocus);
    shell_.panels->setMinimumWidth(330);
}

void MainWindow::joinColumns() {
    auto* splitter = new QSplitter;
    splitter->addWidget(shell_.belowView->parentWidget());
    splitter->addWidget(shell_.panels);
    keepStyled(splitter, [splitter, was = 0]() mutable {
        if (const int width = scaled(330); was != width) {
            was = width;
            splitter->setSizes({std::max(splitter->width() - width, 1), width});
        }
    });
    splitter->setStretchFactor(0, 1);
    shell_.besideView->setStretchFactor(shell_.besideView->indexOf(shell_.view), 1);
    for (QSplitter* row : {splitter, shell_.besideView}) {
        row->setChildrenCollapsible(false);
        row->setHandleWidth(1);
    }
    setCentralWidget(splitter);
}

void MainWindow::open(const Source& source) {
    files_->open(source);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings().setValue("geometry", saveGeometry());
    QMainWindow::closeEvent(event);
}

} // namespace lightcone
