#include "analysis/query/term_tests.h"

#include "analysis/query/seeker.h"

#include <lightcone/query/letters.h>

namespace lightcone {
namespace {

/// `gather(event, sheaf)` adds the texts to search.
template <class Gather>
BatchTest seekingTest(const QueryTerm& term, const Gather& gather) {
    return
        [gather, seeker = Seeker(term), sheaf = TextSheaf()](std::span<const EventId> events, EventSet& found) mutable {
            sheaf.bytes.clear();
            sheaf.leaves.clear();
            for (const EventId event : events) {
                gather(event, sheaf);
            }
            seeker.findIn(sheaf, found);
        };
}

void gatherAllTexts(const Analysis& analysis, std::string_view language, EventId event, TextSheaf& sheaf) {
    const Trace& trace = analysis.trace();
    const auto add = [&](std::string_view text) {
        if (!text.empty()) {
            sheaf.add(event, text);
        }
    };
    add(trace.label(event, language));
    add(analysis.names().utf8(event));
    for (std::string_view packed = trace.records().packedFields(event); !packed.empty();) {
        add(Records::takeField(packed).value);
    }
    for (const MessageId message : analysis.order().sends(event)) {
        add(trace.label(message, language));
        add(trace.name(message));
    }
}

BatchTest fieldRegexTest(const FieldColumn& column, const QueryTerm& term) {
    BatchTest equal = seekingTest(term, [column](EventId event, TextSheaf& sheaf) {
        if (const std::optional<std::string_view> value = column[event]) {
            sheaf.add(event, *value);
        }
    });
    if (term.sign == Comparison::Sign::Equal) {
        return equal;
    }
    return [equal, column](std::span<const EventId> events, EventSet& found) {
        equal(events, found);
        for (const EventId event : events) {
            if (found.contains(event)) {
                found.erase(event);
            } else if (column[event]) {
                found.insert(event);
            }
        }
    };
}

BatchTest comparingTest(const FieldColumn& column, const QueryTerm& term) {
    return [column, comparison = Comparison(term.sign, normalName(fromUtf8(term.text)))](
               std::span<const EventId> events, EventSet& found) {
        for (const EventId event : events) {
            const std::optional<std::string_view> value = column[event];
            if (value &&
                (isAllAscii(*value) ? comparison.holdsOf(*value) : comparison.holdsOf(normalName(fromUtf8(*value))))) {
                found.insert(event);
            }
        }
    };
}

} // namespace

BatchTest testOfTerm(const Analysis& analysis, const QueryTerm& term, std::string_view language) {
    if (!term.field) {
        return seekingTest(term, [&analysis, language](EventId event, TextSheaf& sheaf) {
            gatherAllTexts(analysis, language, event, sheaf);
        });
    }
    const FieldColumn column(analysis.trace(), normalName(fromUtf8(*term.field)), language);
    return term.isRegex ? fieldRegexTest(column, term) : comparingTest(column, term);
}

} // namespace lightcone
