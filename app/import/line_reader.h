#pragma once

#include <QIODevice>
#include <QStringDecoder>

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace lightcone {

inline constexpr std::size_t longestLineInMiB = 16;

inline constexpr qint64 sampleBytes = 1 << 20;

/// The start of a device as UTF-8 with line feeds, which stays unread.
std::string sampleOf(QIODevice& device);
/// By its start, which stays unread, a line feed byte ends each line and is part of nothing else.
bool endsLinesInFeeds(QIODevice& device);

/// Without white space at its ends.
constexpr std::string_view trimmed(std::string_view text) {
    const auto isSpace = [](char letter) {
        return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
    };
    while (!text.empty() && isSpace(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isSpace(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

/// Takes the first line off the text.
constexpr std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    return line;
}

/// Hands out a device's lines as bytes, holding only a block of it at a time. Throws `FaultError`.
class LineReader {
public:
    /// `hear` is told the size of each block. With `linesBefore`, the device stands after so many lines of a text that
    /// `endsLinesInFeeds`.
    LineReader(QIODevice& device, std::function<void(qint64 bytes)> hear, qsizetype linesBefore = 0);

    /// Of a text that is already in memory, with line feeds.
    explicit LineReader(std::string_view text) : buffer_(text) {}

    /// Valid until the next call.
    std::optional<std::string_view> next();
    /// As `next`, but a long line comes in several pieces, and so has no limit.
    std::optional<std::string_view> nextPiece();
    /// Of the last line handed out, from 1.
    [[nodiscard]] qsizetype line() const { return line_; }
    /// The last line handed out had no line end.
    [[nodiscard]] bool isCutShort() const { return isCutShort_; }

private:
    bool refill();

    QIODevice* device_ = nullptr;
    std::function<void(qint64)> hear_;
    std::optional<QStringDecoder> decoder_; ///< Only for what is not UTF-8, whose stray bytes must not stop a log.
    char ending_ = '\n';
    std::string buffer_;
    bool isPlain_ = true; ///< Nothing in the buffer needs undecorating.
    std::string undecorated_;
    std::size_t start_ = 0;
    qsizetype line_ = 0;
    bool isCutShort_ = false;
    bool isInLine_ = false; ///< The last piece did not end its line.
};

} // namespace lightcone
