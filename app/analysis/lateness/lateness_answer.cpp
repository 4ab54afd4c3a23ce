#include "analysis/lateness/lateness_answer.h"

#include "analysis/asking/citing.h"
#include "analysis/lateness/timing.h"
#include "base/tr.h"
#include "import/spans/span_times.h"
#include "language/language.h"

#include <cmath>

namespace lightcone {
namespace {

/// Where a step's time went: into a message, a span or a process.
struct Whereabouts {
    ProcessId from;
    ProcessId to; ///< None unless it is a message.
    std::string_view span;

    auto operator<=>(const Whereabouts&) const = default;
};

/// A path that is not empty, in words.
class PathReport {
public:
    PathReport(AnalysisPtr analysis, std::shared_ptr<const Chain> path)
        : analysis_(std::move(analysis)), path_(std::move(path)), timing_(&analysis_->get<Timing>()),
          total_(timing_->lengthOf({.from = path_->front().from, .to = path_->back().to})) {}

    [[nodiscard]] QString verdict() const {
        return fill(Tr::tr("%1 came %2 after %3."), analysis_->nameOf(path_->back().to), lengthWords(total_),
                    analysis_->nameOf(path_->front().from));
    }

    /// The few places that took most.
    [[nodiscard]] QStringList shares() const {
        constexpr std::size_t mostListed = 3;
        std::map<Whereabouts, spans::Nanos> sums;
        for (const Link& link : *path_) {
            sums[whereaboutsOf(link)] += timing_->lengthOf(link);
        }
        std::vector<std::pair<Whereabouts, spans::Nanos>> ranked(sums.begin(), sums.end());
        std::ranges::stable_sort(ranked, std::greater(), [](const auto& share) { return share.second; });
        QStringList lines;
        for (const auto& [where, length] : std::span(ranked).first(std::min(ranked.size(), mostListed))) {
            if (length > spans::Nanos::zero()) {
                lines << "• " + shareWords(where, length);
            }
        }
        return lines;
    }

    [[nodiscard]] AnswerRow rowOf(const Link& link) const {
        return {.identity = analysis_->nameOf(link.to),
                .heading = shareWords(whereaboutsOf(link), timing_->lengthOf(link)),
                .body = citationOf(*analysis_, link.from) + "\n→ " + citationOf(*analysis_, link.to),
                .events = {link.from, link.to}};
    }

private:
    [[nodiscard]] Whereabouts whereaboutsOf(const Link& link) const {
        const Trace& trace = analysis_->trace();
        const EventId span = timing_->spanOf(link);
        return {.from = trace.processOf(link.from),
                .to = link.message ? trace.processOf(link.to) : ProcessId(),
                .span = span ? trace.label(span, currentLanguage().code) : std::string_view()};
    }

    [[nodiscard]] QString lengthWords(spans::Nanos length) const {
        return analysis_->get<TimeSource>().kind == WrittenTime::Kind::Number
                   ? fill(Tr::tr("%1 units"), fromUtf8(spans::millisText(length)))
                   : spans::lengthText(length);
    }

    [[nodiscard]] QString shareWords(const Whereabouts& where, spans::Nanos length) const {
        const double share =
            static_cast<double>(length.count()) / static_cast<double>(std::max<std::int64_t>(total_.count(), 1));
        const QString amount = fill("%1 (%2)", lengthWords(length), asText(std::lround(100 * share)) + '%');
        const QString process = analysis_->nameOf(where.from);
        if (where.to) {
            return fill(Tr::tr("%1 on the way from %2 to %3"), amount, process, analysis_->nameOf(where.to));
        }
        return where.span.empty() ? fill(Tr::tr("%1 spent on %2"), amount, process)
                                  : fill(Tr::tr("%1 in “%2” on %3"), amount, briefly(fromUtf8(where.span)), process);
    }

    AnalysisPtr analysis_;
    std::shared_ptr<const Chain> path_;
    const Timing* timing_;
    spans::Nanos total_;
};

/// What the figures rest on.
QStringList caveatsOnTimes(const Analysis& analysis, const Chain& path) {
    const auto& timing = analysis.get<Timing>();
    QStringList sentences;
    if (const std::string_view field = analysis.get<TimeSource>().field; !field.empty()) {
        sentences << fill(Tr::tr("Times are read from the field “%1”."), fromUtf8(field));
    }
    if (timing.aligned().shiftedClocks > 0) {
        sentences << Tr::tr("Clocks disagree, so they are shifted just enough that no message arrives before it left.");
    }
    if (timing.aligned().delayedEvents > 0) {
        sentences << fill(Tr::tr("Times earlier than a cause’s, and moved up to it: %1."),
                          timing.aligned().delayedEvents);
    }
    if (!std::ranges::all_of(path, [&](const Link& link) { return timing.isTimed(link.from); })) {
        sentences << Tr::tr("An event with no time counts as following its cause at once.");
    }
    return sentences;
}

/// Returns whether any of them is on it.
bool startPathAtLastOf(Chain& path, const EventSet& starts) {
    std::size_t end = path.size();
    while (end > 0 && !starts.contains(path[end - 1].from)) {
        --end;
    }
    if (end == 0) {
        return false;
    }
    path.erase(path.begin(), path.begin() + static_cast<std::ptrdiff_t>(end - 1));
    return true;
}

} // namespace

QuestionAnswer answerLateness(const AnalysisPtr& analysis, const LatenessTerms& terms) {
    if (!analysis->get<TimeSource>().exists) {
        return {.verdict = Tr::tr("This run has no times."),
                .details =
                    Tr::tr("They come from spans, from a log’s field such as “time” or “timestamp”, or from “at” "
                           "in a trace.")};
    }
    const auto& timing = analysis->get<Timing>();
    const QString name = analysis->nameOf(terms.target);
    if (!timing.isTimed(terms.target)) {
        return {.verdict = fill(Tr::tr("%1 has no time that can be read."), name)};
    }
    const auto path = std::make_shared<Chain>(timing.pathTo(terms.target));
    if (path->empty()) {
        return {.verdict = fill(Tr::tr("%1 waited for nothing that has a time."), name)};
    }
    const bool isStartFound = !terms.since || startPathAtLastOf(*path, *terms.since);
    QStringList caveats = caveatsOnTimes(*analysis, *path);
    if (!isStartFound) {
        caveats.prepend(Tr::tr("Nothing earlier on the path matches, so all of it is shown."));
    }
    const auto lit = std::make_shared<EventSet>(analysis->trace().eventIdLimit());
    lit->insert(path->front().from);
    for (const Link& link : *path) {
        lit->insert(link.to);
    }
    const auto listed = std::make_shared<Chain>(*path);
    if (!terms.isInOrder) {
        std::ranges::stable_sort(*listed, std::greater(), [&](const Link& link) { return timing.lengthOf(link); });
    }
    const PathReport report(analysis, path);
    return {.verdict = report.verdict(),
            .details = (report.shares() << paragraphOf(caveats)).join('\n').trimmed(),
            .rowCount = listed->size(),
            .rowAt = [report, listed](std::size_t index) { return report.rowOf((*listed)[index]); },
            .lit = lit,
            .trail = path};
}

} // namespace lightcone
