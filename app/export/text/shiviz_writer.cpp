#include "base/json.h"
#include "export/text/shiviz_losses.h"
#include "export/text/shiviz_names.h"
#include "export/writers.h"
#include "language/language.h"
#include "notation/logged.h"

#include <lightcone/causality/fold.h>
#include <lightcone/clocks/vector_clock.h>

#include <charconv>

namespace lightcone {
namespace {

class ShiVizWriter {
public:
    ShiVizWriter(const Analysis& analysis, Transcript& out)
        : analysis_(&analysis), out_(&out), hosts_(shiVizHosts(analysis, out)), fields_(shiVizFields(analysis, out)) {
        constexpr Count mostFilledIn = 100'000;
        const Trace& trace = analysis.trace();
        Count missing = 0;
        for (const auto& [event, operations] : trace.operations()) {
            missing += trace.missing(event);
        }
        fillsGaps_ = missing <= mostFilledIn;
        std::size_t longestClock = 0;
        for (std::size_t lane = 0; lane < hosts_.size(); ++lane) {
            keys_.push_back(jsonText(fromUtf8(hosts_[lane].written)).toStdString() + ':');
            longestClock += keys_.back().size() + longestCount + 2;
            lanes_.resize(std::max(lanes_.size(), trace.processes()[lane].index() + 1));
            lanes_[trace.processes()[lane]] = lane;
        }
        clockText_.resize(longestClock);
    }

    void write() {
        *out_ << R"((?<host>\S+) (?<clock>\{.*\})\n(?<event>.*))";
        for (const ShiVizName& field : fields_) {
            *out_ << "\\n" << field.written << "=(?<" << field.written << ">.*)";
        }
        *out_ << "\n\n";
        fold(analysis_->order(), analysis_->timeline().events(),
             std::vector(hosts_.size(), VectorClock::zeros(hosts_.size())),
             [this](EventId event, VectorClock& own, Carried<VectorClock> carried) { step(event, own, carried); });
        warn();
    }

private:
    static constexpr std::size_t longestCount = 20;

    void step(EventId event, VectorClock& own, Carried<VectorClock> carried) {
        const std::size_t lane = analysis_->order().lane(event);
        noteUnseen(event, own, carried);
        for (const VectorClock* clock : carried) {
            own.merge(*clock);
        }
        const std::string words = wordsOf(event);
        for (Count left = fillsGaps_ ? std::max<Count>(analysis_->trace().missing(event), 1) : 1; left > 0; --left) {
            own.tick(lane);
            *out_ << hosts_[lane].written << " {" << spell(own) << "}\n" << words;
        }
        if (const Records& records = analysis_->trace().records();
            records.has(event) && records.stamps() != Records::Stamps::None && !differsFromLog_) {
            const std::vector<Records::Entry> logged = loggedClock(analysis_->trace(), event);
            const auto isCounted = [](Count count) { return count > 0; };
            differsFromLog_ =
                std::ranges::any_of(logged,
                                    [&](Records::Entry entry) { return own[lanes_[entry.host]] != entry.count; }) ||
                std::ranges::count_if(logged, isCounted, &Records::Entry::count) !=
                    std::ranges::count_if(own.entries(), isCounted);
        }
    }

    /// A receipt leaves a mark only if nothing else that the event follows has heard of its send.
    void noteUnseen(EventId event, const VectorClock& own, Carried<VectorClock> carried) {
        const CausalOrder& order = analysis_->order();
        for (std::size_t index = 0; index < carried.size(); ++index) {
            const MessageId message = order.receives(event)[index];
            const std::size_t from = order.lane(order.sender(message));
            const Count sent = (*carried[index])[from];
            bool isKnown = own[from] >= sent;
            for (std::size_t other = 0; other < carried.size() && !isKnown; ++other) {
                isKnown = carried[other] == carried[index] ? other < index : (*carried[other])[from] >= sent;
            }
            if (isKnown) {
                unseen_.push_back(message);
            }
        }
        std::ranges::copy_if(order.sends(event), std::back_inserter(unseen_),
                             [&](MessageId message) { return order.receivers(message).empty(); });
    }

