#include <lightcone/diff/masking.h>

#include <algorithm>

// Each `...Length` is that of the part at the start of the text, or 0.
namespace lightcone::diff {
namespace {

bool isFigure(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isHexFigure(char letter) {
    return isFigure(letter) || (letter >= 'a' && letter <= 'f') || (letter >= 'A' && letter <= 'F');
}

bool isWordPart(char letter) {
    return isFigure(letter) || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

std::size_t runLength(std::string_view text, bool (*belongs)(char)) {
    return static_cast<std::size_t>(std::ranges::find_if_not(text, belongs) - text.begin());
}

/// Of the first form that fits. In a form, 9 is any digit and F any hex digit.
std::size_t formLength(std::string_view text, std::initializer_list<std::string_view> forms) {
    const auto fits = [](char wanted, char letter) {
        return wanted == letter || (wanted == '9' && isFigure(letter)) || (wanted == 'F' && isHexFigure(letter));
    };
    const auto* found = std::ranges::find_if(
        forms, [&](std::string_view form) { return std::ranges::equal(form, text.substr(0, form.size()), fits); });
    return found != forms.end() ? found->size() : 0;
}

std::size_t wholeWord(std::string_view text, std::size_t length) {
    return length < text.size() && isWordPart(text[length]) ? 0 : length;
}

std::size_t decimalsLength(std::string_view text) {
    return formLength(text, {".9"}) > 0 ? 1 + runLength(text.substr(1), isFigure) : 0;
}

std::size_t numberLength(std::string_view text, bool startsWord) {
    const std::size_t sign = startsWord && text.starts_with('-') ? 1 : 0;
    const std::size_t whole = sign + runLength(text.substr(sign), isFigure);
    return whole > sign ? whole + decimalsLength(text.substr(whole)) : 0;
}

std::size_t instantLength(std::string_view text) {
    std::size_t length =
        formLength(text, {"9999-99-99T99:99:99", "9999-99-99 99:99:99", "9999/99/99 99:99:99", "99:99:99", "9:99:99"});
    if (length == 0) {
        return formLength(text, {"9999-99-99", "9999/99/99"});
    }
    length += formLength(text.substr(length), {",999"});
    length += decimalsLength(text.substr(length));
    return length + formLength(text.substr(length), {"Z", "+99:99", "-99:99", "+9999", "-9999"});
}

std::size_t timeLength(std::string_view text) {
    const std::size_t number = numberLength(text, false);
    if (number == 0) {
        return 0;
    }
    // Seconds from 2001 to 2033, or their thousandths, millionths or billionths.
    const std::size_t figures = runLength(text, isFigure);
    const bool isUnixTime = text.front() == '1' && figures >= 10 && figures <= 19 && figures % 3 == 1;
    const std::size_t gap = number + formLength(text.substr(number), {" "});
    const std::size_t unit = formLength(text.substr(gap), {"ns", "us", "µs", "μs", "ms", "seconds", "sec", "s", "min"});
    return std::max(
        {instantLength(text), isUnixTime ? wholeWord(text, number) : 0, unit > 0 ? wholeWord(text, gap + unit) : 0});
}

std::size_t idLength(std::string_view text) {
    if (formLength(text, {"0xF", "0XF"}) > 0) {
        return wholeWord(text, 2 + runLength(text.substr(2), isHexFigure));
    }
    const std::size_t length = wholeWord(text, runLength(text, isHexFigure));
    if (length >= 8) {
        return std::max(length, formLength(text, {"FFFFFFFF-FFFF-FFFF-FFFF-FFFFFFFFFFFF"}));
    }
    return length >= 6 && std::ranges::any_of(text.substr(0, length), isFigure) ? length : 0;
}

} // namespace

std::string masked(std::string_view text, Noise noise) {
    if (noise == Noise()) {
        return std::string(text);
    }
    std::string result;
    for (std::size_t place = 0; place < text.size();) {
        const std::string_view rest = text.substr(place);
        const bool startsWord = place == 0 || !isWordPart(text[place - 1]);
        const std::size_t length =
            std::max({noise.numbers ? numberLength(rest, startsWord) : 0, noise.ids && startsWord ? idLength(rest) : 0,
                      noise.times && startsWord ? timeLength(rest) : 0});
        result += length > 0 ? '\0' : rest.front();
        place += std::max<std::size_t>(length, 1);
    }
    return result;
}

} // namespace lightcone::diff
