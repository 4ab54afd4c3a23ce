#include "analysis/comparing/leniency.h"

#include "base/strings.h"
#include "import/log/log_faults.h"
#include "import/spans/span_times.h"

namespace lightcone {

Leniency Leniency::suitedTo(const Trace& trace) {
    const bool isOfSpans = spans::isOfSpans(trace);
    return {.noise = {.times = isOfSpans},
            .ignoresInstances = isOfSpans,
            .countsActions = !isOfSpans && trace.records().size() == 0};
}

Eraser::Eraser(const Leniency& leniency) : noise_(leniency.noise) {
    for (const QString& pattern : leniency.patterns) {
        patterns_.emplace_back("(*LIMIT_MATCH=100000)" + pattern, QRegularExpression::UseUnicodePropertiesOption);
        if (!patterns_.back().isValid()) {
            throw FaultError({.cause = faults::BadPattern{.reason = patterns_.back().errorString()}});
        }
    }
}

std::string Eraser::erased(std::string_view text) const {
    if (patterns_.empty()) {
        return masked(text, noise_);
    }
    QString words = fromUtf8(text);
    for (const QRegularExpression& pattern : patterns_) {
        QString kept;
        qsizetype from = 0;
        QRegularExpressionMatchIterator matches = pattern.globalMatch(words);
        while (matches.hasNext()) {
            const QRegularExpressionMatch match = matches.next();
            kept += words.mid(from, std::max<qsizetype>(match.capturedStart() - from, 0));
            from = match.capturedEnd();
        }
        if (!matches.isValid()) {
            throw FaultError({.cause = faults::PatternTooSlow{}});
        }
        words = kept + words.mid(from);
    }
    return masked(words.toStdString(), noise_);
}

} // namespace lightcone
