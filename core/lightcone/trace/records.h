#pragma once

#include <lightcone/trace/ids.h>
#include <lightcone/trace/units.h>

#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace lightcone {

/// The columns that a log adds to a trace: each event's clock as it was logged, its fields, and where it stood.
/// Events are added in the order of their ids. Ids survive edits, so the columns do too.
class Records {
public:
    struct Entry {
        ProcessId host;
        Count count = 0;
    };
    struct Field {
        std::string_view name;
        std::string_view value;
    };
    /// Line 0 if the event was not read from a log's own file.
    struct Position {
        std::string_view file;
        std::size_t line = 0;
    };

    /// What the log's clocks are. A Lamport stamp is one entry, on the event's own process; without stamps, no entry.
    enum class Stamps : std::uint8_t { Vector, Lamport, None };
    /// How the trace's arrows were found.
    enum class Arrows : std::uint8_t { ByClocks, ByNames };

    Records() = default;
    /// The two share the clocks packed so far, and either may go on adding while the other is read.
    Records(const Records&) = default;
    Records& operator=(const Records&) = delete;
    ~Records() = default;

    /// How many events have a logged clock.
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool has(EventId event) const { return clocks_.covers(event) && clocks_[event] != nullptr; }
    /// Replaces what `entries` holds, and so reuses its memory. An entry may name a process that has been removed.
    void readClock(EventId event, std::vector<Entry>& entries) const;
    [[nodiscard]] std::vector<Field> fields(EventId event) const;
    /// The same with no allocation: `takeField` takes them off this, one by one, until it is empty.
    [[nodiscard]] std::string_view packedFields(EventId event) const;
    static Field takeField(std::string_view& packed);
    [[nodiscard]] bool hasFields() const { return !fieldStarts_.empty(); }
    [[nodiscard]] Position position(EventId event) const;
    [[nodiscard]] Stamps stamps() const { return stamps_; }
    [[nodiscard]] Arrows arrows() const { return arrows_; }
    /// About how much memory it takes.
    [[nodiscard]] std::size_t bytes() const;

    void setStamps(Stamps stamps) { stamps_ = stamps; }
    void setArrows(Arrows arrows) { arrows_ = arrows; }
    /// The events added next stand in that file.
    void beginFile(std::string name) { files_.push_back({.name = std::move(name), .firstEvent = clocks_.size()}); }
    void add(EventId event, std::span<const Entry> clock, std::size_t line = 0);
    /// Neither the name nor the value holds a zero byte.
    void addField(EventId event, Field field);
    /// Gives the events added last the fields of the other's, which are as many. They have none of their own yet.
    void addFieldsOf(const Records& other);

private:
    struct File {
        std::string name;
        std::size_t firstEvent = 0;
    };

    /// What is left of the last block. Only the records that made the block may fill it, so a copy gets none.
    struct Room {
        Room() = default;
        Room(const Room& /*other*/) {}
        Room& operator=(const Room&) = delete;
        ~Room() = default;

        std::span<char> bytes;
    };

    std::size_t size_ = 0;
    Stamps stamps_ = Stamps::Vector;
    Arrows arrows_ = Arrows::ByClocks;
    std::vector<File> files_;
    Table<EventId, std::uint32_t> lines_;
    /// Packed seven bits a byte, in blocks that never move: a million clocks take about 30 MB.
    std::vector<std::shared_ptr<std::string>> blocks_;
    Room room_;
    Table<EventId, const char*> clocks_;
    std::string fields_;                        ///< Names and values, each ended by a zero.
    std::vector<std::size_t> fieldStarts_;      ///< Up to the last event that has any.
    std::map<EventId, std::string> lateFields_; ///< All of an event's, if any was added after a later event's.
};

} // namespace lightcone
