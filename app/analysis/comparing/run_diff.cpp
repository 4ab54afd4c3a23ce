#include "analysis/comparing/run_diff.h"

#include "analysis/comparing/actions.h"
#include "analysis/records.h"
#include "import/import_faults.h"
#include "language/language.h"

#include <algorithm>

namespace lightcone {
namespace {

void stopUnless(const GoesOn& goesOn) {
    if (!goesOn()) {
        throw FaultError({.cause = faults::Cancelled{}});
    }
}

/// Reduces runs to what counts of them.
class Outliner {
public:
    Outliner(const Leniency& leniency, const GoesOn& goesOn)
        : leniency_(leniency), goesOn_(goesOn), eraser_(leniency) {}

    diff::Outline outlineOf(const Execution& run) {
        const Trace& trace = run.trace();
        std::vector<std::string> kinds;
        for (const ProcessId process : trace.processes()) {
            kinds.push_back(kindOf(trace, trace.process(process)));
        }
        diff::Outline outline(kinds.size());
        for (std::size_t lane = 0; lane < kinds.size(); ++lane) {
            outline[lane].kind = lexicon_.symbolOf(kinds[lane]);
            outline[lane].name = lexicon_.symbolOf(trace.lane(lane).name);
            for (const EventId event : trace.lane(lane).events) {
                stopUnless(goesOn_);
                std::string words = eraser_.erased(trace.label(event, language_));
                if (leniency_.countsActions) {
                    words += '\1' + eraser_.erased(actionsOf(run, event, kinds));
                }
                outline[lane].events.push_back(lexicon_.symbolOf(words));
            }
        }
        return outline;
    }

private:
    [[nodiscard]] std::string kindOf(const Trace& trace, const Process& process) const {
        if (!leniency_.ignoresInstances) {
            return process.name;
        }
        if (!process.events.empty()) {
            const std::vector<Records::Field> fields = trace.records().fields(process.events.front());
            const auto service = std::ranges::find(fields, "service", &Records::Field::name);
            if (service != fields.end() && process.name.starts_with(service->value)) {
                return std::string(service->value);
            }
        }
        return diff::masked(eraser_.erased(process.name), {.numbers = true, .ids = true});
    }

