#pragma once

#include "document/player.h"

#include <lightcone/protocol/enactment.h>

namespace lightcone {

/// The point of a scenario's run that is being looked at: the event in focus, or the walkthrough's step, or the end.
class CurrentStep : public QObject {
    Q_OBJECT
public:
    CurrentStep(const Player& player, QObject* parent);

    /// How many of the timeline's events have happened. None at the end.
    [[nodiscard]] std::optional<std::size_t> played() const;
    /// The last of them. None at the start and at the end.
    [[nodiscard]] EventId lastEvent() const;
    /// Of the script, at that event. Each answer is kept, since it takes running the script again.
    [[nodiscard]] const std::vector<int>& lines();

signals:
    /// It may have moved, or its run may be another. During a drag this comes only a few times a second.
    void changed();

private:
    const Player* player_;
    QTimer pace_;
    std::weak_ptr<const protocol::Enactment> tracedRun_;
    EventId tracedEvent_;
    std::vector<int> lines_;
};

} // namespace lightcone
