#pragma once

#include "analysis/protocols/standings.h"
#include "document/player.h"
#include "window/view/diagram_view.h"

namespace lightcone {

/// How many events the walkthrough shows of what is on screen, even during a drag. None at the whole diagram.
std::optional<std::size_t> playedBy(const Player& player);

/// Rings the events that break a property: the one that is lit, and any that breaks at the walkthrough's step.
class BreachTool final : public QObject, public Tool {
    Q_OBJECT
public:
    BreachTool(DiagramView& view, const Player& player);

    /// It stays lit through edits, for as long as it is broken. An empty name lights none.
    void light(const QString& property);
    [[nodiscard]] const QString& lit() const { return lit_; }

    bool key(const QKeyEvent& event) override;
    void decorate(Scene& scene, const Pointer* hover) const override;

signals:
    void changed();

private:
    void bringIntoView(const std::vector<EventId>& events);

    DiagramView* view_;
    const Player* player_;
    QString lit_;
};

} // namespace lightcone
