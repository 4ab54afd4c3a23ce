#pragma once

#include "analysis/practice/task.h"

#include <lightcone/protocol/enactment.h>

namespace lightcone {

/// What answers have given away so far.
struct Disclosure {
    std::set<std::pair<std::size_t, protocol::Call>> outputs; ///< With their steps.
    std::set<std::size_t> looks;                              ///< The steps whose bars and marks are drawn.
    bool isTotal = false;
};

/// A protocol's run, redrawn to be asked about: without its author's labels and notes, which may tell the answers.
class RunFigure {
public:
    /// Null unless it is a run of that problem, and short enough to be worked through by hand.
    static std::shared_ptr<const RunFigure> of(const Execution& execution, std::string_view problem);
    explicit RunFigure(const Trace& opened);

    [[nodiscard]] const protocol::Enactment& enactment() const { return *trace_.enactment(); }
    [[nodiscard]] const protocol::Run& run() const { return enactment().run; }
    [[nodiscard]] bool isInput(std::size_t step, std::string_view name) const;
    /// The step that sent what this one receives.
    [[nodiscard]] std::optional<std::size_t> senderOf(std::size_t step) const;
    [[nodiscard]] QString nameOf(std::size_t step) const;

    /// Its inputs, events and arrows, and of the rest only what is disclosed.
    [[nodiscard]] Trace showing(const Disclosure& disclosed) const;

private:
    [[nodiscard]] std::string labelOf(std::size_t step, const Disclosure& disclosed) const;

    Trace trace_;
};

using RunFigurePtr = std::shared_ptr<const RunFigure>;

/// A question whose answer adds to what the figure shows.
class RunTask : public Task {
public:
    RunTask(RunFigurePtr run, Disclosure before, Disclosure after)
        : run_(std::move(run)), before_(std::move(before)), after_(std::move(after)) {}

    [[nodiscard]] std::optional<Execution> figure(bool isAnswered) const override;

protected:
    [[nodiscard]] const RunFigure& run() const { return *run_; }

private:
    RunFigurePtr run_;
    Disclosure before_;
    Disclosure after_;
};

} // namespace lightcone
