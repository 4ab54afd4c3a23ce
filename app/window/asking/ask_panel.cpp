#include "window/asking/ask_panel.h"

#include "window/asking/questions.h"
#include "window/common/widgets.h"

#include <QComboBox>
#include <QMainWindow>
#include <QMenu>
#include <QTabWidget>

namespace lightcone {
namespace {

/// A chooser over one page for each kind of question.
class AskPanel final : public Panel {
public:
    AskPanel(const Shell& shell, AnswerTool& tool)
        : Panel(*shell.editor), shell_(shell), tool_(&tool), chooser_(new QComboBox),
          menu_(addMenu(shell.viewMenu, [] { return Tr::tr("Ask a &question"); })), tab_(shell.panels->count()) {
        setObjectName("ask");
        chooser_->setObjectName("question");
        chooser_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        nameParts(chooser_, [] { return Tr::tr("Question"); });
        column().addWidget(chooser_);
        connect(chooser_, &QComboBox::currentIndexChanged, this, &AskPanel::turnPage);
    }

    static bool isNeeded(const Shell& shell) {
        return dynamic_cast<const AskPanel&>(*shell.panels->findChild<QWidget*>("ask")).tool_->isOffered();
    }

    /// Returns its item in the menu, whose object name is `name`. The page's focus proxy gets the keyboard from that.
    QAction* add(const char* name, Phrase title, QWidget* page) {
        const int index = chooser_->count();
        pages_ << page;
        column().addWidget(page, 1);
        chooser_->addItem(QString());
        keepWorded(this, [=, this] { chooser_->setItemText(index, title()); });
        turnPage();
        QAction* action = makeAction(shell_.window, name, title, {}, [this, index] { bringUp(index); });
        menu_->addAction(action);
        return action;
    }

    [[nodiscard]] QMenu& menu() const { return *menu_; }

private:
    void refresh() override {}

    /// The old page first, since hiding takes its marks off the diagram.
    void turnPage() {
        QWidget* chosen = pages_[chooser_->currentIndex()];
        for (QWidget* page : pages_) {
            if (page != chosen) {
                page->hide();
            }
        }
        chosen->show();
    }

    void bringUp(int index) {
        tool_->offer();
        shell_.panels->setTabVisible(tab_, true);
        shell_.panels->setTabEnabled(tab_, true);
        if (shell_.panels->isHidden()) {
            shell_.window->findChild<QAction*>("sidePanel")->trigger();
        }
        chooser_->setCurrentIndex(index);
        shell_.panels->setCurrentIndex(tab_);
        pages_[index]->setFocus();
    }

    Shell shell_;
    AnswerTool* tool_;
    QComboBox* chooser_;
    QMenu* menu_;
    int tab_;
    QWidgetList pages_;
};

} // namespace

void addAskPanel(const Shell& shell) {
    auto& tool = shell.view->addTool<AnswerTool>();
    auto* panel = new AskPanel(shell, tool);
    panel->add("askRaces", [] { return Tr::tr("Which events race?"); }, makeRacesQuestion(tool));
    panel->add("askRule", [] { return Tr::tr("Does a rule hold?"); }, makeRuleQuestion(tool));
    const QAction* shapes =
        panel->add("askShapes", [] { return Tr::tr("Where does a shape occur?"); }, makeShapesQuestion(tool));
    addLatenessQuestion(tool, [panel](QuestionPage* page) {
        return panel->add("askLate", [] { return Tr::tr("Why so late?"); }, page);
    });

    QObject::connect(&tool, &AnswerTool::shapePicked, shapes, &QAction::trigger);
    QAction* findShape = makeAction(
        shell.window, "findShape", [] { return Tr::tr("Find the selected shape"); }, {},
        [&tool] { emit tool.shapePicked(tool.selected()); });
    keepCurrent(*shell.state, findShape, [findShape, &tool] { findShape->setEnabled(!tool.selected().empty()); });
    panel->menu().addSeparator();
    panel->menu().addAction(findShape);
    addPanel(shell, panel, [] { return Tr::tr("Ask"); }, AskPanel::isNeeded);
}

} // namespace lightcone
