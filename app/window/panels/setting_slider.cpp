#include "window/panels/setting_slider.h"

#include "language/faults.h"
#include "notation/reading/typed_vector.h"
#include "window/common/appearance.h"

#include <lightcone/causality/edits.h>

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

QString clockChange() {
    return Tr::tr("change clock");
}

} // namespace

SettingSlider::SettingSlider(Document& document, const Setting& setting)
    : document_(&document), setting_(setting), stops_(stopsUpTo(setting.furthestStop, setting.typed.min < 0)),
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
    connect(slider_, &QSlider::sliderReleased, this, [this] { document_->commitPreview(clockChange); });
    connect(field_, &QLineEdit::editingFinished, this, &SettingSlider::takeTyped);
}

void SettingSlider::present(ProcessId process) {
    process_ = process;
    const std::int64_t value = document_->analysis().trace().process(process).clocks.*setting_.field;
    const QSignalBlocker blocker(slider_);
    slider_->setValue(static_cast<int>(std::ranges::lower_bound(stops_, value) - stops_.begin()));
    field_->setText(asText(value));
}

Result<Execution> SettingSlider::with(std::int64_t value) const {
    return edits::apply(document_->execution(), [&](Trace& trace) {
        ClockSettings clocks = trace.process(process_).clocks;
        clocks.*setting_.field = value;
        trace.setClocks(process_, std::move(clocks));
    });
}

void SettingSlider::slideTo(int stop) {
    document_->preview(document_->layoutOf(with(stops_[stop]).value(), *document_->settled()));
    if (!slider_->isSliderDown()) {
        document_->commitPreview(clockChange);
    }
}

void SettingSlider::takeTyped() {
    if (!field_->isModified()) {
        return;
    }
    if (const Fallible<std::int64_t> number = readTypedNumber(field_->text(), setting_.typed)) {
        document_->commit(clockChange, with(*number));
    } else {
        present(process_);
        emit complained(sentenceOf(number.error()));
    }
}

} // namespace lightcone
