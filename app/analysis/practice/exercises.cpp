#include "analysis/practice/exercises.h"

#include "analysis/practice/concurrency_task.h"
#include "analysis/practice/cut_task.h"
#include "analysis/practice/redrawn/arrows_task.h"
#include "analysis/practice/redrawn/cut_list_task.h"
#include "analysis/practice/redrawn/hybrid_task.h"
#include "analysis/practice/redrawn/ntp_task.h"
#include "analysis/practice/redrawn/order_task.h"
#include "analysis/practice/redrawn/siblings_task.h"
#include "analysis/practice/redrawn/wrong_stamp_task.h"
#include "analysis/practice/relation_task.h"
#include "analysis/practice/runs/delivery_task.h"
#include "analysis/practice/runs/entry_task.h"
#include "analysis/practice/runs/snapshot_task.h"
#include "analysis/practice/stamp_tasks.h"

#include <algorithm>
#include <array>

namespace lightcone {
namespace {

constexpr Telltales asDrawn{.arrows = true, .outputs = true};

constexpr std::array allExerciseKinds = {
    ExerciseKind{.key = "lamport",
                 .title = [] { return Tr::tr("Fill in Lamport stamps"); },
                 .pose = poseLamportStamps,
                 .clock = "lamport",
                 .perRound = 60,
                 .perSheet = 40,
                 .perFigure = 40,
                 .isTabulated = true,
                 .shows = asDrawn,
                 .hides = {.stamps = true}},
    ExerciseKind{.key = "vector",
                 .title = [] { return Tr::tr("Fill in vector stamps"); },
                 .pose = poseVectorStamps,
                 .clock = "vector",
                 .perRound = 60,
                 .perSheet = 40,
                 .perFigure = 40,
                 .isTabulated = true,
                 .shows = asDrawn,
                 .hides = {.stamps = true}},
    // Vectors would give a relation away, while Lamport stamps only tempt.
    ExerciseKind{.key = "relation",
                 .title = [] { return Tr::tr("Relate two events"); },
                 .pose = poseRelations,
                 .form = AnswerForm::Chosen,
                 .clock = "lamport",
                 .perSheet = 4,
                 .perFigure = 12,
                 .shows = asDrawn,
                 .hides = {.stamps = true}},
    ExerciseKind{.key = "concurrent",
                 .title = [] { return Tr::tr("Find concurrent events"); },
                 .pose = poseConcurrentSets,
                 .form = AnswerForm::Picked,
                 .clock = "lamport",
                 .perFigure = 3,
                 .shows = asDrawn,
                 .hides = {.stamps = true}},
    ExerciseKind{.key = "cut",
                 .title = [] { return Tr::tr("Judge a cut"); },
                 .pose = poseCuts,
                 .form = AnswerForm::Chosen,
                 .shows = asDrawn},
    ExerciseKind{.key = "delivery",
                 .title = [] { return Tr::tr("When is each message delivered?"); },
                 .pose = poseDeliveries,
                 .generate = generateMulticasts,
                 .hasOwnSize = true,
                 .problem = "multicast",
                 .form = AnswerForm::Chosen,
                 .perSheet = 12,
                 .perFigure = 40,
                 .hides = {.outputs = true}},
    ExerciseKind{.key = "snapshot",
                 .title = [] { return Tr::tr("What does this snapshot record?"); },
                 .pose = poseRecords,
                 .generate = generateSnapshot,
                 .hasOwnSize = true,
                 .problem = "snapshot",
                 .perRound = 20,
                 .perSheet = 20,
                 .perFigure = 40,
                 .hides = {.outputs = true}},
    ExerciseKind{.key = "entry",
                 .title = [] { return Tr::tr("Who enters next?"); },
                 .pose = poseEntries,
                 .generate = generateRequests,
                 .hasOwnSize = true,
                 .problem = "mutex",
                 .form = AnswerForm::Chosen,
                 .perRound = 12,
                 .perSheet = 12,
                 .perFigure = 40,
                 .hides = {.outputs = true}},
    ExerciseKind{.key = "arrows",
                 .title = [] { return Tr::tr("Rebuild the arrows"); },
                 .pose = poseArrows,
                 .generate = generateArrowPuzzle,
                 .form = AnswerForm::Named,
                 .shows = {.stamps = true},
                 .hides = {.arrows = true}},
    ExerciseKind{.key = "wrong",
                 .title = [] { return Tr::tr("Find the wrong stamp"); },
                 .pose = poseWrongStamp,
                 .generate = generateStampedPuzzle,
                 .form = AnswerForm::Named,
                 .shows = {.arrows = true, .stamps = true},
                 .hides = {.stamps = true}},
    ExerciseKind{.key = "order",
                 .title = [] { return Tr::tr("Give a valid order"); },
                 .pose = poseOrder,
                 .generate = generateOrderPuzzle,
                 .form = AnswerForm::Named,
                 .hides = {.arrows = true}},
    ExerciseKind{.key = "cuts",
                 .title = [] { return Tr::tr("List the consistent cuts"); },
                 .pose = poseCutList,
                 .generate = generateCutPuzzle,
                 .hasOwnSize = true,
                 .form = AnswerForm::Listed},
    ExerciseKind{.key = "ntp",
                 .title = [] { return Tr::tr("NTP’s offset and delay"); },
                 .pose = poseNtp,
                 .generate = generateExchange,
                 .hasOwnSize = true,
                 .perSheet = 2,
                 .perFigure = 2},
    ExerciseKind{.key = "hlc",
                 .title = [] { return Tr::tr("Fill in HLC stamps"); },
                 .pose = poseHybridStamps,
                 .generate = generateSkewedPuzzle,
                 .perRound = 40,
                 .perSheet = 40,
                 .perFigure = 40},
    ExerciseKind{.key = "siblings",
                 .title = [] { return Tr::tr("Siblings after a merge"); },
                 .pose = poseSiblings,
                 .generate = generateWrites,
                 .form = AnswerForm::Picked,
                 .perSheet = 2,
                 .perFigure = 4},
};

} // namespace

std::span<const ExerciseKind> exerciseKinds() {
    return allExerciseKinds;
}

const ExerciseKind* findExercise(std::string_view key) {
    const auto* kind = std::ranges::find(allExerciseKinds, key, &ExerciseKind::key);
    return kind != allExerciseKinds.end() ? kind : nullptr;
}

std::vector<const ExerciseKind*> protocolExercises() {
    std::vector<const ExerciseKind*> kinds;
    for (const ExerciseKind& kind : allExerciseKinds) {
        if (!kind.problem.empty()) {
            kinds.push_back(&kind);
        }
    }
    return kinds;
}

} // namespace lightcone
