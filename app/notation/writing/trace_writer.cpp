#include "notation/writing/trace_writer.h"

#include "base/file_faults.h"
#include "base/files.h"
#include "notation/settings.h"
#include "notation/writing/spelling.h"

#include <algorithm>
#include <set>

namespace lightcone {
namespace {

using Line = Manuscript::Line;

/// A scenario is saved as its text, never as the events that it made.
bool statesItsRun(const Manuscript& manuscript, const Execution& execution) {
    return execution.trace().enactment() && manuscript.execution.trace().enactment();
}

/// Walks the manuscript's lines. Processes, a lane's events and an event's remarks mean something by their order, so
/// each of these is written only after those before it; new and moved ones fall in that way.
class TraceWriter {
public:
    TraceWriter(const Execution& execution, const Manuscript& manuscript)
        : trace_(execution.trace()), execution_(execution), manuscript_(manuscript), now_(execution),
          then_(manuscript.execution), eventsWritten_(trace_.laneCount()), claimed_(manuscript.lines.size()) {
        for (const Line& line : manuscript.lines) {
            lines_.emplace(line.subject, &line);
            if (line.shorthand) {
                lines_.emplace(Subject::of(manuscript_.receiverOn(line)), &line);
            }
        }
        findMoved(trace_.processes());
        for (const ProcessId process : trace_.processes()) {
            findMoved(std::span(trace_.process(process).events));
        }
    }

    Manuscript write() && {
        if (!lines_.contains({})) {
            // A comment at the top of a file stays there.
            claim(manuscript_.lines.empty() ? nullptr : manuscript_.lines.data(), Part::Above);
            put({});
        }
        for (const Line& line : manuscript_.lines) {
            visit(line);
        }
        finishHeader();
        for (const EventId event : execution_.timeline().events()) {
            putEventsThrough(event);
        }
        putRemarks(trace_.remarks(narrated_).size());
        text_ += manuscript_.text.mid(manuscript_.lines.empty() ? 0 : manuscript_.lines.back().end + 1);
        return {.text = text_.endsWith('\n') ? text_ : text_ + '\n', .lines = std::move(written_)};
    }

private:
    [[nodiscard]] const Line* lineOf(Subject subject) const {
        const auto found = lines_.find(subject);
        return found == lines_.end() ? nullptr : found->second;
    }

    /// The longest run whose lines are still in order stays in place; the rest have moved.
    template <class Key>
    void findMoved(std::span<const Key> sequence) {
        std::vector<const Line*> tails;
        std::vector<std::pair<Subject, std::size_t>> runLengths;
        for (const Key id : sequence) {
            if (const Line* line = lineOf(Subject::of(id))) {
                const auto length = static_cast<std::size_t>(std::ranges::upper_bound(tails, line) - tails.begin());
                tails.resize(std::max(tails.size(), length + 1));
                tails[length] = line;
                runLengths.emplace_back(Subject::of(id), length + 1);
            }
        }
        for (std::size_t wanted = tails.size(); !runLengths.empty(); runLengths.pop_back()) {
            if (runLengths.back().second == wanted) {
                --wanted;
            } else {
                moved_.insert(runLengths.back().first);
            }
        }
    }

    void visit(const Line& line) {
        const Subject subject = line.subject;
        const EventId event(subject.index);
        if (subject.kind == Subject::Kind::Event || subject.kind == Subject::Kind::Remark) {
            finishHeader();
        }
        if (now_.statement(subject).isEmpty()) {
            putComments(line);
        } else if (subject.kind == Subject::Kind::Process && !moved_.contains(subject)) {
            putProcesses(trace_.laneOf(ProcessId(subject.index)) + 1);
        } else if (subject.kind == Subject::Kind::Event && !moved_.contains(subject)) {
            putEventsThrough(event);
        } else if (subject.kind == Subject::Kind::Remark && event == narrated_) {
            putRemarks(subject.remark + 1);
        } else if (subject.kind <= Subject::Kind::Setting || subject.kind == Subject::Kind::MessageLabel ||
                   subject.kind == Subject::Kind::MessageKind) {
            put(subject);
        }
        if (line.shorthand && trace_.has(manuscript_.receiverOn(line)) &&
            !moved_.contains(Subject::of(manuscript_.receiverOn(line)))) {
            putEventsThrough(manuscript_.receiverOn(line));
        }
    }

    /// Writes the settings and processes that have no line of their own to wait for.
    void finishHeader() {
        if (std::exchange(headerFinished_, true)) {
            return;
        }
        for (std::size_t index = 0; index < settings().size(); ++index) {
            const Subject subject{.kind = Subject::Kind::Setting, .index = index};
            if (lineOf(subject) == nullptr &&
                settings()[index].spell(trace_.preamble()) != settings()[index].spell({})) {
                put(subject);
            }
        }
        for (std::size_t index = 0; index < trace_.preamble().kinds.size(); ++index) {
            if (const Subject subject{.kind = Subject::Kind::MessageKind, .index = index}; lineOf(subject) == nullptr) {
                put(subject);
            }
        }
        putProcesses(0);
        if (manuscript_.lines.empty() && trace_.eventCount() > 0) {
            text_ += '\n';
        }
    }

