#include "analysis/query/field_sample.h"

#include "language/language.h"

#include <lightcone/query/fields.h>

#include <QRegularExpression>

#include <unordered_map>

namespace lightcone {
namespace {

using WordCounts = std::unordered_map<std::string_view, std::size_t>;

std::vector<std::string_view> commonestFirst(const WordCounts& counts) {
    std::vector<std::pair<std::string_view, std::size_t>> rows(counts.begin(), counts.end());
    std::ranges::sort(rows, [](const auto& a, const auto& b) {
        return std::tuple(b.second, a.first.size(), a.first) < std::tuple(a.second, b.first.size(), b.first);
    });
    std::vector<std::string_view> words(rows.size());
    std::ranges::transform(rows, words.begin(), [](const auto& row) { return row.first; });
    return words;
}

QString unquoted(const QString& words) {
    static const QRegularExpression marks(R"(^"|"$|\\(?=["\\]))");
    return words.startsWith('"') ? QString(words).remove(marks) : words;
}

/// Those that start with what was typed, and then those that hold it.
QStringList fitting(const QStringList& words, const QString& typed, bool anywhere) {
    constexpr qsizetype mostChoices = 50;
    QStringList starting;
    QStringList holding;
    for (const QString& word : words) {
        if (const qsizetype at = word.indexOf(typed, 0, Qt::CaseInsensitive); at == 0 || (at > 0 && anywhere)) {
            (at == 0 ? starting : holding) << word;
        }
    }
    QStringList choices = (starting + holding).mid(0, mostChoices);
    std::ranges::transform(choices, choices.begin(), spelledInQuery);
    return choices;
}

} // namespace

FieldSample::FieldSample(const Analysis& analysis) {
    constexpr std::size_t mostEvents = 4000;
    constexpr std::size_t longestValue = 120;
    const Trace& trace = analysis.trace();
    WordCounts names;
    std::unordered_map<std::string_view, WordCounts> values;
    const auto note = [&](const Records::Field& field) {
        ++names[field.name];
        if (field.value.size() <= longestValue && !field.value.contains('\n')) {
            ++values[field.name][field.value];
        }
    };
    const std::span<const EventId> events = analysis.timeline().events();
    const std::size_t stride = 1 + (events.size() / mostEvents);
    for (std::size_t first = 0; first < events.size(); first += stride) {
        // At a varying place in each stretch, or a log that repeats itself would show only one of its steps.
        const std::size_t offset = (first * std::uint64_t{0x9E3779B97F4A7C15} >> 40U) % stride;
        const EventId event = events[std::min(first + offset, events.size() - 1)];
        std::ranges::for_each(trace.records().fields(event), note);
        std::string_view label = trace.label(event, currentLanguage().code);
        note({.name = "label", .value = label});
        while (!label.empty()) {
            if (const std::optional<Records::Field> field = takeLabelField(label)) {
                note(*field);
            }
        }
    }
    for (const std::string_view name : commonestFirst(names)) {
        const QString key = fromUtf8(name).toLower();
        if (values_.contains(key)) {
            continue;
        }
        std::ranges::transform(commonestFirst(values[name]), std::back_inserter(values_[key]), fromUtf8);
        if (key != "process" && key != "label") {
            names_ << fromUtf8(name);
        }
    }
    QStringList& processes = values_["process"] = {};
    for (const ProcessId process : trace.processes()) {
        processes << analysis.names().of(process);
    }
}

Completions completionsAfter(const QString& typed, const FieldSample& sample) {
    // Each term in turn, so that what stands in a phrase or an expression is not taken for one.
    static const QRegularExpression term(R"re(/(?:[^/\\]|\\.)*+/?|("(?:[^"\\]|\\.)*+"?|[^\s()"=<>!&|]++))re"
                                         R"re((?:\s*+(?:[=!<>]=|[=<>])\s*+("(?:[^"\\]|\\.)*+"?|[^\s()"&|]*+))?)re");
    QRegularExpressionMatch last;
    for (const QRegularExpressionMatch& match : term.globalMatch(typed)) {
        last = match;
    }
    const bool isInTerm = last.hasMatch() && last.capturedEnd() == typed.size();
    Completions found{.start = isInTerm ? last.capturedStart() : typed.size()};
    if (isInTerm && last.capturedStart(2) >= 0) {
        found = {.start = last.capturedStart(2),
                 .choices = fitting(sample.valuesOf(unquoted(last.captured(1))), unquoted(last.captured(2)), true)};
    } else if (!isInTerm || last.capturedStart(1) >= 0) {
        const QStringList names = sample.names() + QStringList{"process", "label"};
        for (const QString& name : fitting(names, unquoted(typed.sliced(found.start)), false)) {
            found.choices << name + '=';
        }
    }
    return found;
}

QString spelledInQuery(QString words) {
    static const QRegularExpression plain(R"re(\A[\w.:@#+\-][\w.:@#+\-/,]*\z)re",
                                          QRegularExpression::UseUnicodePropertiesOption);
    return plain.match(words).hasMatch() ? words : '"' + words.replace('\\', "\\\\").replace('"', "\\\"") + '"';
}

} // namespace lightcone
