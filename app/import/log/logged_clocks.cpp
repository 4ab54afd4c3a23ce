#include "import/log/logged_clocks.h"

#include <algorithm>

namespace lightcone {
namespace {

std::vector<EventId> writtenLine(const LogDraft& draft, ProcessId host) {
    const std::vector<EventId>& written = draft.trace.process(host).events;
    const auto counterOf = [&](EventId record) { return draft.counters[record]; };
    if (draft.records->stamps() != Records::Stamps::Vector || std::ranges::is_sorted(written, {}, counterOf)) {
        return written;
    }
    std::vector<EventId> sorted = written;
    std::ranges::sort(sorted, {}, counterOf);
    const auto skips = [&](EventId a, EventId b) { return counterOf(a) + 1 != counterOf(b); };
    return std::ranges::adjacent_find(sorted, skips) == sorted.end() ? sorted : written;
}

} // namespace

LoggedClocks::LoggedClocks(const LogDraft& draft)
    : draft_(&draft), lines_(draft.trace.laneCount()), positions_(draft.records->size()),
      hasNews_(draft.records->size()), asked_(lines_.size()), before_(lines_.size()), after_(lines_.size()),
      carried_(lines_.size()) {
    for (const ProcessId host : draft.trace.processes()) {
        lines_[host] = writtenLine(draft, host);
    }
    Table<ProcessId, std::uint32_t> done(lines_.size());
    all_.reserve(positions_.size());
    for (std::size_t turn = 0; turn < positions_.size(); ++turn) {
        const ProcessId host = hostOf(EventId(turn));
        all_.push_back(lines_[host][done[host]]);
        positions_[all_.back()] = done[host]++;
    }
    findNews();
}

void LoggedClocks::findNews() {
    Table<ProcessId, Table<ProcessId, Count>> latest(lines_.size());
    for (const EventId record : all_) {
        const ProcessId own = hostOf(record);
        Table<ProcessId, Count>& known = latest[own];
        known.resize(lines_.size());
        bool hasNews = stamps() == Records::Stamps::Lamport && counter(record) > known[own] + 1;
        draft_->records->readClock(record, entries_);
        for (const auto [host, count] : entries_) {
            hasNews = hasNews || (host != own && count > known[host]);
            known[host] = count;
        }
        hasNews_[record.index()] = hasNews;
    }
}

const Table<ProcessId, Count>& LoggedClocks::spread(EventId record, Table<ProcessId, Count>& clock) {
    std::ranges::fill(clock, 0);
    if (record) {
        draft_->records->readClock(record, entries_);
        for (const auto [host, count] : entries_) {
            clock[host] = count;
        }
    }
    return clock;
}

LoggedClocks::Fit LoggedClocks::fitOf(EventId cause, EventId record) {
    if (stamps() == Records::Stamps::None) {
        return Fit::Exact;
    }
    if (stamps() == Records::Stamps::Lamport) {
        if (counter(record) <= counter(cause)) {
            return Fit::Wrong;
        }
        return !hasNews(record) || counter(record) == counter(cause) + 1 ? Fit::Exact : Fit::Raised;
    }
    spread(previous(record), before_);
    spread(record, after_);
    spread(cause, carried_);
    Fit fit = Fit::Exact;
    for (const ProcessId host : draft_->trace.processes()) {
        const Count due = std::max(before_[host], carried_[host]);
        if (host == hostOf(record) || after_[host] == due) {
            continue;
        }
        if (host != hostOf(cause) || after_[host] != due + 1) {
            return Fit::Wrong;
        }
        fit = Fit::Raised;
    }
    return fit;
}

EventId LoggedClocks::sourceOf(EventId record) {
    constexpr std::size_t mostTried = 64; // Or a wide clock would cost its square.
    if (stamps() != Records::Stamps::Vector || !hasNews(record)) {
        return {};
    }
    spread(previous(record), before_);
    spread(record, after_);
    std::vector<EventId> cited;
    for (const ProcessId host : draft_->trace.processes()) {
        if (host != hostOf(record) && after_[host] > before_[host]) {
            const std::span<const EventId> records = withCounter(*this, line(host), after_[host]);
            cited.insert(cited.end(), records.begin(), records.end());
        }
    }
    cited.resize(std::min(cited.size(), mostTried));
    const auto source = std::ranges::find_if(cited, [&](EventId cause) { return fitOf(cause, record) == Fit::Exact; });
    return source != cited.end() ? *source : EventId();
}

std::span<const EventId> withCounter(const LoggedClocks& clocks, std::span<const EventId> line, Count counter) {
    constexpr std::size_t mostRepeats = 64;
    std::size_t first = 0;
    for (std::size_t last = line.size(); first < last;) {
        const std::size_t middle = first + ((last - first) / 2);
        if (clocks.counter(line[middle]) < counter) {
            first = middle + 1;
        } else {
            last = middle;
        }
    }
    std::size_t count = 0;
    while (count < mostRepeats && first + count < line.size() && clocks.counter(line[first + count]) == counter) {
        ++count;
    }
    return line.subspan(first, count);
}

} // namespace lightcone
