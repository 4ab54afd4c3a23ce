#include "import/log/links.h"

#include "import/log/host_lines.h"

#include <algorithm>

namespace lightcone {
namespace {

/// Walks along each host's line. At a receive whose send has not been passed, it turns to the sender's line first;
/// if that line is itself waiting, the waits have come round.
class LoopCutter {
public:
    LoopCutter(const LoggedClocks& clocks, std::vector<RecordLink>& links)
        : clocks_(&clocks), links_(&links), firstInto_(clocks.all().size(), noLink), nextInto_(links.size()),
          done_(clocks.draft().trace.laneCount()), isWaiting_(done_.size()) {
        for (std::uint32_t link = 0; link < links.size(); ++link) {
            nextInto_[link] = std::exchange(firstInto_[links[link].receive], link);
        }
    }

    std::vector<RecordLink> cut() && {
        for (const EventId record : clocks_->all()) {
            await(record);
            while (!goals_.empty()) {
                step();
            }
        }
        std::erase_if(*links_, [](const RecordLink& link) { return !link.send; });
        return std::move(cut_);
    }

private:
    static constexpr std::uint32_t noLink = std::numeric_limits<std::uint32_t>::max();

    [[nodiscard]] bool isPassed(EventId record) const {
        return clocks_->position(record) < done_[clocks_->hostOf(record)];
    }
    /// The first link not yet followed into the record that the goal's host stands at.
    std::uint32_t& pendingFor(EventId goal) {
        const ProcessId host = clocks_->hostOf(goal);
        return firstInto_[clocks_->line(host)[done_[host]]];
    }

    void await(EventId record) {
        goals_.push_back(record);
        isWaiting_[clocks_->hostOf(record).index()] = true;
    }
    void stopWaiting() {
        isWaiting_[clocks_->hostOf(goals_.back()).index()] = false;
        goals_.pop_back();
    }

    void step() {
        if (isPassed(goals_.back())) {
            stopWaiting();
            return;
        }
        std::uint32_t& pending = pendingFor(goals_.back());
        if (pending == noLink) {
            ++done_[clocks_->hostOf(goals_.back())];
        } else if (const EventId send = (*links_)[pending].send; !send || isPassed(send)) {
            pending = nextInto_[pending];
        } else if (isWaiting_[clocks_->hostOf(send).index()]) {
            cutLoopFrom(clocks_->hostOf(send));
        } else {
            await(send);
        }
    }

    void cutLoopFrom(ProcessId host) {
        const auto first = std::ranges::find(goals_, host, [this](EventId goal) { return clocks_->hostOf(goal); });
        const auto worst = std::ranges::max_element(first, goals_.end(), {},
                                                    [this](EventId goal) { return (*links_)[pendingFor(goal)].doubt; });
        RecordLink& link = (*links_)[pendingFor(*worst)];
        cut_.push_back(link);
        link.send = {};
        for (auto spare = goals_.end() - worst - 1; spare > 0; --spare) {
            stopWaiting();
        }
    }

    const LoggedClocks* clocks_;
    std::vector<RecordLink>* links_;
    Table<EventId, std::uint32_t> firstInto_;
    std::vector<std::uint32_t> nextInto_;
    Table<ProcessId, std::size_t> done_;
    std::vector<bool> isWaiting_;
    std::vector<EventId> goals_; ///< Each is awaited by the host of the one before.
    std::vector<RecordLink> cut_;
};

} // namespace

std::vector<RecordLink> cutLoops(const LoggedClocks& clocks, std::vector<RecordLink>& links) {
    return LoopCutter(clocks, links).cut();
}

Trace takeAsWritten(LogDraft& draft, const LoggedClocks& clocks) {
    Trace trace = std::move(draft.trace);
    for (const ProcessId host : trace.processes()) {
        trace.arrange(host, clocks.line(host));
        // A host may count from 0, and then its vectors do too.
        if (const std::vector<EventId>& line = clocks.line(host); clocks.stamps() == Records::Stamps::Vector &&
                                                                  !line.empty() && clocks.counter(line.front()) == 0 &&
                                                                  !clocks.hasNews(line.front())) {
            trace.setOperations(line.front(), {{.name = "repeat"}});
        }
    }
    if (!draft.keepsHostOrder) {
        sortHosts(trace);
    }
    return trace;
}

void drawLinks(Trace& trace, std::span<const RecordLink> links, Table<EventId, MessageId>& messageOf) {
    for (const RecordLink& link : links) {
        MessageId& message = messageOf[link.send];
        message = message ? message : trace.addMessage(link.send);
        trace.addReceipt(message, link.receive);
    }
}

} // namespace lightcone
