#include "window/records/record_columns.h"

#include "analysis/records.h"
#include "base/tr.h"
#include "language/language.h"

#include <lightcone/query/fields.h>

#include <map>

namespace lightcone {
namespace {

/// What the first records of each host say of one field.
struct FieldTally {
    std::size_t records = 0;
    std::size_t letters = 0;
    std::size_t repeatedByLabel = 0;
    bool variesOnAHost = false;
    std::map<ProcessId, std::string_view> firstValues;

    void add(ProcessId host, std::string_view value, std::string_view label) {
        ++records;
        letters += value.size();
        repeatedByLabel += value.size() > 1 && label.contains(value) ? 1 : 0;
        const std::string_view first = firstValues.try_emplace(host, value).first->second;
        variesOnAHost = variesOnAHost || first != value;
    }
    [[nodiscard]] bool isTelling(std::size_t sampled) const {
        constexpr std::size_t longest = 32;
        return variesOnAHost && 3 * records >= sampled && letters <= longest * records && repeatedByLabel < records;
    }
};

} // namespace

QString RecordColumn::title() const {
    switch (kind) {
    case Kind::Event: return Tr::tr("Event");
    case Kind::Line: return Tr::tr("Line");
    case Kind::Source: return Tr::tr("Source", "a record's file and line");
    case Kind::Label: return Tr::tr("Label");
    case Kind::Clock: return clock->title();
    case Kind::Field: break;
    }
    return printable(field);
}

QString RecordColumn::textOf(const Layout& layout, EventId event) const {
    const Analysis& analysis = *layout.analysis;
    const Trace& trace = analysis.trace();
    const std::size_t line = trace.records().position(event).line;
    const std::size_t run = layout.sieve.runOf(event);
    switch (kind) {
    case Kind::Event: return analysis.nameOf(event);
    case Kind::Line: return line > 0 ? QString::number(line) : QString();
    case Kind::Source: return placeOfRecord(trace, event);
    case Kind::Label: return labelLine(trace, event) + (run > 1 ? "  +" + QString::number(run - 1) : QString());
    case Kind::Clock: return clock->column(analysis).text(event);
    case Kind::Field: break;
    }
    return oneLine(FieldColumn(trace, field.toStdString(), currentLanguage().code)[event].value_or(""));
}

std::vector<RecordColumn> columnsOf(const Layout& layout, const QStringList& fields) {
    using enum RecordColumn::Kind;
    std::vector<RecordColumn> columns{{.kind = Event}};
    // Records are numbered file by file, so the first and the last tell whether there are several.
    const Records& records = layout.analysis->trace().records();
    if (const Records::Position first = records.position(EventId(0)); first.line > 0) {
        const bool isOneFile = first.file == records.position(EventId(records.size() - 1)).file;
        columns.push_back({.kind = isOneFile ? Line : Source});
    }
    columns.push_back({.kind = Label});
    for (const QString& field : fields) {
        columns.push_back({.kind = Field, .field = field});
    }
    for (const ClockKind* clock : layout.clocks) {
        columns.push_back({.kind = Clock, .clock = clock});
    }
    return columns;
}

std::vector<EventId> sampleOf(const Analysis& analysis, std::size_t count) {
    const auto events = analysis.timeline().events();
    const auto first = events.first(std::min(events.size(), count));
    std::vector<EventId> sample(first.begin(), first.end());
    const std::size_t stride = 1 + (events.size() / count);
    for (std::size_t fromEnd = 0; fromEnd + count < events.size(); fromEnd += stride) {
        sample.push_back(events[events.size() - 1 - fromEnd]);
    }
    return sample;
}

QStringList fieldsAmong(const Trace& trace, std::span<const EventId> events) {
    constexpr std::size_t most = 60;
    std::vector<std::string_view> names;
    const auto note = [&](std::string_view name) {
        if (names.size() < most && std::ranges::find(names, name) == names.end()) {
            names.push_back(name);
        }
    };
    for (const EventId event : events) {
        for (const Records::Field& field : trace.records().fields(event)) {
            note(field.name);
        }
    }
    for (const EventId event : events) {
        std::string_view label = trace.label(event, currentLanguage().code);
        for (auto field = takeLabelField(label); field; field = takeLabelField(label)) {
            note(field->name);
        }
    }
    QStringList fields;
    std::ranges::transform(names, std::back_inserter(fields), fromUtf8);
    return fields;
}

QStringList usualFields(const Layout& layout) {
    constexpr std::size_t mostLanes = 16;
    constexpr std::size_t onEachLane = 24; // The first ones, so that the choice holds while a log grows.
    constexpr qsizetype most = 3;
    const Trace& trace = layout.analysis->trace();
    std::vector<EventId> sample;
    std::map<QString, FieldTally> tallies;
    for (std::size_t lane = 0; lane < std::min(trace.laneCount(), mostLanes); ++lane) {
        const std::span<const EventId> events = trace.lane(lane).events;
        for (const EventId event : events.first(std::min(events.size(), onEachLane))) {
            sample.push_back(event);
            for (const auto& [name, value] : trace.records().fields(event)) {
                tallies[fromUtf8(name)].add(trace.processOf(event), value, trace.label(event, currentLanguage().code));
            }
        }
    }
    tallies.erase("lamport"); // The clocks' columns show these.
    if (std::ranges::any_of(layout.clocks, &ClockKind::isPhysical)) {
        tallies.erase("time");
    }
    QStringList fields = fieldsAmong(trace, sample);
    fields.removeIf([&](const QString& name) { return !tallies[name].isTelling(sample.size()); });
    return fields.mid(0, most);
}

} // namespace lightcone
