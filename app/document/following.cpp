#include "document/following.h"

#include "import/following/log_follower.h"

namespace lightcone {
namespace {

/// With all that a user can change about a log. New hosts come last.
Execution styledLike(const Execution& execution, const Trace& styled) {
    Trace trace = execution.trace();
    trace.preamble().notation = styled.preamble().notation;
    trace.preamble().clocks = styled.preamble().clocks;
    std::size_t lane = 0;
    for (const ProcessId host : styled.processes()) {
        if (const ProcessId same = trace.findProcess(styled.process(host).name)) {
            trace.moveProcess(same, lane++);
        }
    }
    return Execution::of(std::move(trace)).value_or(execution);
}

} // namespace

Sequel Sequel::of(Reading reading, Origin origin, Standpoint standpoint) {
    const LayoutPtr shown = standpoint.arranger.replaced;
    const Analysis& before = *shown->analysis;
    const bool isFirst = before.trace().laneCount() == 0;
    if (standpoint.isStyled && !isFirst) {
        reading.execution = styledLike(reading.execution, before.trace());
    }
    LayoutPtr layout = shown;
    if (&reading.execution.trace() != &before.trace()) { // Or only its warnings are news.
        Arranger arranger = standpoint.arranger;
        if (isFirst) { // It opens now, with the clocks that suit it.
            arranger.fresh = shown->arrangement();
            arranger.replaced = nullptr;
        }
        layout = arranger.reread(reading.execution);
    }
    const Analysis& after = *layout->analysis;
    after.prepareLike(before);
    for (const auto& errand : standpoint.errands) {
        errand(layout->analysis);
    }
    Bookmarks bookmarks = Bookmarks(standpoint.bookmarks).carried(before, after);
    Highlight highlight = highlightFor(after, bookmarks.selection);
    return {.loaded = {.reading = std::move(reading), .origin = std::move(origin), .layout = layout},
            .standpoint = std::move(standpoint),
            .bookmarks = std::move(bookmarks),
            .highlight = std::move(highlight)};
}

Following::Following(const Origin& origin, const Provenance& shown, bool isAsRead)
    : source_(origin.source()), follower_(std::make_shared<LogFollower>(source_, shown)),
      readAs_(isAsRead ? std::optional(origin.fingerprint()) : std::nullopt) {}

Following::Step Following::step(Standpoint standpoint) {
    const Instant start = Instant::clock::now();
    Step step;
    const Fallible<void> made = attempt([&] {
        if (const std::optional<QString> shown = std::exchange(readAs_, std::nullopt)) {
            follower_->takeAsRead(start, [&] { return fingerprintOf(source_) == shown; });
        }
        const QString fingerprint = fingerprintOf(source_);
        std::optional<LogFollower::News> news = follower_->look(start, [this](double) { return !isCancelled_; });
        if (news && !isCancelled_) {
            Reading reading = orThrow(std::move(news->reading));
            Origin origin(source_, reading.provenance.isImported(), fingerprint);
            step.sequel.emplace(Sequel::of(std::move(reading), std::move(origin), std::move(standpoint))).isRewritten =
                news->isRewritten;
        }
    });
    step.fault = made ? std::nullopt : std::optional(made.error());
    step.state = follower_->isWaiting() ? State::Waiting : State::Reading;
    step.state = follower_->hasEnded() ? State::Ended : step.state;
    step.duration = std::chrono::duration_cast<std::chrono::milliseconds>(Instant::clock::now() - start);
    return step;
}

void Following::repeat(bool wasRewritten) {
    follower_->repeat(wasRewritten);
}

} // namespace lightcone
