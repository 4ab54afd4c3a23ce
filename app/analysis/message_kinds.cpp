#include "analysis/message_kinds.h"

#include <algorithm>
#include <set>

namespace lightcone {
namespace {

/// Gives each kind that leaves the field as usual the first choice that is used least.
template <class Choice>
void chooseRarest(std::vector<MessageKind>& kinds, Choice MessageKind::* field, const std::vector<Choice>& choices) {
    std::map<Choice, std::size_t> uses;
    for (const MessageKind& kind : kinds) {
        ++uses[kind.*field];
    }
    for (MessageKind& kind : kinds) {
        if (kind.*field == Choice::Usual) {
            kind.*field = std::ranges::min(choices, {}, [&](Choice choice) { return uses[choice]; });
            ++uses[kind.*field];
        }
    }
}

} // namespace

MessageKinds::MessageKinds(const Analysis& analysis) : trace_(&analysis.trace()) {
    std::vector<MessageKind> kinds = trace_->preamble().kinds;
    std::set<std::string_view> known;
    for (const MessageKind& kind : trace_->preamble().kinds) {
        known.insert(kind.name);
    }
    std::set<std::string_view> inUse;
    std::size_t withKind = 0;
    for (const auto& [message, look] : trace_->messageLooks()) {
        if (!look.kind.empty()) {
            ++withKind;
            inUse.insert(look.kind);
            if (!known.contains(look.kind)) {
                known.insert(look.kind);
                kinds.push_back({.name = look.kind});
            }
        }
    }
    if (inUse.empty()) {
        return;
    }
    using enum LineStyle;
    std::vector lines{Dashed, Dotted, Double, DashDot, Thick, Thin};
    // In black and white, a solid line would pass for a message of no kind.
    if (withKind == trace_->messages().size()) {
        lines.insert(lines.begin(), Solid);
    }
    chooseRarest(kinds, &MessageKind::line, lines);
    chooseRarest(kinds, &MessageKind::colour,
                 {Colour::Blue, Colour::Orange, Colour::Green, Colour::Purple, Colour::Red, Colour::Teal, Colour::Brown,
                  Colour::Grey});
    for (MessageKind& kind : kinds) {
        if (inUse.contains(kind.name)) {
            indices_[kind.name] = used_.size();
            used_.push_back(std::move(kind));
        }
    }
}

const MessageKind* MessageKinds::of(MessageId message) const {
    const auto found = indices_.find(trace_->look(message).kind);
    return found != indices_.end() ? &used_[found->second] : nullptr;
}

} // namespace lightcone
