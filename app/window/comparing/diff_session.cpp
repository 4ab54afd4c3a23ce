#include "window/comparing/diff_session.h"

#include "import/open.h"
#include "language/language.h"

#include <QDir>

namespace lightcone {

ComparedRun ComparedRun::of(QString name, AnalysisPtr analysis, Source source, const Provenance& provenance) {
    ComparedRun run{.name = std::move(name),
                    .analysis = std::move(analysis),
                    .source = std::move(source),
                    .problemCount = provenance.problemCount()};
    run.runs = run.source.paths.isEmpty() ? 1 : provenance.runs;
    for (const Warning& warning : provenance.warnings) {
        if (warning.severity == Warning::Severity::Problem) {
            run.problems.push_back(warning.fault);
        }
    }
    return run;
}

DiffSession::DiffSession(diff::Both<ComparedRun> runs, Leniency leniency)
    : runs_(std::move(runs)), leniency_(std::move(leniency)), comparing_([this](const Fault& fault) {
          if (wishes_.first || wishes_.second) {
              wishes_ = {}; // What could not be read leaves the runs as they were.
              compare();
          }
          fault_ = fault;
          emit changed();
      }),
      grouping_([this](const Fault& fault) {
          groups_.clear();
          fault_ = fault;
          emit changed();
      }) {
    // Labels may have a text for each language.
    connect(&LanguageSwitch::instance(), &LanguageSwitch::switched, this, [this] { setLeniency(leniency_); });
    compare();
}

bool DiffSession::isBusy() const {
    return comparing_.isBusy() || grouping_.isBusy();
}

void DiffSession::setLeniency(Leniency leniency) {
    leniency_ = std::move(leniency);
    regroup();
    compare();
}

void DiffSession::swap() {
    std::swap(runs_.first, runs_.second);
    std::swap(wishes_.first, wishes_.second);
    compare();
}

void DiffSession::open(diff::Side side, const QStringList& paths) {
    if (paths.isEmpty()) {
        return;
    }
    const Source& other = runs_[opposite(side)].source;
    Wish wish{.name = QDir(paths.front()).dirName() + (paths.size() > 1 ? ", …" : ""), .readings = {{.paths = paths}}};
    if (!other.pattern.isEmpty() || other.correction || other.splitsRestarts) {
        wish.readings.insert(wish.readings.begin(), Source{.paths = paths,
                                                           .pattern = other.pattern,
                                                           .correction = other.correction,
                                                           .splitsRestarts = other.splitsRestarts});
    }
    wishes_[side] = std::move(wish);
    compare();
}

void DiffSession::wishExecution(diff::Side side, const ComparedRun& file, int run) {
    Source source = file.source;
    source.run = run;
    wishes_[side] = Wish{.name = file.name, .readings = {source}};
}

void DiffSession::chooseExecution(diff::Side side, int run) {
    wishExecution(side, runs_[side], run);
    compare();
}

void DiffSession::groupExecutions() {
    grouped_ = runs_.second;
    executions_.reset();
    regroup();
    emit changed();
}

void DiffSession::chooseGroup(std::size_t index) {
    if (!grouped_) {
        return;
    }
    const RunGroup& group = groups_.at(index);
    // The usual group has no other to be set against, so two of its own are shown.
    const bool isUsual = group.usual == group.runs.front() && group.runs.size() > 1;
    wishExecution(diff::Side::First, *grouped_, group.usual);
    wishExecution(diff::Side::Second, *grouped_, group.runs[isUsual ? 1 : 0]);
    compare();
}

void DiffSession::follow(const AnalysisPtr& analysis) {
    for (const diff::Side side : diff::sides) {
        if (runs_[side].tie == ComparedRun::Tie::Followed && runs_[side].analysis != analysis) {
            runs_[side].analysis = analysis;
            runs_[side].source = {};
            runs_[side].runs = 1;
            compare();
        }
    }
}

void DiffSession::untie() {
    runs_.first.tie = runs_.second.tie = ComparedRun::Tie::None;
    if (comparing_.isBusy()) {
        compare(); // The worker would bring the ties back.
    }
    emit changed();
}

ComparedRun DiffSession::read(const Wish& wish, const GoesOn& goesOn) {
    Fault last;
    for (const Source& source : wish.readings) {
        const Fallible<Reading> reading = openSource(source, [&](double /*fraction*/) { return goesOn(); });
        if (reading) {
            return ComparedRun::of(wish.name, analyse(reading->execution), source, reading->provenance);
        }
        last = reading.error();
    }
    throw FaultError(last);
}

void DiffSession::compare() {
    fault_.reset();
    comparing_.start([this, known = runs_, wishes = wishes_, leniency = leniency_](const GoesOn& goesOn) {
        diff::Both<ComparedRun> runs = known;
        for (const diff::Side side : diff::sides) {
            if (const std::optional<Wish>& wish = wishes[side]) {
                runs[side] = read(*wish, goesOn);
            }
        }
        const diff::Both<AnalysisPtr> both{.first = runs.first.analysis, .second = runs.second.analysis};
        const Fallible<RunDiffPtr> made = attempt([&]() -> RunDiffPtr {
            return both.first && both.second ? std::make_shared<const RunDiff>(both, leniency, goesOn) : nullptr;
        });
        return Errand::Delivery([this, runs, made] {
            runs_ = runs;
            wishes_ = {};
            compared_ = made.value_or(nullptr);
            fault_ = made ? fault_ : made.error();
            emit changed();
        });
    });
    emit changed();
}

void DiffSession::regroup() {
    if (!grouped_) {
        return;
    }
    grouping_.start([this, source = grouped_->source, known = executions_, leniency = leniency_](const GoesOn& goesOn) {
        const auto executions = known ? known
                                      : std::make_shared<const std::vector<Execution>>(orThrow(
                                            openEveryRun(source, [&](double /*fraction*/) { return goesOn(); })));
        return Errand::Delivery([this, executions, groups = groupRuns(*executions, leniency, goesOn)] {
            // Another leniency makes other groups, and so may make another execution the odd one.
            const bool areNew = !std::ranges::equal(groups, groups_, {}, &RunGroup::runs, &RunGroup::runs);
            executions_ = executions;
            groups_ = groups;
            if (areNew && (groups_.size() > 1 || !runs_.first.analysis)) {
                chooseGroup(oddestOf(groups_));
            }
            emit changed();
        });
    });
}

} // namespace lightcone
