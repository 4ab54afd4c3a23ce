#include "window/teaching/lectern.h"

#include "window/common/widgets.h"
#include "window/teaching/narration_view.h"
#include "window/teaching/slide_view.h"

#include <QBoxLayout>

namespace lightcone {
namespace {

NarrationView* cueView(const char* name) {
    auto* view = new NarrationView(13, 20);
    view->setObjectName(name);
    view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return view;
}

} // namespace

Lectern::Lectern(SlideView* view, QWidget* parent)
    : QWidget(parent, Qt::Window), now_(cueView("now")), answer_(cueView("answer")), next_(cueView("coming")),
      answerTitle_(new TextLabel([] { return Tr::tr("Answer"); }, "heading")), counter_(new QLabel) {
    setObjectName("lectern");
    keepWorded(this, [this] { setWindowTitle(Tr::tr("Lecturer’s notes")); });
    counter_->setObjectName("counter");
    counter_->setProperty("role", "strong");

    auto* left = new QVBoxLayout;
    left->addWidget(view, 2);
    left->addWidget(new TextLabel([] { return Tr::tr("Now"); }, "heading"));
    left->addWidget(now_, 1);
    auto* right = new QVBoxLayout;
    right->addWidget(answerTitle_);
    right->addWidget(answer_, 1);
    right->addWidget(new TextLabel([] { return Tr::tr("Coming next"); }, "heading"));
    right->addWidget(next_, 1);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(20);
    columns->addLayout(left, 2);
    columns->addLayout(right, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(new TextLabel(
                        [] {
                            return Tr::tr("Drag an arrow or an event to ask “what if?” · Esc goes back · S swaps the "
                                          "screens · N hides the notes");
                        },
                        "muted"),
                    1);
    foot->addWidget(counter_);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(16, 12, 16, 8);
    page->addLayout(columns, 1);
    page->addLayout(foot);
    left->setSpacing(4);
    right->setSpacing(4);
    resize(960, 640);
    view->setFocus();
}

void Lectern::setCues(const Cues& cues, const QString& counter) {
    const bool hasAnswer =
        !(cues.answer.headline.isEmpty() && cues.answer.details.empty() && cues.answer.remark.isEmpty());
    answerTitle_->setVisible(hasAnswer);
    answer_->setVisible(hasAnswer);
    now_->setNarration(cues.now);
    answer_->setNarration(cues.answer);
    next_->setNarration(cues.next);
    counter_->setText(counter);
}

void Lectern::resizeEvent(QResizeEvent* /*event*/) {
    for (NarrationView* view : {now_, answer_, next_}) {
        view->setLargest(height() / 34);
    }
}

} // namespace lightcone
