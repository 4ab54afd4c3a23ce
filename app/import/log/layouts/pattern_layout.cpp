#include "import/log/layouts/pattern_layout.h"

#include "base/fault.h"
#include "base/strings.h"
#include "import/log/layouts/javascript_regex.h"
#include "import/log/layouts/spelt_clocks.h"
#include "import/log/log_faults.h"
#include "import/log/printouts/hosts.h"

#include <QElapsedTimer>
#include <QRegularExpression>

namespace lightcone {
namespace {

/// Tries a pattern at one line at a time, so that no attempt can run away.
class LineMatcher {
public:
    /// An anchored pattern must cover whole lines.
    LineMatcher(const QString& pattern, bool isAnchored)
        : regex_(fromJavaScript(pattern)),
          expression_("(*LIMIT_MATCH=2000000)" +
                          (isAnchored ? "(?:" + regex_.pattern + ")\\h*$" : "[^\\n]*?(?:" + regex_.pattern + ')'),
                      QRegularExpression::MultilineOption) {
        if (const QRegularExpression bare(regex_.pattern); !bare.isValid() || !expression_.isValid()) {
            throw FaultError(
                {.cause = faults::BadPattern{.reason = (bare.isValid() ? expression_ : bare).errorString()}});
        }
        timer_.start();
    }

    [[nodiscard]] QStringList groups() const {
        QStringList names = expression_.namedCaptureGroups();
        for (QString& name : names) {
            name = regex_.ownNames.value(name, name);
        }
        return names;
    }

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
    TranslatedRegex regex_;
    QRegularExpression expression_;
    QElapsedTimer timer_;
    qint64 overdraft_ = 0;
};

qsizetype lineAfter(const QString& text, qsizetype offset) {
    const qsizetype end = text.indexOf('\n', offset);
    return end < 0 ? text.size() : end + 1;
}

bool namesMessages(const QStringList& groups) {
    return groups.contains(u"send") && groups.contains(u"receive");
}

Records::Stamps stampsOf(const QStringList& groups) {
    if (groups.contains(u"clock")) {
        return Records::Stamps::Vector;
    }
    return groups.contains(u"lamport") ? Records::Stamps::Lamport : Records::Stamps::None;
}

LineMatcher recordMatcher(const LogPattern& pattern) {
    LineMatcher matcher(pattern.record, pattern.isAnchored);
    if (stampsOf(matcher.groups()) == Records::Stamps::None && !namesMessages(matcher.groups())) {
        throw FaultError({.cause = faults::PatternLacksGroup{.group = "clock"}});
    }
    return matcher;
}

std::optional<Count> lamportStampOf(QStringView text) {
    bool isNumber = false;
    const Count stamp = text.trimmed().toULongLong(&isNumber);
    return isNumber && stamp <= static_cast<Count>(limits::missing.max) ? std::optional(stamp) : std::nullopt;
}

class PatternReader final : public LogScanner {
public:
    PatternReader(const LogPattern& pattern, LogBuilder& builder)
        : record_(recordMatcher(pattern)), groups_(record_.groups()), stamps_(stampsOf(groups_)),
          isAnchored_(pattern.isAnchored), builder_(&builder) {
        if (!pattern.delimiter.isEmpty()) {
            delimiter_.emplace(pattern.delimiter, true);
        }
        if (stamps_ != Records::Stamps::Vector) {
            builder.beginPrintout(stamps_);
        }
        if (namesMessages(groups_)) {
            builder.expectMessageGroups();
        }
    }

    void read(LineReader& lines) override {
        line_ = line_ == 0 ? lines.line() + 1 : line_;
        while (const std::optional<std::string_view> line = lines.next()) {
            block_.append(line->substr(0, line->find_last_not_of('\r') + 1)).append("\n");
            if (std::ssize(block_) >= longestRecord) {
                readBlock(longestRecord);
            }
        }
    }

    void finish() override { readBlock(0); }

    [[nodiscard]] std::unique_ptr<LogScanner> copyFor(LogBuilder& builder) const override {
        auto copy = std::make_unique<PatternReader>(*this);
        copy->builder_ = &builder;
        return copy;
    }

private:
    static constexpr qsizetype longestRecord = 1 << 19;

    /// Stops where no more than `ahead` is left, since a record that starts there may go on in the next block.
    void readBlock(qsizetype ahead) {
        text_.remove(0, std::exchange(offset_, 0));
        text_ += fromUtf8(std::exchange(block_, {}));
        if (!isSurveyed_ && text_.size() > ahead) {
            isSurveyed_ = true;
            survey();
        }
        while (text_.size() - offset_ > ahead) {
            const qsizetype end = readNext();
            line_ += QStringView(text_).sliced(offset_, end - offset_).count(u'\n');
            isInLine_ = text_[end - 1] != u'\n';
            offset_ = end;
        }
    }

