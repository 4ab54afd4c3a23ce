#include "window/practice/practice_actions.h"

#include "window/common/dialogs.h"
#include "window/common/figure_widget.h"
#include "window/common/widgets.h"
#include "window/practice/practice_window.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMainWindow>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace lightcone {
namespace {

class WorksheetDialog final : public QDialog {
public:
    WorksheetDialog(Trace course, QStringList inputs, QWidget* parent)
        : QDialog(parent), course_(std::move(course)), inputs_(std::move(inputs)),
          count_(makeSpinBox("count", WorksheetOrder::countRange, 30)) {
        setWindowTitle(Tr::tr("Worksheets"));
        auto* preview = new FigureWidget({368, 520});
        auto* form = new QFormLayout;
        form->addRow(Tr::tr("Sheets"), count_);
        form->addRow(Tr::tr("Processes"), puzzle_.processes);
        form->addRow(Tr::tr("Events"), puzzle_.events);
        form->addRow(Tr::tr("Seed"), puzzle_.seed);
        form->addRow(new TextLabel(
            [] {
                return Tr::tr("Each sheet has a trace of its own, under the open trace’s rules. The answer key goes "
                              "into a second PDF.");
            },
            "muted"));
        const auto showFirst = [this, preview] { preview->setFigure(makeWorksheets(order(1)).sheets.front()); };
        for (const QSpinBox* box : {puzzle_.processes, puzzle_.events, puzzle_.seed}) {
            connect(box, &QSpinBox::valueChanged, this, showFirst);
        }
        showFirst();

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->addButton(Tr::tr("Export..."), QDialogButtonBox::AcceptRole)->setDefault(true);
        connect(buttons, &QDialogButtonBox::accepted, this, &WorksheetDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* grid = new QGridLayout(this);
        grid->setSpacing(16);
        grid->addWidget(preview, 0, 0);
        grid->addLayout(form, 0, 1);
        grid->addWidget(buttons, 1, 0, 1, 2);
    }

    void accept() override {
        const QString path = askForFileToWrite(this, Tr::tr("Worksheets"), Tr::tr("Worksheets") + ".pdf");
        if (path.isEmpty() || !mayReplace(this, {keyPathFor(path)})) {
            return;
        }
        if (const Fallible<void> written = exportWorksheets(order(count_->value()), path, keyPathFor(path))) {
            QDialog::accept();
        } else {
            showFault(this, Tr::tr("The worksheets could not be written."), written.error());
        }
    }

private:
    [[nodiscard]] WorksheetOrder order(std::size_t count) const {
        return {
            .count = count, .seed = puzzle_.seedValue(), .size = puzzle_.size(), .course = course_, .inputs = inputs_};
    }

    Trace course_;
    QStringList inputs_;
    QSpinBox* count_;
    PuzzleFields puzzle_;
};

} // namespace

void addPracticeActions(const Shell& shell) {
    QMenu* menu = addMenu(shell.window->menuBar(), [] { return Tr::tr("&Practice"); });
    menu->addAction(makeAction(
        shell.window, "practise", [] { return Tr::tr("Answer &questions..."); }, {Qt::CTRL | Qt::Key_R},
        [shell] { (new PracticeWindow(shell.state->execution(), shell.window))->show(); }));
    menu->addAction(makeAction(
        shell.window, "worksheets", [] { return Tr::tr("Print &worksheets..."); }, {},
        [shell] { WorksheetDialog(shell.state->trace(), shell.document->files(), shell.window).exec(); }));
}

} // namespace lightcone
