#include "analysis/practice/redrawn/ntp_task.h"

#include "analysis/marks.h"
#include "analysis/practice/redrawn/redrawn_task.h"
#include "base/tr.h"
#include "notation/reading/typed_vector.h"

#include <lightcone/causality/round_trips.h>
#include <lightcone/clocks/physical_stamps.h>
#include <lightcone/trace/operation_names.h>

#include <QRegularExpression>

#include <array>

namespace lightcone {
namespace {

enum class NtpQuantity : std::uint8_t { Offset, Delay };

/// An exchange's events and what the clocks read there, from T1 to T4.
struct NtpReadings {
    std::array<EventId, 4> events;
    NtpExchange times;
};

QString minusSigned(Millis value) {
    return asText(value).replace('-', "−");
}

class NtpTask final : public RedrawnTask {
public:
    NtpTask(AnalysisPtr bare, const NtpReadings& readings, NtpQuantity asked)
        : RedrawnTask(std::move(bare)), events_(readings.events), times_(readings.times), asked_(asked) {}

    [[nodiscard]] QString prompt(const Analysis& /*analysis*/) const override {
        return paragraphOf({given(), isOffset() ? Tr::tr("What offset does NTP estimate, in ms?")
                                                : Tr::tr("What is the round-trip delay, in ms?")});
    }
    [[nodiscard]] std::optional<Execution> figure(bool /*isAnswered*/) const override {
        Trace trace = truth().trace();
        const std::array times{times_.requestSent, times_.requestReceived, times_.replySent, times_.replyReceived};
        for (std::size_t index = 0; index < times.size(); ++index) {
            const std::string earlier(trace.label(events_.at(index), {}));
            trace.setLabel(events_.at(index),
                           earlier + (earlier.empty() ? "" : "\n") +
                               fill("T%1 = %2", index + 1, minusSigned(times.at(index))).toStdString());
        }
        return Execution::of(std::move(trace)).value();
    }
    [[nodiscard]] QString placeholder(const Analysis& /*analysis*/) const override { return Tr::tr("A number"); }
    [[nodiscard]] Fallible<Feedback> mark(const Analysis& /*analysis*/, const Attempt& given) const override {
        const Fallible<Millis> number = numberIn(given);
        if (!number) {
            return std::unexpected(number.error());
        }
        return *number == value() ? feedbackOn(Mistake::None, {sum()}, reason())
                                  : feedbackOn(Mistake::Unknown, {sum()}, paragraphOf({slipIn(*number), reason()}));
    }
    [[nodiscard]] QString hint(const Analysis& /*analysis*/, const Attempt& wrong) const override {
        if (QString slip = slipIn(numberIn(wrong).value_or(0)); !slip.isEmpty()) {
            return slip;
        }
        return isOffset() ? Tr::tr("T2 − T1 is the offset plus the way there, and T3 − T4 is the offset less the way "
                                   "back. NTP takes the two ways to be equal.")
                          : Tr::tr("How long did the client wait, and how much of that did the server take?");
    }
    [[nodiscard]] Printed printed(const Analysis& /*analysis*/) const override {
        return {.prompt = paragraphOf({given(), Tr::tr("What does NTP estimate?")}),
                .solution = minusSigned(value()),
                .blankLength = 10,
                .before = fill(Tr::tr("%1: %2"), isOffset() ? Tr::tr("Offset") : Tr::tr("Round-trip delay"), QString()),
                .after = " ms"};
    }
    [[nodiscard]] ClosedQuestion closed(const Analysis& analysis) const override {
        const Printed line = printed(analysis);
        ClosedQuestion::NumberLine blank = numberLine(line.before, value());
        blank.after = line.after;
        return {.prompt = line.prompt, .answer = ClosedQuestion::Numbers{blank}, .working = {sum(), reason()}};
    }

private:
    static Fallible<Millis> numberIn(const Attempt& given) {
        static const QRegularExpression unit(R"(\s*ms\s*$)");
        constexpr Range anyTime{.min = -anyStamp.max, .max = anyStamp.max};
        return readTypedNumber(QString(given.typed).remove(unit).replace("−", "-"), anyTime);
    }

    [[nodiscard]] bool isOffset() const { return asked_ == NtpQuantity::Offset; }
    [[nodiscard]] Millis value() const { return isOffset() ? times_.offset() : times_.delay(); }
    [[nodiscard]] Millis there() const { return times_.requestReceived - times_.requestSent; }
    [[nodiscard]] Millis back() const { return times_.replySent - times_.replyReceived; }
    [[nodiscard]] Millis wait() const { return times_.replyReceived - times_.requestSent; }
    [[nodiscard]] QString nameAt(std::size_t index) const {
        return truth().nameOf(truth().trace().processOf(events_.at(index)));
    }

