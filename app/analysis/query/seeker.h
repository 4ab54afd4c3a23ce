#pragma once

#include "base/fault.h"

#include <lightcone/query/event_set.h>
#include <lightcone/query/query.h>

#include <QRegularExpression>

namespace lightcone {

/// The texts of a few events as the lines of one, which is searched far more quickly than they are one by one.
struct TextSheaf {
    struct Leaf {
        EventId event;
        std::size_t start = 0;
        std::size_t end = 0;
    };

    std::string bytes;
    std::vector<Leaf> leaves;

    /// An event's texts are added together.
    void add(EventId event, std::string_view text) {
        leaves.push_back({.event = event, .start = bytes.size(), .end = bytes.size() + text.size()});
        bytes.append(text) += '\n';
    }
    [[nodiscard]] std::string_view textOf(const Leaf& leaf) const {
        return std::string_view(bytes).substr(leaf.start, leaf.end - leaf.start);
    }
};

/// Looks for a term's words or regular expression in texts, in any letter case. Throws `FaultError` for an expression
/// that is not valid, or too slow.
class Seeker {
public:
    explicit Seeker(const QueryTerm& term);

    [[nodiscard]] bool isIn(std::string_view text) const;
    /// Adds each event that has it in one of its texts.
    void findIn(const TextSheaf& sheaf, EventSet& found) const;

private:
    std::string bytes_; ///< With ASCII's letters small.
    QString words_;
    std::optional<QRegularExpression> regex_;
    bool ignoresNeighbours_ = true; ///< It matches a text among other lines if it matches it alone.
};

} // namespace lightcone
