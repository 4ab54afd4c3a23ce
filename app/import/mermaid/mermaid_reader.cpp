#include "base/files.h"
#include "import/mermaid/mermaid_faults.h"
#include "import/mermaid/mermaid_page.h"
#include "import/mermaid/mermaid_statements.h"
#include "import/mermaid/mermaid_text.h"
#include "import/sequence/dialect.h"
#include "import/sequence/sequence_builder.h"
#include "notation/reading/scanner.h"

namespace lightcone {
namespace {

void addMermaidMessage(const MermaidStatement& message, SequenceBuilder& diagram) {
    SequenceEvents::Arrow arrow{.from = diagram.participant(message.ids.front()),
                                .to = diagram.participant(message.ids.back()),
                                .isLost = message.word.endsWith('x'),
                                .text = message.text};
    if (message.word.endsWith('-')) { // Its half of a head is on the left.
        std::swap(arrow.from, arrow.to);
    }
    diagram.addArrow(arrow, message.word.startsWith('<'));
}

void followMermaidBlock(const MermaidStatement& block, SequenceBuilder& diagram) {
    const QString& keyword = block.word;
    if (keyword != "else" && keyword != "and" && keyword != "option" && keyword != "end") {
        diagram.openBlock(keyword);
    } else if (diagram.openBlocks() == 0) {
        throw ReadError(block.offset, faults::BadMermaid{.statement = keyword});
    } else if (keyword == "end") {
        diagram.closeBlock();
    }
}

void addMermaidStatement(const MermaidStatement& statement, SequenceBuilder& diagram) {
    using Kind = MermaidStatement::Kind;
    diagram.moveTo(statement.offset);
    switch (statement.kind) {
    case Kind::Idle: break;
    case Kind::Comment: diagram.addComment(statement.text); break;
    case Kind::Title: diagram.setTitle(fromMermaidText(statement.text)); break;
    case Kind::Participant: diagram.participant(statement.ids.front(), statement.text); break;
    case Kind::Note: diagram.addNote(statement.ids, statement.text); break;
    case Kind::Message: addMermaidMessage(statement, diagram); break;
    case Kind::Block: followMermaidBlock(statement, diagram); break;
    }
}

Execution readMermaid(const QString& text, const MermaidSpan& span, const QString& file, Warnings& warnings) {
    const QString body = mermaidBodyOf(text, span);
    SequenceBuilder diagram(
        {.fromText = fromMermaidText, .fromName = fromMermaidName, .beforeStamps = mermaidBeforeStamps}, body,
        placeOf(text, span.start), file, warnings);
    diagram.setTitle(yamlValue(span.frontMatter, "title"));
    return diagram.build([&] {
        MermaidStatements statements(body, [&](const QString& id) { return diagram.isParticipant(id); });
        for (auto statement = statements.next(); statement; statement = statements.next()) {
            addMermaidStatement(*statement, diagram);
        }
    });
}

Certainty claimMermaid(const QString& start) {
    Certainty claim = Certainty::None;
    for (const MermaidSpan& span : mermaidSpansIn(start)) {
        const bool isCertain =
            span.setting != MermaidSpan::Setting::Bare && span.setting != MermaidSpan::Setting::PlainFence;
        claim = std::max(claim, isCertain ? Certainty::ByOpening : Certainty::ByOneLine);
    }
    return claim;
}

std::vector<FoundDiagram> findMermaid(const QString& text, bool /*isOwn*/) {
    std::vector<FoundDiagram> diagrams;
    for (const MermaidSpan& span : mermaidSpansIn(text)) {
        diagrams.push_back({.opening = span.opening, .read = std::bind_front(readMermaid, text, span)});
    }
    return diagrams;
}

} // namespace

Dialect mermaidDialect() {
    return {.endings = {"mmd", "mermaid"}, .claim = claimMermaid, .find = findMermaid};
}

} // namespace lightcone
