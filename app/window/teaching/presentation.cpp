#include "window/teaching/presentation.h"

#include "window/common/widgets.h"
#include "window/teaching/narration_view.h"
#include "window/teaching/walkthrough_tool.h"
#include "window/view/flash_tool.h"
#include "window/view/pick_tool.h"

#include <QGridLayout>

namespace lightcone {

Presentation::Presentation(Player& source, QWidget* parent)
    : QWidget(parent, Qt::Window), source_(&source), view_(new DiagramView(editor_)),
      narration_(new NarrationView(18, 28)), counter_(new QLabel) {
    setObjectName("presentation");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowModality(Qt::WindowModal);
    setWindowTitle(source.document().name());
    view_->addTool<FlashTool>();
    view_->addTool<PickTool>();
    view_->addTool<WalkthroughTool>(player_);
    view_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view_->installEventFilter(this);
    view_->viewport()->installEventFilter(this);
    counter_->setObjectName("counter");
    counter_->setProperty("role", "muted");

    auto* foot = new QVBoxLayout;
    foot->setContentsMargins(22, 8, 16, 3);
    foot->setSpacing(0);
    foot->addWidget(narration_);
    foot->addWidget(counter_, 0, Qt::AlignRight);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(view_, 1);
    column->addLayout(foot);

    editor_.load({.execution = source.state().execution()});
    editor_.state().setClocks(source.state().clocks());
    editor_.state().setPredicting(source.state().isPredicting());
    player_.setSpeed(source.speed());
    player_.goTo(source.step() ? source.position() : 0);
    keepCurrent(editor_.state(), this, [this] { refresh(); });
    connect(&player_, &Player::changed, this, [this] {
        refresh();
        aim(true);
    });
    view_->setFocus();
}

Presentation::~Presentation() {
    delete view_; // Before the document and the player that it refers to.
}

void Presentation::refresh() {
    const Selection& selection = editor_.state().selection();
    const std::optional<Step> step = player_.step();
    const bool isScripted = step && step->remark != nullptr && step->remark->compared == selection.picked;
    if (selection.picked.size() == 2 && !isScripted) {
        narration_->setNarration(narrate(editor_.state().analysis(), selection.picked[0], selection.picked[1],
                                         selection.isConcealed, editor_.state().clocks()));
    } else {
        narration_->setNarration(step ? player_.narration()
                                      : Narration{.headline = editor_.document().title(),
                                                  .remark = Tr::tr("Click two events to compare them. Esc leaves.")});
    }
    counter_->setText((editor_.state().isPredicting() ? Tr::tr("Predict") + "  ·  " : QString()) +
                      (step ? fill("%1 / %2", player_.position() + 1, player_.stepCount()) : Tr::tr("All")));
}

/// At all that the step talks about.
void Presentation::aim(bool glides) {
    const Layout& layout = *editor_.state().layout();
    const std::optional<Step> step = player_.step();
    if (!step) {
        view_->showSpan(0, layout.bounds.to.along - 90, glides);
        return;
    }
    std::vector<EventId> events = editor_.state().selection().picked;
    if (const std::optional<Cut> cut = editor_.state().cut()) {
        std::ranges::copy(cut->frontier(editor_.state().trace()), std::back_inserter(events));
    }
    if (step->event && (step->isFirstSight || events.empty() || editor_.state().cut())) {
        events.push_back(step->event);
        for (const MessageId message : editor_.state().execution().order().receives(step->event)) {
            events.push_back(editor_.state().trace().sender(message));
        }
    }
    double from = events.empty() ? 0 : layout.bounds.to.along;
    double to = 0;
    for (const EventId event : events) {
        const EventPlace& place = layout.events[event];
        for (const Block& block : {place.caption, place.stamps}) {
            from = std::min(from, place.along + block.offset + 50);
            to = std::max(to, place.along + block.offset + block.length - 50);
        }
        // Room for the tag of a message on its way.
        to = std::max(
            to, place.along +
                    (event == step->event && !editor_.state().execution().order().sends(event).empty() ? 170 : 0));
    }
    view_->showSpan(std::min(from, to), to, glides);
}

bool Presentation::press(int key) {
    switch (key) {
    case Qt::Key_PageDown:
    case Qt::Key_Right:
    case Qt::Key_Down:
    case Qt::Key_Space:
    case Qt::Key_Return:
        // Past the end, a clicker must not start the lecture again.
        if (player_.step()) {
            player_.next();
        } else {
            player_.reveal();
        }
        break;
    case Qt::Key_PageUp:
    case Qt::Key_Left:
    case Qt::Key_Up:
    case Qt::Key_Backspace: player_.back(); break;
    case Qt::Key_Home: player_.goTo(0); break;
    case Qt::Key_End: player_.goTo(player_.stepCount()); break;
    case Qt::Key_F6: player_.setPlaying(!player_.isPlaying()); break;
    case Qt::Key_F7: editor_.state().setPredicting(!editor_.state().isPredicting()); break;
    case Qt::Key_Escape: close(); break;
    default: return false;
    }
    return true;
}

bool Presentation::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize && watched == view_->viewport()) {
        QTimer::singleShot(0, this, [this] { aim(false); });
    }
    return event->type() == QEvent::KeyPress && press(dynamic_cast<QKeyEvent&>(*event).key());
}

void Presentation::resizeEvent(QResizeEvent* /*event*/) {
    narration_->setFixedHeight(height() * 25 / 100);
    narration_->setLargest(std::min(height() / 26, width() / 34));
}

void Presentation::closeEvent(QCloseEvent* /*event*/) {
    source_->goTo(player_.position());
}

} // namespace lightcone
