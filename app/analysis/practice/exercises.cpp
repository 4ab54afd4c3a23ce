#include "analysis/practice/exercises.h"

#include "analysis/practice/concurrency_task.h"
#include "analysis/practice/cut_task.h"
#include "analysis/practice/relation_task.h"
#include "analysis/practice/stamp_tasks.h"

#include <array>

namespace lightcone {
namespace {

constexpr std::array allExerciseKinds = {
    ExerciseKind{.key = "lamport",
                 .title = [] { return Tr::tr("Fill in Lamport stamps"); },
                 .pose = poseLamportStamps,
                 .clock = "lamport",
                 .perRound = 60},
    ExerciseKind{.key = "vector",
                 .title = [] { return Tr::tr("Fill in vector stamps"); },
                 .pose = poseVectorStamps,
                 .clock = "vector",
                 .perRound = 60},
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
};

} // namespace

std::span<const ExerciseKind> exerciseKinds() {
    return allExerciseKinds;
}

} // namespace lightcone
