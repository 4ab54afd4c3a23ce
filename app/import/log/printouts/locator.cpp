#include "import/log/printouts/locator.h"

#include "import/log/printouts/letters.h"
#include "import/log/printouts/vocabulary.h"

namespace lightcone::printouts {
namespace {

template <class Fits>
std::optional<std::size_t> fittingAt(int place, std::size_t size, Fits fits) {
    std::optional<std::size_t> found;
    int left = place < 0 ? -place : place + 1;
    for (std::size_t step = 0; step < size && left > 0; ++step) {
        if (const std::size_t index = place < 0 ? size - 1 - step : step; fits(index)) {
            found = index;
            --left;
        }
    }
    return found;
}

} // namespace

std::optional<std::size_t> Locator::wordIn(const Sentence& sentence) const {
    return fittingAt(place, sentence.words().size(), [&](std::size_t word) {
        switch (kind) {
        case Kind::Any: return true;
        case Kind::After: return areSameWord(sentence.wordBefore(word), cue);
        case Kind::Numbered: return areSameWord(sentence.nounOf(word), cue);
        case Kind::Among: return names.contains(sentence.word(word));
        default: return false;
        }
    });
}

std::optional<std::size_t> Locator::stampIn(const Sentence& sentence) const {
    return fittingAt(place, sentence.stamps().size(), [&](std::size_t index) {
        const Sentence::Stamp& stamp = sentence.stamps()[index];
        return kind == Kind::Any ? !sentence.isGlued(stamp) : areSameWord(sentence.cueOf(stamp), cue);
    });
}

const Locator& Placement::in(std::string_view text) const {
    const auto found = std::ranges::find_if(exceptions.rbegin(), exceptions.rend(), [text](const Exception& exception) {
        return text.contains(exception.cue);
    });
    return found != exceptions.rend() ? found->locator : usual;
}

TextRange nameAround(const Sentence& sentence, std::size_t word) {
    const auto words = sentence.words();
    const auto followsClosely = [&](std::size_t index) {
        const std::string_view gap =
            TextRange{.begin = words[index - 1].range.end, .end = words[index].range.begin}.in(sentence.text());
        return gap.empty() || gap == " " || gap == " #" || gap == "#";
    };
    if (word == 0 || !sentence.isNumber(word) || !followsClosely(word) ||
        !vocabulary::namesHost(sentence.word(word - 1))) {
        return words[word].range;
    }
    const bool isOfTwo = word > 1 && followsClosely(word - 1) && vocabulary::startsHostNoun(sentence.word(word - 2));
    return {.begin = words[word - (isOfTwo ? 2 : 1)].range.begin, .end = words[word].range.end};
}

} // namespace lightcone::printouts
