#pragma once

#include "analysis/analysis.h"
#include "analysis/verdicts/claim.h"

#include <QJsonValue>
#include <QRectF>

#include <array>
#include <charconv>

namespace lightcone {

/// A stamp in UTF-8, with the part that is the event's own marked. Reused from event to event.
struct StampText {
    std::string words;
    std::size_t ownStart = 0;
    std::size_t ownEnd = 0;
    bool isAlarming = false;

    void clear() {
        words.clear();
        ownStart = ownEnd = 0;
        isAlarming = false;
    }
    void append(std::integral auto number) {
        std::array<char, 24> digits{};
        words.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
    }
};

constexpr std::size_t digitsIn(Count number) {
    std::size_t digits = 1;
    for (; number >= 10; number /= 10) {
        ++digits;
    }
    return digits;
}

/// A stretch of true time that a clock draws along an event's lane.
struct TimeSpan {
    enum class Kind : std::uint8_t { Interval, Wait };
    Kind kind = Kind::Interval;
    Millis from = 0;
    Millis to = 0;
};

/// A block of a stamp's small picture, in a unit square whose y runs down.
struct SketchBlock {
    QRectF rect;
    bool isOwn = false;
};

/// An event whose work another has undone.
struct Casualty {
    EventId event;
    EventId rival;
    EventId since; ///< Where that first happens.
};

/// What one clock reads at every event of one execution. Threads share it, so it never changes once it is made;
/// what is worked out later belongs in `Analysis::get`.
class ClockColumn {
public:
    explicit ClockColumn(const Analysis& analysis) : analysis_(&analysis) {}
    Q_DISABLE_COPY_MOVE(ClockColumn)
    virtual ~ClockColumn() = default;

    /// Appends the stamp, in the trace's notation.
    virtual void write(EventId event, StampText& text) const = 0;
    /// Appends what a diagram shows of it.
    virtual void writeBrief(EventId event, StampText& text) const { write(event, text); }
    [[nodiscard]] virtual QJsonValue json(EventId event) const = 0;
    /// `json` as compact text, which a wide stamp writes directly.
    [[nodiscard]] virtual std::string jsonBytes(EventId event) const;
    /// How the stamp is worked out, with what changed marked.
    [[nodiscard]] virtual QString arithmetic(EventId event) const = 0;
    /// What the two stamps say of their events' order, and whether that is so. The arrows say `relation`.
    [[nodiscard]] virtual Claim claim(EventId a, EventId b, Relation relation) const = 0;
    /// What is wrong with a delivery by this clock, in a few words, or nothing. A lost message has no receiver.
    [[nodiscard]] virtual QString objection(EventId /*sender*/, EventId /*receiver*/) const { return {}; }
    [[nodiscard]] virtual std::vector<TimeSpan> spans(EventId /*event*/) const { return {}; }
    [[nodiscard]] virtual std::vector<SketchBlock> sketch(EventId /*event*/) const { return {}; }
    [[nodiscard]] virtual std::span<const Casualty> casualties() const { return {}; }
    /// A quick summary that is equal for two stamps on one lane only if they are equally wide. 0 promises nothing.
    [[nodiscard]] virtual std::size_t shape(EventId /*event*/) const { return 0; }

    [[nodiscard]] QString text(EventId event) const;

protected:
    [[nodiscard]] const Analysis& analysis() const { return *analysis_; }

private:
    const Analysis* analysis_;
};

/// One row of the table of clocks, which the menus, the command line and the diagram all read.
struct ClockKind {
    std::string_view key;    ///< For `--clocks` and JSON.
    std::string_view prefix; ///< Stands before the stamp on a diagram.
    bool isCarried = true;   ///< Messages take its stamps along.
    bool isPhysical = false; ///< It depends on the processes' physical clocks.
    bool hasSketch = false;
    bool ordersEvents = true; ///< It makes claims about which came first, as the data's value does not.
    QString (*title)();
    const ClockColumn& (*column)(const Analysis& analysis);
    /// The trace holds something that only this clock shows.
    bool (*isImplied)(const Trace& trace) = nullptr;
    /// Null if it can be shown on any trace.
    bool (*fits)(const Trace& trace) = nullptr;

    [[nodiscard]] bool suits(const Trace& trace) const { return fits == nullptr || fits(trace); }
};

/// Some of `clockKinds()`, in the order in which they are shown.
using Clocks = std::vector<const ClockKind*>;

std::span<const ClockKind> clockKinds();
const ClockKind* findClock(std::string_view key);
Clocks defaultClocks();
/// Those that the trace asks to be shown with, or else the default ones and those that it implies.
Clocks openingClocks(const Trace& trace);
/// After an edit: with the clocks that it has made implied, and without those that no longer suit.
Clocks clocksAfter(const Clocks& clocks, const Trace& before, const Trace& after);
/// None but the default ones order events.
bool areBasic(const Clocks& clocks);

} // namespace lightcone
