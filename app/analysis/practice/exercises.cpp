#include "analysis/practice/exercises.h"

#include "analysis/practice/concurrency_task.h"
#include "analysis/practice/cut_task.h"
#include "analysis/practice/relation_task.h"
#include "analysis/practice/runs/delivery_task.h"
#include "analysis/practice/runs/entry_task.h"
#include "analysis/practice/runs/snapshot_task.h"
#include "analysis/practice/stamp_tasks.h"

#include <array>

namespace lightcone {
namespace {

constexpr std::array allExerciseKinds = {
    ExerciseKind{.key = "lamport",
                 .title = [] { return Tr::tr("Fill in Lamport stamps"); },
                 .pose = poseLamportStamps,
                 .clock = "lamport",
                 .perRound = 60,
                 .perSheet = 40,
                 .isTabulated = true},
    ExerciseKind{.key = "vector",
                 .title = [] { return Tr::tr("Fill in vector stamps"); },
                 .pose = poseVectorStamps,
                 .clock = "vector",
                 .perRound = 60,
                 .perSheet = 40,
                 .isTabulated = true},
    // Vectors would give a relation away, while Lamport stamps only tempt.
    ExerciseKind{.key = "relation",
                 .title = [] { return Tr::tr("Relate two events"); },
                 .pose = poseRelations,
                 .form = AnswerForm::Chosen,
                 .clock = "lamport",
                 .perSheet = 4},
    ExerciseKind{.key = "concurrent",
                 .title = [] { return Tr::tr("Find concurrent events"); },
                 .pose = poseConcurrentSets,
                 .form = AnswerForm::Picked,
                 .clock = "lamport",
                 .perSheet = 1},
    ExerciseKind{.key = "cut",
                 .title = [] { return Tr::tr("Judge a cut"); },
                 .pose = poseCuts,
                 .form = AnswerForm::Chosen,
                 .perSheet = 1},
    ExerciseKind{.key = "delivery",
                 .title = [] { return Tr::tr("When is each message delivered?"); },
                 .pose = poseDeliveries,
                 .generate = generateMulticasts,
                 .problem = "multicast",
                 .form = AnswerForm::Chosen,
                 .perSheet = 12},
    ExerciseKind{.key = "snapshot",
                 .title = [] { return Tr::tr("What does this snapshot record?"); },
                 .pose = poseRecords,
                 .generate = generateSnapshot,
                 .problem = "snapshot",
                 .perRound = 20,
                 .perSheet = 20},
    ExerciseKind{.key = "entry",
                 .title = [] { return Tr::tr("Who enters next?"); },
                 .pose = poseEntries,
                 .generate = generateRequests,
                 .problem = "mutex",
                 .form = AnswerForm::Chosen,
                 .perRound = 12,
                 .perSheet = 12},
};

} // namespace

std::span<const ExerciseKind> exerciseKinds() {
    return allExerciseKinds;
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
