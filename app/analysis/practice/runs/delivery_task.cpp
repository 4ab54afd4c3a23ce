#include "analysis/practice/runs/delivery_task.h"

#include "analysis/practice/runs/random_runs.h"
#include "analysis/practice/runs/run_figure.h"
#include "base/tr.h"

namespace lightcone {
namespace {

/// A message that has reached a process. The numbers are steps.
struct Arrival {
    protocol::Argument message;
    std::size_t multicast = 0;
    std::size_t arrives = 0;
    std::optional<std::size_t> delivered;
    std::vector<std::size_t> awaited; ///< The multicasts that must go before it, and have not when it arrives.
    std::vector<std::size_t> offered; ///< The events of its process to choose from, from its arrival on.
};

bool promises(const RunFigure& figure, const char* property) {
    return std::ranges::count(figure.enactment().claims.promises, property) > 0;
}

protocol::Call deliveryOf(const protocol::Argument& message) {
    return {.name = "deliver", .arguments = {message}};
}

const protocol::Argument& messageOf(const RunFigure& figure, std::size_t multicast) {
    return figure.run().steps[multicast].stimulus.arguments.front();
}

std::optional<std::size_t> deliveryAt(const RunFigure& figure, std::size_t process, std::size_t multicast) {
    const protocol::Call delivery = deliveryOf(messageOf(figure, multicast));
    for (std::size_t index = 0; index < figure.run().steps.size(); ++index) {
        const protocol::Step& step = figure.run().steps[index];
        if (step.process == process && std::ranges::count(step.calls<protocol::Output>(), delivery) > 0) {
            return index;
        }
    }
    return std::nullopt;
}

/// None if the protocol does other than the rule that it promises, since the rule is all that a student is told.
std::optional<Arrival> arrivalAt(const RunFigure& figure, std::size_t arrives, std::size_t multicast) {
    constexpr std::size_t mostOffered = 6;
    constexpr std::size_t never = std::numeric_limits<std::size_t>::max();
    const auto& steps = figure.run().steps;
    const std::size_t process = steps[arrives].process;
    const std::size_t sender = steps[multicast].process;
    Arrival arrival{.message = messageOf(figure, multicast),
                    .multicast = multicast,
                    .arrives = arrives,
                    .delivered = deliveryAt(figure, process, multicast)};
    std::size_t ready = arrives;
    for (std::size_t earlier = 0; earlier < multicast; ++earlier) {
        const bool goesFirst =
            figure.isInput(earlier, "multicast") &&
            (steps[earlier].process == sender ||
             (promises(figure, "causal") && deliveryAt(figure, sender, earlier).value_or(never) < multicast));
        if (const std::size_t at = goesFirst ? deliveryAt(figure, process, earlier).value_or(never) : 0; at > arrives) {
            arrival.awaited.push_back(earlier);
            ready = std::max(ready, at);
        }
    }
    for (std::size_t later = arrives; later < steps.size() && arrival.offered.size() < mostOffered; ++later) {
        if (steps[later].process == process) {
            arrival.offered.push_back(later);
        }
    }
    const bool isFair =
        ready == arrival.delivered.value_or(never) && (ready == never || ready <= arrival.offered.back());
    return isFair ? std::optional(arrival) : std::nullopt;
}

std::vector<Arrival> arrivalsIn(const RunFigure& figure) {
    std::vector<Arrival> arrivals;
    std::set<std::pair<std::size_t, std::size_t>> seen;
    for (std::size_t step = 0; step < figure.run().steps.size(); ++step) {
        const std::optional<std::size_t> sender = figure.senderOf(step);
        if (!sender || !figure.isInput(*sender, "multicast")) {
            continue;
        }
        const bool isFirstCopy = seen.emplace(*sender, figure.run().steps[step].process).second;
        if (auto arrival = isFirstCopy ? arrivalAt(figure, step, *sender) : std::nullopt) {
            arrivals.push_back(std::move(*arrival));
        }
    }
    return arrivals;
}

class DeliveryTask final : public RunTask {
public:
    DeliveryTask(RunFigurePtr figure, Disclosure before, Disclosure after, Arrival arrival)
        : RunTask(std::move(figure), std::move(before), std::move(after)), arrival_(std::move(arrival)) {}

