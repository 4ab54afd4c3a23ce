#include "analysis/protocols/doings.h"

#include "analysis/marks.h"
#include "analysis/protocols/standings.h"
#include "base/tr.h"
#include "language/language.h"
#include "script/data_rows.h"

#include <lightcone/protocol/depiction.h>

#include <algorithm>

namespace lightcone {
namespace {

constexpr qsizetype mostDoings = 6;

QString scriptWords(const std::string& words) {
    constexpr qsizetype longest = 60;
    const QString shown = printable(fromUtf8(words));
    return shown.size() > longest ? shown.first(longest) + "…" : shown;
}

/// As the legend has it.
QString kindWords(const Analysis& analysis, const std::string& name) {
    const std::vector<MessageKind>& kinds = analysis.trace().preamble().kinds;
    const auto kind = std::ranges::find(kinds, name, &MessageKind::name);
    const bool hasTitle = kind != kinds.end() && !kind->title.empty();
    return hasTitle ? "“" + scriptWords(std::string(kind->title.in(currentLanguage().code))) + "”" : scriptWords(name);
}

/// As an event's label has it.
QString callWords(const Analysis& analysis, const protocol::Call& call, const protocol::CallForm* form) {
    const Trace& trace = analysis.trace();
    return inOwnWords(trace, scriptWords(protocol::textOf(call, form, trace.enactment()->scenario)));
}

/// One phrase for each kind, in the order of their first sends.
QStringList sendsIn(const Analysis& analysis, const protocol::Step& step) {
    QStringList kinds;
    QHash<QString, QStringList> receivers;
    for (const protocol::Effect& effect : step.reaction.effects) {
        if (const auto* sent = std::get_if<protocol::Send>(&effect)) {
            const QString kind = kindWords(analysis, sent->kind);
            if (!receivers.contains(kind)) {
                kinds << kind;
            }
            receivers[kind] << analysis.laneName(sent->to);
        }
    }
    QStringList phrases;
    for (const QString& kind : kinds) {
        phrases << fill(Tr::tr("Sends %1 to %2."), kind, listOf(receivers.value(kind)));
    }
    return phrases;
}

QString fateOf(const protocol::Enactment& enactment, const protocol::Packet& packet) {
    QStringList times;
    for (const std::size_t receiver : packet.receivers) {
        times << asText(enactment.run.steps[receiver].at);
    }
    const auto stated = enactment.scenario.packets.find(packet.key);
    if (!times.isEmpty()) {
        return fill(times.size() > 1 ? Tr::tr("It is duplicated, and arrives at %1 ms.")
                                     : Tr::tr("It arrives at %1 ms."),
                    listOf(times));
    }
    if (packet.isPartitioned) {
        return Tr::tr("It is lost to a partition.");
    }
    if (packet.isUnderway) {
        return Tr::tr("It is still on its way when the run stops.");
    }
    return stated != enactment.scenario.packets.end() && stated->second.empty()
               ? Tr::tr("It is lost.")
               : Tr::tr("It arrives while its receiver is down, and is lost.");
}

} // namespace

QString occasionOf(const Analysis& analysis, EventId event) {
    const protocol::Enactment& enactment = *analysis.trace().enactment();
    const protocol::Step& step = enactment.stepOf(event);
    const QString who = analysis.laneName(step.process);
    if (step.input && step.input->name == protocol::crashInput) {
        return fill(Tr::tr("%1 crashes."), who);
    }
    if (step.input && step.input->name == protocol::restartInput) {
        return fill(Tr::tr("%1 restarts, with only its disk."), who);
    }
    if (step.input) {
        const protocol::CallForm* form = enactment.claims.problem->findInput(step.input->name);
        return fill(Tr::tr("%1 gets the input %2."), who, callWords(analysis, *step.input, form));
    }
    if (step.packet) {
        return fill(Tr::tr("%1 receives %2 from %3."), who, kindWords(analysis, step.stimulus.name),
                    analysis.laneName(step.stimulus.from));
    }
    return step.timer ? fill(Tr::tr("The timer %2 fires at %1."), who, scriptWords(step.stimulus.name))
                      : fill(Tr::tr("%1 starts."), who);
}

QStringList doingsOf(const Analysis& analysis, EventId event) {
    const protocol::Enactment& enactment = *analysis.trace().enactment();
    const protocol::Step& step = enactment.stepOf(event);
    QStringList phrases;
    for (const protocol::Call& output : step.calls<protocol::Output>()) {
        const protocol::CallForm* form = enactment.claims.problem->findOutput(output.name);
        phrases << fill(Tr::tr("Outputs %1."), marks::strong(callWords(analysis, output, form)));
    }
    phrases << sendsIn(analysis, step);
    for (const protocol::Effect& effect : step.reaction.effects) {
        if (const auto* timer = std::get_if<protocol::SetTimer>(&effect)) {
            phrases << fill(Tr::tr("Sets the timer %1."), scriptWords(timer->name));
        }
    }
    if (const qsizetype rest = phrases.size() - mostDoings; rest > 0) {
        phrases.resize(mostDoings);
        phrases << fill(Tr::tr("%1 more"), rest);
    }
    for (const Standing& broken : newlyBroken(analysis, analysis.timeline().rank(event) + 1)) {
        phrases << marks::strong(broken.heading()) << broken.reason;
    }
    return phrases;
}

QStringList particularsOf(const Analysis& analysis, MessageId message) {
    constexpr qsizetype longestBody = 600;
    const protocol::Enactment& enactment = *analysis.trace().enactment();
    const protocol::Packet& packet = enactment.run.packets[message.index()];
    const protocol::Send& sent = enactment.run.sendOf(packet);
    const QString body = printable(spellData(sent.body));
    return {fill(Tr::tr("%1, message %2 from %3 to %4"), marks::strong(kindWords(analysis, sent.kind)),
                 packet.key.number, analysis.laneName(packet.key.channel.from),
                 analysis.laneName(packet.key.channel.to)),
            body.size() > longestBody ? body.first(longestBody) + "…" : body,
            paragraphOf({fill(Tr::tr("It is sent at %1 ms."), enactment.run.steps[packet.sender].at),
                         fateOf(enactment, packet)})};
}

} // namespace lightcone
