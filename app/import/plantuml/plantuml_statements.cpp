#include "import/plantuml/plantuml_statements.h"

#include "import/plantuml/plantuml_faults.h"
#include "notation/reading/scanner.h"

namespace lightcone {
namespace {

using PlantUmlKind = PlantUmlStatement::Kind;

/// Matches a whole line. The words in capitals stand for what many statements share.
QRegularExpression plantUmlForm(QString pattern) {
    pattern.replace("WHO", R"((?:NAME(?:\h*+(?<![\w.@])as\b\h*+NAME)?))");
    pattern.replace("NAMES", R"((?<ids>NAME(?:\h*+,\h*+NAME)*+))");
    pattern.replace("NAME", R"((?:[\w\p{M}.@]++|["“”][^"“”]++["“”]))");
    pattern.replace("LOOKS", R"((?:\h*+(?:<<.*?>>|\[\[.*?\]\]|COLOUR|\$\w++))*+\h*+)");
    pattern.replace("COLOUR", R"(#(?:(?:back|line|text|header)(?:\.\w++)?:(?=\S)|[\w\\/|;.#-])++)");
    pattern.replace("ANCHOR", R"((?:\{\w++\}\h*+)?)");
    pattern.replace("TEXT", "(?<text>.*+)");
    return QRegularExpression("^(?:" + pattern + ")$", QRegularExpression::CaseInsensitiveOption |
                                                           QRegularExpression::UseUnicodePropertiesOption);
}

struct PlantUmlForm {
    PlantUmlKind kind;
    QRegularExpression pattern;
    QString closing;        ///< If more lines follow, the last as one would write it,
    QRegularExpression end; ///< and as it may be written.
};

PlantUmlForm onOneLine(PlantUmlKind kind, const QString& pattern) {
    return {.kind = kind, .pattern = plantUmlForm(pattern)};
}

PlantUmlForm onManyLines(PlantUmlKind kind, const QString& pattern, const QString& closing, const QString& end) {
    return {.kind = kind, .pattern = plantUmlForm(pattern), .closing = closing, .end = plantUmlForm(end)};
}

QString messagePattern() {
    return R"(ANCHOR(?:(?<left>WHO)|[\[\]?])?\h*+ANCHOR)"
           R"((?<tail>(?:[ox]|\(\d{1,6}\))?(?<back><<?_?|//?|\\\\?)?))"
           R"((?=-|\[[^\]]*+\]-)(?<shaft>-*+(?:\[(?<style>[^\]]*+)\])?+-*+))"
           // Unless it points back, it needs a head or a cross.
           R"((?(<back>)|(?=[_>/\\]|x[\h\]?])))"
           R"((?<head>(?<forth>_?>>?|//?|\\\\?)?+(?:[ox](?=\h++[\w"“]|\h*+[\[\]?])|\(\d{1,6}\))?))"
           R"(\h*+(?:(?<right>WHO)(?<copies>(?:\h++&\h++NAME)*+)|[\[\]?])?\h*+ANCHOR)"
           R"((?<life>(?:(?:\+\+|--|\*\*|!!)\h*+){0,2})LOOKS(?::TEXT)?)";
}

