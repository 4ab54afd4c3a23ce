#include "window/files/log_watcher.h"

#include "window/common/widgets.h"
#include "window/view/diagram_view.h"

#include <QApplication>
#include <QFileInfo>
#include <QMainWindow>
#include <QMenu>
#include <QStatusBar>
#include <QToolButton>

namespace lightcone {

LogWatcher::LogWatcher(const Shell& shell)
    : QObject(shell.window), shell_(shell), end_(*shell.view),
      follows_(makeAction(
          shell.window, "follow", [] { return Tr::tr("Follow the lo&g as it grows"); }, {}, [this] { restart(); })),
      status_(new TextLabel("followStatus", "muted")), toEnd_(new QToolButton) {
    worker_.setMaxThreadCount(1);
    rest_.setSingleShot(true);
    connect(&rest_, &QTimer::timeout, this, &LogWatcher::goOn);
    addControls();
    connect(shell.state, &ViewState::changed, this, [this](Changes what) {
        if (what.testFlag(Change::Replaced)) {
            follows_->setChecked(true);
            hasChanged_ = false;
            end_ = EndKeeper(*shell_.view);
            restart();
        } else if (what.testFlag(Change::Renumbered) && !what.testFlag(Change::Followed)) {
            // What undo has brought back would be gone again with the next record.
            if (shell_.document->isFollowable() && shell_.document->hasUnsavedEdits()) {
                follows_->setChecked(false);
            }
            restart();
        } else if (following_ && !shell_.document->isFollowable()) {
            restart();
        }
    });
    connect(shell.document, &Document::saved, this, &LogWatcher::restart);
}

LogWatcher::~LogWatcher() {
    stop();
}

void LogWatcher::addControls() {
    follows_->setCheckable(true);
    shell_.fileMenu->insertAction(shell_.window->findChild<QAction*>("save"), follows_);
    status_->setWordWrap(false);
    status_->setContentsMargins(0, 0, 12, 0);
    toEnd_->setObjectName("toEnd");
    connect(toEnd_, &QToolButton::clicked, this, [this] {
        end_.showEnd();
        shell_.view->setFocus();
        showStatus();
    });
    shell_.window->statusBar()->addPermanentWidget(toEnd_);
    shell_.window->statusBar()->addPermanentWidget(status_);
    connect(shell_.view, &DiagramView::cameraMoved, this,
            [this] { toEnd_->setVisible(following_ && hasChanged_ && !end_.isAtEnd()); });
    keepWorded(status_, [this] {
        toEnd_->setText(Tr::tr("Go to the end"));
        showStatus();
    });
}

void LogWatcher::stop() {
    rest_.stop();
    if (following_) {
        following_->cancel();
        worker_.start([held = std::tuple(std::move(following_), std::move(untaken_), std::move(taken_))] {});
    }
}

void LogWatcher::restart() {
    stop();
    const Document& document = *shell_.document;
    const bool isEmpty = document.trace().laneCount() == 0;
    state_ = isEmpty ? Following::State::Waiting : Following::State::Reading;
    follows_->setVisible(document.isFollowable());
    if (document.isFollowable() && follows_->isChecked()) {
        const bool isAsRead = !isEmpty && document.redoable() == nullptr;
        following_ = std::make_shared<Following>(document.origin(), document.provenance(), isAsRead);
        rest_.start(0);
    }
    showStatus();
}

void LogWatcher::goOn() {
    using namespace std::chrono_literals;
    if (!untaken_) {
        look();
        return;
    }
    const bool isUserBusy = QApplication::activeModalWidget() != nullptr ||
                            QApplication::activePopupWidget() != nullptr ||
                            QApplication::mouseButtons() != Qt::NoButton || shell_.state->isPreviewing();
    if (isUserBusy) {
        rest_.start(50ms);
        return;
    }
    const std::shared_ptr<Following::Step> step = taken_ = std::move(untaken_);
    const bool hasChanged = take(*step);
    if (following_ && state_ == Following::State::Ended) {
        stop();
    } else if (following_) {
        // Time enough to paint. A folder of many files is looked at less often.
        rest_.start(hasChanged ? 20ms : std::clamp(4 * step->duration, 80ms, 250ms));
    }
    showStatus();
}

void LogWatcher::look() {
    worker_.start(
        [this, following = following_, standpoint = shell_.editor->standpoint(), old = std::move(taken_)]() mutable {
            old.reset();
            auto step = std::make_shared<Following::Step>(following->step(std::move(standpoint)));
            QMetaObject::invokeMethod(this, [this, from = std::weak_ptr(following), step = std::move(step)] {
                if (following_ && from.lock() == following_) {
                    untaken_ = step;
                    goOn();
                }
            });
        });
}

bool LogWatcher::take(Following::Step& step) {
    state_ = step.state;
    if (step.fault) {
        const bool isPiped = shell_.document->origin().source().stream != nullptr;
        step.fault->file = QFileInfo(step.fault->file).fileName();
        shell_.editor->notices().fail(
            isPiped ? +[] { return Tr::tr("The input could not be read."); }
                    : +[] { return Tr::tr("The file has changed, but could not be reloaded."); },
            *step.fault);
    }
    if (!step.sequel) {
        return false;
    }
    Sequel& sequel = *step.sequel;
    if (sequel.standpoint.arranger.replaced != shell_.state->committed()) {
        following_->repeat(sequel.isRewritten); // The user has had it laid out otherwise meanwhile.
        state_ = Following::State::Reading;
    } else if (!sequel.loaded.reading.provenance.isLog) {
        shell_.editor->load(std::move(sequel.loaded));
    } else {
        hasChanged_ = true;
        end_.across([&] { shell_.editor->follow(sequel); });
    }
    return true;
}

void LogWatcher::showStatus() {
    const bool isFollowable = shell_.document->isFollowable();
    QString words;
    if (isFollowable && !follows_->isChecked()) {
        words = Tr::tr("Not following");
    } else if (isFollowable && state_ == Following::State::Waiting) {
        words = Tr::tr("Waiting for records");
    } else if (isFollowable && hasChanged_) {
        words = fill(state_ == Following::State::Ended ? Tr::tr("The input has ended · records: %1")
                                                       : Tr::tr("Following · records: %1"),
                     shell_.document->trace().records().size());
    }
    status_->setWords(words);
    toEnd_->setVisible(following_ && hasChanged_ && !end_.isAtEnd());
}

} // namespace lightcone
