#include "window/panels/setting_slider.h"

#include "language/faults.h"
#include "notation/reading/typed_vector.h"
#include "window/common/appearance.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QSlider>

namespace lightcone {
namespace {

/// Round numbers, ever further apart, so that one slider serves milliseconds and minutes.
std::vector<std::int64_t> stopsUpTo(std::int64_t furthest, bool signedToo) {
    std::vector<std::int64_t> stops{0};
    for (std::int64_t decade = 1; decade <= furthest; decade *= 10) {
        for (std::int64_t stop = decade; stop < 10 * decade && stop <= furthest;
             stop += std::max<std::int64_t>(decade / 2, 1)) {
            stops.push_back(stop);
            if (signedToo) {
                stops.insert(stops.begin(), -stop);
            }
        }
    }
    return stops;
}

} // namespace

SettingSlider::SettingSlider(Editor& editor, const Setting& setting)
    : editor_(&editor), setting_(setting), stops_(stopsUpTo(setting.furthestStop, setting.typed.min < 0)),
      slider_(new QSlider(Qt::Horizontal)), field_(new QLineEdit) {
    slider_->setObjectName(QString(setting.name) + "Slider");
    slider_->setMaximum(static_cast<int>(stops_.size()) - 1);
    slider_->setPageStep(3);
    field_->setObjectName(setting.name);
    keepStyled(this, [this] { field_->setFixedWidth(scaled(76)); });
    field_->setAlignment(Qt::AlignRight);
    setFocusProxy(field_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(slider_, 1);
    row->addWidget(field_);
    connect(slider_, &QSlider::valueChanged, this, &SettingSlider::slideTo);
    connect(slider_, &QSlider::sliderReleased, this, &SettingSlider::release);
    editor.state().on(Change::Edited, this, [this] { held_.reset(); });
    editor.state().on(Change::Replaced, this, [this] { held_.reset(); });
    connect(field_, &QLineEdit::editingFinished, this, &SettingSlider::takeTyped);
}

void SettingSlider::present(ProcessId process) {
    process_ = process;
    const std::int64_t value = editor_->state().analysis().trace().process(process).clocks.*setting_.field;
    const QSignalBlocker blocker(slider_);
    slider_->setValue(static_cast<int>(std::ranges::lower_bound(stops_, value) - stops_.begin()));
    field_->setText(asText(value));
}

Intent SettingSlider::with(std::int64_t value) const {
    ClockSettings clocks = editor_->state().trace().process(process_).clocks;
    clocks.*setting_.field = value;
    return intents::SetClock{.process = process_, .clocks = std::move(clocks)};
}

void SettingSlider::slideTo(int stop) {
    if (slider_->isSliderDown()) {
        held_ = editor_->propose(with(stops_[stop]));
        editor_->preview(*held_);
    } else {
        editor_->perform(with(stops_[stop]));
    }
}

void SettingSlider::release() {
    const std::optional<Fallible<Proposal>> held = std::exchange(held_, std::nullopt);
    if (held) {
        editor_->commit(*held);
    }
}

void SettingSlider::takeTyped() {
    if (!field_->isModified()) {
        return;
    }
    if (const Fallible<std::int64_t> number = readTypedNumber(field_->text(), setting_.typed)) {
        editor_->perform(with(*number));
    } else {
        present(process_);
        emit complained(sentenceOf(number.error()));
    }
}

} // namespace lightcone
