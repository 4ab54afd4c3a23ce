#include "import/log/printouts/cast.h"
#include "import/log/printouts/printout_faults.h"
#include "import/log/printouts/printouts.h"
#include "import/log/printouts/vocabulary.h"

#include <numeric>
#include <unordered_set>

namespace lightcone::printouts {
namespace {

/// What one host has printed so far in one file.
class HostHistory {
public:
    [[nodiscard]] std::span<const Count> clock() const { return clock_; }

    /// Notes the text, and returns whether it is new. Clocks grow, so nearly every text is new by its clock alone, and
    /// costs no search.
    bool note(std::string_view text, std::span<const Count> clock) {
        const std::pair entry(std::reduce(clock.begin(), clock.end()), std::hash<std::string_view>()(text));
        if (growing_.empty() || entry.first > growing_.back().first) {
            growing_.push_back(entry);
            return true;
        }
        return !std::ranges::binary_search(growing_, entry) && others_.insert(entry.second).second;
    }

    void advance(std::span<const Count> clock) { clock_.assign(clock.begin(), clock.end()); }

    /// No entry is below the last clock's, and some is above.
    [[nodiscard]] bool isAdvancedBy(std::span<const Count> clock) const {
        bool rises = false;
        for (std::size_t entry = 0; entry < clock.size(); ++entry) {
            const Count last = entry < clock_.size() ? clock_[entry] : 0;
            if (clock[entry] < last) {
                return false;
            }
            rises = rises || clock[entry] > last;
        }
        return rises;
    }

private:
    std::vector<Count> clock_;
    std::vector<std::pair<Count, std::size_t>> growing_; ///< The sum of each clock, and the hash of its text.
    std::unordered_set<std::size_t> others_;
};

class PrintoutReader final : public LogScanner {
public:
    PrintoutReader(std::shared_ptr<const Wording> wording, LogBuilder& builder)
        : wording_(std::move(wording)), builder_(&builder), cast_(*wording_, builder), splitter_(wording_->framing) {}

    void read(LineReader& lines) override {
        builder_->beginPrintout(wording_->notation.isNumber() ? Records::Stamps::Lamport : Records::Stamps::Vector);
        if (wording_->notation.isList()) {
            builder_->keepHostOrder();
        }
        fileHost_ = hostOfFile(builder_->file());
        splitter_.read(lines, [this](const Passage& passage) { take(passage); });
    }

    void finish() override {
        splitter_.finish([this](const Passage& passage) { take(passage); });
        warnOfRepeats();
        splitter_ = PassageSplitter(wording_->framing);
        histories_.clear();
    }

    [[nodiscard]] std::unique_ptr<LogScanner> copyFor(LogBuilder& builder) const override {
        auto copy = std::make_unique<PrintoutReader>(*this);
        copy->builder_ = &builder;
        copy->cast_.setBuilder(builder);
        return copy;
    }

private:
    void take(const Passage& passage) {
        if (builder_->partsRuns(passage.text)) {
            followsTitle_ = true;
        } else if (!readRecord(passage)) {
            builder_->skip(passage.line, passage.text);
        }
    }

    /// Returns whether the passage is a record, or a repeat of one.
    bool readRecord(const Passage& passage) {
        sentence_.read(passage.text, wording_->notation);
        const std::optional<std::size_t> stamp = wording_->clock.in(passage.text).stampIn(sentence_);
        if (!stamp) {
            return false;
        }
        own_ = {.sentence = &sentence_, .clock = &sentence_.stamps()[*stamp]};
        cast_.readClock(sentence_.entriesOf(*own_.clock), clock_);
        const std::optional<std::size_t> entry = findHost();
        if (!entry) {
            return false;
        }
        remainder_.read(own_, wording_->label);
        histories_.resize(std::max(histories_.size(), *entry + 1));
        const bool advances = histories_[*entry].isAdvancedBy(clock_);
        if ((!advances || (!cast_.knows(*entry) && wording_->notation.isNumber())) && isReport(advances)) {
            return false;
        }
        // Programs print titles between steps too, so only one after which the counting starts again parts two runs.
        if (std::exchange(followsTitle_, false) && !advances && std::ranges::max(clock_) == 1) {
            warnOfRepeats();
            builder_->endRun();
            histories_.assign(histories_.size(), {});
        }
        hearCounter(*entry, passage.line);
        if (histories_[*entry].note(passage.text, clock_)) {
            add(*entry, passage.line);
        } else {
            firstRepeat_ = repeats_ == 0 ? passage.line : firstRepeat_;
            ++repeats_;
        }
        return true;
    }

