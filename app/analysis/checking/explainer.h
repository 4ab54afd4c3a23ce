#pragma once

#include "analysis/checking/inspection.h"

namespace lightcone {

/// A finding in the current language.
struct Explanation {
    QString title;     ///< In a word or two.
    QString sentence;  ///< What happened, and the rule against it.
    QStringList brief; ///< The logged stamp beside the due one, or which message overtook which.
    // Empty unless a clock is at fault.
    QString logged;
    QString due;
    QString arithmetic;
};

/// Puts an inspection into words. The inspection must outlive it.
class Explainer {
public:
    explicit Explainer(const Inspection& inspection);

    [[nodiscard]] Explanation explain(const check::Finding& finding);
    /// The rules that the clocks were held to, and whether they were chosen to fit.
    [[nodiscard]] QString rules() const;
    /// What was checked and found right, or how many findings there are.
    [[nodiscard]] QString verdict() const;
    /// Empty if there is none.
    [[nodiscard]] QString doubts() const;
    /// "line 3", or with its file if the log has several, or the event's name if it has no line.
    [[nodiscard]] QString placeOf(EventId event) const;

private:
    [[nodiscard]] Explanation explain(const check::Finding& finding, const check::Slip& slip);
    [[nodiscard]] Explanation explain(const check::Finding& finding, const check::EarlyDelivery& delivery) const;
    [[nodiscard]] Explanation explain(const check::Finding& finding, const check::Unprepared& lack) const;
    [[nodiscard]] Explanation explain(const check::Finding& finding, const check::Rivalry& rivalry) const;
    /// "key=cart", or empty if its rule has no field or its event no value.
    [[nodiscard]] QString keyWordsOf(const check::Finding& finding) const;
    [[nodiscard]] QString sentenceOf(const check::Finding& finding, std::size_t lane, const check::Clock& due) const;
    [[nodiscard]] QString arithmeticOf(const check::Clock& due) const;
    [[nodiscard]] QString spell(const check::Clock& clock) const;
    [[nodiscard]] QString nameOf(check::Parcel parcel) const;

    const Inspection* inspection_;
    const Analysis* analysis_;
    check::Conventions conventions_;
    check::Logbook logbook_;
    check::Step step_;
};

/// As JSON and the command line name it, in every language.
QString keyOf(check::Kind kind);
QString titleOf(check::Kind kind);

} // namespace lightcone