    void putProcesses(std::size_t count) {
        for (; processesWritten_ < trace_.laneCount(); ++processesWritten_) {
            const Subject subject = Subject::of(trace_.processes()[processesWritten_]);
            if (processesWritten_ >= count && lineOf(subject) != nullptr && !moved_.contains(subject)) {
                return;
            }
            put(subject);
        }
    }

    void putRemarks(std::size_t count) {
        for (; remarksWritten_ < count; ++remarksWritten_) {
            put(Subject::of(narrated_, remarksWritten_));
        }
    }

    void putEventsThrough(EventId last) {
        const CausalOrder& order = execution_.order();
        for (std::size_t& written = eventsWritten_[order.lane(last)]; written <= order.position(last);) {
            putRemarks(trace_.remarks(narrated_).size());
            narrated_ = trace_.lane(order.lane(last)).events[written++];
            remarksWritten_ = 0;
            if (!putShorthand(narrated_)) {
                putEvent(narrated_);
            }
        }
    }

    bool putShorthand(EventId send) {
        const Line* line = lineOf(Subject::of(send));
        if (line == nullptr || line->subject != Subject::of(send)) {
            return false;
        }
        const QString statement = now_.shorthand(line->shorthand);
        if (statement.isEmpty()) {
            return false;
        }
        const CausalOrder& order = execution_.order();
        const EventId receive = order.receivers(line->shorthand).front();
        if (eventsWritten_[order.lane(receive)] != order.position(receive)) {
            return false;
        }
        ++eventsWritten_[order.lane(receive)];
        narrated_ = receive;
        putLine({.subject = line->subject, .shorthand = line->shorthand}, line, statement,
                statement == then_.shorthand(line->shorthand));
        return true;
    }

    void putEvent(EventId event) {
        put(Subject::of(event));
        for (const MessageId message : execution_.order().sends(event)) {
            if (lineOf(Subject::of(message)) == nullptr && !now_.statement(Subject::of(message)).isEmpty()) {
                put(Subject::of(message));
            }
        }
    }

    void put(Subject subject) {
        const Line* line = lineOf(subject);
        const QString statement = now_.statement(subject);
        putLine({.subject = subject}, line, statement,
                line != nullptr && !line->shorthand && statement == then_.statement(subject));
    }

    enum class Part : std::uint8_t { Above = 1, Whole = 2 };

    /// Writes the comments above a line. True the first time only for each part, so that no comment is written twice.
    bool claim(const Line* line, Part part = Part::Whole) {
        if (line == nullptr) {
            return false;
        }
        std::optional<Part>& claimed = claimed_[line - manuscript_.lines.data()];
        if (!claimed) {
            text_ += source(line->above, line->start);
        }
        return std::exchange(claimed, part) != part;
    }

    void putLine(Line fresh, const Line* line, const QString& statement, bool unchanged) {
        const bool hasComments = claim(line);
        const qsizetype commentSize = hasComments ? line->end - line->comment : 0;
        fresh.above = written_.empty() ? 0 : written_.back().end + 1;
        fresh.start = text_.size();
        if (hasComments && unchanged) {
            text_ += source(line->start, line->end);
        } else {
            text_ += commentSize > 0 ? statement + "  " + source(line->comment, line->end) : statement;
        }
        fresh.end = text_.size();
        fresh.comment = fresh.end - commentSize;
        written_.push_back(fresh);
        text_ += '\n';
    }

    void putComments(const Line& line) {
        if (claim(&line) && line.comment < line.end) {
            text_ += source(line.comment, line.end) + '\n';
        }
    }

    [[nodiscard]] QString source(qsizetype from, qsizetype to) const {
        return manuscript_.text.sliced(from, to - from);
    }

    const Trace& trace_;
    const Execution& execution_;
    const Manuscript& manuscript_;
    Speller now_;
    Speller then_;
    std::map<Subject, const Line*> lines_;
    std::set<Subject> moved_;

    QString text_;
    std::vector<Line> written_;
    bool headerFinished_ = false;
    std::size_t processesWritten_ = 0;
    std::vector<std::size_t> eventsWritten_;
    EventId narrated_; ///< The event that a remark written now would belong to.
    std::size_t remarksWritten_ = 0;
    std::vector<std::optional<Part>> claimed_;
};

} // namespace

QString writeTrace(const Execution& execution, const Manuscript& manuscript) {
    return statesItsRun(manuscript, execution) ? manuscript.text : TraceWriter(execution, manuscript).write().text;
}

Manuscript transcribe(const Execution& execution, const Manuscript& manuscript) {
    Manuscript written = statesItsRun(manuscript, execution) ? manuscript : TraceWriter(execution, manuscript).write();
    written.execution = execution;
    return written;
}

QByteArray encodeTrace(const QString& text) {
    QByteArray bytes = text.toUtf8();
    if (bytes.size() > largestFileInMiB << 20) {
        throw FaultError({.cause = faults::FileTooLarge{.limitInMiB = largestFileInMiB}});
    }
    return bytes;
}

} // namespace lightcone
