#pragma once

#include <QString>

#include <vector>

namespace lightcone {

/// Trimmed, and never empty.
struct PlantUmlLine {
    QString text;
    qsizetype offset = 0; ///< In the file. What a macro gives has the offset of its call.
};

/// A diagram of any kind in a text, which may be a page of Markdown.
struct PlantUmlSpan {
    qsizetype opening = 0;
    QString kind = "uml";   ///< The word after `@start`.
    bool isCertain = false; ///< It opens the text or a fence, so its opening is no label in a log.
    std::vector<PlantUmlLine> lines;
};

/// The lines come without `/' '/` comments, and joined where one ends in a backslash. In a fence that names PlantUML,
/// and in a text that `isOwn`, `@startuml` may be left out.
std::vector<PlantUmlSpan> plantUmlSpansIn(const QString& text, bool isOwn);

} // namespace lightcone
