#include <lightcone/protocol/problems/problems.h>

#include <algorithm>

namespace lightcone::protocol {
namespace {

/// For each process, the step at which it first delivered each message.
class Deliveries {
public:
    explicit Deliveries(const Scenario& scenario) : steps_(scenario.processes.size()) {}

    [[nodiscard]] std::size_t processes() const { return steps_.size(); }
    [[nodiscard]] const std::map<Argument, std::size_t>& of(std::size_t process) const { return steps_[process]; }
    void add(const Observation& seen, const Argument& message) { steps_[seen.process].emplace(message, seen.step); }
    void summarise(Summary& summary) const {
        for (const auto& delivered : steps_) {
            summary << delivered.size();
            for (const auto& [message, step] : delivered) {
                summary << message;
            }
        }
    }

private:
    std::vector<std::map<Argument, std::size_t>> steps_;
};

bool isMulticast(const Call& input) {
    return input.name == "multicast";
}

class DeliveredOnce {
public:
    explicit DeliveredOnce(const Scenario& scenario) : deliveries_(scenario) {}

    void input(const Observation& /*seen*/, const Call& call) {
        if (isMulticast(call)) {
            multicast_.insert(call.arguments[0]);
        }
    }

    std::optional<Breach> output(const Observation& seen, const Call& call) {
        const Argument& message = call.arguments[0];
        Breach breach{.processes = {seen.process}, .values = {message}, .steps = {seen.step}};
        if (deliveries_.of(seen.process).contains(message)) {
            breach.steps.insert(breach.steps.begin(), deliveries_.of(seen.process).at(message));
            return breach;
        }
        deliveries_.add(seen, message);
        breach.kind = Breach::Kind::NeverMulticast;
        return multicast_.contains(message) ? std::nullopt : std::optional(std::move(breach));
    }

    void summarise(Summary& summary) const {
        deliveries_.summarise(summary);
        for (const Argument& message : multicast_) {
            summary << message;
        }
    }

private:
    Deliveries deliveries_;
    std::set<Argument> multicast_;
};

/// A message comes after all that its sender had multicast and, if `IsCausal`, delivered.
template <bool IsCausal>
class DeliveredInOrder {
public:
    explicit DeliveredInOrder(const Scenario& scenario)
        : deliveries_(scenario), histories_(deliveries_.processes()),
          checked_(deliveries_.processes(), std::vector<std::size_t>(deliveries_.processes())) {}

    void input(const Observation& seen, const Call& call) {
        if (isMulticast(call)) {
            origins_.emplace(call.arguments[0],
                             Origin{.sender = Witness::of(seen), .past = histories_[seen.process].size()});
            histories_[seen.process].emplace_back(call.arguments[0], seen.step);
        }
    }

    std::optional<Breach> output(const Observation& seen, const Call& call) {
        const Argument& message = call.arguments[0];
        if (const auto origin = origins_.find(message); origin != origins_.end()) {
            const auto [sender, past] = origin->second;
            for (std::size_t& checked = checked_[seen.process][sender.process]; checked < past; ++checked) {
                if (const auto& [earlier, step] = histories_[sender.process][checked];
                    !deliveries_.of(seen.process).contains(earlier)) {
                    return Breach{.kind = Breach::Kind::DeliveredEarly,
                                  .processes = {seen.process, sender.process},
                                  .values = {message, earlier},
                                  .steps = {step, sender.step, seen.step}};
                }
            }
        }
        if (IsCausal && !deliveries_.of(seen.process).contains(message)) {
            histories_[seen.process].emplace_back(message, seen.step);
        }
        deliveries_.add(seen, message);
        return {};
    }

    void summarise(Summary& summary) const {
        deliveries_.summarise(summary);
        for (const auto& [message, origin] : origins_) {
            std::set<Argument> past;
            for (const auto& [earlier, step] : std::span(histories_[origin.sender.process]).first(origin.past)) {
                past.insert(earlier);
            }
            summary << message << origin.sender.process << past.size();
            for (const Argument& earlier : past) {
                summary << earlier;
            }
        }
    }

private:
    struct Origin {
        Witness sender;
        std::size_t past = 0; ///< How much of its sender's history comes before it.
    };

