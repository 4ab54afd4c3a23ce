#pragma once

#include <lightcone/protocol/scenario.h>

#include <memory>
#include <span>

namespace lightcone::protocol {

/// What a problem sees of one step: its input if it had one, with crashes and restarts among them, and its outputs.
struct Observation {
    std::size_t process = 0;
    std::optional<Call> input;
    std::vector<Call> outputs;
    std::size_t step = 0; ///< Only for a breach to point at.
};

/// How a property fails, as facts. Each kind's comment says what the fields hold, in order.
struct Breach {
    enum class Kind : std::uint8_t {
        DeliveredTwice,   ///< The process; the message.
        NeverMulticast,   ///< The process; the message.
        DeliveredEarly,   ///< The process and the sender; the message, and the one that it overtook.
        OppositeOrders,   ///< Two processes; two messages, as the first delivers them.
        NotDelivered,     ///< The process that lacks it and one that has it; the message.
        WrongTotal,       ///< No process; the snapshot, the tokens in it and the tokens that there are.
        NotDone,          ///< The process; the snapshot.
        BothInside,       ///< The one that enters and the one that is inside.
        NotServed,        ///< The process.
        NamedNobody,      ///< The process.
        NamedOthers,      ///< Two processes, then the leader that each named.
        NamedTheDead,     ///< A process, then the leader that it named.
        DecidedApart,     ///< One that commits and one that aborts.
        CommitWithoutYes, ///< One that commits and one that has not voted yes.
        Undecided,        ///< The process.
        TwoLeaders,       ///< Two processes; the term.
        TwoValues,        ///< Two processes; the index, and the value that each commits.
    };

    Kind kind = Kind::DeliveredTwice;
    std::vector<std::size_t> processes;
    std::vector<Argument> values;
    std::vector<std::size_t> steps; ///< Those that show it.
};

/// Follows one property through a run.
class Judge {
public:
    virtual ~Judge() = default;

    /// A breach that this step makes. After one, the judge is not asked again.
    virtual std::optional<Breach> observe(const Observation& seen) = 0;
    /// A breach that shows once nothing is left to happen.
    [[nodiscard]] virtual std::optional<Breach> conclude(const std::vector<bool>& /*isUp*/) const { return {}; }

    [[nodiscard]] virtual std::unique_ptr<Judge> clone() const = 0;
    /// Two judges of a property with equal summaries give the same verdicts from here on.
    [[nodiscard]] virtual std::string summary() const = 0;

protected:
    Judge() = default;
    Judge(const Judge&) = default;
    Judge& operator=(const Judge&) = default;
};

struct Property {
    std::string_view name;
    bool isFinal = false; ///< It is judged at the end, so a run that is cut short has no verdict on it.
    std::unique_ptr<Judge> (*judge)(const Scenario& scenario) = nullptr;
    /// The inputs and outputs that can hide a breach by coming sooner, before what another process does. A search is
    /// free to move any other step forwards.
    std::vector<std::string_view> racing;
};

struct CallParameter {
    /// A balance is a number that may be negative.
    enum class Type : std::uint8_t { Value, Number, Balance, Process, Choice };

    std::string_view name;
    Type type = Type::Value;
    std::vector<std::string_view> choices;
};

struct CallForm {
    std::string_view name;
    std::vector<CallParameter> parameters;
    bool isUnique = false; ///< A scenario may not give it twice with the same arguments.
};

/// Something that a process asks for, is granted and must give back. The problem gives `release` as long after `grant`
/// as the request's one argument says, and holds that process's next request until then.
struct Tenure {
    std::string_view request;
    std::string_view grant;
    std::string_view release;
};

/// One row of the table of problems: what is asked, and what must hold.
struct ProblemKind {
    std::string_view name;
    std::vector<CallForm> inputs; ///< That a scenario may give, besides crashes and restarts.
    std::vector<CallForm> outputs;
    std::vector<CallForm> hints;
    std::vector<Property> properties;
    std::optional<Tenure> tenure;

    /// Null if it has none of that name. Crashes and restarts count as inputs.
    [[nodiscard]] const CallForm* findInput(std::string_view wanted) const;
    [[nodiscard]] const CallForm* findOutput(std::string_view wanted) const;
    [[nodiscard]] const Property* findProperty(std::string_view wanted) const;
};

std::span<const ProblemKind> problemKinds();
/// Null if there is none.
const ProblemKind* findProblemKind(std::string_view name);
/// The call has the form's arguments. Numbers are not negative, and processes are among that many.
bool fits(const Call& call, const CallForm& form, std::size_t processes);

} // namespace lightcone::protocol
