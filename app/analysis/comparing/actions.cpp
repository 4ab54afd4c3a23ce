#include "analysis/comparing/actions.h"

#include "language/language.h"
#include "notation/writing/spelling.h"
#include "script/data_rows.h"

#include <lightcone/protocol/enactment.h>

#include <algorithm>
#include <set>

namespace lightcone {
namespace {

void extend(std::string& text, std::string_view between, std::string_view part) {
    text.append(text.empty() || part.empty() ? "" : between).append(part);
}

std::string contentOf(const Trace& trace, MessageId message) {
    std::string content = trace.look(message).kind;
    extend(content, " ", trace.label(message, currentLanguage().code));
    if (const auto& enactment = trace.enactment()) {
        const QString body = spellData(enactment->run.sendOf(enactment->run.packets[message.index()]).body);
        extend(content, " ", body == "{}" || body == "nil" ? "" : body.toStdString());
    }
    return content;
}

/// Sorted, so that the order in which a file states them makes no difference.
using PeersByContent = std::map<std::string, std::multiset<std::string_view>>;

void addTraffic(std::string& text, std::string_view arrow, const PeersByContent& traffic) {
    for (const auto& [content, peers] : traffic) {
        std::string names;
        std::ranges::for_each(peers, [&](std::string_view peer) { extend(names, ", ", peer); });
        extend(text, "; ", arrow);
        extend(text, " ", names);
        extend(text, " ", content);
    }
}

} // namespace

std::string actionsOf(const Execution& run, EventId event, std::span<const std::string> peers) {
    const Trace& trace = run.trace();
    const CausalOrder& order = run.order();
    PeersByContent received;
    for (const MessageId message : order.receives(event)) {
        received[contentOf(trace, message)].insert(peers[order.lane(order.sender(message))]);
    }
    // A sender does the same whether its message is lost, arrives, or arrives twice.
    PeersByContent sent;
    for (const MessageId message : order.sends(event)) {
        std::set<std::size_t> lanes;
        std::ranges::for_each(order.receivers(message), [&](EventId receiver) { lanes.insert(order.lane(receiver)); });
        if (lanes.empty() && trace.heading(message)) {
            lanes.insert(trace.laneOf(trace.heading(message)));
        }
        auto& names = sent[contentOf(trace, message)];
        std::ranges::for_each(lanes, [&](std::size_t lane) { names.insert(peers[lane]); });
    }
    std::string text;
    addTraffic(text, "←", received);
    for (const Operation& operation : trace.operations(event)) {
        if (const Signature* signature = findSignature(operation.name); signature == nullptr || !signature->isLogFlaw) {
            extend(text, "; ", spellOperation(operation).toStdString());
        }
    }
    addTraffic(text, "→", sent);
    return text;
}

} // namespace lightcone
