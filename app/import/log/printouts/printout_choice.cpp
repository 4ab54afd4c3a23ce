#include "import/log/printouts/letters.h"
#include "import/log/printouts/printouts.h"

namespace lightcone::printouts {
namespace {

/// The samples share some room, so that the time does not grow with their number.
void shorten(std::vector<FileSample>& samples) {
    constexpr std::size_t mostBytes = 1U << 17U;
    const std::size_t share = mostBytes / samples.size();
    for (FileSample& sample : samples) {
        if (sample.text.size() > share) {
            sample.text = sample.text.substr(0, std::min(sample.text.rfind('\n', share), share));
        }
    }
}

class WordingContest {
public:
    WordingContest(std::span<const FileSample> samples, const std::optional<Correction>& correction)
        : samples_(samples), correction_(&correction) {}

    void enter(const std::vector<Framing>& framings, bool isLamport) {
        for (const Framing& framing : framings) {
            if (isSettled()) {
                return;
            }
            const Excerpt excerpt = excerptOf(samples_, framing, *correction_);
            const std::vector<StampNotation> numbers{{.kind = StampNotation::Kind::Number}};
            for (const StampNotation notation : isLamport ? numbers : vectorNotationsOf(excerpt)) {
                enter(Evidence(excerpt, notation));
            }
        }
    }

    /// The lines that are no record are too few to be the other lines of blocks.
    [[nodiscard]] bool takesMostLines() const { return best_ && 3 * best_->records > 2 * best_->passages; }
    [[nodiscard]] bool isMostlySound() const { return best_ && 3 * best_->sound > 2 * best_->records; }
    [[nodiscard]] std::optional<Choice> choice() && { return std::move(best_); }

private:
    /// Every passage is a sound record, and they are too many for that to be chance.
    [[nodiscard]] bool isSettled() const {
        constexpr std::size_t enough = 50;
        return best_ && best_->sound >= enough && best_->sound == best_->passages && !best_->disputed &&
               best_->wording.host.usual.isInText() && !std::holds_alternative<TableFraming>(best_->wording.framing);
    }

    void enter(const Evidence& evidence) {
        const auto isCorrected = [](const Evidence::Line& line) { return line.item->correction.has_value(); };
        if (correction_->has_value() && std::ranges::none_of(evidence.lines(), isCorrected)) {
            return;
        }
        // The earlier is the plainer, so the later must be clearly better.
        constexpr int margin = 30;
        std::optional<Choice> choice = inquire(evidence);
        if (choice && (!best_ || worthOf(*choice) > worthOf(*best_) + (std::abs(worthOf(*best_)) / margin))) {
            best_ = std::move(choice);
        }
    }

    /// A number obeys its rules more easily than a vector, and a short list than a longer one that holds it.
    static int worthOf(const Choice& choice) {
        constexpr std::size_t widest = 16;
        const StampNotation notation = choice.wording.notation;
        const auto width = static_cast<int>(std::min(notation.isList() ? notation.width : 3, widest));
        return notation.isNumber() ? choice.points / 3 : choice.points + (choice.points * width / 20);
    }

    std::span<const FileSample> samples_;
    const std::optional<Correction>* correction_;
    std::optional<Choice> best_;
};

} // namespace

std::optional<Choice> choosePrintout(std::vector<FileSample> samples, const std::optional<Correction>& correction) {
    if (samples.empty()) {
        return std::nullopt;
    }
    shorten(samples);
    // A folder may hold notes beside its logs, which have fewer digits.
    const std::string_view typical = std::ranges::max(samples, {}, [](const FileSample& sample) {
                                         return std::ranges::count_if(sample.text, isDigit);
                                     }).text;
    const std::vector<Framing> framings = framingsOf(typical);
    WordingContest contest(samples, correction);
    for (const bool isLamport : {false, true}) {
        contest.enter(framings, isLamport);
        if ((!contest.takesMostLines() || !contest.isMostlySound()) &&
            !std::holds_alternative<JsonFraming>(framings.back())) {
            contest.enter(blockFramingsOf(typical), isLamport);
        }
        if (contest.isMostlySound()) {
            break;
        }
    }
    return std::move(contest).choice();
}

} // namespace lightcone::printouts
