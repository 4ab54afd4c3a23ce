#include "import/log/layouts/sighting.h"

#include "base/strings.h"
#include "import/line_reader.h"

namespace lightcone {
namespace {

bool isTrailingByte(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80;
}

/// The character that the byte is part of would run on into a name beside it. Chinese, Japanese and Thai put no
/// space between words, so theirs do not.
bool continuesName(std::string_view text, std::size_t byte) {
    if (static_cast<unsigned char>(text[byte]) < 0x80) {
        return text[byte] == '_' || QChar::isLetterOrNumber(static_cast<char32_t>(text[byte]));
    }
    for (int back = 0; back < 3 && byte > 0 && isTrailingByte(text[byte]); ++back) {
        --byte;
    }
    const char32_t letter = fromUtf8(text.substr(byte, 4)).toUcs4().value(0);
    const QChar::Script script = QChar::script(letter);
    return (QChar::isLetterOrNumber(letter) || QChar::isMark(letter)) && script != QChar::Script_Han &&
           script != QChar::Script_Hiragana && script != QChar::Script_Katakana && script != QChar::Script_Thai;
}

bool partsWords(std::string_view text, std::size_t at) {
    return at == 0 || at == text.size() || !continuesName(text, at - 1) || !continuesName(text, at);
}

/// The longest of the clock's hosts that ends the text.
std::string_view hostEnding(std::string_view text, const ClockText& clock) {
    std::string_view best;
    for (const auto& [host, count] : clock.entries()) {
        if (host.size() > best.size() && text.ends_with(host.back()) && text.ends_with(host) &&
            partsWords(text, text.size() - host.size())) {
            best = text.substr(text.size() - host.size());
        }
    }
    return best;
}

} // namespace

Lead leadOf(std::string_view before, const ClockText& clock) {
    std::string_view host = hostEnding(before, clock);
    if (host.empty()) {
        before = before.substr(0, before.find_last_not_of(":])>,| ") + 1);
        host = hostEnding(before, clock);
    }
    before.remove_suffix(host.size());
    return {.host = host, .text = trimmed(before.substr(0, before.find_last_not_of("[(<") + 1))};
}

void Sighting::findClocks(std::string_view line) {
    constexpr int mostTries = 16;
    clockCount_ = 0;
    std::size_t brace = line.find('{');
    for (int tries = 0; brace != std::string_view::npos && tries < mostTries && clockCount_ < clocks_.size(); ++tries) {
        Clock& clock = clocks_.at(clockCount_);
        const std::size_t length = clock.text.read(line.substr(brace));
        clock.start = brace;
        clock.end = brace + length;
        clockCount_ += length > 0 ? 1 : 0;
        brace = line.find('{', brace + std::max<std::size_t>(length, 1));
    }
}

void Sighting::findMentions(std::string_view line, std::string_view host) {
    constexpr std::size_t reach = 500; // Of a huge label, only the ends are searched.
    const auto search = [&](std::size_t from, std::size_t to) {
        const std::string_view text = line.substr(0, to);
        for (std::size_t at = text.find(host, from); at != std::string_view::npos; at = text.find(host, at + 1)) {
            if (partsWords(line, at) && partsWords(line, at + host.size())) {
                mentions_.push_back({.host = line.substr(at, host.size()), .start = at});
            }
        }
    };
    for (std::size_t index = 0; index <= clockCount_; ++index) {
        const std::size_t from = index > 0 ? clocks_.at(index - 1).end : 0;
        const std::size_t to = index < clockCount_ ? clocks_.at(index).start : line.size();
        if (to - from > 2 * (reach + host.size())) {
            search(from, from + reach + host.size());
            search(to - reach - host.size(), to);
        } else if (to - from >= host.size()) {
            search(from, to);
        }
    }
}

void Sighting::find(std::string_view line, std::span<const std::string> otherHosts) {
    findClocks(line);
    mentions_.clear();
    for (const Clock& clock : clocks()) {
        for (const auto& [host, count] : clock.text.entries()) {
            findMentions(line, host);
        }
    }
    for (const std::string& host : clockCount_ > 0 ? otherHosts : otherHosts.first(0)) {
        if (!clocks_.front().text.names(host)) {
            findMentions(line, host);
        }
    }
    // Of names that overlap, such as db and db-2, the longer is meant.
    std::ranges::sort(mentions_, {},
                      [](const Mention& mention) { return std::pair(mention.start, -std::ssize(mention.host)); });
    std::size_t kept = 0;
    for (const Mention& mention : mentions_) {
        if (kept == 0 || mention.start >= mentions_[kept - 1].start + mentions_[kept - 1].host.size()) {
            mentions_[kept] = mention;
            ++kept;
        }
    }
    mentions_.resize(kept);
}

} // namespace lightcone
