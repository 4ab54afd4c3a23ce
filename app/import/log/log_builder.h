#pragma once

#include "import/log/clock_text.h"
#include "import/log/restarts.h"
#include "import/log/stack_traces.h"
#include "import/warnings.h"
#include "notation/logged.h"

#include <unordered_map>

namespace lightcone {

/// The records of one execution, in the order of their files, before any arrow is inferred.
struct LogDraft {
    Trace trace;
    std::shared_ptr<Records> records = std::make_shared<Records>();
    Table<EventId, Count> counters; ///< Each record's own, or 0 if its clock has none.
    Table<ProcessId, Count> cited;  ///< Each host's largest entry in any clock.
    bool keepsHostOrder = false;    ///< They stand as the entries of its clocks do.
    Warnings warnings;
    bool isPrintout = false;       ///< Its records are a program's own sentences, which may name their messages.
    bool hasMessageGroups = false; ///< The fields `send` and `receive` name them.
    std::optional<Fault> restart;  ///< Set if each file holds several runs end to end, which were not parted.
    std::vector<std::vector<EventId>> runs; ///< Each execution's records, if it holds those of every one.
    LabelSides labelSides;

    void warnAt(EventId record, const Cause& cause, Warning::Severity severity = Warning::Severity::Problem);
};

/// Gathers the records that a layout finds, and keeps those of the wanted execution. Throws `FaultError`.
class LogBuilder {
public:
    /// In place of one execution's number. The draft is then good only for `draftOfRun`.
    static constexpr int everyRun = 0;

    explicit LogBuilder(int run, bool splitsRestarts = false) : wanted_(run), splitsRestarts_(splitsRestarts) {}

    /// One that can be finished while this one goes on.
    [[nodiscard]] LogBuilder fork() const;
    /// Makes it answer as if it had gone on from `earlier`, which has the files before its own, if there are
    /// any, and must outlive the questions. Returns false if it has already given an answer that would now differ.
    bool comeAfter(const LogBuilder* earlier);
    /// Goes on with the one file of a builder that came after it. Both have ended their files, and neither
    /// `renamesHosts`.
    void absorb(const LogBuilder& later);
    /// Its hosts go by their places in the clocks until a file names them.
    [[nodiscard]] bool renamesHosts() const { return draft_.keepsHostOrder; }

    void beginFile(const QString& name);
    /// `isCutShort` if its last line has no line end.
    void endFile(qsizetype lastLine, bool isCutShort);
    [[nodiscard]] const QString& file() const { return file_; }
    /// The file's header says that it holds one execution.
    void expectOneRun() { hasDelimiters_ = false; }
    /// The line is `=== any name ===`, and the file may hold several executions.
    [[nodiscard]] bool partsRuns(std::string_view line) const {
        return hasDelimiters_ && line.starts_with("===") && line.ends_with("===") &&
               line.find_first_not_of("= ") != std::string_view::npos;
    }
    /// At a line between two executions.
    void endRun();
    [[nodiscard]] int runs() const { return runs_; }
    [[nodiscard]] bool fileHasRecords() const { return fileRun_ > 1 || runHasRecords_; }
    [[nodiscard]] bool knows(std::string_view host) const;
    void presume(LabelSides sides) { presumed_ = std::move(sides); }
    /// Of this file.
    [[nodiscard]] std::optional<bool> presumedLabelsFirst() const;
    void noteLabelsFirst(bool areFirst);

    /// The clock's entry for the host is one more than in the host's last record.
    [[nodiscard]] bool isDue(std::string_view host, const ClockText& clock) const;

