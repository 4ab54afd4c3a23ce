#include "import/log/advice/pattern_maker.h"

#include "base/tr.h"
#include "import/line_reader.h"
#include "import/log/advice/pieces.h"
#include "import/log/advice/survey.h"
#include "import/log/verbs.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace lightcone {
namespace {

/// As a person would write it: unlike Qt's escaping, it leaves letters and harmless signs alone.
QString literalPattern(QString text) {
    static const QRegularExpression special(R"(([\\^$.|?*+()\[\]{}]))");
    static const QRegularExpression blank(R"(\h+)");
    static const QRegularExpression control(R"(\p{Cc})");
    return text.replace(special, R"(\\1)").replace(blank, R"(\s*)").replace(control, ".");
}

QString textAt(const RecordParts& parts, TextRange range) {
    return decodedInPlace(range.in(parts.record.text));
}

/// From the narrowest to the widest.
QStringList hostShapes(const QString& host) {
    static const QRegularExpression numbered(R"(^(\D*)\d+$)");
    QStringList shapes;
    if (const QRegularExpressionMatch match = numbered.match(host); match.hasMatch()) {
        shapes << literalPattern(match.captured(1)) + R"(\d+)";
    }
    return shapes << R"(\w+)" << R"([\p{L}\p{M}\d_.@-]+)" << fill(".{%1}", host.size()) << R"(\S+)";
}

QString clockShape(const QString& clock) {
    static const QRegularExpression bracketed(R"(^(\w*[^\w\s]).*?([^\w\s])$)");
    static const QRegularExpression bare(R"(^\d+(\D+)\d)");
    if (const QRegularExpressionMatch match = bare.match(clock); match.hasMatch()) {
        return R"(\d+(?:)" + literalPattern(match.captured(1)) + R"(\d+)+)";
    }
    const QRegularExpressionMatch match = bracketed.match(clock);
    if (!match.hasMatch()) {
        return R"(\d+)";
    }
    const QString opening = literalPattern(match.captured(1));
    const QString closing = literalPattern(match.captured(2));
    return opening + "[^" + opening.right(opening.contains('\\') ? 2 : 1) + closing + "]*" + closing;
}

/// The ways to pass over `gap`, the text that leads to a part of that shape, from the plainest.
QStringList leadsOver(const QString& gap, const QString& shape) {
    static const QRegularExpression key(R"((?:(?<!\w)[\p{L}\p{M}_]{1,12})?[^\p{L}\p{N}]*$)");
    static const QRegularExpression signs(R"([^\p{L}\p{N}\s]+\s*$)");
    static const QRegularExpression leadingBlank(R"(^\s+)");
    const qsizetype breaks = gap.count('\n');
    const QString line = gap.section('\n', -1);
    const QString keyed = literalPattern(key.match(line).captured());
    const qsizetype lookalikes = line.isEmpty() ? 0 : line.split(QRegularExpression(shape)).size() - 1;
    QStringList leads{".*?" + literalPattern(key.match(line).captured().remove(leadingBlank)),
                      ".*?",
                      ".*?" + literalPattern(signs.match(line).captured()),
                      ".*" + keyed,
                      ".*",
                      R"(.*\b)"};
    if (key.match(line).capturedStart() == 0) {
        leads.prepend(keyed);
    }
    if (lookalikes > 0) {
        leads << fill(R"((?:.*?%1\b){%2}.*?)", shape, lookalikes) << fill("(?:.*?%1){%2}.*?", shape, lookalikes);
    }
    leads.removeDuplicates();
    for (QString& lead : leads) {
        lead.prepend(QString(R"(.*\n)").repeated(breaks));
    }
    return leads;
}

/// A group of the pattern, and where the first record has it.
struct PatternGroup {
    QString name;
    QStringList shapes;
    TextRange range;

