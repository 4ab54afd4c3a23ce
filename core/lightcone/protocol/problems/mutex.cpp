#include <lightcone/protocol/problems/problems.h>

namespace lightcone::protocol {
namespace {

constexpr Tenure criticalSection{.request = "request", .grant = "enter", .release = "leave"};

class OneInside {
public:
    explicit OneInside(const Scenario& /*scenario*/) {}

    void input(const Observation& seen, const Call& call) {
        if (inside_ && inside_->process == seen.process) {
            entries_ -= call.name == criticalSection.release ? 1 : 0;
            entries_ = call.name == crashInput ? 0 : entries_;
            inside_ = entries_ > 0 ? inside_ : std::nullopt;
        }
    }

    std::optional<Breach> output(const Observation& seen, const Call& /*call*/) {
        if (inside_ && inside_->process != seen.process) {
            return Breach{.kind = Breach::Kind::BothInside,
                          .processes = {seen.process, inside_->process},
                          .steps = {inside_->step, seen.step}};
        }
        inside_ = Witness::of(seen);
        ++entries_;
        return {};
    }

    /// Entries that answer no request never leave, and more of them change nothing.
    void summarise(Summary& summary) const {
        summary << (inside_ ? inside_->process + 1 : 0) << std::min<std::size_t>(entries_, 3);
    }

private:
    std::optional<Witness> inside_;
    std::size_t entries_ = 0; ///< That have not left.
};

class AllServed {
public:
    explicit AllServed(const Scenario& /*scenario*/) {}

    void input(const Observation& seen, const Call& call) {
        if (call.name == criticalSection.request) {
            waiting_[seen.process] = seen.step;
        } else if (call.name == crashInput) {
            waiting_.erase(seen.process);
        }
    }

    std::optional<Breach> output(const Observation& seen, const Call& /*call*/) {
        waiting_.erase(seen.process);
        return {};
    }

    /// Whoever is down is not waiting.
    [[nodiscard]] std::optional<Breach> conclude(const std::vector<bool>& /*isUp*/) const {
        if (waiting_.empty()) {
            return {};
        }
        const auto [process, step] = *waiting_.begin();
        return Breach{.kind = Breach::Kind::NotServed, .processes = {process}, .steps = {step}};
    }

    void summarise(Summary& summary) const {
        for (const auto& [process, step] : waiting_) {
            summary << process;
        }
    }

private:
    std::map<std::size_t, std::size_t> waiting_;
};

} // namespace

ProblemKind mutexProblem() {
    return {.name = "mutex",
            .inputs = {{.name = criticalSection.request,
                        .parameters = {{.name = "ms", .type = CallParameter::Type::Number}}}},
            .outputs = {{.name = criticalSection.grant}},
            .properties = {propertyBy<OneInside>("exclusion", {criticalSection.release, crashInput}),
                           propertyBy<AllServed>("all-served")},
            .tenure = criticalSection};
}

} // namespace lightcone::protocol
