#pragma once

#include <lightcone/causality/execution.h>

#include <functional>
#include <map>

namespace lightcone::check {

/// What a record's own words say that it does.
enum class Claim : std::uint8_t { Nothing, Sends, Receives, Delivers };
using Claims = std::function<Claim(EventId)>;

/// An entry for each lane. A Lamport stamp is a clock of one entry.
using Clock = std::vector<Count>;

/// What a record does, as far as its arrows and its words tell.
struct Role {
    bool sends = false;
    bool receives = false;
    bool isUnsure = false; ///< It may be any kind of event.
    bool isExempt =
        false; ///< It need not be an event at all: it shows the clock at the start, or a message that waits.
};

/// What a record's own entry is worked out from, and what it is.
struct Counters {
    Count before = 0;
    Count carried = 0;
    Count logged = 0;
    std::uint32_t lane = 0;
    Role role;
    bool isFirst = false;
    bool isExact = true; ///< No cause is missing from the log. Otherwise `before` and `carried` are lower bounds.
};

/// One record beside its direct causes, all as they were logged.
struct Step {
    Clock before;
    Clock carried; ///< The entry-wise maximum, or zeros.
    Clock logged;
    std::size_t own = 0; ///< Its own entry's index.
    Counters counters;
    EventId previous;             ///< The record that `before` is from, if any.
    std::vector<EventId> senders; ///< Those that `carried` is from.
    bool mayWait = false;         ///< Its message arrives here and is delivered later, so it need not merge yet.
};

/// Reads a log's records with their causes. The execution must outlive it.
class Logbook {
public:
    Logbook(const Execution& execution, Claims claims);

    [[nodiscard]] const Execution& execution() const { return *execution_; }
    [[nodiscard]] const Records& records() const { return execution_->trace().records(); }
    [[nodiscard]] bool isLamport() const { return records().stamps() == Records::Stamps::Lamport; }
    /// The own entry of the lane's first record. Lesser ones lie before the log starts.
    [[nodiscard]] Count firstCounter(std::size_t lane) const { return firstCounters_[lane]; }

    /// Fills `step`, and so reuses its memory. A cause in `corrected` is taken to have that clock.
    void read(EventId record, Step& step, const std::map<EventId, Clock>& corrected = {});

private:
    void mergeInto(Clock& clock, EventId record, const std::map<EventId, Clock>& corrected);
    void readSenders(EventId record, Claim claim, Step& step) const;
    [[nodiscard]] Role roleOf(EventId record, Claim claim, bool hasArrows) const;
    [[nodiscard]] bool isBelievable(EventId sender, Claim claim) const;
    [[nodiscard]] bool isDeliveredLater(EventId record) const;
    void learnHabits();

    const Execution* execution_;
    Claims claims_;
    bool areArrowsNamed_;
    bool trustsLabels_ = false;
    bool logsDelivering_ = false;
    Table<ProcessId, std::size_t> lanes_;
    std::vector<Count> firstCounters_;
    std::vector<Records::Entry> entries_;
};

} // namespace lightcone::check
