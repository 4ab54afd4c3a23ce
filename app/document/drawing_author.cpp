#include "analysis/teaching/outdating.h"
#include "document/author.h"
#include "notation/reading/scenario_faults.h"

#include <lightcone/causality/group_edits.h>

namespace lightcone {
namespace {

/// The edit that each intent means on a drawing.
class Drawing {
public:
    explicit Drawing(const Analysis& before) : analysis_(&before) {}

    Fallible<Answer> operator()(const intents::AddProcess& /*intent*/) const {
        Fallible<Answer> added = made(edits::addProcess(before(), analysis_->names().freeProcessName()));
        if (added) {
            added->focus = added->execution.trace().processes().back();
        }
        return added;
    }
    Fallible<Answer> operator()(const intents::RenameProcess& intent) const {
        return made(edits::rename(before(), intent.process, intent.name));
    }
    Fallible<Answer> operator()(const intents::MoveProcess& intent) const {
        return made(edits::move(before(), intent.process, intent.lane));
    }
    Fallible<Answer> operator()(const intents::RemoveProcess& intent) const {
        return made(edits::remove(before(), intent.process));
    }
    Fallible<Answer> operator()(const intents::AddEvent& intent) const {
        return made(edits::addEvent(before(), intent.spot), eventAt(intent.spot));
    }
    Fallible<Answer> operator()(const intents::MoveEvent& intent) const {
        return made(edits::move(before(), intent.event, intent.position, intent.time), intent.event);
    }
    Fallible<Answer> operator()(const intents::RemoveEvent& intent) const {
        const EventId previous = before().order().previous(intent.event);
        return made(edits::remove(before(), intent.event), previous ? Focus(previous) : Focus());
    }
    Fallible<Answer> operator()(const intents::Describe& intent) const {
        return made(std::visit([&](auto id) { return edits::describe(before(), id, intent.name, intent.label); },
                               intent.subject));
    }
    Fallible<Answer> operator()(const intents::Send& intent) const {
        return made(edits::send(before(), intent.sender, intent.to, analysis_->names().freeMessageName()),
                    eventAt(intent.to));
    }
    Fallible<Answer> operator()(const intents::SendLost& intent) const {
        return made(edits::sendLost(before(), intent.sender, intent.heading, analysis_->names().freeMessageName()),
                    intent.sender);
    }
    Fallible<Answer> operator()(const intents::Deliver& intent) const {
        return made(edits::deliver(before(), intent.message, intent.to), eventAt(intent.to));
    }
    Fallible<Answer> operator()(const intents::Lose& intent) const {
        return made(edits::remove(before(), intent.receipt));
    }
    Fallible<Answer> operator()(const intents::RemoveMessage& intent) const {
        return made(edits::remove(before(), intent.message), before().trace().sender(intent.message));
    }
    Fallible<Answer> operator()(const intents::SetOperations& intent) const {
        return applied([&](Trace& trace) { trace.setOperations(intent.event, intent.operations); });
    }
    Fallible<Answer> operator()(const intents::Narrate& intent) const {
        return applied([&](Trace& trace) {
            trace.setRemarks(intent.event, intent.remarks);
            trace.preamble().title = intent.title;
        });
    }
    Fallible<Answer> operator()(const intents::SetClock& intent) const {
        return applied([&](Trace& trace) { trace.setClocks(intent.process, intent.clocks); });
    }
    Fallible<Answer> operator()(const intents::SetRules& intent) const {
        return applied([&](Trace& trace) { trace.preamble().rules = intent.rules; });
    }
    Fallible<Answer> operator()(const intents::SetNotation& intent) const {
        return applied([&](Trace& trace) { trace.preamble().notation = intent.notation; });
    }
    Fallible<Answer> operator()(const intents::SetOpeningClocks& intent) const {
        return applied([&](Trace& trace) { trace.preamble().clocks = intent.keys; });
    }
    Fallible<Answer> operator()(const intents::SetData& intent) const {
        return applied([&](Trace& trace) {
            trace.preamble().dataType = intent.type;
            trace.preamble().data = intent.settings;
        });
    }
    Fallible<Answer> operator()(const intents::SetHome& intent) const {
        return applied([&](Trace& trace) { trace.setHome(intent.process); });
    }
    Fallible<Answer> operator()(const intents::ShiftEvents& intent) const {
        return made(edits::shift(before(), intent.events, intent.by));
    }
    Fallible<Answer> operator()(const intents::RemoveEvents& intent) const {
        return made(edits::removeAll(before(), intent.events), Focus());
    }
    Fallible<Answer> operator()(const intents::DuplicateEvents& intent) const {
        return made(edits::duplicate(before(), intent.events));
    }
    Fallible<Answer> operator()(const intents::Restyle& intent) const {
        return applied([&](Trace& trace) {
            for (const auto& [event, look] : intent.events) {
                trace.setLook(event, look);
            }
            for (const auto& [message, look] : intent.messages) {
                trace.setLook(message, look);
            }
            trace.preamble().kinds = intent.kinds.value_or(trace.preamble().kinds);
        });
    }
    template <class OfScenarios>
    Fallible<Answer> operator()(const OfScenarios& /*intent*/) const {
        return failure(faults::NotAScenario{});
    }

private:
    [[nodiscard]] const Execution& before() const { return analysis_->execution(); }

    /// After an edit that makes no other event.
    [[nodiscard]] EventId eventAt(const edits::Endpoint& endpoint) const {
        const auto* event = std::get_if<EventId>(&endpoint);
        return event != nullptr ? *event : EventId(before().trace().eventIdLimit());
    }

    [[nodiscard]] Fallible<Answer> made(const Result<Execution>& edit, std::optional<Focus> focus = {}) const {
        if (!edit) {
            return failure(faults::ImpossibleEdit{.problem = edit.error(), .trace = before().trace()});
        }
        return Answer{.execution = *edit, .focus = focus};
    }

    template <class Alter>
    [[nodiscard]] Fallible<Answer> applied(const Alter& alter) const {
        const Result<Execution> edit = edits::apply(before(), alter);
        if (edit) {
            return Answer{.execution = *edit};
        }
        Trace altered = before().trace(); // The problem may lie in an operation that only this one has.
        alter(altered);
        return failure(faults::ImpossibleEdit{.problem = edit.error(), .trace = std::move(altered)});
    }

    const Analysis* analysis_;
};

class DrawingAuthor final : public Author {
public:
    [[nodiscard]] Fallible<Answer> answer(const Intent& intent, const Analysis& before,
                                          const Manuscript& /*text*/) const override {
        Fallible<Answer> answer = std::visit(Drawing(before), intent);
        // Whoever narrates says for themselves which remarks hold.
        if (answer && !std::holds_alternative<intents::Narrate>(intent)) {
            answer->execution = withOutdatedMarked(before, answer->execution);
        }
        return answer;
    }
};

} // namespace

const Author& drawingAuthor() {
    static const DrawingAuthor author;
    return author;
}

} // namespace lightcone
