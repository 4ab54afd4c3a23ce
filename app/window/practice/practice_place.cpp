#include "window/practice/practice_place.h"

#include "window/practice/puzzle_fields.h"

#include <QCryptographicHash>
#include <QSettings>

#include <algorithm>

namespace lightcone {

namespace {

/// A letter for each of `TaskResult`.
constexpr std::string_view resultLetters = "rhw";

/// Earlier versions kept only how many there were of each.
std::vector<TaskResult> recalledResults(const QSettings& settings) {
    constexpr uint mostQuestions = 1000;
    const auto number = [&](const char* key) { return std::min(settings.value(key).toUInt(), mostQuestions); };
    const QString counted =
        (QString(number("right"), 'r') + QString(number("hinted"), 'h')).leftJustified(number("question"), 'w', true);
    std::vector<TaskResult> results;
    for (const char letter : settings.value("results", counted).toString().toLatin1()) {
        results.push_back(static_cast<TaskResult>(std::min(resultLetters.find(letter), resultLetters.size() - 1)));
    }
    return results;
}

Scorecard recalledScores(const QSettings& settings) {
    Scorecard scores;
    for (const ExerciseKind& kind : exerciseKinds()) {
        const QStringList counts = settings.value("scores/" + fromUtf8(kind.key)).toString().split(' ');
        const Scorecard::Row row{.kind = &kind,
                                 .asked = counts.value(0).toUShort(),
                                 .right = counts.value(1).toUShort(),
                                 .hinted = counts.value(2).toUShort()};
        if (row.asked > 0 && row.right + row.hinted <= row.asked) {
            scores.set(row);
        }
    }
    return scores;
}

QByteArray shapeOfPuzzle(const Execution& puzzle) {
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
    return shape;
}

} // namespace

PracticePlace PracticePlace::recalled() {
    QSettings settings;
    settings.beginGroup("practice");
    const auto number = [&](const char* key, qulonglong usual = 0) { return settings.value(key, usual).toULongLong(); };
    return {.exercise = settings.value("exercise").toString().toStdString(),
            .isGenerated = settings.value("generated", true).toBool(),
            .seed = number("seed", randomSeed()),
            .round = number("round"),
            .size = {.processes = number("processes", PuzzleSize().processes),
                     .events = number("events", PuzzleSize().events)},
            .puzzle = settings.value("puzzle").toString().toLatin1(),
            .progress = {.results = recalledResults(settings), .hasMissed = settings.value("missed").toBool()},
            .scores = recalledScores(settings)};
}

void PracticePlace::remember() const {
    QSettings settings;
    settings.beginGroup("practice");
    const auto number = [&](const char* key, qulonglong value) { settings.setValue(key, value); };
    settings.setValue("exercise", fromUtf8(exercise));
    settings.setValue("generated", isGenerated);
    number("seed", seed);
    number("round", round);
    number("processes", size.processes);
    number("events", size.events);
    settings.setValue("puzzle", QString::fromLatin1(puzzle));
    QString letters;
    for (const TaskResult result : progress.results) {
        letters += resultLetters[std::to_underlying(result)];
    }
    settings.setValue("results", letters);
    settings.setValue("missed", progress.hasMissed);
    for (const auto& [kind, asked, right, hinted] : scores.rows()) {
        settings.setValue("scores/" + fromUtf8(kind->key), fill("%1 %2 %3", asked, right, hinted));
    }
}

QByteArray digestOf(const Round& round) {
    QByteArray shape;
    for (std::size_t index = 0; index < round.size(); ++index) {
        const PosedTask& posed = round[index];
        if (index == 0 || posed.kind != round[index - 1].kind ||
            &posed.puzzle.trace() != &round[index - 1].puzzle.trace()) {
            shape += shapeOfPuzzle(posed.puzzle);
        }
    }
    return QCryptographicHash::hash(shape, QCryptographicHash::Sha1).toHex();
}

} // namespace lightcone
