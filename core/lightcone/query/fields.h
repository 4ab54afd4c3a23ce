#pragma once

#include <lightcone/query/event_set.h>
#include <lightcone/trace/trace.h>

namespace lightcone {

/// One field of every event: `process`, `label`, a field of its record, or else a `name=value` in its label.
/// The name's ASCII letters may be in either case. The trace must outlive it.
class FieldColumn {
public:
    FieldColumn(const Trace& trace, std::string_view name, std::string_view language = {});

    [[nodiscard]] std::optional<std::string_view> operator[](EventId event) const;

private:
    enum class Source : std::uint8_t { Process, Label, Record };

    const Trace* trace_;
    std::string name_;
    std::string language_;
    Source source_ = Source::Record;
};

/// Takes the label's next `name=value` off it, with all that stands before. The value may be in quotes.
std::optional<Records::Field> takeLabelField(std::string_view& label);

/// Which events count as a pair: those with the same key.
class Keys {
public:
    using Key = Id<struct KeyTag>;

    /// Every event has the same one.
    Keys() = default;
    /// One for each value that the field has among those events. An event that lacks the field has none.
    Keys(const FieldColumn& field, const EventSet& events);

    [[nodiscard]] Key of(EventId event) const;
    /// One more than the largest key's index.
    [[nodiscard]] std::size_t count() const { return values_.size(); }
    [[nodiscard]] const std::string& value(Key key) const { return values_[key]; }

private:
    std::optional<Table<EventId, Key>> keys_;
    Table<Key, std::string> values_{1};
};

} // namespace lightcone
