#include "import/sequence/sequence_builder.h"

#include "base/files.h"
#include "base/strings.h"
#include "import/sequence/sequence_faults.h"
#include "notation/reading/scanner.h"
#include "notation/reading/syntax_faults.h"
#include "notation/trace_faults.h"

#include <algorithm>

namespace lightcone {

SequenceBuilder::SequenceBuilder(Escapes escapes, QString body, Place origin, QString file, Warnings& warnings)
    : escapes_(escapes), body_(std::move(body)), origin_(origin), file_(std::move(file)), warnings_(&warnings),
      events_(trace_, [this](const Cause& cause, qsizetype offset) { warn(cause, offset); }) {}

Execution SequenceBuilder::build(const std::function<void()>& readStatements) {
    try {
        readStatements();
        return finish();
    } catch (ReadError& error) {
        error.fault.place = placeAt(error.offset);
        throw FaultError(error.fault);
    }
}

void SequenceBuilder::moveTo(qsizetype offset, bool isBeside) {
    offset_ = offset;
    if (!isBeside) {
        events_.land();
    }
}

Place SequenceBuilder::placeAt(qsizetype offset) const {
    const Place within = placeOf(body_, offset);
    return {.line = origin_.line + within.line - 1,
            .column = within.line == 1 ? origin_.column + within.column - 1 : within.column};
}

void SequenceBuilder::warn(const Cause& cause, qsizetype offset) {
    warnings_->add(cause.kind(), [&] {
        return Warning{.fault = {.cause = cause, .place = placeAt(offset), .file = file_}, .event = events_.last()};
    });
}

void SequenceBuilder::addComment(const QString& comment) {
    hasLegend_ = hasLegend_ || sequence::isLegend(comment);
    if (auto mark = hasLegend_ ? sequence::Mark::in(comment, escapes_.fromText) : std::nullopt) {
        mark_ = std::move(mark);
    }
}

bool SequenceBuilder::isParticipant(const QString& id) const {
    return ids_.contains(normalised(id));
}

ProcessId SequenceBuilder::participant(const QString& id, const QString& shownName) {
    const QString name = normalised(id);
    if (!ids_.contains(name)) {
        if (name.isEmpty() || trace_.laneCount() == limits::processes) {
            throw ReadError(offset_, name.isEmpty() ? Cause(faults::ExpectedName{}) : faults::TraceTooLarge{});
        }
        shownNames_.append(escapes_.fromName(id));
        ids_.insert(name, trace_.addProcess(name.toStdString()));
    }
    const ProcessId process = ids_.value(name);
    if (const QString shown = shownName.isEmpty() ? shownName : escapes_.fromName(shownName); !shown.isEmpty()) {
        shownNames_[process] = shown;
    }
    return process;
}

void SequenceBuilder::addNote(const QStringList& ids, const QString& text) {
    const std::optional<sequence::Mark> mark = std::exchange(mark_, {});
    QList<ProcessId> processes;
    for (const QString& id : ids) {
        processes << participant(id);
    }
    if (processes.isEmpty() || processes.count(processes.front()) < processes.size()) {
        remarks_[events_.last()].push_back({.text = Text::plain(escapes_.fromText(text).toStdString())});
        warn(processes.isEmpty() ? Cause(faults::LooseNote{}) : faults::SharedNote{}, offset_);
    } else if (mark && mark->isEvent) {
        const QString stated = text.left(text.lastIndexOf(escapes_.beforeStamps));
        events_.addNote(processes.front(), escapes_.fromText(stated), *mark, offset_);
    } else {
        events_.addNote(processes.front(), escapes_.fromText(text));
    }
}

void SequenceBuilder::addArrow(SequenceEvents::Arrow arrow, bool hasTwoHeads) {
    const std::optional<sequence::Mark> mark = std::exchange(mark_, {});
    arrow.text = escapes_.fromText(arrow.text);
    arrow.offset = offset_;
    if (!arrow.from) {
        events_.addNote(arrow.to, arrow.text);
        warn(faults::FromOutside{}, offset_);
        return;
    }
    const bool leaves = !arrow.to && !arrow.isLost;
    arrow.isLost = arrow.isLost || leaves;
    if (mark && !mark->isEvent && arrow.copies.empty()) {
        events_.addArrow(arrow, *mark);
    } else {
        events_.addArrow(arrow);
    }
    if (leaves) {
        warn(faults::ToOutside{}, offset_);
    }
    if (hasTwoHeads && arrow.from != arrow.to) {
        warn(faults::TwoHeads{}, offset_);
    }
}

void SequenceBuilder::openBlock(const QString& keyword) {
    blocks_.append({keyword, offset_});
    if (keyword == "alt" || keyword.startsWith("par") || keyword == "critical") {
        warn(faults::BranchesInOrder{.keyword = keyword}, offset_);
    } else if (keyword == "loop" || keyword == "opt" || keyword == "break") {
        warn(faults::LoopOnce{.keyword = keyword}, offset_);
    }
}

/// Two participants may show the same name, which two processes may not have.
void SequenceBuilder::nameProcesses() {
    QSet<QString> taken;
    for (const ProcessId process : trace_.processes()) {
        const QString id = fromUtf8(trace_.process(process).name);
        QString name = normalised(shownNames_[process]);
        name = name.isEmpty() ? id : name;
        while (taken.contains(name)) {
            name += " (" + id + ')';
        }
        taken.insert(name);
        trace_.setName(process, name.toStdString());
    }
}

void SequenceBuilder::orderProcesses() {
    std::vector<ProcessId> lanes(trace_.processes().begin(), trace_.processes().end());
    std::ranges::stable_sort(lanes, {}, [&](ProcessId id) { return orders_.contains(id) ? orders_.at(id) : 0; });
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
        trace_.moveProcess(lanes[lane], lane);
    }
}

Execution SequenceBuilder::finish() {
    events_.finish();
    for (const auto& [keyword, offset] : blocks_) {
        warn(faults::OpenBlock{.keyword = keyword}, offset);
    }
    nameProcesses();
    orderProcesses();
    for (auto& [event, remarks] : remarks_) {
        // An opening would hide the diagram behind the first step of a walkthrough.
        const EventId owner = event || trace_.eventCount() == 0 ? event : EventId(0);
        remarks.insert(remarks.end(), trace_.remarks(owner).begin(), trace_.remarks(owner).end());
        trace_.setRemarks(owner, std::move(remarks));
    }
    if (trace_.laneCount() == 0 && !hasLegend_) {
        throw ReadError(offset_, faults::NoDiagram{});
    }
    const Result<Execution> execution = Execution::of(trace_);
    if (!execution) {
        throw ReadError(offset_, causeOf(execution.error(), trace_));
    }
    return *execution;
}

} // namespace lightcone