    /// Each lead to it from `from`, with its group.
    [[nodiscard]] QList<QStringList> spellings(const RecordParts& model, std::size_t from) const {
        QList<QStringList> all;
        for (const QString& shape : shapes) {
            for (const QString& lead : leadsOver(textAt(model, {.begin = from, .end = range.begin}), shape)) {
                all.push_back({lead, "(?<" + name + '>' + shape + ')'});
            }
        }
        return all;
    }
};

/// The text before, between and after a record's host and clock.
std::array<QString, 3> gapsOf(const RecordParts& parts) {
    const auto [first, second] = std::ranges::minmax(parts.host, parts.clock, {}, &TextRange::end);
    return {textAt(parts, {.end = first.begin}),
            textAt(parts, {.begin = first.end, .end = std::max(first.end, second.begin)}),
            textAt(parts, {.begin = second.end, .end = parts.record.text.size()})};
}

/// Puts the group `event` round the one gap whose words differ from record to record, or else round everything.
/// `pieces` are gaps and groups by turns.
QString withEvent(QStringList pieces, std::span<const RecordParts> records) {
    static const QRegularExpression notWords(R"(\P{L}+)");
    std::vector<qsizetype> worded;
    for (qsizetype gap = 0; gap < 3; ++gap) {
        std::set<QString> wordings;
        for (const RecordParts& parts : records) {
            wordings.insert(gapsOf(parts).at(gap).remove(notWords));
        }
        if (wordings.size() > 1) {
            worded.push_back(2 * gap);
        }
    }
    if (worded.size() != 1) {
        return "^(?<event>" + pieces.join(QString()) + ')';
    }
    // What leads up to the next part is no part of the label.
    static const QRegularExpression wildcard(R"(^((?:\.\*\\n)*\.\*\??)?(.*)$)");
    QString& gap = pieces[worded.front()];
    const QRegularExpressionMatch split = wildcard.match(gap);
    const bool keepsLead = split.capturedLength(1) == 0 || verbOf(split.captured(2).toStdString()) != Verb::Other;
    gap = keepsLead ? "(?<event>" + gap + ')' : "(?<event>" + split.captured(1) + ')' + split.captured(2);
    return '^' + pieces.join(QString());
}

/// How many of the records it reads as they are marked, and how often it matches the sample.
std::pair<qsizetype, qsizetype> fitOf(const QString& pattern, const QString& clockGroup,
                                      std::span<const RecordParts> records, const QString& sample) {
    const QRegularExpression expression("(*LIMIT_MATCH=20000)" + pattern, QRegularExpression::MultilineOption);
    const qsizetype agreed = std::ranges::count_if(records, [&](const RecordParts& parts) {
        const QRegularExpressionMatch match = expression.match(decodedInPlace(parts.record.text));
        return rangeOf(match, u"host") == parts.host && rangeOf(match, clockGroup) == parts.clock;
    });
    qsizetype matches = 0;
    for (auto match = expression.globalMatch(agreed > 0 ? sample : QString()); match.hasNext(); match.next()) {
        ++matches;
    }
    return {agreed, matches};
}

/// The names of messages, taken to follow the verbs that the records use. Empty if they do not both send and receive.
QString messageGroups(std::span<const RecordParts> records) {
    std::map<Verb, QStringList> verbs;
    for (const RecordParts& parts : records) {
        for (const TextRange word : wordsIn(parts.record.text)) {
            verbs[verbOf(word.in(parts.record.text))] << literalPattern(textAt(parts, word));
        }
    }
    const auto group = [&](Verb verb, const QString& name) {
        verbs[verb].removeDuplicates();
        return fill(R"((?:%1)\W+(?<%2>\w+))", verbs[verb].join('|'), name);
    };
    return verbs.contains(Verb::Send) && verbs.contains(Verb::Receive)
               ? "(?:.*?(?:" + group(Verb::Send, "send") + '|' + group(Verb::Receive, "receive") + "))?"
               : QString();
}

/// For records that lack a host or a clock, and so cannot tell whether a pattern is right.
QString outlineFor(std::span<const RecordParts> records) {
    const auto hosted = std::ranges::find_if(records, [](const RecordParts& parts) { return !parts.host.empty(); });
    const TextRange clock = records.front().clock;
    // With no group for it, the file's name is the host.
    QString start = clock.empty() ? R"(^(?<host>\S+))" : "^";
    if (hosted != records.end()) {
        start = '^' + leadsOver(gapsOf(*hosted)[1], R"(\w+)").front() + "(?<host>" +
                hostShapes(textAt(*hosted, hosted->host)).front() + ')';
    }
    if (const QString messages = messageGroups(records); clock.empty() && !messages.isEmpty()) {
        return start + "(?<event>" + messages + ".*)";
    }
    return start + "(?<event>.*?)(?<clock>" + clockShape(clock.empty() ? "[]" : textAt(records.front(), clock)) + ')';
}

} // namespace

QString patternFor(std::span<const RecordParts> records, std::string_view sample) {
    constexpr std::size_t mostRecords = 40;
    constexpr std::size_t mostBytes = 1U << 13U;
    std::vector<RecordParts> whole;
    std::ranges::copy_if(records, std::back_inserter(whole), [](const RecordParts& parts) {
        return !parts.host.empty() && !parts.clock.empty() && !parts.host.overlaps(parts.clock);
    });
    if (whole.empty()) {
        return records.empty() ? QString() : outlineFor(records);
    }
    whole.resize(std::min(whole.size(), mostRecords));
    const RecordParts& model = whole.front();
    const QString shape = clockShape(textAt(model, model.clock));
    const PatternGroup host{.name = "host", .shapes = hostShapes(textAt(model, model.host)), .range = model.host};
    const PatternGroup clock{.name = shape == R"(\d+)" ? "lamport" : "clock", .shapes = {shape}, .range = model.clock};
    const auto& [first, second] =
        std::ranges::minmax(host, clock, {}, [](const PatternGroup& group) { return group.range.begin; });
    const QString tail = ".*" + QString(R"(\n.*)").repeated(gapsOf(model).back().count('\n'));
    const QString text = decodedInPlace(sample.substr(0, mostBytes));
    QStringList best;
    std::pair<qsizetype, qsizetype> bestFit{-1, 0};
    for (const QStringList& start : first.spellings(model, 0)) {
        for (const QStringList& rest : second.spellings(model, first.range.end)) {
            const QStringList pieces = start + rest + QStringList(tail);
            if (const auto fit = fitOf('^' + pieces.join(QString()), clock.name, whole, text); fit > bestFit) {
                bestFit = fit;
                best = pieces;
            }
        }
    }
    return withEvent(best, whole);
}

QString patternFor(const ReadingShown& shown, std::string_view sample) {
    // Records of JSON and of tables are shown as keys and values, which is not how their file has them.
    const bool isVerbatim = sample.empty() || std::ranges::any_of(shown.records, [&](const RecordParts& parts) {
                                std::string_view text = parts.record.text;
                                return sample.contains(takeLine(text));
                            });
    return isVerbatim || shown.records.empty() ? patternFor(shown.records, sample)
                                               : patternFor(surveyOf(sample, {}).records, sample);
}

} // namespace lightcone
