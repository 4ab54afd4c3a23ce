#include "document/what_if.h"

#include "analysis/verdicts/verdict.h"

namespace lightcone {

WhatIf::WhatIf(Editor& editor) : editor_(&editor) {
    follow(Change::Replaced);
    connect(&editor.state(), &ViewState::changed, this, &WhatIf::follow);
    // Made last, so that this has seen each edit before the player moves and tells its listeners.
    player_ = new Player(editor, this); // NOLINT(cppcoreguidelines-prefer-member-initializer)
}

void WhatIf::follow(Changes what) {
    const Document& document = editor_->document();
    const ViewState& state = editor_->state();
    if (what.testFlag(Change::Replaced)) {
        prepared_.reading = {.execution = document.execution(),
                             .manuscript = document.manuscript(),
                             .provenance = document.provenance()};
        preparedRevision_ = document.revision();
    }
    if (!isActive()) {
        prepared_.layout = state.committed();
        sharesIds_ = true;
        variation_ = {};
        return;
    }
    if (!variation_.now) {
        preparedPlace_ = player_->place();
    }
    sharesIds_ = sharesIds_ && !what.testFlag(Change::Renumbered);
    if (const AnalysisPtr& now = state.withoutPreview()->analysis; now != variation_.now) {
        // A step that supposes other tick rules supposes them of both.
        const AnalysisPtr& prepared = prepared_.layout->analysis;
        const bool supposes = now != state.committed()->analysis;
        variation_ = Variation::between(
            supposes ? analyse(withTicks(prepared->execution(), now->trace().preamble().rules.ticks)) : prepared, now,
            sharesIds_);
    }
}

void WhatIf::leave() {
    const Player::Place place = preparedPlace_; // Loading forgets it.
    editor_->load(prepared_);
    player_->resume(place);
}

Consequences WhatIf::consequences() const {
    const Selection& selection = editor_->state().selection();
    Consequences found = consequencesOf(variation_, player_->shownEvents(), editor_->state().clocks());
    if (const std::optional<Step> step = player_->step(); step && step->isFirstSight && player_->isWithholding()) {
        std::erase_if(found.stamps, [&](const Consequences::Stamp& stamp) { return stamp.event == step->event; });
    }
    const auto isPicked = [&](const Consequences::Pair& pair) {
        return std::ranges::is_permutation(selection.picked, std::array{pair.first, pair.second});
    };
    if (selection.isConcealed) {
        std::erase_if(found.pairs, isPicked);
    } else {
        std::ranges::stable_partition(found.pairs, isPicked);
    }
    return found;
}

Narration WhatIf::narration() const {
    constexpr std::size_t mostExamples = 4;
    const ViewState& state = editor_->state();
    Narration said{.headline = Tr::tr("What if…")};
    const Selection& selection = state.selection();
    if (selection.picked.size() == 2) {
        said.details << narrate(*variation_.now, selection.picked.front(), selection.picked.back(),
                                selection.isConcealed)
                            .headline;
    } else if (const std::optional<Step> step = player_->step(); step && step->event) {
        said.details << summaryOf(*variation_.now, step->event);
    }
    if (const std::optional<Cut> cut = state.cut(); cut && !selection.isConcealed && !state.isPreviewing()) {
        said.details << describe(variation_, *cut);
    }
    const Consequences shown = consequences();
    QStringList lines = describe(variation_, shown, mostExamples);
    if (player_->step() && state.isDrawable() &&
        consequencesOf(variation_, variation_.now->timeline().events(), state.clocks()).count() > shown.count()) {
        lines << Tr::tr("More changes are still to come.");
    }
    said.remark = lines.mid(state.clocks().empty() ? 1 : 0).join('\n');
    return said;
}

void WhatIf::stage(Staging& staging) const {
    if (variation_.now == editor_->state().layout()->analysis) {
        staging.flashAgainst = variation_.was;
        staging.flashNamesakes = variation_.originals;
        staging.flash = 1;
    }
}

} // namespace lightcone
