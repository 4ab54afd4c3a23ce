#include "window/files/figure_preview.h"

#include "base/tr.h"
#include "window/common/figure_widget.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QThreadPool>

namespace lightcone {

using namespace std::chrono_literals;

FigurePreview::FigurePreview()
    : figure_(new FigureWidget({640, 400})), stepRow_(new QWidget), step_(new QSlider(Qt::Horizontal)),
      count_(new QLabel) {
    setObjectName("preview");
    step_->setObjectName("previewStep");
    step_->setAccessibleName(Tr::tr("The step in the preview"));
    step_->setPageStep(1);
    step_->setMaximum(0);
    auto* row = new QHBoxLayout(stepRow_);
    row->setContentsMargins({});
    row->addWidget(step_, 1);
    row->addWidget(count_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(figure_, 1);
    column->addWidget(stepRow_);
    stepRow_->hide();
    poll_.setInterval(10ms);
    connect(&poll_, &QTimer::timeout, this, &FigurePreview::collect);
    connect(step_, &QSlider::valueChanged, this, &FigurePreview::showStep);
}

void FigurePreview::request(std::function<Made()> job) {
    waiting_ = std::move(job);
    if (!isBusy()) {
        startWaiting();
    }
}

void FigurePreview::startWaiting() {
    if (!waiting_) {
        return;
    }
    // The worker shares nothing with this widget, and may outlive it.
    const auto result = std::make_shared<std::promise<Made>>();
    making_ = result->get_future();
    QThreadPool::globalInstance()->start([result, job = waiting_] { result->set_value(job()); });
    waiting_ = nullptr;
    poll_.start();
}

void FigurePreview::collect() {
    if (making_.wait_for(0ms) != std::future_status::ready) {
        return;
    }
    poll_.stop();
    Made made = making_.get();
    if (waiting_) {
        startWaiting();
        return;
    }
    made_ = std::move(made);
    const int figures = made_ ? static_cast<int>(made_->value.size()) : 0;
    if (figures > 1 && step_->maximum() != figures - 1) {
        step_->setMaximum(figures - 1);
        step_->setValue(figures / 2); // The opening has little to see.
    }
    stepRow_->setVisible(figures > 1);
    showStep();
    emit ready();
}

void FigurePreview::showStep() {
    if (!made_ || made_->value.empty()) {
        figure_->setFigure({});
        return;
    }
    const std::vector<Figure>& figures = made_->value;
    const std::size_t index = std::min(static_cast<std::size_t>(step_->value()), figures.size() - 1);
    figure_->setFigure(figures[index]);
    count_->setText(fill("%1 / %2", index + 1, figures.size()));
}

} // namespace lightcone
