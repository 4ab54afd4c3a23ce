#include "document/cues.h"

namespace lightcone {
namespace {

/// Two events have been clicked that the step does not compare by itself.
bool comparesFreely(const Player& player) {
    const std::vector<EventId>& picked = player.state().selection().picked;
    const std::optional<Step> step = player.step();
    const bool isScripted = step && step->remark != nullptr && step->remark->compared == picked;
    return picked.size() == 2 && !isScripted;
}

Narration verdictOnPicks(const ViewState& state, bool withheld) {
    const std::vector<EventId>& picked = state.selection().picked;
    return narrate(*state.withoutPreview()->analysis, picked.front(), picked.back(), withheld, state.clocks());
}

/// Under the tick rules that the step supposes, and with nothing withheld.
Narration narrationAt(const ViewState& state, const Step& step) {
    const bool supposes = step.remark != nullptr && step.remark->ticks;
    const AnalysisPtr analysis =
        supposes ? analyse(withTicks(state.execution(), *step.remark->ticks)) : state.committed()->analysis;
    return narrate(*analysis, step, state.clocks());
}

} // namespace

Narration narrationFor(const WhatIf& whatIf) {
    const Player& player = whatIf.player();
    if (whatIf.isActive()) {
        return whatIf.narration();
    }
    if (comparesFreely(player)) {
        return verdictOnPicks(player.state(), player.state().selection().isConcealed);
    }
    return player.step() ? player.narration()
                         : Narration{.headline = player.document().title(),
                                     .remark = Tr::tr("Click two events to compare them. Esc leaves.")};
}

Cues cuesFor(const WhatIf& whatIf) {
    const Player& player = whatIf.player();
    const ViewState& state = player.state();
    const auto& steps = state.committed()->analysis->get<Steps>();
    const std::optional<Step> step = player.step();
    Cues cues{.now = narrationFor(whatIf)};
    std::size_t next = player.position() + 1;

    const Remark* following = next < steps.size() ? steps[next].remark : nullptr;
    const bool isAnswered = step && step->asks() && following != nullptr && following->kind == RemarkKind::Answer;
    // The prepared words are about the prepared trace, so a what-if goes by the clocks and arrows alone.
    const auto prepared = [&](const Step& spoken) {
        Narration narration = narrationAt(state, spoken);
        narration.remark = whatIf.isActive() ? QString() : narration.remark;
        return narration;
    };
    const bool hidesVerdict = state.selection().isConcealed && state.selection().picked.size() == 2;
    if (hidesVerdict && (comparesFreely(player) || whatIf.isActive() || (step && step->asks() && !isAnswered))) {
        cues.answer = verdictOnPicks(state, false);
    } else if (step && player.isWithholding()) {
        cues.answer = prepared(*step);
    } else if (isAnswered) {
        cues.answer = prepared(steps[next]);
        cues.answer.headline.clear();
        ++next;
    }
    const Narration ending{.headline = step ? Tr::tr("The whole diagram") : Tr::tr("This is the end.")};
    cues.next = next < steps.size() ? prepared(steps[next]) : ending;
    return cues;
}

} // namespace lightcone
