#include "import/plantuml/plantuml_preprocessor.h"

#include "import/plantuml/plantuml_faults.h"
#include "import/sequence/sequence_faults.h"
#include "notation/reading/scanner.h"

#include <QRegularExpression>

#include <ranges>

namespace lightcone {

PlantUmlPreprocessor::PlantUmlPreprocessor(const std::vector<PlantUmlLine>& lines, Warn warn) : warn_(std::move(warn)) {
    waiting_.reserve(lines.size());
    for (const PlantUmlLine& line : std::views::reverse(lines)) {
        waiting_.push_back({.line = line});
    }
}

std::optional<PlantUmlLine> PlantUmlPreprocessor::next() {
    static const QRegularExpression directive(R"(^!\h*+[a-zA-Z_$])");
    while (!waiting_.empty()) {
        const Waiting taken = take();
        const PlantUmlLine& line = taken.line;
        if (line.text.contains(directive)) {
            obey(line);
        } else if (!isSkipping()) {
            const std::optional<QString> expansion =
                line.text.startsWith('\'') ? std::nullopt : macros_.expandOnce(line);
            if (!expansion) {
                return line;
            }
            putBack(*expansion, taken);
        }
    }
    if (!conditions_.empty()) {
        throw ReadError(conditions_.back().offset, faults::NeverClosed{.opening = "!if", .closing = "!endif"});
    }
    return std::nullopt;
}

PlantUmlPreprocessor::Waiting PlantUmlPreprocessor::take() {
    Waiting taken = std::move(waiting_.back());
    waiting_.pop_back();
    return taken;
}

void PlantUmlPreprocessor::putBack(const QString& expansion, const Waiting& call) {
    if (call.depth == deepestPlantUml) {
        throw ReadError(call.line.offset, faults::BlocksTooDeep{.limit = deepestPlantUml});
    }
    const QStringList lines = expansion.split('\n');
    for (const QString& line : std::views::reverse(lines)) {
        if (const QString text = line.trimmed(); !text.isEmpty()) {
            waiting_.push_back({.line = {.text = text, .offset = call.line.offset}, .depth = call.depth + 1});
        }
    }
}

void PlantUmlPreprocessor::obey(const PlantUmlLine& line) {
    static const QRegularExpression assignment(R"(^!\h*+(?:(?:global|local)\h++)?(\$?\w++)\h*+(\?)?=\h*+(.*+))");
    static const QRegularExpression form(R"(^!\h*+(?:(?:unquoted|final)\h++)*+(\w*+)\h*+(.*+))");
    static const QStringList branching{"if", "ifdef", "ifndef", "elseif", "else", "endif"};
    static const QStringList defining{"define", "definelong", "procedure", "function"};
    static const QStringList idle{"pragma", "theme",       "startsub", "endsub",   "log",
                                  "assert", "dump_memory", "option",   "endwhile", "endfor"};
    const QRegularExpressionMatch match = form.match(line.text);
    const QString keyword = match.captured(1).toLower();
    const PlantUmlLine rest{.text = match.captured(2), .offset = line.offset};
    if (branching.contains(keyword)) {
        branch(keyword, rest);
    } else if (isSkipping() || idle.contains(keyword)) {
        return;
    } else if (const QRegularExpressionMatch set = assignment.match(line.text); set.hasMatch()) {
        if (!set.hasCaptured(2) || !macros_.has(set.captured(1))) {
            assign(set.captured(1), {.text = set.captured(3), .offset = line.offset});
        }
    } else if (defining.contains(keyword)) {
        define(keyword, rest);
    } else if (keyword == "undef") {
        macros_.undefine(rest.text);
    } else if (keyword.startsWith("include") || keyword == "import") {
        lacksFile_ = true;
        warn_(faults::NotIncluded{.file = rest.text}, line.offset);
    } else if (keyword == "while" || keyword == "foreach") {
        warn_(faults::LoopOnce{.keyword = '!' + keyword}, line.offset);
    } else {
        throw ReadError(line.offset, faults::BadPlantUml{.statement = line.text.left(60)});
    }
}

void PlantUmlPreprocessor::branch(const QString& keyword, const PlantUmlLine& rest) {
    if (keyword.startsWith("if")) {
        if (std::ssize(conditions_) == deepestPlantUml) {
            throw ReadError(rest.offset, faults::BlocksTooDeep{.limit = deepestPlantUml});
        }
        conditions_.push_back({.offset = rest.offset, .isSettled = isSkipping()});
    } else if (conditions_.empty()) {
        throw ReadError(rest.offset, faults::NeverOpened{.keyword = '!' + keyword});
    }
    if (keyword == "endif") {
        conditions_.pop_back();
        return;
    }
    Condition& condition = conditions_.back();
    condition.holds = !condition.isSettled && holds(keyword, rest);
    condition.isSettled = condition.isSettled || condition.holds;
}

bool PlantUmlPreprocessor::holds(const QString& keyword, const PlantUmlLine& condition) {
    if (keyword == "else") {
        return true;
    }
    if (keyword.endsWith("def")) {
        return macros_.has(condition.text) == (keyword == "ifdef");
    }
    const std::optional<bool> truth = macros_.truthOf(condition.text);
    if (!truth) {
        warn_(faults::AssumedTrue{.condition = condition.text}, condition.offset);
    }
    return truth.value_or(true);
}

void PlantUmlPreprocessor::define(const QString& keyword, const PlantUmlLine& rest) {
    static const QRegularExpression form(R"re(^(\$?\w++)(?:\(((?:"[^"]*+"|[^)"])*+)\))?\h*+(.*+))re");
    const QRegularExpressionMatch match = form.match(rest.text);
    if (!match.hasMatch()) {
        throw ReadError(rest.offset, faults::BadPlantUml{.statement = '!' + keyword + ' ' + rest.text.left(60)});
    }
    const bool isOneLine = keyword == "define" || match.captured(3).contains("return");
    const QString body = isOneLine ? match.captured(3) : bodyOf(keyword, rest.offset);
    // Before there were procedures, a function with no result was one.
    if (keyword == "function" && (isOneLine || body.contains("!return"))) {
        warn_(faults::NotComputed{.expression = match.captured(1)}, rest.offset);
    } else {
        macros_.define(match.captured(1), match.hasCaptured(2) ? std::optional(match.captured(2)) : std::nullopt, body);
    }
}

QString PlantUmlPreprocessor::bodyOf(const QString& keyword, qsizetype offset) {
    static const QRegularExpression end(R"(^!\h*+end\h*+(?:definelong|procedure|function)\b)",
                                        QRegularExpression::CaseInsensitiveOption);
    QStringList lines;
    while (!waiting_.empty()) {
        const QString line = take().line.text;
        if (line.contains(end)) {
            return lines.join('\n');
        }
        lines << line;
    }
    throw ReadError(offset, faults::NeverClosed{.opening = '!' + keyword, .closing = "!end" + keyword});
}

void PlantUmlPreprocessor::assign(const QString& name, const PlantUmlLine& value) {
    const auto opened = [](const QString& text) {
        return text.count('{') + text.count('[') - text.count('}') - text.count(']');
    };
    if (const std::optional<QString> known = macros_.valueOf(value.text)) {
        macros_.define(name, std::nullopt, macros_.expand({.text = *known, .offset = value.offset}));
        return;
    }
    // JSON may go on for several lines.
    for (qsizetype depth = opened(value.text); depth > 0; depth += opened(take().line.text)) {
        if (waiting_.empty()) {
            throw ReadError(value.offset, faults::NeverClosed{.opening = "{", .closing = "}"});
        }
    }
    macros_.undefine(name);
    warn_(faults::NotComputed{.expression = name}, value.offset);
}

} // namespace lightcone