    const Leniency& leniency_;
    const GoesOn& goesOn_;
    Eraser eraser_;
    diff::Lexicon lexicon_;
    std::string_view language_ = currentLanguage().code;
};

/// A file of spans holds many kinds of request, and an odd one is best set against its own kind.
void chooseUsual(std::vector<RunGroup>& groups, const Eraser& eraser) {
    std::map<std::string, const RunGroup*> largest;
    const int first = groups.front().runs.front();
    for (RunGroup& group : groups) {
        const RunGroup* kindred = largest.try_emplace(eraser.erased(group.opening.toStdString()), &group).first->second;
        group.usual = kindred != &group ? kindred->runs.front() : first;
        group.kindred = kindred->runs.size();
    }
}

} // namespace

RunDiff::RunDiff(diff::Both<AnalysisPtr> runs, const Leniency& leniency, const GoesOn& goesOn)
    : runs_(std::move(runs)), leniency_(leniency) {
    Outliner outliner(leniency, goesOn);
    diff::Both<Execution> executions;
    diff::Both<diff::Outline> outlines;
    for (const diff::Side side : diff::sides) {
        executions[side] = run(side).execution();
        outlines[side] = outliner.outlineOf(executions[side]);
        for (const ProcessId process : run(side).trace().processes()) {
            names_[side].push_back(run(side).trace().process(process).name);
        }
    }
    auto aligned = align(executions, outlines, {.goesOn = goesOn});
    stopUnless(goesOn);
    if (!aligned) {
        throw FaultError({.cause = faults::RunsTooUnlike{.process = runs_.first->nameOf(aligned.error().process)}});
    }
    alignment_ = std::move(*aligned);
    for (std::uint32_t index = 0; index < alignment_.rows.size(); ++index) {
        const diff::Row row = alignment_.rows[index];
        for (const diff::Side side : diff::sides) {
            if (alignment_.isAlone(side, row[side])) {
                only_[side].push_back(row[side]);
            }
        }
        if (alignment_.differs(row)) {
            if (differingRows_.empty() || differingRows_.back() + 1 != index) {
                stretches_.push_back(index);
            }
            differingRows_.push_back(index);
        }
    }
}

QString RunDiff::wordsOf(diff::Side side, EventId event) const {
    const Trace& trace = run(side).trace();
    QStringList parts{fromUtf8(trace.label(event, currentLanguage().code))};
    if (trace.missing(event) > 0) {
        parts << '(' + fill(Tr::tr("%1 missing"), trace.missing(event)) + ')';
    }
    if (leniency_.countsActions) {
        parts << fromUtf8(actionsOf(run(side).execution(), event, names_[side]));
    }
    parts.removeAll(QString());
    return printable(parts.join("  "));
}

std::vector<LabelPiece> RunDiff::piecesOf(diff::Side side, diff::Row row) const {
    return piecesAgainst(wordsOf(side, row[side]), wordsOf(opposite(side), row[opposite(side)]), leniency_.noise);
}

QString RunDiff::describe(diff::Side side, EventId event) const {
    QStringList head{namesOfRecord(run(side), event)};
    if (const EventId twin = alignment_.twins[side][event]; !twin) {
        head << Tr::tr("Only this run has it.");
    } else if (alignment_.rowOf[opposite(side)][twin] != alignment_.rowOf[side][event]) {
        head << fill(Tr::tr("The other run has it as %1, in another causal order."), run(opposite(side)).nameOf(twin));
    }
    constexpr qsizetype longest = 10'000;
    QStringList lines{head.join("   "), wordsOf(side, event), detailsOfRecord(run(side).trace(), event).join("   ")};
    lines.removeAll(QString());
    const QString whole = lines.join('\n');
    return whole.size() > longest ? whole.first(longest) + "…" : whole;
}

bool RunDiff::sharesArrow(diff::Side side, EventId sender, EventId receiver) const {
    const CausalOrder& other = run(opposite(side)).order();
    const EventId end = alignment_.twins[side][receiver];
    return end && std::ranges::any_of(other.receives(end), [&](MessageId message) {
               return other.sender(message) == alignment_.twins[side][sender];
           });
}

QString RunDiff::summary() const {
    const std::size_t shared = runs_.first->trace().eventCount() - only_.first.size();
    return differingRows_.empty() ? fill(Tr::tr("No difference. Events in both: %1."), shared)
                                  : fill(Tr::tr("Events only in the first: %1. Only in the second: %2. In both: %3."),
                                         only_.first.size(), only_.second.size(), shared);
}

QStringList RunGroup::titles() {
    return {Tr::tr("Alike"), Tr::tr("Executions"), Tr::tr("Processes"), Tr::tr("Events"), Tr::tr("Begins with")};
}

QStringList RunGroup::cells() const {
    constexpr qsizetype most = 8;
    QStringList stretches;
    for (auto from = runs.begin(); from != runs.end();) {
        if (stretches.size() == most) {
            stretches << "…";
            break;
        }
        const auto gap = std::adjacent_find(from, runs.end(), [](int run, int next) { return next != run + 1; });
        const auto last = gap == runs.end() ? gap - 1 : gap;
        stretches << asText(*from) + (last == from ? QString() : "–" + asText(*last));
        from = last + 1;
    }
    return {asText(runs.size()), stretches.join(", "), asText(processes), asText(events), opening.left(200)};
}

std::vector<RunGroup> groupRuns(std::span<const Execution> runs, const Leniency& leniency, const GoesOn& goesOn) {
    Outliner outliner(leniency, goesOn);
    std::vector<diff::Outline> outlines;
    for (const Execution& run : runs) {
        outlines.push_back(outliner.outlineOf(run));
    }
    std::vector<RunGroup> groups;
    for (const std::vector<std::size_t>& members : groupAlike(outlines)) {
        const Trace& trace = runs[members.front()].trace();
        const auto events = runs[members.front()].timeline().events();
        const auto labelOf = [&](EventId event) { return trace.label(event, currentLanguage().code); };
        const auto labelled = std::ranges::find_if(events, [&](EventId event) { return !labelOf(event).empty(); });
        RunGroup& group = groups.emplace_back(
            RunGroup{.events = events.size(),
                     .processes = trace.laneCount(),
                     .opening = labelled != events.end() ? printable(fromUtf8(labelOf(*labelled))) : QString()});
        std::ranges::for_each(members, [&](std::size_t index) { group.runs.push_back(static_cast<int>(index) + 1); });
    }
    chooseUsual(groups, Eraser(leniency));
    return groups;
}

std::size_t oddestOf(std::span<const RunGroup> groups) {
    std::size_t oddest = 0;
    for (std::size_t index = 1; index < groups.size(); ++index) {
        const RunGroup& best = groups[oddest];
        oddest = groups[index].kindred * best.runs.size() >= best.kindred * groups[index].runs.size() ? index : oddest;
    }
    return oddest;
}

QString summaryOf(std::span<const RunGroup> groups) {
    std::size_t runs = 0;
    std::ranges::for_each(groups, [&](const RunGroup& group) { runs += group.runs.size(); });
    return paragraphOf(
        {fill(Tr::tr("Executions: %1. Shapes: %2."), runs, groups.size()),
         runs > 2 && runs == groups.size() ? Tr::tr("No two are alike. Ignore what always differs.") : QString()});
}

} // namespace lightcone
