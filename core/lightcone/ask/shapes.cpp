#include <lightcone/ask/shapes.h>

#include <algorithm>
#include <map>
#include <set>

namespace lightcone::ask {
namespace {

/// Which hops are requests, and which hop answers each.
class Dialogue {
public:
    Dialogue(const Talk& talk, const ShapeTerms& terms) : talk_(&talk), terms_(&terms), parts_(talk.size()) {
        for (const EventId event : talk.execution().timeline().events()) {
            for (const HopId hop : talk.receivedAt(event)) {
                hear(hop);
            }
            for (const HopId hop : talk.sentAt(event)) {
                say(hop);
            }
        }
        for (const auto& [ends, channel] : channels_) {
            auto waiting = channel.waiting.begin();
            auto answer = channel.answers.begin();
            for (const HopId request : channel.heard) {
                if (waiting != channel.waiting.end() && *waiting == request) {
                    ++waiting;
                } else {
                    parts_[request].answer = *answer++;
                }
            }
        }
    }

    [[nodiscard]] bool isRequest(HopId hop) const { return parts_[hop].isRequest; }
    /// With no ends if there is none.
    [[nodiscard]] Hop answerTo(HopId hop) const { return parts_[hop].answer ? (*talk_)[parts_[hop].answer] : Hop(); }

private:
    struct Part {
        bool isRequest = false;
        HopId answer;
    };
    struct Channel {
        std::vector<HopId> heard;
        std::vector<HopId> waiting;
        std::vector<HopId> answers;
    };

    [[nodiscard]] Keys::Key keyOf(const Hop& hop) const {
        const Keys::Key key = terms_->keys.of(hop.sender);
        return key || !hop.receiver ? key : terms_->keys.of(hop.receiver);
    }

    void hear(HopId id) {
        if (const Hop& hop = (*talk_)[id]; isRequest(id)) {
            Channel& channel = channels_[{hop.from, hop.to, keyOf(hop)}];
            channel.heard.push_back(id);
            channel.waiting.push_back(id);
        }
    }

    void say(HopId id) {
        const Hop& hop = (*talk_)[id];
        const auto back = channels_.find({hop.to, hop.from, keyOf(hop)});
        if (back != channels_.end() && !back->second.waiting.empty() && hop.isAmong(terms_->answers)) {
            back->second.waiting.pop_back();
            back->second.answers.push_back(id);
        } else {
            parts_[id].isRequest = keyOf(hop) && hop.isAmong(terms_->requests);
        }
    }

    const Talk* talk_;
    const ShapeTerms* terms_;
    Table<HopId, Part> parts_;
    std::map<std::tuple<ProcessId, ProcessId, Keys::Key>, Channel> channels_;
};

/// Cuts each process's hops of one direction into fans.
class Fans {
public:
    Fans(const Talk& talk, const ShapeTerms& terms, bool isOutward)
        : talk_(&talk), terms_(&terms), isOutward_(isOutward) {
        const Trace& trace = talk.execution().trace();
        for (const ProcessId process : trace.processes()) {
            for (const EventId event : trace.process(process).events) {
                take(talk.receivedAt(event), !isOutward);
                take(talk.sentAt(event), isOutward);
            }
            close();
        }
    }

    [[nodiscard]] const std::vector<std::vector<HopId>>& all() const { return fans_; }

private:
    [[nodiscard]] ProcessId peerOf(HopId hop) const { return isOutward_ ? (*talk_)[hop].to : (*talk_)[hop].from; }

    void take(std::span<const HopId> hops, bool belong) {
        const auto counts = [this](HopId hop) { return peerOf(hop) && (*talk_)[hop].isAmong(terms_->requests); };
        if (std::ranges::any_of(hops,
                                [&](HopId hop) { return counts(hop) && (!belong || peers_.contains(peerOf(hop))); })) {
            close();
        }
        for (const HopId hop : hops) {
            if (belong && counts(hop)) {
                open_.push_back(hop);
                peers_.insert(peerOf(hop));
            }
        }
    }

    void close() {
        if (!open_.empty() && peers_.size() >= terms_->several) {
            fans_.push_back(open_);
        }
        open_.clear();
        peers_.clear();
    }

    const Talk* talk_;
    const ShapeTerms* terms_;
    bool isOutward_;
    std::vector<HopId> open_;
    std::set<ProcessId> peers_;
    std::vector<std::vector<HopId>> fans_;
};

void addRequests(Instances& found, const Talk& talk, const ShapeTerms& terms, bool answered) {
    const Dialogue dialogue(talk, terms);
    for (std::size_t index = 0; index < talk.size(); ++index) {
        const HopId hop(index);
        const Hop answer = dialogue.answerTo(hop);
        if (dialogue.isRequest(hop) && (answer.receiver != EventId()) == answered) {
            found.add(std::vector{talk[hop].sender, talk[hop].receiver, answer.sender, answer.receiver},
                      talk.execution().timeline());
        }
    }
}

void addFans(Instances& found, const Talk& talk, const ShapeTerms& terms, Shape shape) {
    const auto dialogue = shape == Shape::Round ? std::make_unique<Dialogue>(talk, terms) : nullptr;
    const Fans fans(talk, terms, shape != Shape::Gather);
    for (const std::vector<HopId>& fan : fans.all()) {
        std::vector<EventId> events;
        std::set<ProcessId> answerers;
        for (const HopId hop : fan) {
            const Hop answer = dialogue ? dialogue->answerTo(hop) : Hop();
            events.insert(events.end(), {talk[hop].sender, talk[hop].receiver, answer.sender, answer.receiver});
            if (answer.receiver) {
                answerers.insert(answer.from);
            }
        }
        if (!dialogue || answerers.size() >= terms.several) {
            found.add(events, talk.execution().timeline());
        }
    }
}

} // namespace

Instances findShape(const Talk& talk, Shape shape, const ShapeTerms& terms) {
    Instances found;
    if (shape == Shape::Exchange || shape == Shape::Unanswered) {
        addRequests(found, talk, terms, shape == Shape::Exchange);
    } else {
        addFans(found, talk, terms, shape);
    }
    found.settle(talk.execution().timeline());
    return found;
}

} // namespace lightcone::ask
