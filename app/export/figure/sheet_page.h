#pragma once

#include "analysis/practice/section.h"
#include "export/figure/figure.h"

/// What the one-page sheet and the booklet have in common.
namespace lightcone::paper {

enum class Copy : std::uint8_t { Student, Key };

inline constexpr QRectF a4(0, 0, 793.7, 1122.5);
inline constexpr double sectionGap = 14;
inline constexpr double largestDiagram = 1.3;

/// What the head and the margins leave.
QRectF bodyOf(const QRectF& page);
/// The size at which the scene is printed in that room, where 1 is its own.
double scaleIn(const Scene& scene, const QRectF& room);
Scene lineOf(double size, std::vector<Run> runs);
/// From the left of the room, and smaller if it is too long.
void addLine(Scene& scene, const Scene& line, const QRectF& room);
/// Laid out to suit a room of that shape.
Scene diagramOf(const AnalysisPtr& analysis, const std::optional<Cut>& cut, QSizeF room);

struct Head {
    std::size_t number = 0;
    std::uint64_t seed = 0; ///< Only a key shows it.
    QString topic;
    Copy copy = Copy::Student;
};

Figure headedPage(const QRectF& frame, const Head& head);
/// The trace's own title, or else that one.
QString topicOf(const Analysis& analysis, const QString& usual);

/// Tasks in a row that have the same prompt.
struct PrintedQuestion {
    QString prompt;
    QString blanks; ///< Filled in, on a key.
    Tasks tasks;
};

std::vector<PrintedQuestion> printedQuestions(const Tasks& tasks, const Analysis& analysis, Copy copy);

} // namespace lightcone::paper
