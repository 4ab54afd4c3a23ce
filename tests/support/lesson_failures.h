#pragma once

#include "import/open.h"
#include "script/scripts.h"
#include "window/teaching/lessons.h"

#include <lightcone/protocol/search/search.h>

#include <array>

namespace lightcone::testing {

/// The property that a lesson breaks, and the bounds within which a search can break it too.
struct LessonFailure {
    int lesson = 0;
    const char* property = nullptr;
    protocol::Bounds bounds;

    [[nodiscard]] protocol::SearchResult search() const {
        const auto enactment = openTrace(lessonPaths().at(lesson - 1)).value().execution.trace().enactment();
        return protocol::explore(enactment->scenario, *loadProtocol(enactment->script, enactment->scenario),
                                 {.bounds = bounds, .properties = {property}});
    }
};

inline constexpr std::array lessonFailures{
    LessonFailure{.lesson = 31, .property = "causal"},
    LessonFailure{.lesson = 32, .property = "all-delivered", .bounds = {.losses = 1}},
    LessonFailure{.lesson = 33, .property = "total"},
    LessonFailure{.lesson = 34, .property = "all-delivered"},
    LessonFailure{.lesson = 35, .property = "conserved"},
    LessonFailure{.lesson = 36, .property = "exclusion"},
    LessonFailure{.lesson = 37, .property = "all-served"},
    LessonFailure{.lesson = 38, .property = "agreement", .bounds = {.losses = 2, .timeouts = 3}},
    LessonFailure{.lesson = 39, .property = "all-decide", .bounds = {.timeouts = 1}},
    LessonFailure{.lesson = 40, .property = "agreement"},
    LessonFailure{.lesson = 41, .property = "one-leader"},
    LessonFailure{.lesson = 42, .property = "agreement"},
};

} // namespace lightcone::testing