    /// Shows `spelt_` the first records, unless their clocks are JSON.
    void survey() {
        constexpr qsizetype mostLines = 2000;
        for (qsizetype offset = 0, lines = 0; offset < text_.size() && lines < mostLines; ++lines) {
            const QRegularExpressionMatch match = record_.match(text_, offset, line_ + lines);
            const std::string text = match.captured(u"clock").toStdString();
            const std::size_t jsonLength = clock_.read(text);
            if (jsonLength > 0 || stamps_ != Records::Stamps::Vector) {
                return;
            }
            const bool isSpelt = spelt_.read(text);
            if (isSpelt) {
                spelt_.learn(hostIn(match));
            }
            offset = lineAfter(text_, std::max(offset, match.capturedEnd() - 1));
        }
    }

    [[nodiscard]] std::string hostIn(const QRegularExpressionMatch& match) const {
        return groups_.contains(u"host") ? match.captured(u"host").trimmed().toStdString()
                                         : printouts::hostOfFile(builder_->file());
    }

    /// Returns where it ends.
    qsizetype readNext() {
        const qsizetype lineEnd = lineAfter(text_, offset_);
        const QStringView line = QStringView(text_).sliced(offset_, lineEnd - offset_).trimmed();
        if (!isInLine_ && isDelimiter(line)) {
            builder_->endRun();
            return lineEnd;
        }
        const QRegularExpressionMatch match = record_.match(text_, offset_, line_);
        const bool isAdded = match.capturedLength() > 0 && addRecord(match);
        if (isAdded) {
            // The next record may start in the same line, unless this one reached its end.
            const qsizetype end = match.capturedEnd();
            return text_[end - 1] != u'\n' && (isAnchored_ || (end < text_.size() && text_[end] == u'\n'))
                       ? lineAfter(text_, end)
                       : end;
        }
        if (!isInLine_ && !line.isEmpty()) {
            builder_->skip(line_, text_.sliced(offset_, lineEnd - offset_).remove(u'\n').toStdString());
        }
        return lineEnd;
    }

    bool isDelimiter(QStringView line) {
        if (delimiter_) {
            return delimiter_->match(text_, offset_, line_).capturedLength() > 0;
        }
        return line.startsWith(u'=') && builder_->partsRuns(line.toString().toStdString());
    }

    /// Nothing if its clock cannot be read, and none if it is of another execution.
    std::optional<EventId> addStamped(const QRegularExpressionMatch& match, const std::string& host, qsizetype line) {
        if (stamps_ == Records::Stamps::None) {
            return builder_->add(builder_->hostOf(host, line), {}, line);
        }
        if (stamps_ == Records::Stamps::Lamport) {
            return lamportStampOf(match.capturedView(u"lamport")).transform([&](Count stamp) {
                const Records::Entry entry{.host = builder_->hostOf(host, line), .count = stamp};
                return builder_->add(entry.host, {&entry, 1}, line);
            });
        }
        const std::string text = match.captured(u"clock").toStdString();
        const std::size_t length = clock_.read(text);
        if (length > 0) {
            return builder_->add(host, clock_, line);
        }
        const bool isSpelt = spelt_.read(text);
        return isSpelt ? spelt_.add(host, *builder_, line) : std::nullopt;
    }

    bool addRecord(const QRegularExpressionMatch& match) {
        const std::string host = hostIn(match);
        const qsizetype stampStart = match.capturedStart(stamps_ == Records::Stamps::Vector ? u"clock" : u"lamport");
        const qsizetype line =
            line_ + QStringView(text_).sliced(offset_, std::max<qsizetype>(stampStart - offset_, 0)).count(u'\n');
        const std::optional<EventId> added = host.empty() ? std::nullopt : addStamped(match, host, line);
        if (!added) {
            return false;
        }
        const EventId record = *added;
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
    std::optional<LineMatcher> delimiter_;
    QStringList groups_;
    Records::Stamps stamps_;
    bool isAnchored_;
    LogBuilder* builder_;
    ClockText clock_;
    SpeltClocks spelt_;
    std::string block_; ///< The lines after the text.
    QString text_;
    qsizetype offset_ = 0;
    qsizetype line_ = 0;
    bool isSurveyed_ = false;
    bool isInLine_ = false;
};

} // namespace

std::optional<qsizetype> firstClockOf(const LogPattern& pattern, std::string_view sample, qsizetype lines) {
    LineMatcher matcher = recordMatcher(pattern);
    const QString text = fromUtf8(sample);
    ClockText clock;
    for (qsizetype offset = 0, line = 1; offset < text.size() && line <= lines;
         offset = lineAfter(text, offset), ++line) {
        const QRegularExpressionMatch match = matcher.match(text, offset, line);
        const std::size_t length = clock.read(match.captured(u"clock").toStdString());
        if (length > 0) {
            return match.capturedStart(u"clock");
        }
    }
    return std::nullopt;
}

LogLayout patternLayout(const LogPattern& pattern) {
    return [pattern](LogBuilder& builder) { return std::make_unique<PatternReader>(pattern, builder); };
}

} // namespace lightcone