    [[nodiscard]] QString prompt(const Analysis& analysis) const override {
        return paragraphOf({rule(), fill(Tr::tr("%1 reaches %2 at %3. When is it delivered?"), message(),
                                         who(analysis, arrival_.arrives), run().nameOf(arrival_.arrives))});
    }
    [[nodiscard]] Setup setup() const override { return {.spotlight = run().enactment().events[arrival_.arrives]}; }
    [[nodiscard]] std::vector<Choice> choices(const Analysis& /*analysis*/) const override {
        std::vector<Choice> all;
        all.reserve(arrival_.offered.size() + 1);
        for (const std::size_t step : arrival_.offered) {
            all.push_back({.key = run().nameOf(step), .title = run().nameOf(step)});
        }
        all.push_back({.key = "never", .title = Tr::tr("Never")});
        return all;
    }
    [[nodiscard]] Fallible<Feedback> mark(const Analysis& analysis, const Attempt& given) const override {
        const bool isRight = given.choice < arrival_.offered.size()
                                 ? arrival_.delivered == arrival_.offered[given.choice]
                                 : !arrival_.delivered;
        const QString process = who(analysis, arrival_.arrives);
        return feedbackOn(isRight ? Mistake::None : Mistake::Unknown,
                          {arrival_.delivered ? fill(Tr::tr("%1 delivers %2 at %3."), process, message(),
                                                     run().nameOf(*arrival_.delivered))
                                              : fill(Tr::tr("%1 never delivers %2."), process, message())},
                          reason(analysis));
    }
    [[nodiscard]] QString hint(const Analysis& analysis, const Attempt& /*wrong*/) const override {
        return fill(isCausal() ? Tr::tr("What had %1 multicast or delivered before %2? See when %3 has all of that.")
                               : Tr::tr("Only what %1 itself multicast before %2 counts. See when %3 has all of that."),
                    who(analysis, arrival_.multicast), run().nameOf(arrival_.multicast),
                    who(analysis, arrival_.arrives));
    }
    [[nodiscard]] Printed printed(const Analysis& analysis) const override {
        return {.prompt = paragraphOf({rule(), Tr::tr("At which event is each message delivered?")}),
                .solution = arrival_.delivered ? run().nameOf(*arrival_.delivered) : Tr::tr("Never"),
                .blankLength = 8,
                .before =
                    fill(Tr::tr("%1 at %2:", "a message at a process"), message(), who(analysis, arrival_.arrives)) +
                    ' '};
    }
    [[nodiscard]] ClosedQuestion closed(const Analysis& analysis) const override {
        const Printed line = printed(analysis);
        // Never is the last choice.
        const auto right = static_cast<std::size_t>(
            std::ranges::find_if(arrival_.offered, [&](std::size_t step) { return step == arrival_.delivered; }) -
            arrival_.offered.begin());
        return {
            .prompt = line.prompt,
            .answer =
                ClosedQuestion::Choices{{.label = line.before, .options = titlesOf(choices(analysis)), .right = right}},
            .working = {paragraphOf(workingOf(mark(analysis, {.choice = right}).value()))}};
    }

private:
    static QString shown(const protocol::Argument& message) { return printable(fromUtf8(protocol::textOf(message))); }
    [[nodiscard]] QString message() const { return shown(arrival_.message); }
    [[nodiscard]] bool isCausal() const { return promises(run(), "causal"); }
    [[nodiscard]] QString who(const Analysis& analysis, std::size_t step) const {
        return analysis.laneName(run().run().steps[step].process);
    }
    [[nodiscard]] QString rule() const {
        return isCausal() ? Tr::tr("The multicast is causal, and a sender delivers its own message at once.")
                          : Tr::tr("The multicast is FIFO, and a sender delivers its own message at once.");
    }

