#include "analysis/protocols/breaches.h"

#include "base/strings.h"
#include "base/tr.h"

namespace lightcone {
namespace faults {

struct RunNeverEnds {
    static QString words() {
        return fill(Tr::tr("The run does not end by itself. It was stopped after %1 timers with no new input; an "
                           "“until” line chooses its end."),
                    protocol::Run::mostIdleTimers);
    }
};

struct RunTooLong {
    Number steps;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The run was stopped after %1 steps, at the limit on its steps, messages, memory or work."),
                    steps);
    }
};

} // namespace faults

QString describe(const protocol::Breach& breach, const protocol::Scenario& scenario) {
    constexpr qsizetype longestValue = 80;
    const auto who = [&](std::size_t index) {
        return printable(fromUtf8(scenario.processes[breach.processes[index]].name));
    };
    const auto what = [&](std::size_t index) {
        return printable(fromUtf8(protocol::textOf(breach.values[index])).left(longestValue));
    };
    switch (breach.kind) {
        using enum protocol::Breach::Kind;
    case DeliveredTwice: return fill(Tr::tr("%1 delivers %2 twice."), who(0), what(0));
    case NeverMulticast: return fill(Tr::tr("%1 delivers %2, which nobody has multicast."), who(0), what(0));
    case DeliveredEarly:
        return fill(Tr::tr("%1 delivers %3 without %4, which %2 had before it multicast %3."), who(0), who(1), what(0),
                    what(1));
    case OppositeOrders:
        return fill(Tr::tr("%1 delivers %3 before %4, but %2 delivers %4 before %3."), who(0), who(1), what(0),
                    what(1));
    case NotDelivered: return fill(Tr::tr("%2 has %3, but %1 never delivers it."), who(0), who(1), what(0));
    case WrongTotal:
        return fill(Tr::tr("The snapshot %1 counts %2 tokens, but there are %3."), what(0), what(1), what(2));
    case NotDone: return fill(Tr::tr("%1 never finishes the snapshot %2."), who(0), what(0));
    case BothInside: return fill(Tr::tr("%1 enters while %2 is still inside."), who(0), who(1));
    case NotServed: return fill(Tr::tr("%1 asks to enter, and waits for ever."), who(0));
    case NamedNobody: return fill(Tr::tr("%1 never learns who leads."), who(0));
    case NamedOthers:
        return fill(Tr::tr("%1 takes %3 for the leader, but %2 takes %4."), who(0), who(1), who(2), who(3));
    case NamedTheDead: return fill(Tr::tr("%1 takes %2 for the leader, but %2 is down."), who(0), who(1));
    case DecidedApart: return fill(Tr::tr("%1 commits, but %2 aborts."), who(0), who(1));
    case CommitWithoutYes: return fill(Tr::tr("%1 commits without a yes from %2."), who(0), who(1));
    case Undecided: return fill(Tr::tr("%1 votes yes and never learns the decision, so it is blocked."), who(0));
    case TwoLeaders: return fill(Tr::tr("%1 and %2 both lead in term %3."), who(0), who(1), what(0));
    case TwoValues: break;
    }
    return fill(Tr::tr("At index %3, %1 commits %4 but %2 commits %5."), who(0), who(1), what(0), what(1), what(2));
}

QString stateOf(const protocol::PropertyVerdict& verdict) {
    if (!verdict.isJudged) {
        return Tr::tr("not judged");
    }
    return verdict.breach ? Tr::tr("broken") : Tr::tr("holds");
}

QString describeEnding(const protocol::Enactment& enactment) {
    if (enactment.run.ending == protocol::Run::Ending::AtUntil) {
        return fill(Tr::tr("The run is cut short at %1 ms, with more still to happen."),
                    enactment.scenario.until.value_or(0));
    }
    const std::optional<Cause> limit = limitReachedBy(enactment);
    return limit ? limit->sentence() : QString();
}

std::optional<Cause> limitReachedBy(const protocol::Enactment& enactment) {
    if (enactment.run.ending == protocol::Run::Ending::TooManyTimers) {
        return faults::RunNeverEnds{};
    }
    if (enactment.run.ending == protocol::Run::Ending::TooLong) {
        return faults::RunTooLong{.steps = enactment.run.steps.size()};
    }
    return std::nullopt;
}

} // namespace lightcone
