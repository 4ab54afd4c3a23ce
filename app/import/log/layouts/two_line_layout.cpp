#include "base/strings.h"
#include "import/log/layouts/layouts.h"
#include "import/log/layouts/sighting.h"
#include "import/log/log_faults.h"

namespace lightcone {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::size_t wordsIn(std::string_view text) {
    std::size_t words = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        words += text[index] > ' ' && (index == 0 || text[index - 1] <= ' ') ? 1 : 0;
    }
    return words;
}

/// Labels may stand after their clocks or before them, and only the ends of an execution tell which. So the text
/// between the records is set aside until the execution ends, unless there is none above the first.
class TwoLineReader final : public LogScanner {
public:
    TwoLineReader(NextLine next, LogBuilder& builder) : next_(next), builder_(&builder), gaps_(1) {}

    void read(LineReader& lines) override {
        while (const std::optional<std::string_view> whole = lines.next()) {
            line_ = lines.line();
            const std::string_view line = trimmed(*whole);
            whole_ = *whole;
            if (line.empty()) {
                isBlankAboveFirst_ = isBlankAboveFirst_ || (gaps_.size() == 1 && gaps_.back().lines > 0);
            } else if (next_ != NextLine::MayBeRecord && line_ == labelLine_) {
                addLabel(line);
            } else if (builder_->partsRuns(line) && (!followsRecord() || gaps_.front().lines > 0)) {
                endGap();
                finishRun(gaps_.size() > 1 && areLabelsFirst());
                builder_->endRun();
            } else {
                readLine(line);
            }
        }
    }

    void finish() override {
        endGap();
        const bool isInDoubt = gaps_.size() > 1 && gaps_.front().lines > 0;
        const bool labelsFirst = isInDoubt && areLabelsFirst(builder_->presumedLabelsFirst());
        if (isInDoubt) {
            builder_->noteLabelsFirst(labelsFirst);
        }
        finishRun(labelsFirst);
    }

    [[nodiscard]] std::unique_ptr<LogScanner> copyFor(LogBuilder& builder) const override {
        auto copy = std::make_unique<TwoLineReader>(*this);
        copy->builder_ = &builder;
        return copy;
    }

private:
    /// The text after one record and before the next.
    struct Gap {
        EventId record; ///< The one above it.
        std::uint32_t lines = 0;
        std::uint32_t firstLine = 0;
        std::uint32_t secondLine = 0;
        std::uint32_t firstSize = 0;
        std::uint32_t lastSize = 0; ///< 0 if the first is the last.
    };

    [[nodiscard]] bool followsRecord() const { return gaps_.size() > 1 && gaps_.back().lines == 0; }

    void addLabel(std::string_view line) {
        if (next_ == NextLine::GuessedLabel && recordIn(line).clock != nullptr) {
            builder_->doubt();
        }
        addText(line);
    }

    struct Record {
        Lead lead;
        const ClockText* clock = nullptr; ///< Null if the line is none.
    };

    /// The host and its clock must end the line.
    Record recordIn(std::string_view line) {
        // Nearly every record is a host, a space and a clock, which needs no search.
        if (const std::size_t space = line.find(' '); space != nowhere && line.ends_with('}')) {
            const std::size_t length = plainClock_.read(line.substr(space + 1));
            if (space + 1 + length == line.size() && plainClock_.names(line.substr(0, space))) {
                return {.lead = {.host = line.substr(0, space)}, .clock = &plainClock_};
            }
        }
        sighting_.findClocks(line);
        if (sighting_.clocks().empty() || sighting_.clocks().back().end != line.size()) {
            return {};
        }
        const ClockText& clock = sighting_.clocks().back().text;
        const std::string_view before = trimmed(line.substr(0, sighting_.clocks().back().start));
        const Lead named = leadOf(before, clock);
        const Lead lead = named.host.empty() ? strayLead(before, clock) : named;
        return {.lead = lead, .clock = lead.host.empty() ? nullptr : &clock};
    }

    void readLine(std::string_view line) {
        const Record record = line.contains('{') ? recordIn(line) : Record();
        const std::size_t words = wordsIn(record.lead.text);
        // Where a label is due, it may quote a clock; only the same shape as the last record's makes a record.
        if (record.clock != nullptr && (!followsRecord() || words == leadWords_)) {
            leadWords_ = words;
            endGap();
            giveSureLabels();
            gaps_.push_back({.record = builder_->add(record.lead.host, *record.clock, line_)});
            builder_->addField(gaps_.back().record, "prefix", record.lead.text);
            host_ = record.lead.host;
            labelLine_ = line_ + 1;
        } else if (isBrokenRecord(line)) {
            // It keeps its place, so that its label goes to no other record.
            builder_->warn(faults::BrokenClock{}, line_);
            endGap();
            gaps_.emplace_back();
        } else {
            addText(line);
        }
    }

    /// Takes the word before a clock that lacks it for its host, if all else looks like a record.
    [[nodiscard]] Lead strayLead(std::string_view before, const ClockText& clock) const {
        const std::size_t start = before.find_last_of(" \t") + 1;
        const Lead lead{.host = before.substr(start), .text = trimmed(before.substr(0, start))};
        const bool isFamiliar = builder_->knows(lead.host) || (gaps_.size() == 1 && gaps_.back().lines == 0) ||
                                std::ranges::any_of(clock.entries(), [&](const ClockText::Entry& entry) {
                                    return builder_->knows(entry.host);
                                });
        return !followsRecord() && wordsIn(lead.text) == leadWords_ && (isFamiliar || gaps_.back().lines == 1) ? lead
                                                                                                               : Lead();
    }

