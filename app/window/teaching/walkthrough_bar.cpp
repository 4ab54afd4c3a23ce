#include "window/teaching/walkthrough_bar.h"

#include "window/common/appearance.h"
#include "window/common/widgets.h"
#include "window/teaching/narration_view.h"
#include "window/teaching/notes_dialog.h"
#include "window/teaching/walkthrough_tool.h"

#include <QComboBox>
#include <QMenu>
#include <QSlider>
#include <QToolButton>
#include <QVBoxLayout>

namespace lightcone {
namespace {

QToolButton* buttonFor(QAction* action, Phrase text) {
    setButtonText(action, text);
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    return button;
}

} // namespace

WalkthroughBar::WalkthroughBar(const Shell& shell, Player& player, QMenu& menu)
    : player_(&player), narration_(new NarrationView(13, 16)),
      back_(makeAction(
          this, "back", [] { return Tr::tr("Step &back"); }, {Qt::Key_PageUp}, [&player] { player.back(); })),
      play_(makeAction(
          this, "play", [] { return Tr::tr("Pla&y or pause"); }, {Qt::Key_F6},
          [&player] { player.setPlaying(!player.isPlaying()); })),
      next_(makeAction(
          this, "next", [] { return Tr::tr("&Next step"); }, {Qt::Key_PageDown}, [&player] { player.next(); })),
      predict_(makeAction(
          this, "predict", [] { return Tr::tr("Pre&dict"); }, {Qt::Key_F7},
          [&player] { player.state().setPredicting(!player.state().isPredicting()); })),
      slider_(new QSlider(Qt::Horizontal)), counter_(new QLabel), speed_(new QComboBox) {
    setObjectName("walkthrough");
    DiagramView* view = shell.view;
    view->addTool<WalkthroughTool>(player);
    view->addTool<NotesTool>();
    QAction* notes = makeAction(
        this, "notes", [] { return Tr::tr("Write a n&ote..."); }, {Qt::Key_N},
        [view, &player] {
            const auto focused = view->state().selection().focused<EventId>();
            NotesDialog(*view, focused ? focused : player.step().value_or(Step{}).event).exec();
        });
    confineShortcuts(notes, view);
    play_->setCheckable(true);
    predict_->setCheckable(true);
    menu.addActions({next_, back_, play_, predict_, notes});

    slider_->setObjectName("steps");
    slider_->setPageStep(1);
    slider_->setFocusPolicy(Qt::TabFocus);
    connect(slider_, &QSlider::valueChanged, this, [&player](int position) {
        player.setPlaying(false);
        player.goTo(position);
    });
    counter_->setObjectName("counter");
    counter_->setProperty("role", "muted");
    counter_->setAlignment(Qt::AlignCenter);
    counter_->setMinimumWidth(52);
    speed_->setObjectName("speed");
    speed_->setFocusPolicy(Qt::TabFocus);
    for (const double speed : {0.5, 1.0, 2.0, 4.0}) {
        speed_->addItem(speed < 1 ? "½×" : QString::number(speed) + "×", speed);
    }
    speed_->setCurrentIndex(1);
    connect(speed_, &QComboBox::currentIndexChanged, this,
            [this] { player_->setSpeed(speed_->currentData().toDouble()); });

    auto* controls = new QHBoxLayout;
    controls->setSpacing(5);
    controls->addWidget(buttonFor(back_, [] { return Tr::tr("Back"); }));
    controls->addWidget(buttonFor(play_, [] { return Tr::tr("Play"); }));
    controls->addWidget(buttonFor(next_, [] { return Tr::tr("Next"); }));
    controls->addSpacing(8);
    controls->addWidget(slider_, 1);
    controls->addWidget(counter_);
    controls->addWidget(speed_);
    extras_ = {buttonFor(predict_, [] { return Tr::tr("Predict"); }),
               buttonFor(notes, [] { return Tr::tr("Note..."); })};
    for (QWidget* extra : extras_) {
        controls->addWidget(extra);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 8, 14, 8);
    column->addWidget(narration_);
    column->addLayout(controls);
    keepStyled(this, [this] {
        narration_->setFixedHeight(scaled(104)); // Or the diagram would change size from step to step.
        narration_->setLargest(scaled(16));
    });

    keepWorded(this, [this] {
        predict_->setToolTip(Tr::tr("Hide each stamp and verdict until the next click"));
        speed_->setToolTip(Tr::tr("Speed"));
        speed_->setAccessibleName(Tr::tr("Speed"));
        slider_->setAccessibleName(Tr::tr("Step"));
    });
    keepCurrent(player.state(), this, [this] { refresh(); });
    connect(&Appearance::instance(), &Appearance::changed, this, &WalkthroughBar::refresh);
    connect(&player, &Player::changed, this, [this, view, revision = view->document().revision()]() mutable {
        refresh();
        // The view stays where someone has just drawn.
        const bool isEdited = std::exchange(revision, view->document().revision()) != view->document().revision();
        if (const std::optional<Step> step = player_->step(); step && step->event && !isEdited) {
            view->reveal(view->state().layout()->centre(step->event));
        }
    });
}

int WalkthroughBar::roomForExtras(bool shownOnly) const {
    int room = 0;
    for (const QWidget* extra : extras_) {
        room += shownOnly && extra->isHidden() ? 0 : extra->sizeHint().width() + 5;
    }
    return room;
}

QSize WalkthroughBar::minimumSizeHint() const {
    return QWidget::minimumSizeHint() - QSize(roomForExtras(true), 0);
}

void WalkthroughBar::fitExtras() {
    const bool haveRoom = width() >= minimumSizeHint().width() + roomForExtras(false);
    for (QWidget* extra : extras_) {
        extra->setVisible(haveRoom);
    }
}

bool WalkthroughBar::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        fitExtras();
    }
    return QFrame::event(event);
}

void WalkthroughBar::refresh() {
    const bool walking = player_->step().has_value();
    narration_->setVisible(walking);
    narration_->setNarration(player_->narration());
    const QSignalBlocker blocker(slider_);
    slider_->setMaximum(static_cast<int>(player_->stepCount()));
    slider_->setValue(static_cast<int>(player_->position()));
    counter_->setText(walking ? fill("%1 / %2", player_->position() + 1, player_->stepCount()) : Tr::tr("All"));
    back_->setEnabled(player_->position() > 0);
    play_->setChecked(player_->isPlaying());
    play_->setIconText(player_->isPlaying() ? Tr::tr("Pause") : Tr::tr("Play"));
    predict_->setChecked(player_->state().isPredicting());
}

} // namespace lightcone
