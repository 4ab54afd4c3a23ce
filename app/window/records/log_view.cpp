#include "window/records/log_view.h"

#include "analysis/records.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"
#include "window/records/go_to_dialog.h"
#include "window/records/record_header.h"
#include "window/records/record_table.h"
#include "window/records/record_tool.h"
#include "window/records/run_map.h"

#include <QBoxLayout>
#include <QMainWindow>
#include <QMenu>
#include <QSplitter>

namespace lightcone {
namespace {

/// Shows the parts that rows call for, and gives the lanes the width that they need and the table the rest.
class LogView final : public QObject {
public:
    explicit LogView(const Shell& shell)
        : QObject(shell.view), view_(shell.view), row_(shell.besideView), map_(new RunMap(*view_)),
          table_(new RecordTable(*view_)), legend_(new TextLabel("rowsLegend", "muted")) {
        row_->insertWidget(row_->indexOf(view_), map_);
        row_->insertWidget(row_->indexOf(view_) + 1, table_);
        table_->setMinimumWidth(200);
        legend_->setContentsMargins(12, 4, 12, 4);
        shell.belowView->insertWidget(shell.belowView->indexOf(row_) + 1, legend_);
        keepStyled(this, [this] { follow(); });
        shell.state->on(Change::Layout, this, [this] { follow(); });
        shell.state->on(Change::Replaced, this, [this] { shareWidth(); });
        row_->installEventFilter(this);
    }

    [[nodiscard]] RecordTable& table() const { return *table_; }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            QMetaObject::invokeMethod(this, &LogView::follow, Qt::QueuedConnection); // Once its parts have their sizes.
        }
        return false;
    }

private:
    void follow() {
        const Layout& layout = *view_->state().committed();
        const bool isInRows = layout.rows() != nullptr;
        if (!isInRows && table_->hasFocus()) {
            view_->setFocus();
        }
        const bool hadMap = !map_->isHidden();
        table_->setVisible(isInRows);
        legend_->setWords(isInRows ? layout.legend : QString());
        const double zoom = Rows::zoom * textScale();
        map_->setVisible(isInRows && layout.bounds.extent().along * zoom > row_->height() - 1);
        const int needed = isInRows ? qCeil(layout.bounds.extent().across * zoom) + 24 : 0;
        const int wanted = std::min(needed, row_->width() * 2 / 5);
        const int before = std::exchange(lanesWidth_, wanted);
        if (wanted != before || hadMap == map_->isHidden()) {
            shareWidth();
        }
    }

    void shareWidth() {
        const bool isInRows = !table_->isHidden();
        view_->setMinimumWidth(isInRows ? 80 : 200);
        row_->setStretchFactor(row_->indexOf(view_), isInRows ? 0 : 1);
        row_->setStretchFactor(row_->indexOf(table_), 1);
        if (isInRows) {
            QList<int> sizes = row_->sizes();
            sizes[row_->indexOf(map_)] = map_->isHidden() ? 0 : map_->minimumWidth();
            sizes[row_->indexOf(view_)] = lanesWidth_;
            sizes[row_->indexOf(table_)] = 0;
            sizes[row_->indexOf(table_)] = std::max(row_->width() - std::reduce(sizes.begin(), sizes.end()), 1);
            row_->setSizes(sizes);
        }
    }

    DiagramView* view_;
    QSplitter* row_;
    RunMap* map_;
    RecordTable* table_;
    TextLabel* legend_;
    int lanesWidth_ = 0;
};

/// The focus stays in view if it was, and otherwise the moment in the middle.
void toggleRows(DiagramView& view) {
    ViewState& state = view.state();
    const auto [from, to] = view.span();
    const std::optional<Point> focus = state.selection().focused<EventId>() ? view.focusPoint() : std::nullopt;
    const bool showsFocus = focus && from <= focus->along && focus->along <= to;
    const Millis moment = state.layout()->axis->timeAt(std::midpoint(from, to));
    const Fallible<void> done = attempt([&] {
        state.setArrangement(state.arrangement() == Arrangement::Rows ? Arrangement::Diagram : Arrangement::Rows);
    });
    if (!done) {
        view.editor().notices().refuse(done.error());
    } else if (showsFocus) {
        view.visit(state.selection().focused<EventId>());
    } else if (from > 0) {
        view.centreOn(state.layout()->axis->at(moment).enter);
    }
}

} // namespace

void addLogView(const Shell& shell) {
    DiagramView* view = shell.view;
    view->addTool<RecordTool>();
    RecordTable* table = &(new LogView(shell))->table();
    // The keys that hide, zoom and step are the diagram's, and work from its table too.
    QMetaObject::invokeMethod(table, [=] { table->addActions(view->actions()); }, Qt::QueuedConnection);

    shell.viewMenu->addSeparator();
    QAction* inRows = makeAction(
        shell.window, "logView", [] { return Tr::tr("&Log view"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_L},
        [view] { toggleRows(*view); });
    inRows->setCheckable(true);
    shell.viewMenu->addAction(inRows);
    QMenu* columns = addMenu(shell.viewMenu, [] { return Tr::tr("Col&umns"); });
    QObject::connect(columns, &QMenu::aboutToShow, table, [=] {
        columns->clear();
        table->header().fillMenu(*columns);
    });
    keepCurrent(*shell.state, inRows, [=] {
        inRows->setChecked(shell.state->arrangement() == Arrangement::Rows);
        inRows->setEnabled(inRows->isChecked() || shell.document->provenance().isLog ||
                           hasRecords(shell.state->trace()));
        columns->setEnabled(inRows->isChecked());
    });
    shell.editMenu->addAction(makeAction(
        shell.window, "goToEvent", [] { return Tr::tr("&Go to an event..."); }, {Qt::CTRL | Qt::Key_G},
        [view] { askWhereToGo(*view); }));
}

} // namespace lightcone
