#pragma once

#include "base/fault.h"
#include "notation/names.h"

#include <optional>
#include <vector>

namespace lightcone {

/// What a reference can ask of events.
enum class Query : std::uint8_t {
    Lamport,
    Vector,
    Wall,
    Monotonic,
    Hybrid,
    TrueTime,
    IntervalTree,
    Value,
    Time,
    Skew,
    Drift,
    Position,
    Argument,
    Label,
    Process,
    Sent,
    Relate,
    Verdict,
    Before,
    Cut,
    Name,   ///< Spelled as the name alone.
    Number, ///< A constant in a sum.
};

/// What square brackets take from a stamp or a value.
enum class Portion : std::uint8_t { Working, Own, Pair, Sum, Plain, Revision, Shares, Version, Entry, Whole };

/// An event's name inside a remark's words. It is empty for `?`, which stands for an event that has been removed.
struct NameInText {
    QString name;
    qsizetype start = 0;
    qsizetype end = 0;
};

struct Term {
    Query query = Query::Number;
    std::vector<NameInText> events;
    Portion portion = Portion::Whole;
    std::int64_t number = 0; ///< The constant, or which entry, from 1.
    std::optional<Ticks> ticks;
    bool isSubtracted = false;
};

/// What stands between braces: one term or a sum, which may be scaled.
struct Reference {
    std::vector<Term> terms;
    std::int64_t factor = 1;
    std::int64_t divisor = 1;
    bool echoes = false; ///< It ends in `=`, and is shown as an equation.

    [[nodiscard]] bool isScaled() const { return factor != 1 || divisor != 1; }
    /// It involves no arithmetic.
    [[nodiscard]] bool isSingle() const { return terms.size() == 1 && !terms.front().isSubtracted && !isScaled(); }
};

/// Prose, and the reference that follows it.
struct Passage {
    QString prose;
    std::optional<Reference> reference;
};

QString keywordOf(Query query);
/// One translation of the remark. If the remark has no references, all of it is prose.
std::vector<Passage> passagesOf(const Remark& remark, std::string_view words);
/// None if that event has been removed.
EventId referentOf(const Remark& remark, const NameInText& name, const Trace& trace);

/// Reads the braces in its text as references, and ties their names to the events that go by them now.
Fallible<Remark> withReferences(Remark remark, const Names& names);
/// Its text, with the names that its referents go by now.
Text currentText(const Remark& remark, const Trace& trace, const Names& names);

namespace faults {

struct BadReference {
    QString reference;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("“%1” is not a reference, as {L(a1)} is. Write a plain brace twice."), reference);
    }
};

} // namespace faults
} // namespace lightcone