    /// Hears a record's own counter, as `add` does; a layout that drops records calls it first. Returns whether the
    /// record begins another execution, because its host restarts and restarts are split.
    bool hearCounter(ProcessId host, Count counter, qsizetype line);
    /// None for a record of another execution.
    EventId add(std::string_view host, const ClockText& clock, qsizetype line);
    /// The same for hosts that `hostOf` gave.
    EventId add(ProcessId own, std::span<const Records::Entry> clock, qsizetype line);
    /// Adds the host if it is new.
    ProcessId hostOf(std::string_view name, qsizetype line);
    /// The records that follow are a printout's, with clocks of that kind.
    void beginPrintout(Records::Stamps stamps) {
        draft_.isPrintout = true;
        draft_.records->setStamps(stamps);
    }
    void expectMessageGroups() { draft_.hasMessageGroups = true; }
    /// Does nothing if another host has the name.
    void renameHost(ProcessId host, std::string_view name);
    void keepHostOrder() { draft_.keepsHostOrder = true; }
    void setLabel(EventId record, std::string_view label);
    void addField(EventId record, std::string_view name, std::string_view value);
    void warn(const Cause& cause, qsizetype line, EventId event = {});
    /// Says something of the whole file that is no problem.
    void note(const Cause& cause);
    /// Lines next to each other share a warning.
    void skip(qsizetype line, qsizetype count = 1);
    /// The same, unless the lines turn out to be a stack trace: that goes to the record above.
    void skip(qsizetype line, std::string_view text);
    /// As the field `stack`, of any record.
    void addStackTrace(EventId record, std::string_view text) { addField(record, "stack", text); }

    /// A line that could have been a record was taken for something else.
    void doubt() { looseEnds_ += fileRun_ == wanted_ ? 2 : 0; }
    /// Grows with the lines skipped and the doubts.
    [[nodiscard]] std::size_t looseEnds() const { return looseEnds_; }

    LogDraft finish() &&;

private:
    struct HashWords : std::hash<std::string_view> {
        using is_transparent = void; // NOLINT(readability-identifier-naming): the standard names it.
    };
    struct Host {
        std::string spelling;
        ProcessId next; ///< What followed it in the last clock, and so most likely will again.
        Count counter = 0;
        int run = 0; ///< In which it reached that.
    };

    [[nodiscard]] bool isWanted() const { return fileRun_ == wanted_ || wanted_ == everyRun; }
    /// Of the host's last record, or nothing if it has none.
    [[nodiscard]] std::optional<Count> lastCounterOf(std::string_view host) const;
    EventId append(ProcessId own, std::span<const Records::Entry> clock, Count counter, qsizetype line);
    void storeLabel(EventId record, std::string_view words);
    bool countRecord();
    bool splitAtRestart(std::string_view host, Count counter, qsizetype line);
    void endWatch();
    std::string_view cleaned(std::string_view words);
    void flushSkipped();
    void sumUnmatched();

    int wanted_;
    bool splitsRestarts_;
    int runs_ = 0;
    int fileRun_ = 1;
    bool runHasRecords_ = false;
    bool hasDelimiters_ = true;
    std::size_t looseEnds_ = 0;
    QString file_;
    LogDraft draft_;
    std::unordered_map<std::string, ProcessId, HashWords, std::equal_to<>> hosts_;
    Table<ProcessId, Host> known_;
    std::vector<Records::Entry> entries_;
    std::string scratch_;
    std::size_t labelBytes_ = 0;
    qsizetype firstSkipped_ = 0;
    qsizetype skipped_ = 0;
    qsizetype unmatchedLines_ = 0; ///< Of all such warnings, listed or not.
    SpareLines spare_;
    EventId lastRecord_; ///< In this file and execution.
    RestartWatch watch_;
    bool allFilesRestart_ = true;
    /// Numbers the hosts of every execution, where the trace has only those of the wanted one.
    std::unordered_map<std::string, std::size_t> watchedHosts_;
    LabelSides presumed_;
    const LogBuilder* earlier_ = nullptr;
    /// What `earlier_` has answered.
    mutable std::map<std::string, bool> knownEarlier_;
    mutable std::map<std::string, Count> countedEarlier_;
};

} // namespace lightcone
