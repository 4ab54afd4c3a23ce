#pragma once

#include <lightcone/protocol/search/allowance.h>
#include <lightcone/protocol/search/tables.h>

namespace lightcone::protocol::search {

/// A `Stimulus` and the process that it is for, in ids. A message is the cue that its arrival gives.
struct Cue {
    Stimulus::Kind kind = Stimulus::Kind::Start;
    Id process = 0;
    Id name = 0; ///< A text, or for an input a call.
    Id from = 0;
    Id body = 0;
};

/// A `Reaction` in ids.
struct Response {
    struct TimerChange {
        Id name = 0;
        std::optional<Millis> delay; ///< None cancels it.
    };

    Id state = 0;
    Id disk = 0;
    Ids sends;
    Ids outputs;
    std::vector<TimerChange> timers;
};

/// A protocol in ids, which is asked each thing once. The empty text has the id 0.
class Reactions {
public:
    Reactions(Protocol& protocol, Allowance& allowance);

    [[nodiscard]] Protocol& protocol() const { return *protocol_; }
    [[nodiscard]] Allowance& allowance() const { return *allowance_; }

    Id idOf(const Cue& cue);
    Id idOf(const Call& call);
    [[nodiscard]] const Cue& cue(Id id) const { return cues_[id]; }
    [[nodiscard]] const Call& call(Id id) const { return *calls_[id]; }

    const Response& respond(Id state, Id disk, Id cue);

private:
    Id idOfText(const std::string& text) { return texts_.intern(std::span(text)); }
    [[nodiscard]] std::string text(Id id) const { return {texts_[id].begin(), texts_[id].end()}; }
    [[nodiscard]] Stimulus stimulusOf(const Cue& cue) const;
    Response responseOf(Id process, const Reaction& reaction);

    Protocol* protocol_;
    Allowance* allowance_;
    Pool<char> texts_;
    Pool<Id> lists_;
    Pool<Id> cueIds_;
    std::pmr::vector<Cue> cues_;
    std::map<Call, Id> callIds_;
    std::vector<const Call*> calls_;
    Memo responseIds_;
    std::pmr::deque<Response> responses_;
};

} // namespace lightcone::protocol::search
