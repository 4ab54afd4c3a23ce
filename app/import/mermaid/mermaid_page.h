#pragma once

#include "base/fault.h"

#include <vector>

namespace lightcone {

/// Where a sequence diagram stands in a text, which may be a page of Markdown or HTML.
struct MermaidSpan {
    enum class Setting : std::uint8_t {
        Bare,       ///< After a line that only looks like an opening.
        PlainFence, ///< In a fence that does not say what it holds.
        Start,      ///< It opens the text.
        MermaidFence,
        Element,
    };

    Setting setting = Setting::Bare;
    qsizetype opening = 0; ///< Of the word `sequenceDiagram`.
    qsizetype start = 0;   ///< Just after that word.
    qsizetype end = 0;
    QString frontMatter;
};

std::vector<MermaidSpan> mermaidSpansIn(const QString& text);
/// The statements as Mermaid gets them: on the same lines, without a quotation's marks, HTML's escapes or directives.
QString mermaidBodyOf(const QString& text, const MermaidSpan& span);

} // namespace lightcone
