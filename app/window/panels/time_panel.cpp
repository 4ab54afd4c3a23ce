#include "window/panels/time_panel.h"

#include "diagram/draw/error_plot.h"
#include "window/common/appearance.h"
#include "window/common/figure_widget.h"
#include "window/common/widgets.h"
#include "window/panels/preamble_choices.h"
#include "window/panels/setting_slider.h"

#include <QComboBox>
#include <QFormLayout>

namespace lightcone {
namespace {

constexpr QRectF plotFrame(0, 0, 286, 150);

} // namespace

TimePanel::TimePanel(Editor& editor)
    : Panel(editor), process_(new QComboBox), complaint_(new TextLabel("timeError", "danger")),
      plot_(new FigureWidget(plotFrame.size().toSize())), choices_(new PreambleChoices(editor)) {
    column().setSpacing(4);
    process_->setObjectName("clockOwner");
    process_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* owner = new QFormLayout;
    addRow(*owner, [] { return Tr::tr("Clock of"); }, process_);
    column().addLayout(owner);
    connect(process_, &QComboBox::activated, this, [this](int lane) {
        chosen_ = state().trace().processes()[lane];
        refresh();
    });
    const auto addSlider = [&](Phrase title, const SettingSlider::Setting& setting) {
        auto* label = new TextLabel(title, "muted");
        label->setBuddy(sliders_.emplace_back(new SettingSlider(editor, setting)));
        column().addWidget(label);
        column().addWidget(sliders_.back());
        nameParts(sliders_.back(), title);
        connect(sliders_.back(), &SettingSlider::complained, complaint_, &TextLabel::setWords);
    };
    addSlider([] { return Tr::tr("Skew (ms)"); },
              {.name = "skew", .field = &ClockSettings::skew, .typed = limits::time, .furthestStop = 10'000});
    addSlider(
        [] { return Tr::tr("Drift (ppm)"); },
        {.name = "drift", .field = &ClockSettings::drift, .typed = limits::drift, .furthestStop = limits::drift.max});
    addSlider([] { return Tr::tr("TrueTime uncertainty (ms)"); }, {.name = "uncertainty",
                                                                   .field = &ClockSettings::uncertainty,
                                                                   .typed = {.min = 0, .max = limits::time.max},
                                                                   .furthestStop = 1000});
    column().addWidget(complaint_);
    column().addWidget(new TextLabel([] { return Tr::tr("Each wall clock’s error (ms) over true time"); }, "heading"));
    plot_->setObjectName("errorPlot");
    column().addWidget(plot_);
    column().addSpacing(8);
    choices_->add<&Preamble::notation, &Notation::axis>(
        "axisStyle", [] { return Tr::tr("Time axis"); },
        [] { return QStringList{Tr::tr("fits the labels"), Tr::tr("to scale")}; });
    choices_->add<&Preamble::notation, &Notation::times>(
        "timeStyle", [] { return Tr::tr("Readings"); }, [] { return QStringList{"36000200", "10:00:00.200"}; });
    column().addWidget(choices_);
    column().addStretch();
}

void TimePanel::refresh() {
    const Analysis& analysis = state().analysis();
    const Trace& trace = analysis.trace();
    const Selection& selection = state().selection();
    if (followed_ != selection.focus) {
        followed_ = selection.focus;
        const auto event = selection.focused<EventId>();
        const ProcessId focused = event ? trace.processOf(event) : selection.focused<ProcessId>();
        chosen_ = focused ? focused : chosen_;
    }
    setEnabled(trace.laneCount() > 0);
    const std::size_t lane = trace.has(chosen_) ? trace.laneOf(chosen_) : 0;
    process_->clear();
    process_->addItems(analysis.namesOf(trace.processes()));
    process_->setCurrentIndex(static_cast<int>(lane));
    for (SettingSlider* slider : isEnabled() ? sliders_ : std::vector<SettingSlider*>()) {
        slider->present(trace.processes()[lane]);
    }
    complaint_->setWords({});
    plot_->setFigure({.scene = errorPlot(analysis, lane, plotFrame, currentTheme()), .frame = plotFrame});
    choices_->refresh();
}

} // namespace lightcone