    /// A known host and the start of a clock.
    [[nodiscard]] bool isBrokenRecord(std::string_view line) const {
        const std::size_t brace = line.find('{');
        if (brace == nowhere || followsRecord() || !sighting_.clocks().empty()) {
            return false;
        }
        const std::string_view before = trimmed(line.substr(0, brace));
        return wordsIn(before) == leadWords_ + 1 && builder_->knows(before.substr(before.find_last_of(" \t") + 1));
    }

    void addText(std::string_view line) {
        Gap& gap = gaps_.back();
        const auto number = static_cast<std::uint32_t>(line_);
        text_.resize(text_.size() - gap.lastSize);
        text_ += line;
        hasText_ = true;
        (gap.lines == 0 ? gap.firstSize : gap.lastSize) = static_cast<std::uint32_t>(line.size());
        gap.firstLine = gap.lines == 0 ? number : gap.firstLine;
        gap.secondLine = gap.lines == 1 ? number : gap.secondLine;
        isBlankAboveFirst_ = isBlankAboveFirst_ && gaps_.size() > 1;
        if (gap.lines > 0) {
            spare_.add(whole_);
        }
        ++gap.lines;
    }

    /// If a stack trace stands under the gap's first line, that line is the label and is all that the gap keeps.
    void endGap() {
        if (spare_.isStackTrace()) {
            stackTraces_.emplace(gaps_.size() - 1, spare_.text());
            text_.resize(text_.size() - std::exchange(gaps_.back().lastSize, 0));
            gaps_.back().lines = 1;
        }
        spare_.clear();
    }

    /// `presumed` stands in for what the end of the execution tells.
    [[nodiscard]] bool areLabelsFirst(std::optional<bool> presumed = {}) const {
        constexpr std::string_view usualFirstLabel = "Initialization Complete";
        const Gap& above = gaps_.front();
        if (above.lines == 0) {
            return false;
        }
        const std::string_view lastAbove = std::string_view(text_).substr(
            above.lastSize > 0 ? above.firstSize : 0, above.lastSize > 0 ? above.lastSize : above.firstSize);
        if (std::string_view(text_)
                .substr(above.firstSize + above.lastSize, gaps_[1].firstSize)
                .ends_with(usualFirstLabel)) {
            return lastAbove == usualFirstLabel && !isBlankAboveFirst_;
        }
        if (lastAbove == usualFirstLabel || presumed.value_or(gaps_.back().lines == 0)) {
            return true;
        }
        if (!isBlankAboveFirst_) {
            builder_->warn(faults::LayoutGuessed{}, above.firstLine);
        }
        return false;
    }

    void label(EventId record, std::string_view words, std::size_t gap) {
        builder_->setLabel(record, words);
        if (const auto trace = stackTraces_.find(gap); trace != stackTraces_.end()) {
            builder_->addStackTrace(record, trace->second);
        }
    }

    /// With no text above the first record, labels follow their clocks whatever is to come.
    void giveSureLabels() {
        constexpr std::size_t mostGaps = 256;
        if (gaps_.size() >= mostGaps && gaps_.front().lines == 0) {
            giveLabels(false);
        }
    }

    /// Leaves only an empty first gap.
    void giveLabels(bool labelsFirst) {
        std::string_view text = text_;
        for (std::size_t index = 0; index < gaps_.size(); ++index) {
            const Gap& gap = gaps_[index];
            const std::string_view first = text.substr(0, gap.firstSize);
            const std::string_view last = gap.lastSize > 0 ? text.substr(gap.firstSize, gap.lastSize) : first;
            text.remove_prefix(gap.firstSize + gap.lastSize);
            const bool hasOwner = labelsFirst ? index + 1 < gaps_.size() : index > 0;
            if (hasOwner) {
                label(gaps_[labelsFirst ? index + 1 : index].record, labelsFirst ? last : first, index);
            }
            if (const qsizetype spare = static_cast<qsizetype>(gap.lines) - (hasOwner ? 1 : 0); spare > 0) {
                builder_->skip(hasOwner && !labelsFirst ? gap.secondLine : gap.firstLine, spare);
            }
        }
        gaps_.assign(1, {});
        text_.clear();
        stackTraces_.clear();
    }

    void finishRun(bool labelsFirst) {
        const EventId unlabelled = !labelsFirst && followsRecord() && hasText_ ? gaps_.back().record : EventId();
        giveLabels(labelsFirst);
        if (unlabelled) {
            builder_->warn(faults::NoLabel{.host = fromUtf8(host_)}, line_, unlabelled);
        }
        hasText_ = isBlankAboveFirst_ = false;
    }

    NextLine next_;
    LogBuilder* builder_;
    Sighting sighting_;
    ClockText plainClock_;
    std::vector<Gap> gaps_;
    std::string text_; ///< The first and the last line of each gap.
    std::string host_;
    std::string_view whole_;                         ///< The line being read, with its indent.
    SpareLines spare_;                               ///< Of the last gap, after its first line.
    std::map<std::size_t, std::string> stackTraces_; ///< By gap.
    std::size_t leadWords_ = 0;
    qsizetype line_ = 0;
    qsizetype labelLine_ = 0; ///< The one after the last record.
    bool hasText_ = false;
    bool isBlankAboveFirst_ = false;
};

} // namespace

LogLayout twoLineLayout(NextLine next) {
    return [next](LogBuilder& builder) { return std::make_unique<TwoLineReader>(next, builder); };
}

} // namespace lightcone
