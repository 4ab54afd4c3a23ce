#include "analysis/practice/feedback.h"

#include "base/tr.h"

namespace lightcone {

QString adviceOn(Mistake mistake) {
    switch (mistake) {
    case Mistake::ForgotTick: return Tr::tr("You forgot the tick: this event advances its own clock too.");
    case Mistake::TickedAgainstTheRules:
        return Tr::tr("You ticked, but under these rules this kind of event does not.");
    case Mistake::CopiedInsteadOfMax:
        return Tr::tr("You copied the message’s stamp. Take the max, so that the process keeps what it knew.");
    case Mistake::IgnoredMessage:
        return Tr::tr("You left out the message: a receive merges the stamp that it carries.");
    case Mistake::TrustedLamportOrder: return Tr::tr("You trusted Lamport order, but a smaller stamp proves no cause.");
    case Mistake::ReversedOrder: return Tr::tr("They are ordered, but the other way round.");
    case Mistake::MissedChain: return Tr::tr("You missed a chain. It may pass through other processes.");
    case Mistake::None:
    case Mistake::Unknown: break;
    }
    return {};
}

Feedback feedbackOn(Mistake mistake, QStringList details, const QString& reason) {
    const bool isRight = mistake == Mistake::None;
    return {.isRight = isRight,
            .mistake = mistake,
            .narration = {.headline = isRight ? Tr::tr("✓ Right.") : Tr::tr("✗ Not quite."),
                          .details = std::move(details),
                          .remark = paragraphOf({adviceOn(mistake), reason})}};
}

} // namespace lightcone
