#include "window/lattice/lattice_session.h"

#include "document/view_state.h"
#include "language/language.h"

namespace lightcone {
namespace {

LatticeSession::Answer answerCondition(const Analysis& analysis, const VariablesPtr& variables, const QString& typed,
                                       const std::optional<lattice::Graph>& graph, const GoesOn& goesOn) {
    const std::expected<TypedCondition, QueryFault> read =
        conditionOf(typed, variables ? variables : variablesOf(analysis));
    if (!read) {
        return {.faults = {read.error().fault}};
    }
    LatticeSession::Answer answer{.found = lattice::detect(analysis.execution(), read->condition, {.goesOn = goesOn})};
    for (const QueryFault& warning : read->warnings) {
        answer.faults.push_back(warning.fault);
    }
    if (graph) {
        for (const lattice::Graph::Node& node : graph->nodes()) {
            answer.holds.push_back(read->condition.holds(node.cut));
        }
    }
    return answer;
}

} // namespace

LatticeSession::LatticeSession(ViewState& state, QObject* parent)
    : QObject(parent), state_(&state), analysis_(analyse({})), counting_([this](const Fault& /*outOfMemory*/) {
          census_ = {.passed = lattice::Census::Limit::Steps};
          emit changed();
      }),
      deciding_([this](const Fault& fault) {
          answer_ = {.faults = {fault}};
          emit changed();
      }) {
    player_.setInterval(700);
    connect(&player_, &QTimer::timeout, this, [this] {
        if (position_ + 1 >= order_.size()) {
            player_.stop();
        }
        moveTo(position_ + 1);
    });
    connect(&state, &ViewState::changed, this, &LatticeSession::follow);
}

void LatticeSession::setAwake(bool isAwake) {
    isAwake_ = isAwake;
    if (!isAwake) {
        player_.stop();
        counting_.cancel();
        deciding_.cancel();
        // A hidden tab must not keep a closed document in memory.
        analysis_ = analyse({});
        graph_.reset();
        variables_.reset();
        order_ = {};
        cut_.reset();
        emit rebuilt();
    }
    follow();
}

void LatticeSession::follow() {
    if (!isAwake_) {
        return;
    }
    if (analysis_ != state_->committed()->analysis || language_ != currentLanguage().code) {
        rebuild();
    }
    takeCut();
    emit changed();
}

void LatticeSession::rebuild() {
    if (analysis_ != state_->committed()->analysis) {
        analysis_ = state_->committed()->analysis;
        player_.stop();
        isPaused_ = false;
        order_.assign(analysis_->timeline().events().begin(), analysis_->timeline().events().end());
        cut_.reset();
        position_ = 0;
        graph_ = lattice::Graph::of(analysis_->execution(), mostDrawn);
        census_ = graph_ ? std::optional(lattice::censusOf(analysis_->execution())) : std::nullopt;
        counting_.cancel();
    }
    if (!census_ && !counting_.isBusy()) {
        counting_.start([this, analysis = analysis_](const GoesOn& goesOn) -> Errand::Delivery {
            return [this, census = lattice::censusOf(analysis->execution(), {.goesOn = goesOn})] {
                census_ = census;
                emit changed();
            };
        });
    }
    language_ = currentLanguage().code;
    variables_ = order_.size() < mostDrawn ? variablesOf(*analysis_) : nullptr;
    decide();
    emit rebuilt();
}

void LatticeSession::setCondition(const QString& condition) {
    if (condition != condition_) {
        condition_ = condition;
        decide();
        emit changed();
    }
}

void LatticeSession::decide() {
    deciding_.cancel();
    answer_ = {};
    if (condition_.trimmed().isEmpty() || !isAwake_) {
        return;
    }
    if (graph_) {
        answer_ = answerCondition(*analysis_, variables_, condition_, graph_, {});
        return;
    }
    deciding_.start([this, analysis = analysis_, variables = variables_,
                     typed = condition_](const GoesOn& goesOn) -> Errand::Delivery {
        return [this, answer = answerCondition(*analysis, variables, typed, std::nullopt, goesOn)] {
            answer_ = answer;
            emit changed();
        };
    });
}

/// Any order stays one when the events inside a consistent cut are moved to its front.
void LatticeSession::takeCut() {
    const CausalOrder& causes = analysis_->order();
    const bool isOurs = state_->showsSameIds() && !state_->isPreviewing() && !state_->selection().isConcealed;
    const std::optional<Cut> shown = isOurs ? state_->cut() : std::nullopt;
    if (shown == cut_) {
        return;
    }
    player_.stop();
    isPaused_ = false;
    cut_.reset();
    if (shown && withCauses(causes, *shown) == *shown) {
        const auto outside =
            std::ranges::stable_partition(order_, [&](EventId event) { return shown->contains(causes, event); });
        position_ = order_.size() - outside.size();
        cut_ = shown;
    }
}

void LatticeSession::pick(const Cut& cut, std::vector<EventId> like) {
    order_ = std::move(like);
    const auto outside =
        std::ranges::stable_partition(order_, [&](EventId event) { return cut.contains(analysis_->order(), event); });
    goTo(order_.size() - outside.size());
}

void LatticeSession::goTo(std::size_t position) {
    player_.stop();
    isPaused_ = false;
    moveTo(position);
}

void LatticeSession::moveTo(std::size_t position) {
    position_ = std::min(position, order_.size());
    const Cut cut = Cut::through(analysis_->order(), std::span(order_).first(position_));
    cut_ = cut;
    state_->setCut(cut.frontier(analysis_->trace()));
    if (position_ > 0) {
        emit reached(order_[position_ - 1]);
    }
    emit changed();
}

void LatticeSession::play(std::vector<EventId> order) {
    order_ = std::move(order);
    isPaused_ = false;
    player_.start();
    moveTo(0);
}

void LatticeSession::togglePlaying() {
    if (isPlaying()) {
        player_.stop();
        isPaused_ = true;
    } else if (isPaused_) {
        player_.start();
        isPaused_ = false;
    } else {
        play(order_);
    }
    emit changed();
}

} // namespace lightcone