    /// Before repeats are dropped, since a second run may print the very same lines.
    void hearCounter(std::size_t entry, qsizetype line) {
        const std::size_t own = wording_->notation.isNumber() ? 0 : entry;
        const bool beginsRun = cast_.knows(entry) && own < clock_.size() &&
                               builder_->hearCounter(cast_.processOf(entry, line), clock_[own], line);
        if (beginsRun) {
            histories_.assign(histories_.size(), {});
        }
    }

    std::optional<std::size_t> findHost() {
        const Locator& locator = wording_->host.in(sentence_.text());
        hostWord_ = locator.wordIn(sentence_);
        if (locator.kind == Locator::Kind::Unnamed) {
            return ownership_.ownerOf(clock_);
        }
        if (hostWord_) {
            own_.host = nameAround(sentence_, *hostWord_);
        }
        if (locator.isInText() && (!hostWord_ || own_.host.overlaps(own_.clock->range))) {
            return std::nullopt;
        }
        id_ = hostWord_ ? locator.idOf(sentence_, *hostWord_) : fileHost_;
        return cast_.entryOf(id_, clock_);
    }

    /// Such as "Final state". An event that failed to tick is a record all the same.
    bool isReport(bool advances) {
        if (verbOfPassage(sentence_.text()) != Verb::Other) {
            return false;
        }
        const auto hasWord = [this](bool (*isMark)(std::string_view)) {
            return std::ranges::any_of(
                sentence_.words(), [&](const Sentence::Word& word) { return isMark(word.range.in(sentence_.text())); });
        };
        return (!advances && (remainder_.pieces().empty() || hasWord(vocabulary::marksReport))) ||
               (wording_->reports.contains(phrasingOf(sentence_, hostWord_)) && !hasWord(vocabulary::marksEvent));
    }

    void add(std::size_t entry, qsizetype line) {
        if (!cast_.knows(entry)) {
            cast_.introduce(entry, id_, hostWord_ ? own_.host.in(sentence_.text()) : id_, line);
        }
        const ProcessId host = cast_.processOf(entry, line);
        entries_.clear();
        for (std::size_t place = 0; place < clock_.size(); ++place) {
            if (wording_->notation.isNumber()) {
                entries_.push_back({.host = host, .count = clock_[place]});
            } else if (clock_[place] > 0 || place == entry) {
                entries_.push_back({.host = cast_.processOf(place, line), .count = clock_[place]});
            }
        }
        const EventId record = builder_->add(host, entries_, line);
        builder_->setLabel(record, remainder_.label());
        for (const auto& [key, value] : remainder_.fields()) {
            builder_->addField(record, key, value);
        }
        if (!wording_->notation.isNumber() && sentence_.stamps().size() > 1) {
            addCarried(record, histories_[entry].clock());
        }
        histories_[entry].advance(clock_);
    }

    /// Of the record's other stamps, the one that is not its host's clock before the event.
    void addCarried(EventId record, std::span<const Count> before) {
        const auto sumOf = [](std::span<const StampEntry> stamp) {
            return std::transform_reduce(stamp.begin(), stamp.end(), Count{0}, std::plus(),
                                         std::mem_fn(&StampEntry::count));
        };
        bool hasSeenBefore = false;
        for (const Sentence::Stamp& stamp : sentence_.stamps()) {
            const auto entries = sentence_.entriesOf(stamp);
            const bool isBefore = !hasSeenBefore && (wording_->notation.isList() && !before.empty()
                                                         ? std::ranges::equal(entries, before, {}, &StampEntry::count)
                                                         : sumOf(entries) == std::reduce(before.begin(), before.end()));
            hasSeenBefore = hasSeenBefore || isBefore;
            if (&stamp != own_.clock && !isBefore) {
                builder_->addField(record, "carried", stamp.range.in(sentence_.text()));
                return;
            }
        }
    }

    void warnOfRepeats() {
        if (repeats_ > 0) {
            builder_->warn(faults::RepeatedLines{.records = std::exchange(repeats_, 0)}, firstRepeat_);
        }
    }

    std::shared_ptr<const Wording> wording_;
    LogBuilder* builder_;
    Cast cast_;
    PassageSplitter splitter_;
    Ownership ownership_;
    std::string fileHost_;
    std::vector<HostHistory> histories_; ///< By entry.
    bool followsTitle_ = false;
    std::size_t repeats_ = 0;
    qsizetype firstRepeat_ = 0;

    // Of the passage being read.
    Sentence sentence_;
    OwnParts own_;
    std::optional<std::size_t> hostWord_;
    std::string_view id_;
    std::vector<Count> clock_;
    std::vector<Records::Entry> entries_;
    Remainder remainder_;
};

} // namespace

LogLayout printoutLayout(Wording wording) {
    return [shared = std::make_shared<const Wording>(std::move(wording))](LogBuilder& builder) {
        return std::make_unique<PrintoutReader>(shared, builder);
    };
}

} // namespace lightcone::printouts
