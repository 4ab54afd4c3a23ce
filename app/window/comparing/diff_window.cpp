#include "window/comparing/diff_window.h"

#include "language/faults.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"
#include "window/comparing/diff_bars.h"
#include "window/comparing/diff_map.h"
#include "window/comparing/diff_table.h"
#include "window/comparing/group_list.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>
#include <QScreen>
#include <QSplitter>

namespace lightcone {

DiffWindow::DiffWindow(diff::Both<ComparedRun> runs, Leniency leniency, QWidget* parent)
    : QWidget(parent, Qt::Window), session_(std::move(runs), std::move(leniency)), table_(new DiffTable),
      summary_(new TextLabel("diffSummary", "strong")), fault_(new TextLabel("diffFault", "alarm")),
      place_(new TextLabel("diffPlace", "muted")),
      folding_(makeCheckBox("onlyDifferences", [] { return Tr::tr("Only differences"); })) {
    setObjectName("diffWindow");
    setAttribute(Qt::WA_DeleteOnClose);
    keepWorded(this, [this] { setWindowTitle(Tr::tr("Compare runs") + " – Lightcone"); });
    addAction(
        makeAction(this, "closeDiff", [] { return Tr::tr("Close"); }, {QKeySequence::Close}, [this] { close(); }));

    auto* head = new QVBoxLayout;
    head->setContentsMargins(8, 8, 8, 0);
    head->setSpacing(8);
    head->addWidget(makeLeniencyBar(session_));
    head->addLayout(makeStepBar());
    head->addWidget(fault_);
    auto* body = new QSplitter(Qt::Vertical);
    body->addWidget(makeGroupList(session_));
    body->addWidget(makeRuns());
    body->addWidget(makeDetails());
    body->setChildrenCollapsible(false);
    body->setHandleWidth(1);
    body->setStretchFactor(1, 1);
    body->setSizes({scaled(170), 500, scaled(104)});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(head);
    column->addWidget(body, 1);

    patience_.setSingleShot(true);
    patience_.setInterval(150);
    connect(&patience_, &QTimer::timeout, this, [this] { summary_->setText(Tr::tr("Comparing...")); });
    connect(&session_, &DiffSession::changed, this, &DiffWindow::showSession);
    connect(table_, &DiffTable::moved, this, &DiffWindow::showCurrentLine);
    connect(table_, &DiffTable::activated, this, &DiffWindow::activateCell);
    connect(folding_, &QCheckBox::toggled, table_, &DiffTable::setFolding);
    resize(QSize(1280, 800).boundedTo(screen()->availableSize() - QSize(0, 32)));
    table_->present(nullptr);
    showSession();
    table_->setFocus();
}

DiffWindow::~DiffWindow() {
    // They refer to the session, which would otherwise go first.
    session_.disconnect();
    table_->disconnect(this);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void DiffWindow::addStep(QHBoxLayout& bar, const char* name, Phrase text, const QKeySequence& keys,
                         std::function<std::optional<std::uint32_t>()> target) {
    const auto go = [this, target] {
        if (const std::optional<std::uint32_t> row = target()) {
            table_->goTo(*row);
            table_->setFocus();
        }
    };
    QPushButton* button = makeButton(name, text, go);
    button->setToolTip(keys.toString(QKeySequence::NativeText));
    addAction(makeAction(this, "", text, {keys}, go));
    connect(table_, &DiffTable::moved, button,
            [button, target = std::move(target)] { button->setEnabled(target().has_value()); });
    bar.addWidget(button);
}

QHBoxLayout* DiffWindow::makeStepBar() {
    auto* bar = new QHBoxLayout;
    addStep(
        *bar, "firstDifference", [] { return Tr::tr("First difference"); }, Qt::ALT | Qt::Key_Home,
        [this]() -> std::optional<std::uint32_t> {
            const RunDiffPtr& compared = table_->rows().compared();
            return compared && !compared->stretches().empty() ? std::optional(compared->stretches().front())
                                                              : std::nullopt;
        });
    addStep(
        *bar, "previousDifference", [] { return Tr::tr("Previous difference"); }, Qt::SHIFT | Qt::Key_F3,
        [this] { return table_->previousStretch(); });
    addStep(
        *bar, "nextDifference", [] { return Tr::tr("Next difference"); }, Qt::Key_F3,
        [this] { return table_->nextStretch(); });
    place_->setWordWrap(false);
    bar->addWidget(place_);
    bar->addSpacing(8);
    bar->addWidget(summary_, 1);
    bar->addWidget(folding_);
    bar->addWidget(makeButton("swapRuns", [] { return Tr::tr("Swap sides"); }, [this] { session_.swap(); }));
    return bar;
}

QWidget* DiffWindow::makeRuns() {
    auto* names = new QHBoxLayout;
    names->setContentsMargins(0, 6, 24, 6);
    for (const diff::Side side : diff::sides) {
        names->addWidget(makeRunBar(session_, side), 1);
    }
    auto* sides = new QHBoxLayout;
    sides->addWidget(table_, 1);
    sides->addWidget(new DiffMap(*table_));
    auto* runs = new QWidget;
    auto* column = new QVBoxLayout(runs);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(names);
    column->addLayout(sides, 1);
    return runs;
}

QWidget* DiffWindow::makeDetails() {
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins(0, 0, 18, 0);
    row->setSpacing(1);
    for (const diff::Side side : diff::sides) {
        auto* details = new PlainEditor;
        details->setObjectName(side == diff::Side::First ? "firstDetails" : "secondDetails");
        details->setReadOnly(true);
        details->setFrameShape(QFrame::NoFrame);
        keepWorded(details, [details] { details->setAccessibleName(Tr::tr("Event")); });
        row->addWidget(details);
        details_[side] = details;
    }
    return both;
}

void DiffWindow::showSession() {
    const std::optional<Fault>& fault = session_.fault();
    fault_->setWords(fault ? messageOf(*fault) : QString());
    if (session_.compared() != table_->rows().compared()) {
        table_->present(session_.compared());
    }
    if (!session_.isBusy()) {
        patience_.stop();
        summary_->setText(session_.compared() ? session_.compared()->summary() : QString());
    } else if (!patience_.isActive()) {
        patience_.start();
    }
}

void DiffWindow::showCurrentLine() {
    const RunDiffPtr& compared = table_->rows().compared();
    const diff::Row row = table_->rows().eventsAt(table_->currentIndex().row());
    for (const diff::Side side : diff::sides) {
        details_[side]->setPlainText(row[side] ? compared->describe(side, row[side]) : QString());
    }
    const std::size_t count = compared ? compared->stretches().size() : 0;
    place_->setText(count > 0 ? asText(table_->stretchesReached()) + " / " + asText(count) : QString());
}

void DiffWindow::activateCell(const QModelIndex& index) {
    const DiffRows& rows = table_->rows();
    if (rows.isFold(index.row())) {
        folding_->setChecked(false);
        return;
    }
    const diff::Row row = rows.eventsAt(index.row());
    const diff::Side clicked = DiffRows::sideOf(index.column());
    const diff::Side side = row[clicked] ? clicked : opposite(clicked);
    if (!session_.isBusy()) {
        emit eventOpened(session_.run(side), row[side]);
    }
}

} // namespace lightcone
