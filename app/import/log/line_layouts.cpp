#include "base/strings.h"
#include "import/log/layouts.h"
#include "import/log/log_faults.h"

namespace lightcone {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool continuesName(char letter) {
    return static_cast<unsigned char>(letter) >= 0x80 || letter == '_' ||
           QChar::isLetterOrNumber(static_cast<char32_t>(letter));
}

bool standsAlone(std::string_view text, std::size_t start, std::size_t size) {
    return (start == 0 || !continuesName(text[start - 1])) &&
           (start + size == text.size() || !continuesName(text[start + size]));
}

/// The longest of the clock's hosts that ends the text.
std::string_view hostEnding(std::string_view text, const ClockText& clock) {
    std::string_view best;
    for (const auto& [host, count] : clock.entries()) {
        if (host.size() > best.size() && text.ends_with(host.back()) && text.ends_with(host) &&
            standsAlone(text, text.size() - host.size(), host.size())) {
            best = host;
        }
    }
    return best;
}

/// The one that stands nearest before the clock, or else nearest after it.
std::string_view hostBeside(const Sighting& sighting, const ClockText& clock) {
    constexpr std::size_t furthest = 400;
    std::string_view before =
        sighting.before.substr(sighting.before.size() - std::min(sighting.before.size(), furthest));
    for (; !before.empty(); before.remove_suffix(1)) {
        if (const std::string_view host = hostEnding(before, clock); !host.empty()) {
            if (const auto start = static_cast<std::size_t>(before.end() - sighting.before.begin()) - host.size();
                standsAlone(sighting.before, start, host.size())) {
                return host;
            }
        }
    }
    for (std::size_t end = 1; end <= std::min(sighting.after.size(), furthest); ++end) {
        const std::string_view host = hostEnding(sighting.after.substr(0, end), clock);
        if (!host.empty() && standsAlone(sighting.after, end - host.size(), host.size())) {
            return host;
        }
    }
    return {};
}

std::size_t wordsIn(std::string_view text) {
    std::size_t words = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        words += text[index] > ' ' && (index == 0 || text[index - 1] <= ' ') ? 1 : 0;
    }
    return words;
}

/// Labels may stand after their clocks or before them, and only the ends of an execution tell which. So the text
/// between the records is set aside until the execution ends.
class TwoLineReader {
public:
    TwoLineReader(LineReader& lines, LogBuilder& builder) : lines_(&lines), builder_(&builder), gaps_(1) {}

    void read() {
        while (const std::optional<std::string_view> whole = lines_->next()) {
            const std::string_view line = trimmed(*whole);
            if (line.empty()) {
                isBlankAboveFirst_ = isBlankAboveFirst_ || (gaps_.size() == 1 && gaps_.back().lines > 0);
            } else if (isRunDelimiter(line) && (!followsRecord() || gaps_.front().lines > 0)) {
                finishRun();
                builder_->endRun();
            } else if (!readRecord(line)) {
                addText(line);
            }
        }
        finishRun();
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

    bool readRecord(std::string_view line) {
        std::optional<Sighting> sighting = sightClock(line, clock_);
        if (!sighting) {
            return readBrokenRecord(line);
        }
        if (!sighting->after.empty() || (!sighting->isBare && !adoptStrayHost(*sighting))) {
            return false;
        }
        // Where a label is due, it may quote a clock; only the same shape as the last record's makes a record.
        const std::size_t words = wordsIn(sighting->lead);
        if (followsRecord() && words != leadWords_) {
            return false;
        }
        leadWords_ = words;
        gaps_.push_back({.record = builder_->add(sighting->host, clock_, lines_->line())});
        builder_->addField(gaps_.back().record, "prefix", sighting->lead);
        host_ = sighting->host;
        return true;
    }

    /// Takes the word before a clock that lacks it for a misspelt host, if all else looks like a record.
    bool adoptStrayHost(Sighting& sighting) const {
        const std::size_t start = sighting.before.find_last_of(" \t") + 1;
        sighting.host = sighting.before.substr(start);
        sighting.lead = trimmed(sighting.before.substr(0, start));
        const bool isFamiliar = builder_->knows(sighting.host) || (gaps_.size() == 1 && gaps_.back().lines == 0) ||
                                std::ranges::any_of(clock_.entries(), [&](const ClockText::Entry& entry) {
                                    return builder_->knows(entry.host);
                                });
        return !sighting.host.empty() && !followsRecord() && wordsIn(sighting.lead) == leadWords_ &&
               (isFamiliar || gaps_.back().lines == 1);
    }

    /// A known host and the start of a clock. It keeps its place, so that its label goes to no other record.
    bool readBrokenRecord(std::string_view line) {
        const std::size_t brace = line.find('{');
        const std::string_view before = trimmed(line.substr(0, brace));
        if (brace == nowhere || followsRecord() || wordsIn(before) != leadWords_ + 1 ||
            !builder_->knows(before.substr(before.find_last_of(" \t") + 1))) {
            return false;
        }
        builder_->warn(faults::BrokenClock{}, lines_->line());
        gaps_.emplace_back();
        return true;
    }

    void addText(std::string_view line) {
        Gap& gap = gaps_.back();
        const auto number = static_cast<std::uint32_t>(lines_->line());
        text_.resize(text_.size() - gap.lastSize);
        text_ += line;
        (gap.lines == 0 ? gap.firstSize : gap.lastSize) = static_cast<std::uint32_t>(line.size());
        gap.firstLine = gap.lines == 0 ? number : gap.firstLine;
        gap.secondLine = gap.lines == 1 ? number : gap.secondLine;
        isBlankAboveFirst_ = isBlankAboveFirst_ && gaps_.size() > 1;
        ++gap.lines;
    }

    [[nodiscard]] bool areLabelsFirst() const {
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
        if (gaps_.back().lines == 0 || lastAbove == usualFirstLabel) {
            return true;
        }
        if (!isBlankAboveFirst_) {
            builder_->warn(faults::LayoutGuessed{}, above.firstLine);
        }
        return false;
    }

    void finishRun() {
        const bool labelsFirst = gaps_.size() > 1 && areLabelsFirst();
        std::string_view text = text_;
        for (std::size_t index = 0; index < gaps_.size(); ++index) {
            const Gap& gap = gaps_[index];
            const std::string_view first = text.substr(0, gap.firstSize);
            const std::string_view last = gap.lastSize > 0 ? text.substr(gap.firstSize, gap.lastSize) : first;
            text.remove_prefix(gap.firstSize + gap.lastSize);
            const bool hasOwner = labelsFirst ? index + 1 < gaps_.size() : index > 0;
            if (hasOwner) {
                builder_->setLabel(gaps_[labelsFirst ? index + 1 : index].record, labelsFirst ? last : first);
            }
            if (const qsizetype spare = static_cast<qsizetype>(gap.lines) - (hasOwner ? 1 : 0); spare > 0) {
                builder_->skip(hasOwner && !labelsFirst ? gap.secondLine : gap.firstLine, spare);
            }
        }
        if (!labelsFirst && followsRecord() && gaps_.back().record && !text_.empty()) {
            builder_->warn(faults::NoLabel{.host = fromUtf8(host_)}, lines_->line(), gaps_.back().record);
        }
        gaps_.assign(1, {});
        text_.clear();
        isBlankAboveFirst_ = false;
    }

    LineReader* lines_;
    LogBuilder* builder_;
    ClockText clock_;
    std::vector<Gap> gaps_;
    std::string text_; ///< The first and the last line of each gap.
    std::string host_;
    std::size_t leadWords_ = 0;
    bool isBlankAboveFirst_ = false;
};

} // namespace

