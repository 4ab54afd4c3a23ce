#include "import/log/log_builder.h"

#include "base/fault.h"
#include "base/file_faults.h"
#include "base/strings.h"
#include "import/line_reader.h"
#include "import/log/log_faults.h"
#include "notation/trace_faults.h"

#include <QFileInfo>

namespace lightcone {

void LogDraft::warnAt(EventId record, const Cause& cause, Warning::Severity severity) {
    warnings.add(cause.kind(), [&] {
        return Warning{.fault = faultAt(*records, record, cause), .event = record, .severity = severity};
    });
}

LogBuilder LogBuilder::fork() const {
    LogBuilder copy = *this;
    copy.draft_.records = std::make_shared<Records>(*draft_.records);
    return copy;
}

bool LogBuilder::comeAfter(const LogBuilder* earlier) {
    const bool wasFirst = std::exchange(earlier_, earlier) == nullptr;
    if (wasFirst || earlier == nullptr) {
        return wasFirst && earlier == nullptr;
    }
    return std::ranges::all_of(knownEarlier_,
                               [&](const auto& said) { return earlier->hosts_.contains(said.first) == said.second; }) &&
           std::ranges::all_of(countedEarlier_, [&](const auto& said) {
               return earlier->lastCounterOf(said.first).value_or(0) == said.second;
           });
}

void LogBuilder::absorb(const LogBuilder& later) {
    const LogDraft& theirs = later.draft_;
    beginFile(later.file_);
    Table<ProcessId, ProcessId> ours;
    for (const Host& host : later.known_) {
        ours.append(hostOf(host.spelling, 0));
    }
    for (const auto& [spelling, host] : later.hosts_) {
        hosts_.emplace(spelling, ours[host]);
    }
    draft_.warnings.absorb(theirs.warnings, draft_.records->size());
    for (std::size_t index = 0; index < theirs.records->size(); ++index) {
        const EventId from(index);
        theirs.records->readClock(from, entries_);
        for (Records::Entry& entry : entries_) {
            entry.host = ours[entry.host];
        }
        const EventId record = append(ours[theirs.trace.processOf(from)], entries_, theirs.counters[from],
                                      static_cast<qsizetype>(theirs.records->position(from).line));
        storeLabel(record, theirs.trace.label(from, {}));
    }
    draft_.records->addFieldsOf(*theirs.records);
    if (theirs.isPrintout) {
        beginPrintout(theirs.records->stamps());
    }
    draft_.hasMessageGroups = draft_.hasMessageGroups || theirs.hasMessageGroups;
    draft_.restart = draft_.restart ? draft_.restart : theirs.restart;
    draft_.labelSides.insert(theirs.labelSides);
    allFilesRestart_ = allFilesRestart_ && later.allFilesRestart_;
    runs_ = std::max(runs_, later.runs_);
    unmatchedLines_ += later.unmatchedLines_;
}

void LogBuilder::endFile(qsizetype lastLine, bool isCutShort) {
    flushSkipped();
    endWatch();
    if (!fileHasRecords()) {
        warn(faults::FileWithoutRecords{}, 0);
    }
    for (Warning& warning : draft_.warnings.listed()) {
        const auto& [cause, place, file] = warning.fault;
        const auto* unmatched = cause.as<faults::Unmatched>();
        const bool isLast = place.line + (unmatched != nullptr ? unmatched->lines.value : 1) > lastLine;
        const bool isHalfLine = isCutShort && cause.is<faults::Unmatched, faults::BrokenClock>();
        if (file == file_) {
            warning.isOfOpenEnd = (isLast && (isHalfLine || cause.is<faults::NoLabel>())) ||
                                  (cause.is<faults::FileWithoutRecords>() && lastLine <= (isCutShort ? 1 : 0));
        }
    }
}

std::optional<bool> LogBuilder::presumedLabelsFirst() const {
    const QString name = QFileInfo(file_).fileName();
    return presumed_.contains(name) ? std::optional(presumed_[name]) : std::nullopt;
}

void LogBuilder::noteLabelsFirst(bool areFirst) {
    draft_.labelSides.insert(QFileInfo(file_).fileName(), areFirst);
}

void LogBuilder::beginFile(const QString& name) {
    file_ = name;
    fileRun_ = 1;
    hasDelimiters_ = true;
    runHasRecords_ = false;
    draft_.records->beginFile(name.toStdString());
}

void LogBuilder::endRun() {
    flushSkipped();
    endWatch();
    fileRun_ += runHasRecords_ ? 1 : 0;
    runHasRecords_ = false;
}

void LogBuilder::endWatch() {
    const RestartWatch watch = std::exchange(watch_, {});
    const std::optional<qsizetype> line = watch.restart();
    allFilesRestart_ = allFilesRestart_ && (line || watch.isEmpty());
    if (line && !draft_.restart) {
        draft_.restart = {.cause = faults::RunRestarts{}, .place = {.line = *line, .column = 1}, .file = file_};
    }
    lastRecord_ = {};
}

bool LogBuilder::splitAtRestart(std::string_view host, Count counter, qsizetype line) {
    const std::size_t number = watchedHosts_.emplace(host, watchedHosts_.size()).first->second;
    const bool restarts = watch_.hear(number, counter, line);
    if (restarts) {
        endRun();
        watch_.hear(number, counter, line);
    }
    return restarts;
}

bool LogBuilder::hearCounter(ProcessId host, Count counter, qsizetype line) {
    if (splitsRestarts_) {
        return splitAtRestart(known_[host].spelling, counter, line);
    }
    if (fileRun_ == wanted_) {
        watch_.hear(host.index(), counter, line);
    }
    return false;
}

/// Stray bytes become U+FFFD, so that a trace holds only text.
std::string_view LogBuilder::cleaned(std::string_view words) {
    if (std::ranges::all_of(words, [](char byte) { return static_cast<signed char>(byte) > '\r'; })) {
        return words;
    }
    scratch_ = fromUtf8(words).replace(QChar::Null, QChar::ReplacementCharacter).replace('\r', ' ').toStdString();
    return scratch_;
}

ProcessId LogBuilder::hostOf(std::string_view name, qsizetype line) {
    if (const auto found = hosts_.find(name); found != hosts_.end()) {
        return found->second;
    }
    std::string normal = normalName(fromUtf8(cleaned(name)));
    if (normal.empty()) {
        normal = "\uFFFD";
    }
    // The limits hold for each execution, so they wait until those are parted.
    ProcessId id = wanted_ != everyRun ? draft_.trace.findProcess(normal) : ProcessId();
    if (!id && wanted_ != everyRun && draft_.trace.laneCount() == limits::processes) {
        throw FaultError({.cause = faults::TraceTooLarge{}, .place = {.line = line, .column = 1}});
    }
    if (!id) {
        id = draft_.trace.addProcess(normal);

        known_.append({});
        draft_.cited.append(0);
    }
    known_[id].spelling = hosts_.emplace(name, id).first->first;
    return id;
}

void LogBuilder::renameHost(ProcessId host, std::string_view name) {
    if (std::string normal = normalName(fromUtf8(cleaned(name)));
        !normal.empty() && !draft_.trace.findProcess(normal)) {
        draft_.trace.setName(host, std::move(normal));
    }
}

bool LogBuilder::knows(std::string_view host) const {
    const bool isOwn = hosts_.contains(host);
    if (isOwn || earlier_ == nullptr) {
        return isOwn;
    }
    return knownEarlier_[std::string(host)] = earlier_->hosts_.contains(host);
}

std::optional<Count> LogBuilder::lastCounterOf(std::string_view host) const {
    const auto found = hosts_.find(host);
    if (found == hosts_.end()) {
        return std::nullopt;
    }
    const Host& known = known_[found->second];
    const bool hasCounted = wanted_ == everyRun ? known.run == fileRun_ : known.run > 0;
    return hasCounted ? std::optional(known.counter) : std::nullopt;
}

bool LogBuilder::isDue(std::string_view host, const ClockText& clock) const {
    std::optional<Count> last = lastCounterOf(host);
    if (!last && earlier_ != nullptr) {
        last = countedEarlier_[std::string(host)] = earlier_->lastCounterOf(host).value_or(0);
    }
    return clock.countOf(host) == last.value_or(0) + 1;
}

/// Returns whether the record is of the wanted execution.
bool LogBuilder::countRecord() {
    runHasRecords_ = true;
    runs_ = std::max(runs_, fileRun_);
    return isWanted();
}

EventId LogBuilder::add(std::string_view host, const ClockText& clock, qsizetype line) {
    if (splitsRestarts_) {
        splitAtRestart(host, clock.countOf(host), line);
    }
    if (!isWanted()) {
        countRecord();
        return {};
    }
    const ProcessId own = hostOf(host, line);
    entries_.clear();
    for (const auto& [name, count] : clock.entries()) {
        ProcessId id = entries_.empty() ? ProcessId() : known_[entries_.back().host].next;
        if (!id || known_[id].spelling != name) {
            id = hostOf(name, line);
        }
        if (!entries_.empty()) {
            known_[entries_.back().host].next = id;
        }
        entries_.push_back({.host = id, .count = count});
    }
    return add(own, entries_, line);
}

EventId LogBuilder::add(ProcessId own, std::span<const Records::Entry> clock, qsizetype line) {
    const auto ownEntry = std::ranges::find(clock, own, &Records::Entry::host);
    const Count counter = ownEntry != clock.end() ? ownEntry->count : 0;
    if (own) {
        hearCounter(own, counter, line);
    }
    if (spare_.isStackTrace()) {
        flushSkipped();
    }
    const bool isKept = countRecord();
    lastRecord_ = isKept ? append(own, clock, counter, line) : EventId();
    return lastRecord_;
}

EventId LogBuilder::append(ProcessId own, std::span<const Records::Entry> clock, Count counter, qsizetype line) {
    for (const auto [host, count] : clock) {
        draft_.cited[host] = std::max(draft_.cited[host], count);
    }
    if (const std::size_t events = draft_.records->size() + 1;
        events > limits::events || (wanted_ != everyRun && events * known_.size() > limits::vectorEntries)) {
        throw FaultError({.cause = faults::TraceTooLarge{}, .place = {.line = line, .column = 1}});
    }
    const EventId record = draft_.trace.addEvent(own);
    draft_.records->add(record, clock, line);

    known_[own].counter = counter;
    known_[own].run = fileRun_;
    if (wanted_ == everyRun) {
        draft_.runs.resize(runs_);
        draft_.runs[fileRun_ - 1].push_back(record);
    }
    draft_.counters.append(counter);
    return record;
}

void LogBuilder::setLabel(EventId record, std::string_view label) {
    if (record) {
        storeLabel(record, cleaned(trimmed(label)));
    }
}

void LogBuilder::storeLabel(EventId record, std::string_view words) {
    constexpr std::size_t mostLabelMiB = 3500; // A trace finds its words by 32 bits.
    labelBytes_ += words.size() + 6;
    if (labelBytes_ > mostLabelMiB << 20U) {
        throw FaultError({.cause = faults::FileTooLarge{.limitInMiB = mostLabelMiB}});
    }
    draft_.trace.setLabel(record, words);
}

void LogBuilder::addField(EventId record, std::string_view name, std::string_view value) {
    if (record && !value.empty() && !name.empty()) {
        const std::string cleanName(cleaned(name));
        draft_.records->addField(record, {.name = cleanName, .value = cleaned(value)});
    }
}

void LogBuilder::warn(const Cause& cause, qsizetype line, EventId event) {
    if (fileRun_ == wanted_ || line == 0) {
        draft_.warnings.add(cause.kind(), [&] {
            return Warning{.fault = {.cause = cause,

                                     .place = {.line = line, .column = 1},
                                     .file = file_},
                           .event = event};
        });
    }
}

void LogBuilder::note(const Cause& cause) {
    draft_.warnings.add(cause.kind(), [&] {
        return Warning{.fault = {.cause = cause, .place = {.line = 0, .column = 1}, .file = file_},
                       .severity = Warning::Severity::Notice};
    });
}

void LogBuilder::skip(qsizetype line, qsizetype count) {
    looseEnds_ += fileRun_ == wanted_ ? count : 0;
    if (line != firstSkipped_ + skipped_) {
        flushSkipped();
        firstSkipped_ = line;
    }
    skipped_ += count;
}

void LogBuilder::skip(qsizetype line, std::string_view text) {
    skip(line, std::ranges::count(text, '\n') + 1);
    spare_.add(text);
}

void LogBuilder::flushSkipped() {
    if (spare_.isStackTrace() && lastRecord_) {
        addStackTrace(lastRecord_, spare_.text());
    } else if (skipped_ > 0 && fileHasRecords()) {
        warn(faults::Unmatched{.lines = skipped_}, firstSkipped_);
        unmatchedLines_ += fileRun_ == wanted_ ? skipped_ : 0;
    }
    firstSkipped_ = skipped_ = 0;
    spare_.clear();
}

/// A program's chatter between its records would bury the other warnings.
void LogBuilder::sumUnmatched() {
    constexpr std::size_t mostApart = 5;
    const std::size_t places = draft_.warnings.count<faults::Unmatched>();
    if (places <= mostApart + 1) {
        return;
    }
    std::vector<Warning> first;
    qsizetype lines = unmatchedLines_;
    for (const Warning& warning : draft_.warnings.listed()) {
        if (const auto* unmatched = warning.fault.cause.as<faults::Unmatched>();
            unmatched != nullptr && first.size() <= mostApart) {
            lines -= first.size() < mostApart ? unmatched->lines.value : 0;
            first.push_back(warning);
        }
    }
    first.back().fault.cause = faults::MoreUnmatched{.places = places - mostApart, .lines = lines};
    draft_.warnings.withdraw<faults::Unmatched>();
    for (const Warning& warning : first) {
        draft_.warnings.add(warning.fault.cause.kind(), [&] { return warning; });
    }
}

LogDraft LogBuilder::finish() && {
    flushSkipped();
    sumUnmatched();
    endWatch();
    if (splitsRestarts_ || !allFilesRestart_) {
        draft_.restart.reset();
    }
    draft_.trace.setRecords(draft_.records);
    return std::move(draft_);
}

} // namespace lightcone
