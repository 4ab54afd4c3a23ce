#include <lightcone/protocol/search/trail.h>

namespace lightcone::protocol::search {

Ids Trail::extend(Model& model, Move move) {
    moves_.push_back(move);
    if (move.kind != Move::Kind::Deliver && move.kind != Move::Kind::Release) {
        ++spent_;
        handicap_ *= 1.5;
    }
    const Local& before = model.processes()[state_.locals[move.process]];
    const Transition* transition = model.apply(state_, move);
    if (transition == nullptr) {
        return {};
    }
    if (move.kind == Move::Kind::Input) {
        const Local& after = model.processes()[transition->local];
        const Call& input = model.processes().inputOf(move);
        if (!input.arguments.empty() && (after.state != before.state || after.disk != before.disk)) {
            tell(move.process, input);
        }
    }
    for (const Response* response : transition->responses) {
        for (const Id output : response != nullptr ? response->outputs : Ids()) {
            const Call& call = model.reactions().call(output);
            if (call.arguments.empty() || std::ranges::count(outputs_, output) == 0) {
                outputs_.push_back(output);
                tell(move.process, call);
            }
        }
    }
    return transition->sends;
}

void Trail::tell(std::size_t process, const Call& call) {
    const std::uint64_t told = hashOf(std::as_bytes(std::span(call.name))) + process;
    if (told != lastTold_) {
        lastTold_ = told;
        story_ = scrambled(story_ + told);
        handicap_ /= 1.1;
    }
}

} // namespace lightcone::protocol::search
