#pragma once

#include "analysis/checking/inspection.h"
#include "window/view/diagram_view.h"

#include <QFutureWatcher>
#include <QTimer>

namespace lightcone {

/// Keeps a log inspected, and marks the findings on the diagram. A long one is inspected by a worker.
class CheckTool final : public QObject, public Tool {
    Q_OBJECT
public:
    explicit CheckTool(DiagramView& view);

    static bool appliesTo(const Trace& trace) { return trace.records().size() > 0; }
    /// Null for a trace that is no log, and while the worker is busy.
    [[nodiscard]] const InspectionPtr& inspection() const { return inspection_; }
    [[nodiscard]] const check::Options& options() const { return options_; }
    void setOptions(const check::Options& options);

    /// A rule that is being asked about has its say first.
    void stage(Staging& staging) const override {
        staging.inspection = staging.inspection ? staging.inspection : inspection_;
    }

signals:
    void changed();
    /// The first inspection of a log that was opened has findings.
    void foundOnOpening();

private:
    void follow(Changes what);
    void foresee(Errands& errands);
    void inspect();
    void finish(InspectionPtr inspection);

    DiagramView* view_;
    check::Options options_;
    AnalysisPtr subject_;
    InspectionPtr inspection_;
    std::unique_ptr<QFutureWatcher<Fallible<InspectionPtr>>> worker_;
    std::shared_ptr<InspectionPtr> foreseen_; ///< For an errand to fill.
    QTimer lull_; ///< A log that is too long for errands is inspected when it stops growing.
    bool isOpening_ = false;
};

} // namespace lightcone
