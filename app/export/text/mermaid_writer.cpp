#include "base/tr.h"
#include "export/text/mermaid_losses.h"
#include "export/writers.h"
#include "import/mermaid/mermaid_text.h"
#include "language/language.h"
#include "notation/writing/spelling.h"

#include <deque>

namespace lightcone {
namespace {

/// An arrow is level, so it can be written only when its send and its receive are both next on their lanes. Where no
/// arrow can, the earliest is written too soon for its receiver, and counts as crossing.
class MermaidWriter {
public:
    MermaidWriter(const Analysis& analysis, const Clocks& clocks)
        : analysis_(&analysis), clocks_(&clocks), lanes_(analysis.order().laneCount()) {
        const CausalOrder& order = analysis.order();
        Table<EventId, std::vector<std::size_t>> arriving(order.eventIdLimit());
        for (const EventId event : analysis.timeline().events()) {
            std::deque<std::size_t>& lane = lanes_[order.lane(event)];
            lane.insert(lane.end(), arriving[event].begin(), arriving[event].end());
            const std::size_t first = lines_.size();
            lines_.push_back({.event = event});
            for (const MessageId message : order.sends(event)) {
                for (const EventId receiver :
                     order.receivers(message).empty() ? std::span<const EventId>(nobody) : order.receivers(message)) {
                    lines_.push_back({.event = event, .message = message, .receiver = receiver});
                }
            }
            std::ranges::stable_sort(std::span(lines_).subspan(first + 1), {}, [&](const Line& line) {
                return line.receiver ? analysis.timeline().rank(line.receiver) : 0;
            });
            for (std::size_t index = first; index < lines_.size(); ++index) {
                lane.push_back(index);
                if (const EventId receiver = lines_[index].receiver) {
                    arriving[receiver].push_back(index);
                }
            }
        }
    }

    void write(Transcript& out) && {
        const Trace& trace = analysis_->trace();
        text_ = "sequenceDiagram\n";
        if (const std::string_view title = trace.preamble().title.in(currentLanguage().code); !title.empty()) {
            text_ += "    title " + toMermaidText(fromUtf8(title)) + '\n';
        }
        for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
            text_ += "    participant " + idOf(lane) + " as " + toMermaidText(analysis_->laneName(lane)) + '\n';
        }
        QStringList crossing;
        for (std::size_t left = lines_.size(); left > 0; --left) {
            Line& line = lines_[next()];
            if (!isReady(line) && !crossing.endsWith(analysis_->nameOf(line.message))) {
                crossing << analysis_->nameOf(line.message);
            }
            text_ += "    " + (line.message ? arrowOf(line) : noteOf(line.event)) + '\n';
            line.isWritten = true;
        }
        out << text_.toUtf8();
        if (!crossing.isEmpty()) {
            out.warn(faults::Crossing{.messages = listOf(crossing)});
        }
        if (constexpr qsizetype usualLimit = 50'000; text_.size() > usualLimit) {
            out.warn(faults::TooLongForMermaid{.characters = text_.size(), .limit = usualLimit});
        }
    }

private:
    /// An event's note, or one of the arrows that it sends.
    struct Line {
        EventId event;
        MessageId message;
        EventId receiver;
        bool isWritten = false;
    };
    static constexpr std::array<EventId, 1> nobody{};

    static QString idOf(std::size_t lane) { return 'p' + asText(lane + 1); }

    [[nodiscard]] bool isNextOn(EventId event, const Line& line) const {
        return &lines_[lanes_[analysis_->order().lane(event)].front()] == &line;
    }
    [[nodiscard]] bool isReady(const Line& line) const {
        return isNextOn(line.event, line) && (!line.receiver || isNextOn(line.receiver, line));
    }

    std::size_t next() {
        for (std::deque<std::size_t>& lane : lanes_) {
            while (!lane.empty() && lines_[lane.front()].isWritten) {
                lane.pop_front();
            }
        }
        std::pair<bool, std::size_t> best(true, lines_.size());
        for (const std::deque<std::size_t>& lane : lanes_) {
            if (!lane.empty()) {
                best = std::min(best, {!isReady(lines_[lane.front()]), lane.front()});
            }
        }
        return best.second;
    }

    [[nodiscard]] QString noteOf(EventId event) const {
        const Trace& trace = analysis_->trace();
        QStringList caption{analysis_->nameOf(event), fromUtf8(trace.label(event, currentLanguage().code))};
        std::ranges::transform(trace.operations(event), std::back_inserter(caption), spellOperation);
        caption.removeAll({});
        QStringList stamps;
        for (const ClockKind* clock : *clocks_) {
            stamps << fromUtf8(clock->prefix) + clock->column(*analysis_).text(event);
        }
        return "Note over " + idOf(analysis_->order().lane(event)) + ": " +
               toMermaidText(caption.join(' ') + (stamps.isEmpty() ? "" : '\n' + stamps.join("  ")));
    }

    [[nodiscard]] QString arrowOf(const Line& line) const {
        const Trace& trace = analysis_->trace();
        const std::size_t from = analysis_->order().lane(line.event);
        const std::size_t heading = trace.heading(line.message) ? trace.laneOf(trace.heading(line.message)) : from;
        const QString label = fromUtf8(trace.label(line.message, currentLanguage().code));
        return idOf(from) + (line.receiver ? "->>" : "-x") +
               idOf(line.receiver ? analysis_->order().lane(line.receiver) : heading) + ": " +
               toMermaidText(label.trimmed().isEmpty() ? analysis_->nameOf(line.message) : label);
    }

    const Analysis* analysis_;
    const Clocks* clocks_;
    std::vector<Line> lines_;
    std::vector<std::deque<std::size_t>> lanes_;
    QString text_;
};

} // namespace

void writeMermaid(const ExportJob& job, Transcript& out) {
    MermaidWriter(*job.analysis, job.clocks).write(out);
}

} // namespace lightcone