/// The first that fits counts. A message comes early, as a keyword may be a participant's id.
const std::vector<PlantUmlForm>& plantUmlForms() {
    using enum PlantUmlStatement::Kind;
    static const QString kinds = "(?:participant|actor|boundary|control|entity|database|collections|queue)";
    static const QString declared = R"((?:create\h++(?:)" + kinds + R"(\h++)?|)" + kinds +
                                    R"(\b\h*+)(?<who>WHO)LOOKS(?:order\h++(?<order>-?\d{1,7}))?LOOKS)";
    static const QString note =
        R"((?:/\h*+)?[hr]?note\bLOOKS(?:(?:left|right|over)\b\h*+(?:of\h++)?NAMES|left|right|top|bottom|acc?ross)LOOKS)";
    static const QString reference = R"(ref\h*+LOOKSover\h++(?:NAMES)LOOKS)";
    static const QString margin = R"((?:(?:left|right|center)\h++)?(?:header|footer|caption|legend))";
    static const std::vector<PlantUmlForm> forms{
        onOneLine(Comment, "'TEXT"),
        onOneLine(Idle, R"(\{\w++\}\h*+<->\h*+\{\w++\}\h*+(?::.*+)?)"),
        onOneLine(Message, messagePattern()),
        onOneLine(Note, note + ":TEXT"),
        onManyLines(Note, note, "end note", R"(end\h*+[hr]?note)"),
        onOneLine(Note, reference + ":TEXT"),
        onManyLines(Note, reference, "end ref", R"(end\h*+(?:ref)?)"),
        onOneLine(Participant, declared),
        onManyLines(Participant, declared + R"(\[)", "]", R"(\])"),
        onOneLine(Life, R"((?<word>activate|deactivate|destroy)(?:\h++(?<who>NAME))?LOOKS)"),
        onOneLine(Life, R"((?<who>NAME)\h*+(?<word>\+\+|--)LOOKS)"),
        onOneLine(AutoActivation, R"(autoactivate\h*+(?<word>on|off)?)"),
        onOneLine(Return, R"(return\b\h*+(?:COLOUR\h++)?TEXT)"),
        onManyLines(Title, "title", "end title", R"(end\h*+title)"),
        onOneLine(Title, R"(title(?:\h*+:|\h)TEXT)"),
        onManyLines(Idle, R"(legend(?:\h++(?:top|bottom|left|right|center))*+)", "end legend", R"(end\h*+legend)"),
        onManyLines(Idle, margin, "end", R"(end\h*+(?:header|footer|caption|legend))"),
        onManyLines(Idle, "<style>(?!.*</style>).*+", "</style>", ".*</style>"),
        onManyLines(Idle, R"(sprite\h.*\{)", "}", R"(\}|end\h*+sprite)"),
        onManyLines(Idle, R"(sprite\h.*<svg(?!.*</svg>).*+)", "</svg>", ".*</svg>"),
        onManyLines(Idle, "/'", "'/", "'/"),
        onOneLine(Idle, R"((?:skin|hide|show|autonumber|scale|newpage|ignore\h*+newpage|autonewpage|footbox|)"
                        R"(mainframe|sprite|minwidth|rotate|box|end\h*+box|)" +
                            margin +
                            R"()\b.*+|<style>.*+|)"
                            R"(==.*==|(?:\.{3}|…)(?:.*(?:\.{3}|…))?|\|\|\d*+\|++)"),
        onOneLine(
            Block,
            R"((?<word>alt|opt|loop|par2?|break|critical|group|partition(?!.*\{$)|else|also|end)(?![a-z\d_]).*+)"),
    };
    return forms;
}