    [[nodiscard]] QString reason(const Analysis& analysis) const {
        const QString sender = who(analysis, arrival_.multicast);
        if (arrival_.awaited.empty()) {
            return fill(
                isCausal()
                    ? Tr::tr("It lacks nothing that %1 had multicast or delivered before %2, so there is no wait.")
                    : Tr::tr("It lacks nothing that %1 had multicast before %2. FIFO order waits for no other sender."),
                sender, message());
        }
        QStringList awaited;
        for (const std::size_t multicast : arrival_.awaited) {
            awaited << shown(messageOf(run(), multicast));
        }
        return fill(isCausal() ? Tr::tr("%1 is held back for %2, which %3 had multicast or delivered before it.")
                               : Tr::tr("%1 is held back for %2, which %3 had multicast before it."),
                    message(), listOf(awaited), sender);
    }

    Arrival arrival_;
};

/// Causal order must ask for more than FIFO order would, and FIFO order must let through what causal order would not.
bool tellsOrdersApart(const RunFigure& figure, const Arrival& arrival) {
    const auto& steps = figure.run().steps;
    const std::size_t sender = steps[arrival.multicast].process;
    for (std::size_t earlier = 0; earlier < arrival.multicast; ++earlier) {
        if (figure.isInput(earlier, "multicast") && steps[earlier].process != sender &&
            deliveryAt(figure, sender, earlier) < arrival.multicast &&
            deliveryAt(figure, steps[arrival.arrives].process, earlier) > arrival.arrives) {
            return true;
        }
    }
    return false;
}

bool holdsMessagesBack(const Execution& run) {
    const RunFigure figure(run.trace());
    const std::vector<Arrival> arrivals = arrivalsIn(figure);
    const auto isHeld = [](const Arrival& arrival) { return !arrival.awaited.empty(); };
    const auto tells = [&](const Arrival& arrival) { return tellsOrdersApart(figure, arrival); };
    return std::ranges::count_if(arrivals, isHeld) >= 2 && std::ranges::any_of(arrivals, tells);
}

constexpr std::size_t multicasters = 3;

std::vector<protocol::Input> randomMulticasts(Dice& dice) {
    std::vector<protocol::Input> inputs;
    for (const char* message : {"w", "x", "y", "z"}) {
        inputs.push_back({.process = dice.below(multicasters), .call = {.name = "multicast", .arguments = {message}}});
    }
    return inputs;
}

} // namespace

Execution generateMulticasts(std::uint64_t seed, PuzzleSize /*size*/, const Trace& course) {
    return randomRun({.protocol = seed % 2 == 1 ? "causal-multicast" : "fifo-multicast",
                      .stage = {.processes = letteredProcesses(multicasters), .channels = protocol::Channels::Any},
                      .inputs = randomMulticasts,
                      .isWorthSolving = holdsMessagesBack,
                      .traffic = RunRecipe::Traffic::Broadcasts},
                     seed, course);
}

Tasks poseDeliveries(const Execution& execution, std::size_t count, std::uint64_t seed) {
    const RunFigurePtr figure = RunFigure::of(execution, "multicast");
    if (!figure || promises(*figure, "total") || (!promises(*figure, "causal") && !promises(*figure, "fifo"))) {
        return {};
    }
    std::vector<Arrival> arrivals = arrivalsIn(*figure);
    Dice(seed).shuffle(arrivals);
    // Those that are held back are asked about first, and the last event of a line leaves least to choose from.
    std::ranges::stable_sort(arrivals, {}, [](const Arrival& arrival) {
        return std::pair(arrival.awaited.empty(), arrival.offered.size() == 1);
    });
    arrivals.resize(std::min(count, arrivals.size()));
    std::ranges::sort(arrivals, {}, &Arrival::arrives);
    Tasks tasks;
    Disclosure told;
    for (const Arrival& arrival : arrivals) {
        Disclosure before = told;
        told.looks.insert(arrival.arrives);
        if (arrival.delivered) {
            told.outputs.emplace(*arrival.delivered, deliveryOf(arrival.message));
        }
        told.isTotal = tasks.size() + 1 == arrivals.size();
        tasks.push_back(std::make_shared<const DeliveryTask>(figure, std::move(before), told, arrival));
    }
    return tasks;
}

} // namespace lightcone
