#include "base/file_faults.h"
#include "base/strings.h"
#include "import/line_reader.h"
#include "import/reader.h"
#include "import/spans/json_file.h"
#include "import/spans/json_syntax.h"
#include "import/spans/span_fields.h"
#include "import/spans/span_parser.h"
#include "import/spans/span_trace.h"
#include "import/warnings.h"

#include <algorithm>
#include <unordered_map>

namespace lightcone {
namespace spans {
namespace {

bool opensAsJson(std::string_view text) {
    return trimmed(text).starts_with('{') || trimmed(text).starts_with('[');
}

/// The spans of each trace id, in order of first timestamp.
std::vector<std::vector<Span*>> tracesIn(SpanSet& set) {
    std::unordered_map<std::string_view, std::size_t> places;
    std::vector<std::pair<Nanos, std::vector<Span*>>> found;
    for (Span& span : set.spans) {
        const auto [entry, isNew] = places.try_emplace(keyOf(span.trace), found.size());
        if (isNew) {
            found.emplace_back().first = Nanos::max();
        }
        auto& [first, members] = found[entry->second];
        first = std::min(first, span.start.value_or(first));
        members.push_back(&span);
    }
    std::ranges::stable_sort(found, {}, [](const auto& trace) { return trace.first; });
    std::vector<std::vector<Span*>> traces;
    traces.reserve(found.size());
    for (auto& [first, members] : found) {
        traces.push_back(std::move(members));
    }
    return traces;
}

RunSummary summaryOf(const std::vector<Call>& calls) {
    const Call& root = calls.front();
    return {.id = fromUtf8(root.span->trace),
            .root = fromUtf8(serviceOf(root)) + (root.span->name.empty() ? "" : ": " + fromUtf8(root.span->name)),
            .duration = root.end - root.start,
            .spans = calls.size(),
            .errors = static_cast<std::size_t>(
                std::ranges::count_if(calls, [](const Call& call) { return call.span->isError; }))};
}

class SpanReader {
public:
    SpanReader(const Source& source, const Progress& progress)
        : source_(&source), progress_(&progress), names_(filesOf(source)) {}

    Reading read(QIODevice& first) && {
        const std::vector<std::vector<Span*>> traces = gather(first);
        const int runs = static_cast<int>(traces.size());
        const int run = std::max(source_->run, 1);
        if (run > runs) {
            throw FaultError({.cause = faults::NoSuchRun{.run = run, .runs = runs}});
        }
        Reading reading{.provenance = {.source = *source_, .runs = runs, .isLog = true}};
        for (const std::vector<Span*>& trace : traces) {
            const std::vector<Call> calls = callTreeOf(trace, set_);
            reading.provenance.summaries << summaryOf(calls);
            if (reading.provenance.summaries.size() == run) {
                reading.execution = executionOf(calls, [this](const Cause& cause, const Span& span, EventId event) {
                    warn(cause, span.source, event);
                });
            }
        }
        reading.provenance.warnings = std::move(warnings_).list(source_->paths.front());
        return reading;
    }

    std::vector<Execution> readEvery(QIODevice& first) && {
        std::vector<Execution> executions;
        for (const std::vector<Span*>& trace : gather(first)) {
            hear(1);
            executions.push_back(executionOf(callTreeOf(trace, set_), [](const Cause&, const Span&, EventId) {}));
        }
        return executions;
    }

private:
    std::vector<std::vector<Span*>> gather(QIODevice& first) {
        for (const QString& name : names_) {
            orThrow(
                attempt([&] { readFile(name, name == names_.front() ? first : *openFileOf(*source_, name)); }, name));
        }
        if (set_.spans.empty()) {
            throw FaultError({.cause = faults::NoSpans{.found = parser_.other()}, .place = {.line = 1, .column = 1}});
        }
        return tracesIn(set_);
    }

    void warn(const Cause& cause, const char* at, EventId event = {}) {
        warnings_.add(cause.kind(), [&] {
            const auto file = std::ranges::find_if(files_, [at](const JsonFile& each) { return each.holds(at); });
            return Warning{.fault = file->faultAt(at, cause), .event = event};
        });
    }

    void readFile(const QString& name, QIODevice& device) {
        JsonFile& file = files_.emplace_back(name, device);
        const std::size_t before = set_.spans.size();
        std::string_view rest = opensAsJson(file.text()) ? file.text() : "";
        try {
            while (!rest.empty()) {
                parser_.read(takeJsonValue(rest));
                hear(1 - (static_cast<double>(rest.size()) / static_cast<double>(file.text().size())));
            }
        } catch (const JsonError& error) {
            // A collector may still be writing its last line.
            if (!error.cause.is<faults::JsonCutShort>() || set_.spans.size() == before) {
                throw FaultError(file.faultAt(error.at, error.cause));
            }
            warn(faults::LastJsonCutShort{}, std::to_address(rest.begin()));
        }
        if (set_.spans.size() == before) {
            warn(faults::FileWithoutSpans{}, std::to_address(file.text().begin()));
        }
    }

    void hear(double shareOfFile) const {
        const double files = static_cast<double>(files_.size()) - 1 + shareOfFile;
        if (*progress_ && !(*progress_)(files / static_cast<double>(names_.size()))) {
            throw FaultError({.cause = faults::Cancelled{}});
        }
    }

    const Source* source_;
    const Progress* progress_;
    QStringList names_;
    std::deque<JsonFile> files_;
    SpanSet set_;
    SpanParser parser_{set_};
    Warnings warnings_;
};

/// It has keys that only spans have, or the formats that are mistaken for them.
bool hasTelltaleKeys(std::string_view text) {
    const auto has = [text](std::string_view key) {
        const std::string quoted = '"' + std::string(key) + '"';
        const std::size_t found = text.find(quoted);
        return found != std::string_view::npos && trimmed(text.substr(found + quoted.size())).starts_with(':');
    };
    const bool isOtlp =
        std::ranges::any_of(std::array{"resourceSpans", "resource_spans", "scopeSpans", "instrumentationLibrarySpans",
                                       "resourceMetrics", "resourceLogs"},
                            has);
    const bool isZipkin = has("traceId") && has("id") &&
                          (has("localEndpoint") || has("annotations") || has("binaryAnnotations") ||
                           (trimmed(text).starts_with('[') && has("timestamp") && has("duration")));
    const bool isJaeger = has("spans") && has("spanID") && has("operationName");
    return isOtlp || isZipkin || isJaeger || has("traceEvents") || (has("ph") && has("pid") && has("ts"));
}

/// One JSON value, or the start of one. Lines of JSON are left to the log reader, which can take a pattern.
bool isOneJsonValue(std::string_view text) {
    try {
        takeJsonValue(text);
        return text.empty();
    } catch (const JsonError& error) {
        return error.cause.is<faults::JsonCutShort, faults::JsonTooDeep>();
    }
}

Certainty claimSpans(const Sample& sample) {
    if (!opensAsJson(sample.text)) {
        return Certainty::None;
    }
    if (hasTelltaleKeys(sample.text.substr(0, 1U << 18U))) {
        return Certainty::ByOpening;
    }
    return isOneJsonValue(sample.text) ? Certainty::ByLooseEnding : Certainty::None;
}

} // namespace
} // namespace spans

Reader spanReader() {
    return {.readsRuns = true,
            .claim = spans::claimSpans,
            .read = [](const Source& source, QIODevice& first,
                       const Progress& progress) { return spans::SpanReader(source, progress).read(first); },
            .readEvery = [](const Source& source, QIODevice& first,
                            const Progress& progress) { return spans::SpanReader(source, progress).readEvery(first); }};
}

} // namespace lightcone
