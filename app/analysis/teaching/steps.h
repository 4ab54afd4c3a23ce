#pragma once

#include "analysis/clocks/clock_column.h"

namespace lightcone {

/// One stop of a walkthrough.
struct Step {
    std::size_t played = 0;         ///< How many of the timeline's events are shown.
    EventId event;                  ///< The last of them; none in the opening.
    bool isFirstSight = false;      ///< The event appears at this step, and is not just talked about further.
    const Remark* remark = nullptr; ///< Into the trace.
    std::vector<EventId> named;     ///< The events that the remark's references name, of those that are shown.

    [[nodiscard]] bool asks() const { return remark != nullptr && remark->kind == RemarkKind::Question; }
};

/// The opening, then each event with its first note, and a step more for each further remark.
class Steps {
public:
    explicit Steps(const Analysis& analysis);

    [[nodiscard]] std::size_t size() const { return size_; }
    Step operator[](std::size_t index) const;
    /// The step at which that many events have first been played.
    [[nodiscard]] std::size_t indexOf(std::size_t played) const;

private:
    /// Only events with further remarks have one, so a long log costs nothing.
    struct Pause {
        std::size_t played = 0;
        std::size_t index = 0;
        std::size_t length = 0;
    };

    const Analysis* analysis_;
    std::vector<Pause> pauses_;
    std::size_t size_;
};

/// What is said at a step. The parts may hold marks.
struct Narration {
    QString headline;
    QStringList details;
    QString remark;
};

/// `withheld` leaves out all that a class is to predict.
Narration narrate(const Analysis& analysis, const Step& step, const Clocks& clocks, bool withheld = false);
/// The verdict on a pair, for where there is no panel to show it.
Narration narrate(const Analysis& analysis, EventId a, EventId b, bool withheld, const Clocks& clocks = {});

} // namespace lightcone