std::optional<Sighting> sightClock(std::string_view line, ClockText& clock) {
    constexpr int mostTries = 16;
    std::size_t brace = line.find('{');
    std::size_t firstClock = nowhere;
    const auto sightingAt = [&](std::size_t start, std::size_t length) {
        return Sighting{.before = trimmed(line.substr(0, start)), .after = trimmed(line.substr(start + length))};
    };
    for (int tries = 0; brace != nowhere && tries < mostTries; brace = line.find('{', brace + 1), ++tries) {
        const std::size_t length = clock.read(line.substr(brace));
        if (length == 0) {
            continue;
        }
        firstClock = std::min(firstClock, brace);
        Sighting sighting = sightingAt(brace, length);
        std::string_view head = sighting.before;
        sighting.host = hostEnding(head, clock);
        if (sighting.host.empty()) {
            head = head.substr(0, head.find_last_not_of(":])>,| ") + 1);
            sighting.host = hostEnding(head, clock);
        }
        if (!sighting.host.empty()) {
            head.remove_suffix(sighting.host.size());
            sighting.lead = trimmed(head.substr(0, head.find_last_not_of("[(<") + 1));
            sighting.isBare = sighting.after.empty();
            return sighting;
        }
        if (sighting.host = hostBeside(sighting, clock); !sighting.host.empty()) {
            return sighting;
        }
    }
    return firstClock == nowhere ? std::nullopt
                                 : std::optional(sightingAt(firstClock, clock.read(line.substr(firstClock))));
}

void readTwoLineRecords(LineReader& lines, LogBuilder& builder) {
    TwoLineReader(lines, builder).read();
}

void readOneLineRecords(LineReader& lines, LogBuilder& builder) {
    ClockText clock;
    while (const std::optional<std::string_view> whole = lines.next()) {
        const std::string_view line = trimmed(*whole);
        if (const std::optional<Sighting> sighting = sightClock(line, clock); sighting && !sighting->host.empty()) {
            const EventId record = builder.add(sighting->host, clock, lines.line());
            const std::string_view after =
                sighting->after.substr(sighting->after.starts_with(": ") || sighting->after.starts_with("- ") ? 2 : 0);
            const std::string_view before = sighting->isBare ? sighting->lead : sighting->before;
            builder.setLabel(record, after.empty() ? before : after);
            builder.addField(record, "prefix", after.empty() || before == sighting->host ? "" : before);
        } else if (isRunDelimiter(line)) {
            builder.endRun();
        } else if (!line.empty()) {
            builder.skip(lines.line());
        }
    }
}

} // namespace lightcone
