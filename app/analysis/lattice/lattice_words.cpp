#include "analysis/lattice/lattice_words.h"

#include "analysis/verdicts/cut_verdict.h"
#include "language/language.h"

#include <QLocale>

namespace lightcone {
namespace {

QString groupedDigits(std::uint64_t number) {
    return QLocale(currentLanguage().locale).toString(static_cast<qulonglong>(number));
}

QString yesNoOrUnknown(std::optional<bool> answer) {
    if (!answer) {
        return Tr::tr("unknown");
    }
    return *answer ? Tr::tr("yes", "it held") : Tr::tr("no", "it did not hold");
}

QString whyDetected(const Analysis& analysis, const lattice::Detection& found) {
    QStringList sentences;
    if (found.witness) {
        sentences << fill(Tr::tr("It holds at the cut %1."), judge(analysis, *found.witness).vector);
    }
    if (found.possibly == false) {
        sentences << Tr::tr("It holds at no consistent cut, so it never held, whatever the order.");
    } else if (found.definitely == true) {
        sentences << Tr::tr("Every order passes a cut where it holds.");
    } else if (found.definitely == false) {
        sentences << Tr::tr("There is an order in which it never holds.");
    }
    if (!found.possibly || !found.definitely) {
        sentences << Tr::tr(
            "There are too many cuts to search. Name fewer processes, or join parts on one process each "
            "with “and”.");
    }
    return paragraphOf(sentences);
}

} // namespace

QString spellNatural(const lattice::Natural& number, bool isWhole) {
    constexpr qsizetype longestShown = 15;
    QString digits = fromUtf8(number.digits());
    if (isWhole) {
        return digits;
    }
    if (digits.size() <= longestShown) {
        return groupedDigits(digits.toULongLong());
    }
    QString power = asText(digits.size() - 1);
    for (QChar& digit : power) {
        digit = QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    }
    return digits.front() + QLocale(currentLanguage().locale).decimalPoint() + digits.sliced(1, 2) + "… × 10" + power;
}

QStringList censusLines(const lattice::Census& census, bool isWhole) {
    QStringList lines;
    if (census.cuts) {
        lines << fill(Tr::tr("Consistent cuts: %1"), spellNatural(*census.cuts, isWhole));
    }
    if (census.linearisations) {
        lines << fill(Tr::tr("Orders (linearisations): %1"), spellNatural(*census.linearisations, isWhole));
    }
    return lines;
}

DetectionWords describe(const Analysis& analysis, const lattice::Detection& detection) {
    return {.possibly = fill(Tr::tr("Possibly: %1"), yesNoOrUnknown(detection.possibly)),
            .definitely = fill(Tr::tr("Definitely: %1"), yesNoOrUnknown(detection.definitely)),
            .reason = whyDetected(analysis, detection)};
}

QString faults::PastLatticeLimit::words() const {
    const lattice::Limits limits;
    if (census.passed == lattice::Census::Limit::Events) {
        return fill(Tr::tr("Cuts are counted in runs of up to %1 events."), groupedDigits(limits.countedEvents));
    }
    if (census.passed == lattice::Census::Limit::Cells) {
        return fill(Tr::tr("Cuts are counted while events × processes is at most %1."), groupedDigits(limits.cells));
    }
    return fill(census.cuts ? Tr::tr("Counting the orders would pass the limit of %1 steps, about one for each cut.")
                            : Tr::tr("Counting the cuts would pass the limit of %1 steps."),
                groupedDigits(limits.countingSteps));
}

} // namespace lightcone
