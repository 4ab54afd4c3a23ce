#include "document/author.h"

#include "document/document.h"
#include "language/faults.h"

namespace lightcone {
namespace {

/// A log records what happened, so only the way of looking at it can change.
class LogAuthor final : public Author {
public:
    [[nodiscard]] std::optional<Fault> objection() const override { return Fault{.cause = faults::LogIsReadOnly{}}; }

    [[nodiscard]] Fallible<Answer> answer(const Intent& intent, const Analysis& before,
                                          const Manuscript& text) const override {
        const bool onlyLooks = std::holds_alternative<intents::SetNotation>(intent) ||
                               std::holds_alternative<intents::SetOpeningClocks>(intent) ||
                               std::holds_alternative<intents::MoveProcess>(intent);
        return onlyLooks ? drawingAuthor().answer(intent, before, text) : failure(faults::LogIsReadOnly{});
    }
};

/// The diagram is older than the text, so any edit of it would drop what was typed since.
class FaultyTextAuthor final : public Author {
public:
    explicit FaultyTextAuthor(Cause cause) : cause_(std::move(cause)) {}

    [[nodiscard]] std::optional<Fault> objection() const override { return Fault{.cause = cause_}; }

    [[nodiscard]] Fallible<Answer> answer(const Intent& /*intent*/, const Analysis& /*before*/,
                                          const Manuscript& /*text*/) const override {
        return failure(cause_);
    }

private:
    Cause cause_;
};

} // namespace

const Author& authorOf(const Document& document) {
    static const LogAuthor log;
    static const FaultyTextAuthor faultyText(faults::TextHasError{});
    static const FaultyTextAuthor faultyScript(faults::ScriptHasError{});
    if (document.isReadOnly()) {
        return log;
    }
    if (document.faultyText()) {
        return document.scriptFault() ? faultyScript : faultyText;
    }
    return document.trace().enactment() ? scenarioAuthor() : drawingAuthor();
}

QString faults::ImpossibleEdit::words() const {
    return refusalOf(problem, trace);
}

} // namespace lightcone
