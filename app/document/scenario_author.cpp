#include "analysis/namesakes.h"
#include "analysis/teaching/outdating.h"
#include "document/author.h"
#include "document/scenario_edit.h"
#include "document/scenario_refusals.h"
#include "notation/reading/trace_reader.h"
#include "script/scripts.h"

namespace lightcone {
namespace {

Manuscript rerun(const QString& text, const protocol::Script& script) {
    return orThrow(readTrace(text, {}, protocolLoader({}, script)));
}

EventId eventOfInput(const Trace& trace, std::size_t input) {
    const protocol::Enactment& enactment = *trace.enactment();
    if (!trace.has(enactment.inputEvents[input])) {
        const bool restarts = enactment.scenario.inputs[input].call.name == protocol::restartInput;
        throw FaultError({.cause = restarts ? Cause(faults::RestartNeedsCrash{}) : faults::InputNeverHappens{}});
    }
    return enactment.inputEvents[input];
}

Focus focusIn(const Trace& trace, const ScenarioEdit::Attention& attention) {
    if (attention.input) {
        return eventOfInput(trace, *attention.input);
    }
    if (attention.lane) {
        return trace.processes()[*attention.lane];
    }
    const std::vector<protocol::Packet>& packets = trace.enactment()->run.packets;
    const auto found = std::ranges::find(packets, attention.packet, &protocol::Packet::key);
    return found != packets.end() ? Focus(MessageId(static_cast<std::size_t>(found - packets.begin()))) : Focus();
}

class ScenarioAuthor final : public Author {
public:
    [[nodiscard]] Fallible<Answer> answer(const Intent& intent, const Analysis& before,
                                          const Manuscript& text) const override {
        return attempt([&] {
            const protocol::Script& script = before.trace().enactment()->script;
            ScenarioText edited(text);
            ScenarioEdit edit(before, edited);
            std::visit(std::ref(edit), intent);
            Manuscript after = rerun(edited.text(), script);
            if (!edit.keepsNames() && edited.namesEvents()) {
                const Analysis now(after.execution);
                const Namesakes carry(before, now);
                edited.renameEvents(
                    [&](EventId event) { return carry(event) ? now.names().of(carry(event)) : QString(); });
                after = edited.text() != after.text ? rerun(edited.text(), script) : std::move(after);
            }
            Answer made{.execution = after.execution};
            if (const ScenarioEdit::Attention& attention = edit.attention(); attention != ScenarioEdit::Attention()) {
                made.focus = focusIn(after.execution.trace(), attention);
            }
            // Whoever narrates says for themselves which remarks hold.
            if (!std::holds_alternative<intents::Narrate>(intent)) {
                made.execution = withOutdatedMarked(before, text.execution.trace(), made.execution);
            }
            made.manuscript = std::make_shared<const Manuscript>(std::move(after));
            return made;
        });
    }
};

} // namespace

const Author& scenarioAuthor() {
    static const ScenarioAuthor author;
    return author;
}

} // namespace lightcone
