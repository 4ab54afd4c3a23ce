#pragma once

#include "analysis/teaching/steps.h"
#include "diagram/draw/staging.h"
#include "document/editor.h"
#include "document/foothold.h"

#include <QTimer>
#include <QVariantAnimation>

namespace lightcone {

/// Walks a document through its steps. One place past the last step is the whole diagram. An edit keeps the step.
class Player : public QObject {
    Q_OBJECT
public:
    struct Place {
        std::optional<std::size_t> position; ///< None at the whole diagram.
        bool isWithheld = false;
    };

    Player(Editor& editor, QObject* parent);

    [[nodiscard]] Document& document() const { return editor_->document(); }
    [[nodiscard]] ViewState& state() const { return editor_->state(); }
    [[nodiscard]] std::size_t stepCount() const { return steps().size(); }
    [[nodiscard]] std::size_t position() const { return position_.value_or(stepCount()); }
    /// None at the whole diagram.
    [[nodiscard]] std::optional<Step> step() const;
    [[nodiscard]] Narration narration() const;
    /// In the order of the timeline.
    [[nodiscard]] std::vector<EventId> shownEvents() const;
    void stage(Staging& staging) const;

    [[nodiscard]] Place place() const { return {.position = position_, .isWithheld = isWithheld_}; }
    void resume(Place place);
    void goTo(std::size_t position);
    void goToEvent(EventId event);
    /// Reveals what is withheld, or else moves on. From the whole diagram it starts again.
    void next();
    void back();
    [[nodiscard]] bool isWithholding() const { return isWithheld_; }
    /// Returns false if nothing was withheld.
    bool reveal();

    [[nodiscard]] bool isPlaying() const { return timer_.isActive(); }
    void setPlaying(bool playing);
    [[nodiscard]] double speed() const { return speed_; }
    void setSpeed(double speed) { speed_ = speed; }
    /// Without motion, a step shows its end at once.
    void setMotion(bool moves) { moves_ = moves; }

signals:
    void changed();
    /// The animation has a new frame.
    void advanced();

private:
    [[nodiscard]] const Steps& steps() const { return editor_->state().committed()->analysis->get<Steps>(); }
    void arrive(std::optional<std::size_t> position, bool withheld);
    void followEdit(const Analysis& before, bool keepsIds);
    void wait();

    Editor* editor_;
    std::optional<std::size_t> position_;
    std::vector<EventId> early_; ///< See `Staging::early`.
    std::optional<Foothold> previewed_;
    bool isWithheld_ = false;
    double speed_ = 1;
    bool moves_ = true;
    QVariantAnimation travel_;
    QTimer timer_;
};

} // namespace lightcone
