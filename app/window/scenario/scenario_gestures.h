#pragma once

#include "window/view/diagram_view.h"

#include <lightcone/protocol/run.h>

namespace lightcone {

/// The time at that point of a lane, from 0, as round a number as the diagram's scale allows.
Millis roundTimeAt(const Layout& layout, double along);

/// A drag in a scenario, which reruns under the pointer whenever it comes to mean something else.
class RerunGesture : public Gesture {
public:
    void finish() override;
    void decorate(Scene& scene) const override;

protected:
    explicit RerunGesture(DiagramView& view) : view_(&view), aimed_(view.editor().unchanged()) {}

    [[nodiscard]] DiagramView& view() const { return *view_; }
    [[nodiscard]] const Layout& start() const { return *view_->state().committed(); }
    [[nodiscard]] const protocol::Enactment& enactment() const { return *view_->state().trace().enactment(); }
    /// The run that is previewed.
    [[nodiscard]] const protocol::Run& shownRun() const { return view_->state().analysis().trace().enactment()->run; }
    /// `gist` tells the intent from the gesture's others. With no intent, nothing is to change.
    void aim(const std::optional<Intent>& intent, const std::vector<Millis>& gist);
    void advise(Point tip, QString advice);

private:
    DiagramView* view_;
    std::optional<Intent> intent_;
    Fallible<Proposal> aimed_;
    std::optional<std::vector<Millis>> gist_;
    Point tip_;
    QString advice_;
};

/// Moves an input, an arrival, a timer or a release in time. An arrival that leaves its line is lost.
class TimingDrag final : public RerunGesture {
public:
    TimingDrag(DiagramView& view, EventId event, const Pointer& start);

    void move(const Pointer& pointer) override;

private:
    [[nodiscard]] QString adviceAt(Millis time) const;

    EventId event_;
    Point grip_; ///< From the event to where it, or its arrow, was taken hold of.
};

/// Brings a lost message to its addressee's line.
class DeliveryDrag final : public RerunGesture {
public:
    DeliveryDrag(DiagramView& view, MessageId message) : RerunGesture(view), message_(message) {}

    void move(const Pointer& pointer) override;

private:
    MessageId message_;
};

/// Cuts the lines that it covers off from the rest, for the time that it covers.
class PartitionDrag final : public RerunGesture {
public:
    PartitionDrag(DiagramView& view, Point corner) : RerunGesture(view), corner_(corner) {}

    void move(const Pointer& pointer) override;
    void decorate(Scene& scene) const override;

private:
    Point corner_;
    Area covered_;
};

} // namespace lightcone
