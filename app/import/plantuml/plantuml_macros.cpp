#include "import/plantuml/plantuml_macros.h"

#include "import/plantuml/plantuml_faults.h"
#include "import/plantuml/replacing.h"
#include "notation/reading/scanner.h"

namespace lightcone {
namespace {

const QRegularExpression& macroName() {
    static const QRegularExpression name(R"((?:##)?(\$\w++|(?<=\\n)\w++|(?<![\w\\])\w++)(?:##)?)");
    return name;
}

/// Splits at the signs that stand outside quotes and brackets.
QStringList partsBetween(const QString& text, QChar sign) {
    QStringList parts{QString()};
    bool isQuoted = false;
    int depth = 0;
    for (const QChar character : text) {
        isQuoted = isQuoted != (character == u'"');
        depth += isQuoted ? 0 : static_cast<int>(character == u'(') - static_cast<int>(character == u')');
        if (character == sign && !isQuoted && depth == 0) {
            parts.append(QString());
        } else {
            parts.back() += character;
        }
    }
    for (QString& part : parts) {
        part = part.trimmed();
    }
    return parts;
}

std::optional<QString> insideQuotes(const QString& text) {
    const bool isQuoted = text.size() > 1 && (text.front() == u'"' || text.front() == u'\'') &&
                          text.indexOf(text.front(), 1) == text.size() - 1;
    return isQuoted ? std::optional(text.sliced(1).chopped(1)) : std::nullopt;
}

} // namespace

void PlantUmlMacros::define(const QString& name, const std::optional<QString>& parameters, const QString& body) {
    macros_.insert(
        name, {.parameters = parameters ? std::optional(partsBetween(*parameters, u',')) : std::nullopt, .body = body});
}

std::optional<QString> PlantUmlMacros::expandOnce(const PlantUmlLine& line) {
    static const QRegularExpression brackets(R"re(\(((?:"[^"]*+"|[^()"]++|\((?:"[^"]*+"|[^()"]++)*+\))*+)\))re");
    if (macros_.isEmpty()) {
        return std::nullopt;
    }
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& name : macroName().globalMatch(line.text)) {
        const auto macro = macros_.constFind(name.captured(1));
        if (macro == macros_.cend() || name.capturedStart() < done) {
            continue;
        }
        const QRegularExpressionMatch call =
            macro->parameters ? brackets.match(line.text, name.capturedEnd(), QRegularExpression::NormalMatch,
                                               QRegularExpression::AnchorAtOffsetMatchOption |
                                                   QRegularExpression::DontCheckSubjectStringMatchOption)
                              : name;
        if (call.hasMatch()) {
            result += line.text.sliced(done, name.capturedStart() - done) +
                      bodyFor(*macro, partsBetween(call.captured(1), u','), line.offset);
            done = call.capturedEnd();
        }
    }
    result += line.text.sliced(done);
    if (result == line.text) {
        return std::nullopt;
    }
    spend(line.text.size(), line.offset);
    return result;
}

QString PlantUmlMacros::expand(PlantUmlLine line) {
    for (int depth = 0; depth <= deepestPlantUml; ++depth) {
        const std::optional<QString> expanded = expandOnce(line);
        if (!expanded) {
            return line.text;
        }
        line.text = *expanded;
    }
    throw ReadError(line.offset, faults::BlocksTooDeep{.limit = deepestPlantUml});
}

QString PlantUmlMacros::bodyFor(const Macro& macro, const QStringList& arguments, qsizetype offset) {
    QHash<QString, QString> values;
    const QStringList parameters = macro.parameters.value_or(QStringList());
    for (qsizetype index = 0; index < parameters.size(); ++index) {
        const QString name = parameters[index].section('=', 0, 0).trimmed();
        const QString given = arguments.value(index);
        const QString value = given.isEmpty() ? parameters[index].section('=', 1).trimmed() : given;
        values.insert(name, valueOf(value).value_or(value));
    }
    spend(macro.body.size() + parameters.size(), offset);
    return replacing(macro.body, macroName(), [&](const QRegularExpressionMatch& name) {
        spend(values.value(name.captured(1)).size(), offset);
        return values.value(name.captured(1), name.captured());
    });
}

void PlantUmlMacros::spend(qsizetype characters, qsizetype offset) {
    constexpr qsizetype mostCharacters = 4'000'000;
    spent_ += characters;
    if (spent_ > mostCharacters) {
        throw ReadError(offset, faults::MacrosTooLong{.limit = mostCharacters});
    }
}

std::optional<QString> PlantUmlMacros::valueOf(const QString& expression) const {
    static const QRegularExpression number(R"(^-?\d++$)");
    static const QHash<QString, QString> constants{{"%true()", "1"}, {"%false()", "0"}, {"true", "1"}, {"false", "0"}};
    constexpr qsizetype longestValue = 10'000;
    const QStringList terms = partsBetween(expression, u'+');
    QString value;
    for (const QString& term : terms) {
        const QString known = macros_.contains(term) ? macros_.value(term).body : constants.value(term, term);
        const std::optional<QString> string = insideQuotes(term);
        const bool isNumber = !string && known.contains(number);
        const bool isPlain = isNumber ? terms.size() == 1 : string || macros_.contains(term);
        if (!isPlain || value.size() + known.size() > longestValue) {
            return std::nullopt;
        }
        value += string.value_or(known);
    }
    return value;
}

std::optional<bool> PlantUmlMacros::truthOf(const QString& condition) const {
    static const QRegularExpression comparison(R"(^([^=!]++)([=!])=(.++)$)");
    static const QRegularExpression existence(R"re(^(%not\()?%(?:variable|function)_exists\("([^"]*+)"\)(?(1)\))$)re");
    const bool isBracketed = condition.startsWith('(') && condition.endsWith(')');
    const QString bare = isBracketed ? condition.sliced(1).chopped(1).trimmed() : condition;
    if (bare.contains("%version()")) { // It asks whether PlantUML is new enough.
        return !bare.contains('<');
    }
    if (const QRegularExpressionMatch match = existence.match(bare); match.hasMatch()) {
        return has(match.captured(2)) != match.hasCaptured(1);
    }
    if (const QRegularExpressionMatch match = comparison.match(bare); match.hasMatch()) {
        const std::optional<QString> left = valueOf(match.captured(1));
        const std::optional<QString> right = valueOf(match.captured(3));
        return left && right ? std::optional((left == right) == (match.captured(2) == "=")) : std::nullopt;
    }
    const std::optional<QString> value = valueOf(bare);
    return value ? std::optional(!value->isEmpty() && *value != "0") : std::nullopt;
}

} // namespace lightcone
