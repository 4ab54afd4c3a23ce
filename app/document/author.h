#pragma once

#include "analysis/analysis.h"
#include "document/intents.h"
#include "document/selection.h"
#include "notation/manuscript.h"

namespace lightcone {

class Document;

struct Answer {
    Execution execution;
    /// Set by an author who changed the text and made the execution from that, with ids of its own.
    ManuscriptPtr manuscript;
    std::optional<Focus> focus; ///< Where the user's attention goes, if it moves.
};

/// Answers intents in the way that suits one source of traces. A new source is one of these, picked in `authorOf`.
class Author {
public:
    Author() = default;
    Q_DISABLE_COPY_MOVE(Author)
    virtual ~Author() = default;

    /// Why no event can be changed at all, so that a gesture need not begin.
    [[nodiscard]] virtual std::optional<Fault> objection() const { return std::nullopt; }
    [[nodiscard]] virtual Fallible<Answer> answer(const Intent& intent, const Analysis& before,
                                                  const Manuscript& text) const = 0;
};

const Author& authorOf(const Document& document);
/// Answers each intent with an edit of the trace.
const Author& drawingAuthor();
/// Answers each intent with a change to a scenario's text, and runs that.
const Author& scenarioAuthor();

namespace faults {

/// The library forbids the edit.
struct ImpossibleEdit {
    Problem problem;
    Trace trace; ///< The one that the problem points into.
    [[nodiscard]] QString words() const;
};

struct LogIsReadOnly {
    static QString words() { return Tr::tr("A log is read-only. To change it, choose Edit ▸ Edit a copy."); }
};

struct TextHasError {
    static QString words() {
        return Tr::tr("The text has an error, and drawing would replace it. Correct the text first, or undo.");
    }
};

struct ScriptHasError {
    static QString words() {
        return Tr::tr("The script has an error, so the scenario cannot be run. Correct the script first, or undo.");
    }
};

} // namespace faults
} // namespace lightcone
