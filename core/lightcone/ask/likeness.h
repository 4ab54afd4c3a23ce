#pragma once

#include <lightcone/causality/execution.h>
#include <lightcone/query/fields.h>

#include <set>

namespace lightcone::ask {

/// With `#` for each number and each id that holds a digit: "put #3f9 on node12" is "put # on node#".
std::string blanked(std::string_view label);

/// Sorts events into kinds, by what their labels say once all that differs from one time to the next is blanked:
/// numbers, ids, the event's key, and the value of a `name=value` that has many. An event with no label goes by its
/// operations, or else by the label of its message.
class Likeness {
public:
    using Kind = Id<struct KindTag>;

    Likeness() = default;
    Likeness(const Execution& execution, const EventSet& events, const Keys& keys, std::string_view language = {});

    /// For one of those events.
    [[nodiscard]] Kind of(EventId event) const { return kinds_[event]; }
    [[nodiscard]] std::size_t count() const { return words_.size(); }
    [[nodiscard]] const std::string& words(Kind kind) const { return words_[kind]; }
    /// The kind of an event with those words and no key, if there is one.
    [[nodiscard]] Kind find(std::string_view words) const;

private:
    [[nodiscard]] std::string withoutVaried(std::string_view words) const;

    std::set<std::string, std::less<>> varied_; ///< The names that have many values.
    Table<EventId, Kind> kinds_;
    Table<Kind, std::string> words_;
};

/// Its label, or what stands for one.
std::string wordsOf(const Execution& execution, EventId event, std::string_view language);

} // namespace lightcone::ask