    [[nodiscard]] QString given() const {
        const bool isWhole = (there() + back()) % 2 == 0;
        return paragraphOf(
            {fill(Tr::tr("%1 asks %2 for the time. T1 to T4 are each process’s own clock, in ms, and the "
                         "offset is how far %2 is ahead of %1."),
                  nameAt(0), nameAt(1)),
             isWhole ? QString() : Tr::tr("Round it down.")});
    }
    [[nodiscard]] QString sum() const {
        const auto term = [](Millis time) { return time < 0 ? '(' + minusSigned(time) + ')' : asText(time); };
        const QString result = marks::strong(minusSigned(value()) + " ms");
        return isOffset() ? fill("((T2 − T1) + (T3 − T4)) / 2 = (%1 + %2) / 2 %3 %4", minusSigned(there()),
                                 term(back()), QString((there() + back()) % 2 == 0 ? "=" : "≈"), result)
                          : fill("(T4 − T1) − (T3 − T2) = %1 − %2 = %3", minusSigned(wait()),
                                 term(times_.replySent - times_.requestReceived), result);
    }
    [[nodiscard]] QString reason() const {
        return isOffset() ? fill(Tr::tr("It is exact if both ways took equally long, and at most %1 ms wrong if not."),
                                 times_.errorBound())
                          : Tr::tr("Each difference is taken on one clock, so the offset drops out.");
    }
    /// Empty if no known slip gives that wrong number.
    [[nodiscard]] QString slipIn(Millis number) const {
        if (!isOffset()) {
            return number == wait() ? Tr::tr("You counted the time that the server took, too.") : QString();
        }
        if (number == -value()) {
            return Tr::tr("Mind the sign: the offset is positive if the server is ahead.");
        }
        if (number == there() + back()) {
            return Tr::tr("You forgot to halve the sum.");
        }
        return number == there() || number == back() ? Tr::tr("One way alone mixes the offset with that way’s delay.")
                                                     : QString();
    }

    std::array<EventId, 4> events_;
    NtpExchange times_;
    NtpQuantity asked_;
};

} // namespace

Execution generateExchange(std::uint64_t seed, PuzzleSize /*size*/, const Trace& course) {
    Dice dice = diceOfKind("ntp", seed);
    const auto between = [&](std::size_t least, std::size_t most) {
        return static_cast<Millis>(least + dice.below(most - least + 1));
    };
    const Millis start = between(100, 900) * 10;
    const Millis shorter = between(60, 120);
    const Millis longer = shorter + (2 * between(3, 30));
    const Millis service = between(30, 90);
    const Millis skew = between(40, 400);
    const bool isSlowThere = dice.below(2) == 0;
    const bool isAhead = dice.below(2) == 0;

    Trace trace;
    trace.preamble().notation.direction = course.preamble().notation.direction;
    const ProcessId client = trace.addProcess("C");
    const ProcessId server = trace.addProcess("S");
    trace.setClocks(server, {.skew = isAhead ? skew : -skew});
    const auto pass = [&](ProcessId from, ProcessId to, Millis sent, Millis takes) {
        const EventId sender = trace.addEvent(from);
        const EventId receiver = trace.addEvent(to);
        trace.setAt(sender, sent);
        trace.setAt(receiver, sent + takes);
        trace.addReceipt(trace.addMessage(sender), receiver);
        return receiver;
    };
    const Millis there = isSlowThere ? longer : shorter;
    pass(client, server, start, there);
    const EventId replied = pass(server, client, start + there + service, shorter + longer - there);
    trace.setOperations(replied, {{.name = std::string(ops::ntp), .arguments = {"step"}}});
    return Execution::of(std::move(trace)).value();
}

Tasks poseNtp(const Execution& execution, std::size_t count, std::uint64_t /*seed*/) {
    if (!isWorkable(execution) || !execution.trace().performs(ops::ntp)) {
        return {};
    }
    const AnalysisPtr bare = analyse(Execution::of(bareTrace(execution)).value());
    const PhysicalStamps clocks(execution);
    Tasks tasks;
    for (const auto& [replied, trip] : findRoundTrips(execution.trace(), execution.order())) {
        const NtpReadings readings{.events = {trip.requestSent, trip.requestReceived, trip.replySent, replied},
                                   .times = clocks.exchanges().at(replied)};
        for (const NtpQuantity asked : {NtpQuantity::Offset, NtpQuantity::Delay}) {
            tasks.push_back(std::make_shared<const NtpTask>(bare, readings, asked));
        }
    }
    tasks.resize(std::min(count, tasks.size()));
    return tasks;
}

} // namespace lightcone
