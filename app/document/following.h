#pragma once

#include "document/loading.h"
#include "document/view_state.h"

#include <atomic>

namespace lightcone {

class LogFollower;

/// How a log is being looked at, as a value that a worker can take along.
struct Standpoint {
    Arranger arranger;
    Bookmarks bookmarks;   ///< Without the filter, which the arranger carries.
    bool isStyled = false; ///< The user has chosen its notation or the order of its hosts.
    Errands errands;
};

/// A later reading of a log, with all the slow work done that showing it from a standpoint takes.
struct Sequel {
    /// Any thread may make one.
    static Sequel of(Reading reading, Origin origin, Standpoint standpoint);

    Loaded loaded;
    Standpoint standpoint;
    Bookmarks bookmarks;
    Highlight highlight;
    bool isRewritten = false; ///< Records have gone, so undo is to keep what it replaces.
};

/// The worker's side of following a log. Only `cancel` may be called while it makes a step.
class Following {
public:
    enum class State : std::uint8_t { Reading, Waiting, Ended };

    struct Step {
        std::optional<Sequel> sequel;
        std::optional<Fault> fault;
        State state = State::Reading;
        std::chrono::milliseconds duration{};
    };

    /// `isAsRead` if the document is what was read from its origin.
    Following(const Origin& origin, const Provenance& shown, bool isAsRead);

    /// Looks at the files once.
    Step step(Standpoint standpoint);
    /// The last step's sequel could not be shown.
    void repeat(bool wasRewritten);
    void cancel() { isCancelled_ = true; }

private:
    Source source_;
    std::shared_ptr<LogFollower> follower_;
    std::optional<QString> readAs_; ///< The fingerprint of what is shown, until the first step.
    std::atomic<bool> isCancelled_ = false;
};

} // namespace lightcone
