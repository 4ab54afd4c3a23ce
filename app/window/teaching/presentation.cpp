#include "window/teaching/presentation.h"

#include "diagram/shot/shot.h"
#include "document/cues.h"
#include "language/faults.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"
#include "window/protocol/breach_tool.h"
#include "window/protocol/logs_view.h"
#include "window/teaching/lectern.h"
#include "window/teaching/narration_view.h"
#include "window/teaching/slide_view.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QScreen>

namespace lightcone {
namespace {

void fillScreen(QWidget& window, QScreen& screen) {
    window.hide(); // Window managers do not move a window that fills a screen.
    window.setWindowState(Qt::WindowNoState);
    window.setScreen(&screen);
    window.setGeometry(screen.geometry());
    window.showFullScreen();
    window.activateWindow();
}

} // namespace

Presentation::Presentation(Player& source, QWidget* parent)
    : QWidget(parent, Qt::Window), source_(&source), view_(makeView()), narration_(new NarrationView(18, 28)),
      status_(new TextLabel("status", "strong")), broken_(new TextLabel("broken", "danger")), logs_(new LogsView),
      counter_(new QLabel), foot_(new QWidget) {
    setObjectName("presentation");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowModality(Qt::WindowModal);
    setWindowTitle(source.document().name());
    narration_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    counter_->setAlignment(Qt::AlignRight | Qt::AlignBottom);
    counter_->setObjectName("counter");
    counter_->setProperty("role", "muted");

    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(narration_, 1);
    words->addWidget(broken_);
    words->addWidget(status_);
    auto* foot = new QHBoxLayout(foot_);
    foot->setContentsMargins(20, 4, 8, 3);
    foot->setSpacing(0);
    foot->addLayout(words, 1);
    foot->addWidget(logs_, 0, Qt::AlignTop);
    foot->addWidget(counter_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(view_, 1);
    column->addWidget(foot_);

    const Document& document = source.document();
    editor_.load(Reading{.execution = document.execution(),
                         .manuscript = document.manuscript(),
                         .provenance = {.isLog = document.isReadOnly()}});
    editor_.state().setClocks(source.state().clocks());
    editor_.state().setPredicting(source.state().isPredicting());
    player_->setSpeed(source.speed());
    player_->setMotion(!preferences().isStill);
    player_->resume(source.step() ? source.place() : Player::Place{.position = 0});

    keepCurrent(editor_.state(), this, [this] { refresh(); });
    connect(player_, &Player::changed, this, &Presentation::refresh);
    editor_.state().on(Change::Replaced, this, [this] { shareScreen(); });
    // Queued, to come after the preview that the refused gesture takes back.
    connect(&editor_.notices(), &Notices::refused, this, [this](const Fault& fault) {
        QMetaObject::invokeMethod(
            this, [this, words = sentenceOf(fault)] { status_->setWords(words); }, Qt::QueuedConnection);
    });
    for (const auto signal : {&QGuiApplication::screenAdded, &QGuiApplication::screenRemoved}) {
        connect(qGuiApp, signal, this, [this] { QTimer::singleShot(0, this, &Presentation::takeScreens); });
    }
    view_->setFocus();
}

Presentation::~Presentation() {
    // Before the document and the player that they refer to.
    delete std::exchange(lectern_, nullptr);
    delete view_;
}

SlideView* Presentation::makeView() {
    return new SlideView(whatIf_, [this](int key) { return press(key); });
}

Lectern& Presentation::lectern() {
    if (lectern_ == nullptr) {
        lectern_ = new Lectern(makeView(), this);
    }
    return *lectern_;
}

void Presentation::takeScreens() {
    // The primary screen is the laptop's own. A window that was dragged off it is already where the room looks.
    QScreen* own = QGuiApplication::primaryScreen();
    QScreen* room = parentWidget()->screen();
    if (room == own) {
        room = QGuiApplication::screens().value(1, own);
    }
    if (swapsScreens_) {
        std::swap(own, room);
    }
    fillScreen(*this, *room);
    if (room != own) {
        fillScreen(lectern(), *own);
    } else if (lectern_ != nullptr) {
        lectern_->hide(); // It would cover the only screen with the answers.
        lectern_->setWindowState(Qt::WindowNoState);
    }
    refresh();
}

void Presentation::toggleLectern() {
    lectern().setVisible(!lectern().isVisible());
    refresh();
    (lectern().isVisible() ? static_cast<QWidget*>(lectern_) : this)->activateWindow();
}

void Presentation::shareScreen() {
    QFont face = font();
    face.setPixelSize(std::max(12, static_cast<int>(leastTypeOn(size()))));
    status_->setFont(face);
    counter_->setFont(face);
    counter_->setMinimumWidth(face.pixelSize() * 4); // Or the lines would break anew at step 10.
    face.setPixelSize(face.pixelSize() * 4 / 3);
    broken_->setFont(face);

    // The narration has over a quarter of the height, and gives some up to a diagram of many lanes.
    const double usual = height() * 0.28;
    const Slide slide{.size = QSizeF(width(), height() - usual), .leastType = leastTypeOn(size())};
    if (const auto spacing = whatIf_.isActive() ? std::nullopt : spacingFor(*editor_.state().committed(), slide)) {
        editor_.state().setSpacing(*spacing);
    }
    const double spare = height() - legibleHeightOf(*editor_.state().committed(), slide.leastType);
    foot_->setFixedHeight(static_cast<int>(std::clamp(spare, height() / 6.0, usual)));
    narration_->setLargest(std::min(height() / 26, width() / 34));
    showProtocol();
    for (SlideView* view : findChildren<SlideView*>()) {
        view->aim(false);
    }
}

void Presentation::showProtocol() {
    const Analysis& analysis = editor_.state().analysis();
    const std::optional<std::size_t> played = playedBy(*player_);
    QStringList broken;
    for (const Standing& standing : standingsOf(analysis, played)) {
        if (standing.kind == Standing::Kind::Broken) {
            // A step's own narration gives the reason.
            broken << (played && !whatIf_.isActive() ? standing.heading()
                                                     : standing.heading() + " – " + standing.reason);
        }
    }
    broken_->setWords(broken.join("    "));
    logs_->present(logsOf(analysis, played));
    logs_->setFixedWidth(width() * 2 / 5); // Or the narration would break anew as the logs grow.
    logs_->fitInto(foot_->maximumHeight() - 8, height() / 36);
}

void Presentation::refresh() {
    showProtocol();
    if (editor_.state().isPreviewing()) {
        return;
    }
    narration_->setNarration(narrationFor(whatIf_), whatIf_.isActive() ? currentTheme().concurrent : QColor());
    status_->setWords(whatIf_.isActive() ? Tr::tr("Esc goes back to the lesson. Nothing here is saved.") : QString());
    counter_->setText(
        (editor_.state().isPredicting() ? Tr::tr("Predict") + '\n' : QString()) +
        (player_->step() ? fill("%1 / %2", player_->position() + 1, player_->stepCount()) : Tr::tr("All")));
    if (lectern_ != nullptr) {
        lectern_->setCues(cuesFor(whatIf_), counter_->text());
    }
}

bool Presentation::press(int key) {
    switch (key) {
    case Qt::Key_PageDown:
    case Qt::Key_Right:
    case Qt::Key_Down:
    case Qt::Key_Space:
    case Qt::Key_Return:
        // Past the end, a clicker must not start the lecture again.
        if (player_->step()) {
            player_->next();
        } else {
            player_->reveal();
        }
        break;
    case Qt::Key_PageUp:
    case Qt::Key_Left:
    case Qt::Key_Up:
    case Qt::Key_Backspace: player_->back(); break;
    case Qt::Key_Home: player_->goTo(0); break;
    case Qt::Key_End: player_->goTo(player_->stepCount()); break;
    case Qt::Key_F6: player_->setPlaying(!player_->isPlaying()); break;
    case Qt::Key_F7: editor_.state().setPredicting(!editor_.state().isPredicting()); break;
    case Qt::Key_N: toggleLectern(); break;
    case Qt::Key_S:
        if (QGuiApplication::screens().size() > 1) {
            swapsScreens_ = !swapsScreens_;
            takeScreens();
        }
        break;
    case Qt::Key_Escape:
        if (whatIf_.isActive()) {
            whatIf_.leave();
        } else {
            close();
        }
        break;
    default: return false;
    }
    return true;
}

void Presentation::resizeEvent(QResizeEvent* /*event*/) {
    shareScreen();
}

void Presentation::closeEvent(QCloseEvent* /*event*/) {
    if (whatIf_.isActive()) {
        whatIf_.leave();
    }
    if (lectern_ != nullptr) {
        lectern_->hide();
    }
    source_->resume(player_->place());
}

} // namespace lightcone
