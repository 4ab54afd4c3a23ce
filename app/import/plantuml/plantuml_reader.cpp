#include "base/files.h"
#include "import/plantuml/plantuml_faults.h"
#include "import/plantuml/plantuml_statements.h"
#include "import/plantuml/plantuml_text.h"
#include "import/sequence/dialect.h"
#include "import/sequence/sequence_builder.h"
#include "notation/reading/scanner.h"

namespace lightcone {
namespace {

/// Gives statements to a diagram, and follows activations, which say whom a `return` answers.
class PlantUmlInterpreter {
public:
    explicit PlantUmlInterpreter(SequenceBuilder& diagram) : diagram_(&diagram) {}

    void add(const PlantUmlStatement& statement) {
        using enum PlantUmlStatement::Kind;
        const bool takesRow = statement.kind == Note || statement.kind == Message || statement.kind == Return;
        diagram_->moveTo(statement.offset, statement.isBeside || !takesRow);
        switch (statement.kind) {
        case Idle: break;
        case Comment: diagram_->addComment(statement.text); break;
        case Title: diagram_->setTitle(fromPlantUmlText(statement.text)); break;
        case Participant: declare(statement); break;
        case Note:
            diagram_->addNote(PlantUmlParticipant::idsIn(statement.parts.captured("ids")), statement.text);
            break;
        case Message: addMessage(statement); break;
        case Return: addReturn(statement); break;
        case Life:
            processIn(statement, "who");
            followLife(wordOf(statement));
            break;
        case AutoActivation: activatesItself_ = wordOf(statement) == "on"; break;
        case Block: followBlock(wordOf(statement), statement.offset); break;
        }
    }

private:
    struct Call {
        ProcessId from;
        ProcessId to;
    };

    static QString wordOf(const PlantUmlStatement& statement) { return statement.parts.captured("word").toLower(); }

    /// None if the statement lacks that part.
    ProcessId processIn(const PlantUmlStatement& statement, const QString& part) {
        if (!statement.parts.hasCaptured(part)) {
            return {};
        }
        const PlantUmlParticipant who = PlantUmlParticipant::in(statement.parts.captured(part));
        return diagram_->participant(who.id, who.shownName);
    }

    void declare(const PlantUmlStatement& statement) {
        const ProcessId process = processIn(statement, "who");
        if (!statement.text.isEmpty()) {
            diagram_->participant(PlantUmlParticipant::in(statement.parts.captured("who")).id, statement.text);
        }
        if (statement.parts.hasCaptured("order")) {
            diagram_->setOrder(process, statement.parts.captured("order").toInt());
        }
    }

    void addMessage(const PlantUmlStatement& statement) {
        const QRegularExpressionMatch& parts = statement.parts;
        const bool pointsBack = parts.hasCaptured("back") && !parts.hasCaptured("forth");
        const QString ends = parts.captured("tail") + parts.captured("head");
        SequenceEvents::Arrow arrow{.from = processIn(statement, "left"),
                                    .to = processIn(statement, "right"),
                                    .isLost =
                                        parts.captured(pointsBack ? "tail" : "head").contains('x', Qt::CaseInsensitive),
                                    .slant = ends.section('(', 1).section(')', 0, 0).toInt(),
                                    .text = statement.text};
        if (!arrow.from && !arrow.to) {
            throw ReadError(statement.offset, faults::BadPlantUml{.statement = parts.captured().left(60)});
        }
        for (const QString& id : PlantUmlParticipant::idsIn(parts.captured("copies"))) {
            arrow.copies.push_back(diagram_->participant(id));
        }
        if (pointsBack) {
            std::swap(arrow.from, arrow.to);
        }
        if (!parts.captured("style").contains("hidden", Qt::CaseInsensitive)) {
            diagram_->addArrow(arrow, parts.hasCaptured("back") && parts.hasCaptured("forth"));
        }
        last_ = {.from = arrow.from, .to = arrow.to};
        QString life = parts.captured("life").remove(' ');
        if (life.isEmpty() && activatesItself_ && !arrow.isLost) {
            life = parts.captured("shaft").count('-') > 1 ? "--" : "++";
        }
        followLife(life.left(2));
        followLife(life.mid(2));
    }

    void addReturn(const PlantUmlStatement& statement) {
        const std::optional<Call> call = calls_.empty() ? last_ : calls_.back();
        if (!call) {
            throw ReadError(statement.offset, faults::NothingToReturn{});
        }
        diagram_->addArrow({.from = call->to, .to = call->from, .text = statement.text});
        last_ = {.from = call->to, .to = call->from};
        followLife("--");
    }

