#include "import/log/layout_choice.h"

#include "import/log/clock_rules.h"
#include "import/log/printouts/shown.h"

namespace lightcone {
namespace {

/// Enough to judge by, counted from the first clock. Empty if there is none.
LogSample trialSampleOf(std::string_view text) {
    constexpr int mostLines = 600;
    constexpr std::size_t mostBytes = 1U << 17U;
    constexpr std::size_t longestClock = 1U << 18U;
    ClockText clock;
    std::size_t first = text.find('{');
    for (; first != std::string_view::npos; first = text.find('{', first + 1)) {
        const std::size_t length = clock.read(text.substr(first, longestClock));
        if (length > 0 && !clock.entries().empty()) {
            break;
        }
    }
    if (first == std::string_view::npos) {
        return {};
    }
    std::string_view rest = text.substr(first);
    for (int lines = 0; lines < mostLines && text.size() - rest.size() < first + mostBytes; ++lines) {
        takeLine(rest);
    }
    const std::size_t size = std::min(text.size() - rest.size(), first + mostBytes + longestClock);
    return {.text = text.substr(0, size), .isWhole = size == text.size()};
}

struct Trial {
    LogLayout layout;
    LogDraft draft;
    Misfit misfit;
    std::size_t loose = 0; ///< Lines left over, records with no label, and guesses.

    [[nodiscard]] auto rank() const {
        return std::tuple(misfit.breaches + misfit.absentHosts + loose,
                          -static_cast<std::ptrdiff_t>(draft.records->size()),
                          -static_cast<std::ptrdiff_t>(misfit.hosts));
    }
};

/// Nothing if it finds no record, or so many hosts that it must be wrong.
std::optional<Trial> tryLayout(const LogLayout& layout, const LogSample& sample, bool needsLabels) {
    LogBuilder builder(1);
    builder.beginFile({});
    LineReader lines(sample.text);
    const Fallible<void> read = attempt([&] {
        const std::unique_ptr<LogScanner> scanner = layout(builder);
        scanner->read(lines);
        scanner->finish();
    });
    if (!read || !builder.fileHasRecords()) {
        return std::nullopt;
    }
    Trial trial{.layout = layout, .loose = builder.looseEnds()};
    trial.draft = std::move(builder).finish();
    trial.misfit = misfitOf(trial.draft);
    for (std::size_t record = 0; needsLabels && record < trial.draft.records->size(); ++record) {
        trial.loose += trial.draft.trace.label(EventId(record), {}).empty() ? 1 : 0;
    }
    return trial;
}

/// Of two drafts with as many records.
qsizetype firstDifference(const LogDraft& a, const LogDraft& b) {
    const auto gist = [](const LogDraft& draft, EventId record) {
        std::vector<Records::Entry> entries;
        draft.records->readClock(record, entries);
        std::map<std::string_view, Count> clock;
        for (const auto [host, count] : entries) {
            if (count > 0) {
                clock[draft.trace.process(host).name] = count;
            }
        }
        return std::pair(draft.trace.process(draft.trace.processOf(record)).name, clock);
    };
    for (std::size_t index = 0; index < a.records->size(); ++index) {
        if (gist(a, EventId(index)) != gist(b, EventId(index))) {
            return static_cast<qsizetype>(a.records->position(EventId(index)).line);
        }
    }
    return 0;
}

class Contest {
public:
    explicit Contest(const LogSample& sample) : sample_(sample) {}

    /// Of equals, the earlier wins.
    void enter(const std::vector<LogLayout>& layouts, bool needsLabels) {
        for (const LogLayout& layout : layouts) {
            std::optional<Trial> trial = tryLayout(layout, sample_, needsLabels);
            if (trial && (!best_ || trial->rank() < best_->rank())) {
                best_ = std::move(trial);
                disputedLine_ = 0;
            } else if (trial && best_ && disputedLine_ == 0 && trial->rank() == best_->rank()) {
                disputedLine_ = firstDifference(best_->draft, trial->draft);
            }
        }
    }

    /// Bare hosts and clocks with a label each and nothing amiss, which no other layout could better.
    [[nodiscard]] bool isSettled() const {
        return best_ && best_->misfit.breaches + best_->loose == 0 && !best_->draft.records->hasFields();
    }
    [[nodiscard]] LayoutChoice choice() const {
        constexpr std::size_t plenty = 100;
        if (!best_) {
            return {};
        }
        const std::size_t records = best_->draft.records->size();
        const std::size_t sound = records - std::min(records, best_->misfit.breaches / 2);
        return {.layout = best_->layout,
                .disputedLine = disputedLine_,
                .records = records,
                .sound = sound,
                .isConvincing = best_->loose < records && (best_->misfit.breaches == 0 || sound >= plenty),
                .shown = printouts::shownOf(best_->draft, sample_.text, disputedLine_)};
    }

private:
    LogSample sample_;
    std::optional<Trial> best_;
    qsizetype disputedLine_ = 0;
};

/// Most of its lines with a brace start as JSON does. Read as plain lines, such a text would also seem to fit.
bool isMostlyJson(std::string_view text) {
    std::ptrdiff_t lead = 0;
    while (!text.empty()) {
        if (const std::string_view line = trimmed(takeLine(text)); line.contains('{')) {
            const std::string_view start = line.substr(std::min(line.find_first_not_of("[,] \t"), line.size()));
            lead += start.starts_with('{') || start.starts_with('"') || start.starts_with('}') ? 1 : -1;
        }
    }
    return lead > 0;
}

/// A line has an object inside an object, as when a logger puts its time before a record of JSON.
bool hasPrefixedJson(std::string_view text) {
    while (!text.empty()) {
        const std::string_view line = takeLine(text);
        const std::size_t outer = line.find('{');
        if (outer != std::string_view::npos && line.find('{', outer + 1) < line.find('}', outer)) {
            return true;
        }
    }
    return false;
}

} // namespace

LayoutChoice chooseLayout(std::string_view text) {
    const LogSample sample = trialSampleOf(text);
    Contest contest(sample);
    if (isMostlyJson(sample.text)) {
        contest.enter(jsonLayouts(sample), false);
    }
    if (LayoutChoice json = contest.choice(); json.layout) {
        return json;
    }
    contest.enter({twoLineLayout(NextLine::MayBeRecord)}, true);
    if (!contest.isSettled()) {
        contest.enter({twoLineLayout(NextLine::GuessedLabel)}, true);
        if (hasPrefixedJson(sample.text)) {
            contest.enter(jsonLayouts(sample), true);
        }
        contest.enter(oneLineLayouts(sample), true);
    }
    return contest.choice();
}

} // namespace lightcone
