#include "analysis/times.h"

#include "base/tr.h"

namespace lightcone {

void writeTime(const Trace& trace, Millis time, StampText& text) {
    if (trace.preamble().notation.times == TimeStyle::Milliseconds) {
        text.append(time);
        return;
    }
    // Hours run on past 24, so that a later reading never looks earlier.
    const Millis size = std::abs(time);
    const auto part = [&](const char* before, Count value, std::size_t digits) {
        text.words.append(before).append(digits - std::min(digits, digitsIn(value)), '0');
        text.append(value);
    };
    part(time < 0 ? "-" : "", size / 3'600'000, 2);
    part(":", size / 60'000 % 60, 2);
    part(":", size / 1000 % 60, 2);
    part(".", size % 1000, 3);
}

QString timeText(const Trace& trace, Millis time) {
    StampText text;
    writeTime(trace, time, text);
    return fromUtf8(text.words);
}

QString signedText(std::int64_t number) {
    return (number < 0 ? "−" : "+") + asText(std::abs(number));
}

QString termText(std::int64_t number) {
    return (number < 0 ? " − " : " + ") + asText(std::abs(number));
}

} // namespace lightcone
