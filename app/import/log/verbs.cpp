#include "import/log/verbs.h"

#include "import/log/word_scanner.h"

#include <utility>

namespace lightcone {
namespace {

Verb verbFor(WordRole role) {
    switch (role) {
    case WordRole::Send:
    case WordRole::Broadcast: return Verb::Send;
    case WordRole::Receive: return Verb::Receive;
    case WordRole::Deliver: return Verb::Deliver;
    default: return Verb::Other;
    }
}

} // namespace

void VerbListener::hear(WordRole role) {
    const bool followsVerb = std::exchange(followsVerb_, false);
    const Verb heard = verbFor(role);
    if (heard == Verb::Other) {
        isAside_ = isAside_ || (followsVerb && role == WordRole::Agent && verb_ == Verb::Send);
        isDenied_ = role == WordRole::Veto || (isDenied_ && role != WordRole::Unknown);
        return;
    }
    const bool isDenied = std::exchange(isDenied_, false);
    if (!isDenied && (verb_ == Verb::Other || isAside_ || (verb_ == Verb::Receive && heard == Verb::Deliver))) {
        verb_ = heard;
        followsVerb_ = true;
        isAside_ = false;
    }
}

Verb verbOf(std::string_view label) {
    VerbListener listener;
    WordScanner scanner(label);
    for (LabelWord word = scanner.next(); !word.text.empty(); word = scanner.next()) {
        listener.hear(word.role);
    }
    return listener.verb();
}

} // namespace lightcone
