#include "window/teaching/slide_view.h"

#include "diagram/shot/shot.h"
#include "document/cues.h"
#include "window/protocol/breach_tool.h"
#include "window/scenario/scenario_tool.h"
#include "window/teaching/walkthrough_tool.h"
#include "window/teaching/what_if_tool.h"
#include "window/view/flash_tool.h"
#include "window/view/pick_tool.h"

namespace lightcone {
namespace {

/// As a tool, it gets no keys during a drag, whose own Esc cancels it.
class ClickerTool final : public Tool {
public:
    ClickerTool(DiagramView& /*view*/, SlideView::Keys keys) : keys_(std::move(keys)) {}

    bool key(const QKeyEvent& event) override { return keys_(event.key()); }

private:
    SlideView::Keys keys_;
};

} // namespace

SlideView::SlideView(const WhatIf& whatIf, const Keys& keys) : DiagramView(whatIf.editor()), whatIf_(&whatIf) {
    // The oldest tool stages last, and a what-if's marks are to outlast an edit's flash.
    addTool<WhatIfTool>(whatIf);
    addTool<FlashTool>();
    addTool<PickTool>();
    addTool<BreachTool>(whatIf.player());
    addTool<WalkthroughTool>(whatIf.player());
    addTool<ClickerTool>(keys);
    addTool<ScenarioTool>(ScenarioTool::Use::Presenting);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&whatIf.player(), &Player::changed, this, [this] { aim(true); });
    state().on(Change::Replaced, this, [this] { aim(false); });
}

void SlideView::aim(bool glides) {
    if (state().isPreviewing() || viewport()->size().isEmpty()) {
        return;
    }
    const std::optional<Step> step = whatIf_->player().step();
    const Mentions mentions =
        step ? mentionsOf(state().analysis(), *step, narrationFor(*whatIf_), state().clocks()) : Mentions();
    const Slide slide{.size = viewport()->size(), .leastType = leastTypeOn(window()->size())};
    moveTo(shotOf(*state().layout(), staging(), mentions, slide), glides);
}

void SlideView::resizeEvent(QResizeEvent* event) {
    DiagramView::resizeEvent(event);
    aim(false);
}

} // namespace lightcone