    std::string_view spell(const VectorClock& clock) {
        char* end = clockText_.data();
        for (std::size_t lane = 0; lane < clock.size(); ++lane) {
            if (clock[lane] > 0) {
                end = end == clockText_.data() ? end : std::ranges::copy(std::string_view(", "), end).out;
                end = std::ranges::copy(keys_[lane], end).out;
                end = std::to_chars(end, end + longestCount, clock[lane]).ptr;
            }
        }
        return {clockText_.data(), end};
    }

    /// As a reader of logs gives it back.
    std::string oneLine(EventId event, std::string_view words) {
        std::string line =
            printable(fromUtf8(words)).remove(QChar::ByteOrderMark).replace(QChar::Nbsp, u' ').trimmed().toStdString();
        if (line != words && (flattened_.empty() || flattened_.back() != event)) {
            flattened_.push_back(event);
        }
        return line;
    }

    /// The lines below its clock. The label is never empty, or ShiViz would lose the last record.
    std::string wordsOf(EventId event) {
        const Trace& trace = analysis_->trace();
        std::string words = oneLine(event, trace.label(event, currentLanguage().code));
        if (words.empty()) {
            words = trace.missing(event) > 0 ? "(missing)" : analysis_->nameOf(event).toStdString();
        }
        const std::vector<Records::Field> own = trace.records().fields(event);
        for (const ShiVizName& field : fields_) {
            const auto found = std::ranges::find(own, field.own, &Records::Field::name);
            words += '\n' + field.written + '=' + (found != own.end() ? oneLine(event, found->value) : "");
        }
        return words + '\n';
    }

    void warn() {
        const Trace& trace = analysis_->trace();
        std::ranges::sort(unseen_);
        unseen_.erase(std::ranges::unique(unseen_).begin(), unseen_.end());
        if (!unseen_.empty()) {
            out_->warn(faults::MessagesUnseen{.messages = listOf(analysis_->namesOf(unseen_))});
        }
        std::vector<ProcessId> idle;
        std::ranges::copy_if(trace.processes(), std::back_inserter(idle),
                             [&](ProcessId id) { return trace.process(id).events.empty(); });
        if (!idle.empty()) {
            out_->warn(faults::IdleProcesses{.processes = listOf(analysis_->namesOf(idle))});
        }
        if (!flattened_.empty()) {
            out_->warn(faults::WordsFlattened{.events = listOf(analysis_->namesOf(flattened_))});
        }
        const bool hasStartVector = std::ranges::any_of(trace.processes(), [&](ProcessId id) {
            return VectorClock(trace.process(id).clocks.vector) != VectorClock();
        });
        if (!fillsGaps_ || trace.performs("repeat")) {
            out_->warn(faults::Renumbered{});
        } else if (differsFromLog_ || hasStartVector || trace.preamble().rules.ticks != Ticks{}) {
            out_->warn(faults::ClocksStandardised{});
        }
        const bool hasOperations = std::ranges::any_of(trace.operations(), [&](const auto& row) {
            return trace.missing(row.first) == 0 && trace.stride(row.first) > 0;
        });
        if (hasOperations || !trace.remarks().empty() ||
            std::ranges::any_of(trace.messages(), [&](MessageId id) { return !trace.label(id, {}).empty(); })) {
            out_->warn(faults::OnlyRecordsKept{});
        }
    }

    const Analysis* analysis_;
    Transcript* out_;
    std::vector<ShiVizName> hosts_;
    std::vector<ShiVizName> fields_;
    std::vector<std::string> keys_; ///< The hosts in JSON, with their colons.
    Table<ProcessId, std::size_t> lanes_;
    std::string clockText_;
    bool fillsGaps_ = true;
    bool differsFromLog_ = false;
    std::vector<MessageId> unseen_;
    std::vector<EventId> flattened_;
};

} // namespace

void writeShiViz(const ExportJob& job, Transcript& out) {
    ShiVizWriter(*job.analysis, out).write();
}

} // namespace lightcone