    Deliveries deliveries_;
    std::map<Argument, Origin> origins_;
    std::vector<std::vector<std::pair<Argument, std::size_t>>> histories_;
    /// How much of each sender's history a process is known to have delivered, so that none is looked at twice.
    std::vector<std::vector<std::size_t>> checked_;
};

class DeliveredInOneOrder {
public:
    explicit DeliveredInOneOrder(const Scenario& scenario)
        : sequences_(scenario.processes.size()),
          reached_(sequences_.size(), std::vector<std::size_t>(sequences_.size())) {}

    std::optional<Breach> output(const Observation& seen, const Call& call) {
        const Argument& message = call.arguments[0];
        const std::size_t self = seen.process;
        std::vector<std::size_t>& places = places_[message];
        places.resize(sequences_.size());
        if (places[self] > 0) {
            return {};
        }
        sequences_[self].emplace_back(message, seen.step);
        places[self] = sequences_[self].size();
        for (std::size_t other = 0; other < places.size(); ++other) {
            if (places[other] > 0 && places[other] < reached_[self][other]) {
                const auto& [earlier, otherStep] = sequences_[other][reached_[self][other] - 1];
                return Breach{.kind = Breach::Kind::OppositeOrders,
                              .processes = {self, other},
                              .values = {earlier, message},
                              .steps = {sequences_[self][places_[earlier][self] - 1].second,
                                        sequences_[other][places[other] - 1].second, otherStep, seen.step}};
            }
            if (places[other] > 0) {
                reached_[self][other] = places[other];
                reached_[other][self] = places[self];
            }
        }
        return {};
    }

    void summarise(Summary& summary) const {
        for (const auto& sequence : sequences_) {
            summary << sequence.size();
            for (const auto& [message, step] : sequence) {
                summary << message;
            }
        }
    }

private:
    std::vector<std::vector<std::pair<Argument, std::size_t>>> sequences_;
    std::map<Argument, std::vector<std::size_t>> places_; ///< In each process's sequence, from 1.
    /// The place in the second process's sequence of the last message that both have delivered.
    std::vector<std::vector<std::size_t>> reached_;
};

class DeliveredByAll {
public:
    explicit DeliveredByAll(const Scenario& scenario) : deliveries_(scenario), known_(scenario) {}

    void input(const Observation& seen, const Call& call) {
        if (isMulticast(call)) {
            known_.add(seen, call.arguments[0]);
        }
    }

    std::optional<Breach> output(const Observation& seen, const Call& call) {
        known_.add(seen, call.arguments[0]);
        deliveries_.add(seen, call.arguments[0]);
        return {};
    }

    [[nodiscard]] std::optional<Breach> conclude(const std::vector<bool>& isUp) const {
        std::map<Argument, Witness> owed;
        for (std::size_t process = 0; process < isUp.size(); ++process) {
            for (const auto& [message, step] : known_.of(process)) {
                if (isUp[process]) {
                    owed.emplace(message, Witness{.process = process, .step = step});
                }
            }
        }
        for (const auto& [message, holder] : owed) {
            for (std::size_t process = 0; process < isUp.size(); ++process) {
                if (isUp[process] && !deliveries_.of(process).contains(message)) {
                    return Breach{.kind = Breach::Kind::NotDelivered,
                                  .processes = {process, holder.process},
                                  .values = {message},
                                  .steps = {holder.step}};
                }
            }
        }
        return {};
    }

    void summarise(Summary& summary) const {
        deliveries_.summarise(summary);
        known_.summarise(summary);
    }

private:
    Deliveries deliveries_;
    Deliveries known_; ///< Multicast or delivered.
};

} // namespace

ProblemKind multicastProblem() {
    return {.name = "multicast",
            .inputs = {{.name = "multicast", .parameters = {{.name = "m"}}, .isUnique = true}},
            .outputs = {{.name = "deliver", .parameters = {{.name = "m"}}}},
            .hints = {{.name = "held",
                       .parameters = {{.name = "m"},
                                      {.name = "PROCESS", .type = CallParameter::Type::Process},
                                      {.name = "number", .type = CallParameter::Type::Number}}},
                      {.name = "queued", .parameters = {{.name = "m"}}}},
            .properties = {propertyBy<DeliveredOnce>("once", {"multicast"}),
                           propertyBy<DeliveredInOrder<false>>("fifo", {"deliver"}),
                           propertyBy<DeliveredInOrder<true>>("causal", {"deliver"}),
                           propertyBy<DeliveredInOneOrder>("total"), propertyBy<DeliveredByAll>("all-delivered")}};
}

} // namespace lightcone::protocol
