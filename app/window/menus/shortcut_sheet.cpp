#include "window/menus/shortcut_sheet.h"

#include "window/common/appearance.h"
#include "window/common/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QMainWindow>
#include <QMenuBar>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollArea>
#include <QTabWidget>

namespace lightcone {

namespace {

QList<QStringList> gestureRows() {
    return {
        {Tr::tr("To"), Tr::tr("Pointer"), Tr::tr("Keys")},
        {Tr::tr("Add an event"), Tr::tr("Click a line"), "E"},
        {Tr::tr("Send a message"), Tr::tr("Drag from a line or an event to another"), Tr::tr("M, arrows, Enter")},
        {Tr::tr("Lose a message"), Tr::tr("Release it in open space"), Tr::tr("M, then X")},
        {Tr::tr("Multicast"), Tr::tr("Drag again from the sender; with Shift for a separate message"),
         Tr::tr("M on the sender")},
        {Tr::tr("Compare"), Tr::tr("Click an event, then another"), Tr::tr("Arrows walk, Space picks, Esc clears")},
        {Tr::tr("Move an event"), Tr::tr("Drag it along its line"), Tr::tr("Alt+arrows")},
        {Tr::tr("Select several events"), Tr::tr("Ctrl+click, or Shift+drag the background"), Tr::tr("Shift+Space")},
        {Tr::tr("Style, or pin a label"), Tr::tr("Right-click; drag the label"), "Shift+F10"},
        {Tr::tr("Reorder processes"), Tr::tr("Drag the name"), Tr::tr("Alt+arrows")},
        {Tr::tr("Rename or label"), Tr::tr("Double-click"), "F2"},
        {Tr::tr("Act on a clock or on data"), Tr::tr("Right-click an event"), "O"},
        {Tr::tr("Delete"), Tr::tr("Right-click"), "Delete"},
        {Tr::tr("Reach a message"), Tr::tr("Click its arrow"), Tr::tr("Menu key or Shift+F10 on its event")},
        {Tr::tr("Find"), Tr::tr("Edit menu"), Tr::tr("Ctrl+F; F3 next, Shift+F3 back")},
        {Tr::tr("Show less"), Tr::tr("Right-click a name or an event"), Tr::tr("H hides a process; Shift+H shows all")},
        {Tr::tr("Walk the lattice"), Tr::tr("Click a cut in the Cut tab, or drag a path"),
         Tr::tr("Arrows; Space plays")},
        {Tr::tr("Walk through"), Tr::tr("Back, Play, Next, or the slider"), "Page Up, Page Down"},
        {Tr::tr("Present"), Tr::tr("A clicker"), Tr::tr("F5; F7 predicts, Esc leaves")},
        {Tr::tr("Ask “what if?” in Present"), Tr::tr("Drag an arrow or an event"), Tr::tr("Esc goes back")},
        {Tr::tr("Zoom"), Tr::tr("Ctrl+wheel, or pinch"), Tr::tr("+ and -; 0 fits")},
        {Tr::tr("Pan"), Tr::tr("Wheel, or drag the background"), Tr::tr("The view follows the arrows")},
    };
}

QList<QStringList> scenarioRows() {
    return {
        {Tr::tr("To"), Tr::tr("Pointer"), Tr::tr("Keys")},
        {Tr::tr("Add an input"), Tr::tr("Click a line"), "E"},
        {Tr::tr("Crash or restart"), Tr::tr("Click a line"), "E"},
        {Tr::tr("Change an input"), Tr::tr("Right-click"), "Shift+E"},
        {Tr::tr("Move an input or a timer"), Tr::tr("Drag it along its line"), Tr::tr("Alt+arrows")},
        {Tr::tr("Delay a message"), Tr::tr("Drag its head along the line"), Tr::tr("Alt+arrows")},
        {Tr::tr("Lose a message"), Tr::tr("Release it in open space"), "X"},
        {Tr::tr("Deliver a lost message"), Tr::tr("Drag it to the line"), "M"},
        {Tr::tr("Duplicate the message"), Tr::tr("Right-click"), "M"},
        {Tr::tr("Partition"), Tr::tr("Drag over the lines to cut off"), Tr::tr("Edit menu")},
        {Tr::tr("FIFO, flaws, the end"), Tr::tr("Right-click the background"), Tr::tr("Edit menu")},
    };
}

/// Read from the menus themselves, so that it cannot fall behind them.
QList<QStringList> shortcutRows(const QMenuBar& bar) {
    static const QRegularExpression mnemonic(R"(\(&.\)|&|\.\.\.$)");
    const auto plain = [](const QAction* action) { return action->text().remove(mnemonic); };
    QList<QStringList> rows{{Tr::tr("Menu"), Tr::tr("To"), Tr::tr("Keys")}};
    for (const QAction* top : bar.actions()) {
        QString title = plain(top);
        for (QList<QAction*> left = top->menu()->actions(); !left.isEmpty();) {
            const QAction* action = left.takeFirst();
            if (action->menu() != nullptr) {
                left += action->menu()->actions();
            } else if (!action->shortcut().isEmpty()) {
                rows.append(
                    {std::exchange(title, {}), plain(action), action->shortcut().toString(QKeySequence::NativeText)});
            }
        }
    }
    return rows;
}

/// Returns the size that it needs.
QSize addSheetPage(QTabWidget& pages, const QString& title, const QList<QStringList>& rows) {
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins(20, 8, 20, 14);
    grid->setHorizontalSpacing(24);
    grid->setVerticalSpacing(8);
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < rows[row].size(); ++column) {
            const char* role = column == 0 ? "strong" : "";
            auto* label = new TextLabel("", row == 0 ? "heading" : role);
            label->setText(rows[row][column]);
            label->setWordWrap(false);
            grid->addWidget(label, row, column);
        }
    }
    grid->setRowStretch(grid->rowCount(), 1);
    auto* scroller = new QScrollArea;
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);
    scroller->setAccessibleName(title);
    pages.addTab(scroller, title);
    return page->sizeHint();
}

} // namespace

void showShortcutSheet(QMainWindow& window) {
    QDialog dialog(&window);
    dialog.setWindowTitle(Tr::tr("Gestures and keys"));
    auto* column = new QVBoxLayout(&dialog);
    auto* pages = new QTabWidget;
    column->addWidget(pages);
    const QSize first = addSheetPage(*pages, Tr::tr("On the diagram"), gestureRows());
    addSheetPage(*pages, Tr::tr("In a scenario"), scenarioRows());
    addSheetPage(*pages, Tr::tr("All shortcuts"), shortcutRows(*window.menuBar()));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    column->addWidget(buttons);
    dialog.resize((first + QSize(44, scaled(70) + 30)).boundedTo(window.screen()->availableSize() - QSize(20, 60)));
    dialog.exec();
}

} // namespace lightcone