/// What only diagrams of classes, objects, use cases, activities, components, states or timing have.
bool isOfAnotherKind(const QString& line) {
    static const QRegularExpression form = plantUmlForm(
        R"((?:abstract|class|interface|enum|annotation|struct|object|map|json|package|namespace|usecase|component|node|)"
        R"(cloud|rectangle|artifact|folder|frame|file|storage|agent|card|person|state|robust|concise|binary|clock|)"
        R"(archimate|nwdiag|together|partition)\h++[\w"“(\[:{].*+|start|stop|salt|fork|repeat|(?:if|while)\h*+\(.*+|)"
        R"((?:left\h++to\h++right|top\h++to\h++bottom)\h++direction|allow_?mixing|:.*+|\|[^|]++\|.*+|)"
        R"((?:entity|database|queue)\h.*\{|actor\h++:.*+|[(\[][^-<>)\]]++[)\]].*+|note\h.*\bas\h++\w++|)"
        R"((?:Person|System|Container|Component)\w*+\(.*+|)"
        R"([^:]*?(?:<\|[-.]|[-.]\|>|\*--|--\*|\.\.>|<\.\.|\h(?:o?--o?|\.\.)\h|-(?:up|down|left|right|[udlr])-|[|}][|o]--|->\h*+(?:\[[^\]]++\]|\((?!\d))).*+)");
    return line.contains(form);
}

/// The lines between a statement's first and its last.
QString linesUpToEnd(const PlantUmlForm& form, const PlantUmlLine& first, PlantUmlPreprocessor& lines) {
    QStringList text;
    for (auto line = lines.next(); line; line = lines.next()) {
        if (line->text.contains(form.end)) {
            return text.join('\n');
        }
        if (!line->text.startsWith('\'')) {
            text << line->text;
        }
    }
    throw ReadError(first.offset, faults::NeverClosed{.opening = first.text.left(60), .closing = form.closing});
}

void skipSkinParameters(const PlantUmlLine& first, PlantUmlPreprocessor& lines) {
    const auto opened = [](const QString& text) {
        return text.startsWith('\'') ? 0 : text.count('{') - text.count('}');
    };
    for (qsizetype depth = opened(first.text); depth > 0;) {
        const std::optional<PlantUmlLine> line = lines.next();
        if (!line) {
            throw ReadError(first.offset, faults::NeverClosed{.opening = first.text.left(60), .closing = "}"});
        }
        depth += opened(line->text);
    }
}

QString withoutNameQuotes(const QString& name) {
    return QStringView(u"\"“”").contains(name.front()) ? name.sliced(1).chopped(1) : name;
}

} // namespace

std::optional<PlantUmlStatement> nextStatement(PlantUmlPreprocessor& lines, const PlantUmlPreprocessor::Warn& warn) {
    static const QRegularExpression macroCall(R"(^(\$?\w++)(?:\(.*\))?$)");
    const std::optional<PlantUmlLine> line = lines.next();
    if (!line) {
        return std::nullopt;
    }
    PlantUmlStatement statement{.offset = line->offset, .isBeside = line->text.startsWith('&')};
    const QString text = statement.isBeside ? line->text.sliced(1).trimmed() : line->text;
    // A block of settings may open on the line after its `skinparam`.
    if (text == "{" || text.startsWith("skinparam", Qt::CaseInsensitive)) {
        skipSkinParameters(*line, lines);
        return statement;
    }
    for (const PlantUmlForm& form : plantUmlForms()) {
        statement.parts = form.pattern.match(text);
        if (statement.parts.hasMatch()) {
            statement.kind = form.kind;
            statement.text =
                form.closing.isEmpty() ? statement.parts.captured("text") : linesUpToEnd(form, *line, lines);
            return statement;
        }
    }
    if (isOfAnotherKind(text)) {
        throw ReadError(line->offset, faults::OtherPlantUml{.statement = text.left(60)});
    }
    const QRegularExpressionMatch call = macroCall.match(text);
    if (!call.hasMatch() || !lines.lacksFile()) {
        throw ReadError(line->offset, faults::BadPlantUml{.statement = text.left(60)});
    }
    warn(faults::UnknownMacro{.name = call.captured(1)}, line->offset);
    return statement;
}

PlantUmlParticipant PlantUmlParticipant::in(const QString& words) {
    static const QRegularExpression form = plantUmlForm(R"((NAME)(?:\h*+as\h*+(NAME))?)");
    const QRegularExpressionMatch match = form.match(words);
    const QString first = withoutNameQuotes(match.captured(1));
    if (!match.hasCaptured(2)) {
        return {.id = first};
    }
    const QString second = withoutNameQuotes(match.captured(2));
    const bool isIdFirst = first == match.captured(1) && second != match.captured(2);
    return {.id = isIdFirst ? first : second, .shownName = isIdFirst ? second : first};
}

QStringList PlantUmlParticipant::idsIn(const QString& list) {
    static const QRegularExpression name(R"(["“”][^"“”]++["“”]|[^\h,&]++)");
    QStringList ids;
    for (const QRegularExpressionMatch& match : name.globalMatch(list)) {
        ids << withoutNameQuotes(match.captured());
    }
    return ids;
}

} // namespace lightcone
