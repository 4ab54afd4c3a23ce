#pragma once

#include "analysis/asking/answer.h"
#include "window/view/diagram_view.h"

namespace lightcone {

/// Puts an answer on the diagram, and offers to find the shape of what is under the pointer.
class AnswerTool final : public QObject, public Tool {
    Q_OBJECT
public:
    explicit AnswerTool(DiagramView& view);

    [[nodiscard]] DiagramView& view() const { return *view_; }
    /// Questions are offered for a log, and for any other document once they have been asked for.
    [[nodiscard]] bool isOffered() const;
    void offer() { isAskedFor_ = true; }
    /// Its findings are marked in place of the check's. Null for none.
    void mark(InspectionPtr inspection);
    /// The arrows between these events stand out, until the trace changes.
    void outline(std::vector<EventId> events);
    /// Brings the events into view together. If that makes them too small to read, doing it again visits each in turn.
    void frame(const std::vector<EventId>& events);
    /// The selected events, or the ends of the selected arrow.
    [[nodiscard]] std::vector<EventId> selected() const;

    void stage(Staging& staging) const override;
    void decorate(Scene& scene, const Pointer* hover) const override;
    void fillMenu(QMenu& menu, const Hit& hit) override;

signals:
    void shapePicked(const std::vector<lightcone::EventId>& events);

private:
    DiagramView* view_;
    InspectionPtr inspection_;
    std::vector<EventId> outlined_;
    std::vector<EventId> framed_;
    std::size_t visits_ = 0;
    bool isAskedFor_ = false;
};

/// Events of an earlier reading, by the ids that they have now. Those that are gone are left out.
std::vector<EventId> carriedEvents(std::vector<EventId> events, const AnalysisPtr& from, const ViewState& state);

} // namespace lightcone
