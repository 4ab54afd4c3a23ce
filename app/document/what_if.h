#pragma once

#include "analysis/teaching/consequences.h"
#include "document/player.h"

namespace lightcone {

/// A detour from a prepared walkthrough. The first edit after a document is loaded begins it, and `leave` drops them
/// all. The editor must be a copy that nobody saves.
class WhatIf : public QObject {
    Q_OBJECT
public:
    explicit WhatIf(Editor& editor);

    [[nodiscard]] Editor& editor() const { return *editor_; }
    [[nodiscard]] Player& player() const { return *player_; }
    [[nodiscard]] bool isActive() const { return editor_->document().revision() != preparedRevision_; }
    /// To the prepared trace, at the step where the detour began.
    void leave();

    /// What has changed among the events shown, but for what the class is still to guess.
    [[nodiscard]] Narration narration() const;
    /// Marks the stamps that differ.
    void stage(Staging& staging) const;

private:
    void follow(Changes what);
    [[nodiscard]] Consequences consequences() const;

    Editor* editor_;
    Player* player_ = nullptr;
    Loaded prepared_;
    Document::Revision preparedRevision_ = 0;
    Player::Place preparedPlace_;
    bool sharesIds_ = true;
    Variation variation_; ///< Empty unless it is active.
};

} // namespace lightcone
