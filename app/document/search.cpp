#include "document/search.h"

#include "import/log/log_faults.h"

#include <QElapsedTimer>

namespace lightcone {
namespace {

/// Events are searched this many at a time as the lines of one text, which is far quicker than one by one.
constexpr std::size_t eventsInBlock = 2048;

} // namespace

Search::Search(AnalysisPtr analysis, const QString& words, bool isRegex) : analysis_(std::move(analysis)) {
    const QString normal = words.normalized(QString::NormalizationForm_C);
    regex_ = QRegularExpression("(*LIMIT_MATCH=100000)" + (isRegex ? normal : QRegularExpression::escape(normal)),
                                QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    if (!regex_.isValid()) {
        fault_ = {.cause = faults::BadPattern{.reason = regex_.errorString()}};
    }
}

std::size_t Search::blockCount() const {
    return (analysis_->timeline().events().size() + eventsInBlock - 1) / eventsInBlock;
}

void Search::appendText(EventId event, std::string& text) const {
    const Trace& trace = analysis_->trace();
    const auto add = [&text](std::string_view words) {
        if (!words.empty()) {
            text.append(words) += '\n';
        }
    };
    add(trace.name(event));
    add(trace.label(event, language_));
    for (const MessageId message : analysis_->order().sends(event)) {
        add(trace.label(message, language_));
    }
    if (trace.records().hasFields()) {
        for (const auto& [name, value] : trace.records().fields(event)) {
            text.append(name).append("=").append(value) += '\n';
        }
    }
}

const std::vector<std::size_t>& Search::matchesIn(std::size_t block) {
    constexpr qint64 slowestInMilliseconds = 1000;
    const auto [slot, isNew] = blocks_.try_emplace(block);
    if (!isNew || fault_) {
        return slot->second;
    }
    const auto events = analysis_->timeline().events().subspan(block * eventsInBlock);
    std::string bytes;
    for (const EventId event : events.first(std::min(events.size(), eventsInBlock))) {
        appendText(event, bytes);
        bytes.append("\0\n", 2); // No label holds a zero, so it can end each event's lines.
    }
    const QString text = fromUtf8(bytes).normalized(QString::NormalizationForm_C);
    QElapsedTimer timer;
    timer.start();
    std::size_t rank = block * eventsInBlock;
    for (qsizetype start = 0; start < text.size(); ++rank) {
        const QRegularExpressionMatch match = regex_.match(text, start, QRegularExpression::NormalMatch,
                                                           QRegularExpression::DontCheckSubjectStringMatchOption);
        if (!match.isValid() || timer.hasExpired(slowestInMilliseconds)) {
            fault_ = {.cause = faults::PatternTooSlow{}};
        }
        const qsizetype end = match.hasMatch() && !fault_ ? text.indexOf(QChar::Null, match.capturedStart()) : -1;
        if (end < 0) {
            break;
        }
        const QStringView passed = QStringView(text).sliced(start, end - start);
        rank += passed.count(QChar::Null);
        // A match that runs on into the next event counts only if this one matches alone.
        const qsizetype own = passed.lastIndexOf(QChar::Null);
        if (match.capturedEnd() < end || regex_.match(passed.sliced(own < 0 ? 0 : own + 2).toString()).hasMatch()) {
            slot->second.push_back(rank);
        }
        start = end + 2;
    }
    return slot->second;
}

std::vector<std::size_t> Search::first(std::size_t most) {
    std::vector<std::size_t> ranks;
    for (std::size_t block = 0; block < blockCount() && ranks.size() <= most; ++block) {
        std::ranges::copy(matchesIn(block), std::back_inserter(ranks));
    }
    return ranks;
}

std::optional<std::size_t> Search::next(std::size_t rank, bool backwards) {
    const std::size_t count = blockCount();
    const std::size_t home = std::min(rank / eventsInBlock, count - 1);
    for (std::size_t step = 0; count > 0 && step <= count; ++step) {
        std::span<const std::size_t> matches = matchesIn((backwards ? home + count - step : home + step) % count);
        if (step == 0) {
            matches = backwards ? std::span(matches.begin(), std::ranges::lower_bound(matches, rank))
                                : std::span(std::ranges::upper_bound(matches, rank), matches.end());
        }
        if (!matches.empty()) {
            return backwards ? matches.back() : matches.front();
        }
    }
    return std::nullopt;
}

} // namespace lightcone
