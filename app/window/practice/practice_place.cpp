#include "window/practice/practice_place.h"

#include "window/practice/puzzle_fields.h"

#include <QCryptographicHash>
#include <QSettings>

#include <algorithm>

namespace lightcone {

PracticePlace PracticePlace::recalled() {
    QSettings settings;
    settings.beginGroup("practice");
    const auto number = [&](const char* key, qulonglong usual = 0) { return settings.value(key, usual).toULongLong(); };
    const std::string key = settings.value("exercise").toString().toStdString();
    const auto kinds = exerciseKinds();
    const auto kind = std::ranges::find(kinds, key, &ExerciseKind::key);
    const bool isKnown = kind != kinds.end();
    return {.exercise = isKnown ? static_cast<std::size_t>(kind - kinds.begin()) : 0,
            .isGenerated = settings.value("generated", true).toBool(),
            .seed = number("seed", randomSeed()),
            .round = number("round"),
            .size = {.processes = number("processes", PuzzleSize().processes),
                     .events = number("events", PuzzleSize().events)},
            .puzzle = isKnown ? settings.value("puzzle").toString().toLatin1() : QByteArray(),
            .progress = {.index = number("question"),
                         .right = number("right"),
                         .hinted = number("hinted"),
                         .hasMissed = settings.value("missed").toBool()}};
}

void PracticePlace::remember() const {
    QSettings settings;
    settings.beginGroup("practice");
    const auto number = [&](const char* key, qulonglong value) { settings.setValue(key, value); };
    settings.setValue("exercise", fromUtf8(exerciseKinds()[exercise].key));
    settings.setValue("generated", isGenerated);
    number("seed", seed);
    number("round", round);
    number("processes", size.processes);
    number("events", size.events);
    settings.setValue("puzzle", QString::fromLatin1(puzzle));
    number("question", progress.index);
    number("right", progress.right);
    number("hinted", progress.hinted);
    settings.setValue("missed", progress.hasMissed);
}

QByteArray digestOf(const Execution& puzzle) {
    constexpr std::size_t mostRead = 200;
    const Timeline& timeline = puzzle.timeline();
    const auto events = timeline.events();
    QByteArray shape = QByteArray::number(static_cast<qulonglong>(events.size()));
    for (const EventId event : events.first(std::min(events.size(), mostRead))) {
        shape += ';' + QByteArray::number(static_cast<qulonglong>(puzzle.order().lane(event)));
        puzzle.order().forEachCause(event, [&](EventId cause) {
            shape += ',' + QByteArray::number(static_cast<qulonglong>(timeline.rank(cause)));
        });
    }
    return QCryptographicHash::hash(shape, QCryptographicHash::Sha1).toHex();
}

} // namespace lightcone