    /// As in PlantUML, all participants share one stack.
    void followLife(const QString& word) {
        if ((word == "++" || word == "activate") && last_) {
            calls_.push_back(*last_);
        } else if ((word == "--" || word == "deactivate") && !calls_.empty()) {
            calls_.pop_back();
        }
    }

    void followBlock(const QString& keyword, qsizetype offset) {
        if (keyword != "else" && keyword != "also" && keyword != "end") {
            if (diagram_->openBlocks() == deepestPlantUml) {
                throw ReadError(offset, faults::BlocksTooDeep{.limit = deepestPlantUml});
            }
            diagram_->openBlock(keyword == "partition" ? "group" : keyword);
        } else if (diagram_->openBlocks() == 0) {
            throw ReadError(offset, faults::NeverOpened{.keyword = keyword});
        } else if (keyword == "end") {
            diagram_->closeBlock();
        }
    }

    SequenceBuilder* diagram_;
    std::optional<Call> last_;
    std::vector<Call> calls_; ///< The messages that began the open activations.
    bool activatesItself_ = false;
};

Execution readPlantUml(const QString& text, const PlantUmlSpan& span, const QString& file, Warnings& warnings) {
    SequenceBuilder diagram(
        {.fromText = fromPlantUmlText, .fromName = fromPlantUmlName, .beforeStamps = plantUmlBeforeStamps}, text,
        {.line = 1, .column = 1}, file, warnings);
    return diagram.build([&] {
        const PlantUmlPreprocessor::Warn warn = std::bind_front(&SequenceBuilder::warn, &diagram);
        PlantUmlPreprocessor lines(span.lines, warn);
        PlantUmlInterpreter interpreter(diagram);
        diagram.moveTo(span.opening);
        for (auto statement = nextStatement(lines, warn); statement; statement = nextStatement(lines, warn)) {
            interpreter.add(*statement);
        }
    });
}

bool isOnlyInSequences(const PlantUmlStatement& statement) {
    using enum PlantUmlStatement::Kind;
    return statement.kind == Life || statement.kind == Return ||
           (statement.kind == Participant && statement.parts.captured().startsWith("participant"));
}

/// Every UML diagram opens with `@startuml`, so its kind shows only in the first statement that others do not share.
std::optional<ReadError> signOfAnotherKind(const PlantUmlSpan& span) {
    if (span.kind != "uml") {
        return ReadError(span.opening, faults::OtherPlantUml{.statement = "@start" + span.kind});
    }
    const PlantUmlPreprocessor::Warn ignore = [](const Cause&, qsizetype) {};
    PlantUmlPreprocessor lines(span.lines, ignore);
    try {
        auto statement = nextStatement(lines, ignore);
        while (statement && !isOnlyInSequences(*statement)) {
            statement = nextStatement(lines, ignore);
        }
    } catch (const ReadError& error) {
        return error.fault.cause.is<faults::OtherPlantUml>() ? std::optional(error) : std::nullopt;
    }
    return std::nullopt;
}

Certainty claimPlantUml(const QString& start) {
    Certainty claim = Certainty::None;
    if (!start.contains("uml", Qt::CaseInsensitive) && !start.contains("@start")) { // Spares a log the scan.
        return claim;
    }
    for (const PlantUmlSpan& span : plantUmlSpansIn(start, false)) {
        if (span.isCertain || span.kind == "uml") {
            claim = std::max(claim, span.isCertain ? Certainty::ByOpening : Certainty::ByOneLine);
        }
    }
    return claim;
}

std::vector<FoundDiagram> findPlantUml(const QString& text, bool isOwn) {
    std::vector<FoundDiagram> diagrams;
    std::optional<ReadError> refusal;
    for (const PlantUmlSpan& span : plantUmlSpansIn(text, isOwn)) {
        if (const std::optional<ReadError> sign = signOfAnotherKind(span)) {
            refusal = refusal.value_or(*sign);
        } else {
            diagrams.push_back({.opening = span.opening, .read = std::bind_front(readPlantUml, text, span)});
        }
    }
    if (diagrams.empty() && refusal) {
        throw FaultError({.cause = refusal->fault.cause, .place = placeOf(text, refusal->offset)});
    }
    return diagrams;
}

} // namespace

Dialect plantUmlDialect() {
    return {.endings = {"puml", "plantuml", "pu", "iuml", "wsd"}, .claim = claimPlantUml, .find = findPlantUml};
}

} // namespace lightcone
