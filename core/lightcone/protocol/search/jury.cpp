#include <lightcone/protocol/search/jury.h>

namespace lightcone::protocol::search {

Jury::Jury(const Scenario& scenario, std::vector<const Property*> properties, const Reactions& reactions)
    : properties_(std::move(properties)), reactions_(&reactions), allowance_(&reactions.allowance()),
      observations_(*allowance_), summaries_(*allowance_), states_(allowance_), next_(*allowance_) {
    Judges judges;
    for (const Property* property : properties_) {
        judges.push_back(property->judge(scenario));
    }
    idOf(std::move(judges));
}

Id Jury::idOf(Id process, Id input, Ids outputs) {
    std::vector<Id> row{process, input};
    row.insert(row.end(), outputs.begin(), outputs.end());
    const Id id = observations_.intern(row);
    if (id == races_.size()) {
        races_.push_back(std::ranges::any_of(Ids(row).subspan(1), [&](Id call) {
            return call != noId && std::ranges::any_of(properties_, [&](const Property* property) {
                       return std::ranges::count(property->racing, reactions_->call(call).name) > 0;
                   });
        }));
    }
    return id;
}

const Property* Jury::brokenAtEnd(Id state, const std::vector<bool>& isUp) const {
    for (std::size_t index = 0; index < properties_.size(); ++index) {
        if (properties_[index]->isFinal && states_[state][index]->conclude(isUp)) {
            return properties_[index];
        }
    }
    return nullptr;
}

Observation Jury::observationOf(Id id) const {
    const Ids row = observations_[id];
    Observation seen{.process = row[0]};
    if (row[1] != noId) {
        seen.input = reactions_->call(row[1]);
    }
    for (const Id output : row.subspan(2)) {
        seen.outputs.push_back(reactions_->call(output));
    }
    return seen;
}

Id Jury::judge(Id state, Id observation) {
    allowance_->spend(20 * properties_.size());
    const Observation seen = observationOf(observation);
    Judges judges;
    for (const std::unique_ptr<Judge>& judge : states_[state]) {
        judges.push_back(judge->clone());
        const std::optional<Breach> breach = judges.back()->observe(seen);
        if (breach) {
            return firstBroken + static_cast<Id>(judges.size() - 1);
        }
    }
    return idOf(std::move(judges));
}

Id Jury::idOf(Judges judges) {
    std::string summaries;
    for (const std::unique_ptr<Judge>& judge : judges) {
        const std::string summary = judge->summary();
        summaries += std::to_string(summary.size()) + ':' + summary;
    }
    const Id id = summaries_.intern(std::span(summaries));
    if (id == states_.size()) {
        // A judge cannot say how large it is, but keeps a node of a tree for every few letters of its summary.
        allowance_->charge((200 * judges.size()) + (24 * summaries.size()));
        states_.push_back(std::move(judges));
    }
    return id;
}

} // namespace lightcone::protocol::search
