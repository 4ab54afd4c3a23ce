#include "base/fault.h"
#include "base/strings.h"
#include "import/log/layouts.h"
#include "import/log/log_faults.h"

#include <QElapsedTimer>
#include <QRegularExpression>

namespace lightcone {
namespace {

/// Tries a pattern at one line at a time, so that no attempt can run away.
class LineMatcher {
public:
    /// An anchored pattern must cover whole lines.
    LineMatcher(const QString& pattern, bool isAnchored)
        : expression_("(*LIMIT_MATCH=2000000)" +
                          (isAnchored ? "(?:" + pattern + ")\\h*$" : "[^\\n]*?(?:" + pattern + ')'),
                      QRegularExpression::MultilineOption) {
        if (const QRegularExpression bare(pattern); !bare.isValid() || !expression_.isValid()) {
            throw FaultError(
                {.cause = faults::BadPattern{.reason = (bare.isValid() ? expression_ : bare).errorString()}});
        }
        timer_.start();
    }

    [[nodiscard]] QStringList groups() const { return expression_.namedCaptureGroups(); }

    QRegularExpressionMatch match(const QString& text, qsizetype offset, qsizetype line) {
        constexpr qint64 graceInNanoseconds = 1'500'000'000;
        constexpr qint64 nanosecondsALine = 100'000;
        const qint64 start = timer_.nsecsElapsed();
        QRegularExpressionMatch found = expression_.match(text, offset, QRegularExpression::NormalMatch,
                                                          QRegularExpression::AnchorAtOffsetMatchOption |
                                                              QRegularExpression::DontCheckSubjectStringMatchOption);
        overdraft_ = std::max<qint64>(0, overdraft_ + timer_.nsecsElapsed() - start - nanosecondsALine);
        if (!found.isValid() || overdraft_ > graceInNanoseconds) {
            throw FaultError({.cause = faults::PatternTooSlow{}, .place = {.line = line, .column = 1}});
        }
        return found;
    }

private:
    QRegularExpression expression_;
    QElapsedTimer timer_;
    qint64 overdraft_ = 0;
};

qsizetype lineAfter(const QString& text, qsizetype offset) {
    const qsizetype end = text.indexOf('\n', offset);
    return end < 0 ? text.size() : end + 1;
}

/// How many lines of the sample start a match whose clock can be read.
int countMatches(const QString& pattern, bool isAnchored, std::string_view sample) {
    constexpr int enough = 100;
    LineMatcher matcher(pattern, isAnchored);
    for (const char* group : {"host", "clock"}) {
        if (!matcher.groups().contains(group)) {
            throw FaultError({.cause = faults::PatternLacksGroup{.group = group}});
        }
    }
    const QString text = fromUtf8(sample);
    ClockText clock;
    int count = 0;
    for (qsizetype offset = 0, line = 1; offset < text.size() && count < enough;
         offset = lineAfter(text, offset), ++line) {
        count += clock.read(matcher.match(text, offset, line).captured(u"clock").toStdString()) > 0 ? 1 : 0;
    }
    return count;
}

/// ShiViz anchors a header. A pattern of the user's own need only be anchored if that costs no match.
bool isBetterAnchored(const LogPattern& pattern, std::string_view sample) {
    const int anchored = countMatches(pattern.record, true, sample);
    return anchored > 0 && (pattern.isHeader || anchored >= countMatches(pattern.record, false, sample));
}

class PatternReader {
public:
    PatternReader(const LogPattern& pattern, bool isAnchored, LineReader& lines, LogBuilder& builder)
        : record_(pattern.record, isAnchored),
          delimiter_(pattern.delimiter.isEmpty() ? "=== .*[^= ].* ===" : pattern.delimiter, true),
          groups_(record_.groups()), lines_(&lines), builder_(&builder), line_(lines.line() + 1) {}

    void read() {
        while (refill()) {
            qsizetype end = lineAfter(text_, offset_);
            if (delimiter_.match(text_, offset_, line_).capturedLength() > 0) {
                builder_->endRun();
            } else if (const QRegularExpressionMatch match = record_.match(text_, offset_, line_);
                       match.capturedLength() > 0 && addRecord(match)) {
                end = lineAfter(text_, match.capturedEnd() - (text_[match.capturedEnd() - 1] == u'\n' ? 1 : 0));
            } else if (!QStringView(text_).sliced(offset_, end - offset_).trimmed().isEmpty()) {
                builder_->skip(line_);
            }
            line_ += QStringView(text_).sliced(offset_, end - offset_).count(u'\n');
            offset_ = end;
        }
    }

private:
    /// Keeps enough ahead for any record. Returns false at the end.
    bool refill() {
        constexpr qsizetype longestRecord = 1 << 19;
        if (text_.size() - offset_ < longestRecord && !isDrained_) {
            text_.remove(0, std::exchange(offset_, 0));
            std::string block;
            while (std::ssize(block) < 4 * longestRecord && !isDrained_) {
                const std::optional<std::string_view> line = lines_->next();
                isDrained_ = !line;
                block.append(line ? line->substr(0, line->find_last_not_of('\r') + 1) : "").append(line ? "\n" : "");
            }
            text_ += fromUtf8(block);
        }
        return offset_ < text_.size();
    }

    bool addRecord(const QRegularExpressionMatch& match) {
        const std::string clockText = match.captured(u"clock").toStdString();
        const std::string host = match.captured(u"host").trimmed().toStdString();
        if (host.empty() || clock_.read(clockText) == 0) {
            return false;
        }
        const qsizetype clockLine =
            line_ + QStringView(text_)
                        .sliced(offset_, std::max<qsizetype>(match.capturedStart(u"clock") - offset_, 0))
                        .count(u'\n');
        const EventId record = builder_->add(host, clock_, clockLine);
        for (int group = 0; group < groups_.size(); ++group) {
            if (const QString& name = groups_[group]; name == u"event") {
                builder_->setLabel(record, match.captured(group).toStdString());
            } else if (!name.isEmpty() && name != u"host" && name != u"clock") {
                builder_->addField(record, name.toStdString(), match.captured(group).toStdString());
            }
        }
        return true;
    }

    LineMatcher record_;
    LineMatcher delimiter_;
    QStringList groups_;
    LineReader* lines_;
    LogBuilder* builder_;
    ClockText clock_;
    QString text_;
    qsizetype offset_ = 0;
    qsizetype line_;
    bool isDrained_ = false;
};

} // namespace

bool matchesSome(const LogPattern& pattern, std::string_view sample) {
    return countMatches(pattern.record, true, sample) > 0 || countMatches(pattern.record, false, sample) > 0;
}

void readPatternRecords(const LogPattern& pattern, std::string_view sample, LineReader& lines, LogBuilder& builder) {
    PatternReader(pattern, isBetterAnchored(pattern, sample), lines, builder).read();
}

} // namespace lightcone
