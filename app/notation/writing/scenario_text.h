#pragma once

#include "notation/names.h"
#include "notation/writing/event_line.h"
#include "notation/writing/statements.h"

#include <lightcone/protocol/enactment.h>

namespace lightcone {

/// Changes a scenario's text a line at a time. Lanes, ids and numbers are those of the manuscript, which must
/// outlive it. Nothing is checked here: reading the new text does that.
class ScenarioText {
public:
    explicit ScenarioText(const Manuscript& manuscript);

    [[nodiscard]] QString text() const { return rows_.text(); }

    // The network, in scenario_text.cpp.
    /// With no `copies`, it takes the usual time again. An empty list loses it.
    void setPacket(protocol::PacketKey key, const std::optional<std::vector<Millis>>& copies);
    void setTimer(protocol::TimerKey key, std::optional<Millis> takes);
    void setLatency(Millis latency);
    void setChannels(std::optional<protocol::Channels> channels);
    void setFlaw(const std::string& name, bool isOn);
    void setUntil(std::optional<Millis> until);
    /// An index past the last adds one.
    void setPartition(std::size_t index, const std::optional<protocol::Partition>& partition);
    /// Its settings and kinds of messages.
    void setPreamble(const Preamble& preamble);

    // Processes, in scenario_processes.cpp.
    void addProcess(const std::string& name);
    void renameProcess(ProcessId process, const std::string& name);
    void moveProcess(ProcessId process, std::size_t lane);
    /// With every line that names it.
    void removeProcess(ProcessId process);
    /// States its clocks, and whether it is the home, as that execution has them.
    void restateProcess(ProcessId process, const Execution& execution);

    // Inputs and what is said of events, in scenario_events.cpp. An input goes by its place among the scenario's.
    /// Returns its place.
    std::size_t addInput(const protocol::Input& input);
    void setInput(std::size_t input, const protocol::Call& call);
    void setTime(std::size_t input, Millis at);
    void setName(std::size_t input, const std::string& name);
    void removeInput(std::size_t input);
    /// What the text says of the event, without what the run adds.
    [[nodiscard]] Text label(EventId event) const;
    [[nodiscard]] EventLook look(EventId event) const;
    void setLabel(EventId event, const Text& label);
    void setLook(EventId event, const EventLook& look);
    /// For `EventId()`, the opening.
    void setRemarks(EventId event, std::span<const Remark> remarks);
    /// Some line names an event, which may have another name in the next run.
    [[nodiscard]] bool namesEvents() const;
    /// Gives those lines the new names. An event with an empty one is left as it is.
    void renameEvents(const std::function<QString(EventId)>& nameOf);

private:
    [[nodiscard]] const Trace& trace() const { return manuscript_->execution.trace(); }
    [[nodiscard]] const protocol::Enactment& enactment() const { return *trace().enactment(); }
    [[nodiscard]] const protocol::Scenario& scenario() const { return enactment().scenario; }
    [[nodiscard]] QString laneName(std::size_t lane) const { return names_.of(trace().processes()[lane]); }
    /// The processes that a statement on the network names.
    static std::vector<Mention> processesIn(const Statements::Row& row);

    /// Where a new statement goes that stands above the inputs.
    [[nodiscard]] std::size_t headerEnd() const;
    void putOnce(const QString& keyword, const QString& details);
    void putNumbered(const QString& keyword, const QStringList& processes, std::size_t number, const QString& line);
    void declareProcesses();
    [[nodiscard]] std::size_t rowOf(ProcessId process) const;
    /// The places among an input's arguments that name the process.
    [[nodiscard]] std::vector<std::size_t> argumentsNaming(std::size_t input, ProcessId process) const;

    [[nodiscard]] std::size_t rowOfInput(std::size_t input) const;
    /// Its last `event` statement, or else its input.
    [[nodiscard]] std::optional<std::size_t> rowOf(EventId event) const;
    std::size_t ensureRow(EventId event);
    void alter(std::size_t row, const std::function<void(EventLine&)>& change);
    /// The rows of the narration that follows that one.
    [[nodiscard]] std::vector<std::size_t> remarksBelow(std::size_t row) const;
    void removeWithRemarks(std::size_t row);
    /// An input with no time follows the one before it, so the lane's next one from there on is given its own.
    void pinNext(std::size_t lane, std::size_t from);

    const Manuscript* manuscript_;
    Names names_;
    Statements rows_;
};

/// The text, which may have errors, with that script in its `protocol` line.
QString withProtocol(const QString& text, const protocol::Script& script);

} // namespace lightcone
