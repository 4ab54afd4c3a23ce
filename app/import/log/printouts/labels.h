#pragma once

#include "import/log/printouts/framing.h"
#include "import/log/printouts/sentence.h"
#include "import/log/verbs.h"

#include <set>

namespace lightcone::printouts {

/// A sentence with its own host and clock.
struct OwnParts {
    const Sentence* sentence = nullptr;
    TextRange host; ///< Empty if it is not in the text.
    const Sentence::Stamp* clock = nullptr;
};

/// Which of a sentence's words are its label.
struct LabelRule {
    /// An end of a label that the user pointed at: so many words away from the nearest other part.
    struct Bound {
        enum class Anchor : std::uint8_t { Edge, Host, Clock };

        Anchor anchor = Anchor::Edge;
        std::size_t words = 0;
    };

    bool hasVectors = true;
    std::set<std::string, std::less<>> everywhere; ///< Words in every record, which so say nothing.
    std::optional<std::pair<Bound, Bound>> bounds;
};

std::pair<LabelRule::Bound, LabelRule::Bound> boundsOf(const OwnParts& own, TextRange label);

/// Of a passage. Keys such as "sender" say nothing, unless no value has a verb and they have no other.
Verb verbOfPassage(std::string_view text);

/// What is left of a record without its host and clocks. It is reused from record to record.
class Remainder {
public:
    void read(const OwnParts& own, const LabelRule& rule);

    [[nodiscard]] const std::vector<TextRange>& pieces() const { return pieces_; }
    /// The pieces, with spaces between them.
    [[nodiscard]] std::string_view label();
    [[nodiscard]] const std::vector<KeyedLine>& fields() const { return fields_; }

private:
    void readLine(TextRange line);
    void readKeyedLines();
    void readBounded(LabelRule::Bound first, LabelRule::Bound last);
    std::size_t takeLead(TextRange line);
    [[nodiscard]] std::size_t startOfPhrase(const Sentence::Stamp& stamp, std::size_t limit) const;
    void addPiece(std::size_t begin, std::size_t end);
    [[nodiscard]] TextRange rangeOf(std::string_view part) const;

    OwnParts own_;
    const LabelRule* rule_ = nullptr;
    std::vector<TextRange> pieces_;
    std::vector<KeyedLine> fields_;
    std::string label_;
};

} // namespace lightcone::printouts
