#pragma once

#include "analysis/lattice/conditions.h"
#include "window/comparing/errand.h"

#include <lightcone/lattice/census.h>
#include <lightcone/lattice/detection.h>
#include <lightcone/lattice/graph.h>

#include <QTimer>

namespace lightcone {

class ViewState;

/// The open document's lattice, a condition on it, and one order of its events, which passes through the diagram's cut
/// whenever that is consistent. A lattice that can be drawn is worked out at once, and any other on a worker.
class LatticeSession : public QObject {
    Q_OBJECT
public:
    static constexpr std::size_t mostDrawn = 1'000;

    struct Answer {
        std::vector<Fault> faults; ///< An error if nothing is found, and else warnings.
        std::optional<lattice::Detection> found;
        std::vector<bool> holds; ///< For each node of the graph.
    };

    LatticeSession(ViewState& state, QObject* parent);

    /// Only while it is awake does it follow the document, and do the functions below mean anything.
    void setAwake(bool isAwake);

    [[nodiscard]] const Analysis& analysis() const { return *analysis_; }
    /// None if there are too many cuts to draw.
    [[nodiscard]] const std::optional<lattice::Graph>& graph() const { return graph_; }
    /// None while it is being worked out.
    [[nodiscard]] const std::optional<lattice::Census>& census() const { return census_; }
    /// Null for a large run.
    [[nodiscard]] const VariablesPtr& variables() const { return variables_; }

    void setCondition(const QString& condition);
    [[nodiscard]] const Answer& answer() const { return answer_; }
    [[nodiscard]] bool isDeciding() const { return deciding_.isBusy(); }

    [[nodiscard]] const std::vector<EventId>& order() const { return order_; }
    /// The diagram's, unless it is not consistent or a class is still to say whether it is.
    [[nodiscard]] const std::optional<Cut>& cut() const { return cut_; }
    /// How many events of the order lie inside the last such cut.
    [[nodiscard]] std::size_t position() const { return position_; }
    /// Puts the cut on the diagram. The order becomes the one through it that is nearest to `like`.
    void pick(const Cut& cut, std::vector<EventId> like);
    void goTo(std::size_t position);

    [[nodiscard]] bool isPlaying() const { return player_.isActive(); }
    /// From the empty cut.
    void play(std::vector<EventId> order);
    /// Goes on from a pause, and else starts the order again.
    void togglePlaying();

signals:
    /// There is another graph.
    void rebuilt();
    void changed();
    /// The session has moved the cut past this event.
    void reached(lightcone::EventId event);

private:
    void follow();
    void rebuild();
    void decide();
    void takeCut();
    void moveTo(std::size_t position);

    ViewState* state_;
    bool isAwake_ = false;
    AnalysisPtr analysis_;
    std::string_view language_;
    std::optional<lattice::Graph> graph_;
    std::optional<lattice::Census> census_;
    VariablesPtr variables_;
    QString condition_;
    Answer answer_;
    std::vector<EventId> order_;
    std::optional<Cut> cut_;
    std::size_t position_ = 0;
    bool isPaused_ = false;
    QTimer player_;
    Errand counting_;
    Errand deciding_;
};

} // namespace lightcone
