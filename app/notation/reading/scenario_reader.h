#pragma once

#include "notation/manuscript.h"
#include "notation/protocol_loader.h"
#include "notation/reading/trace_builder.h"

namespace lightcone {

/// The statements and inputs of a scenario. It runs them, and gives the builder the events that they make.
class ScenarioReader {
public:
    /// The text has a `protocol` statement.
    static bool isScenario(QStringView text);

    explicit ScenarioReader(TraceBuilder& builder);

    /// Takes the statement if only a scenario has it.
    std::optional<Subject> acceptStatement(Scanner& scanner);
    void setTokens(ProcessId process, std::int64_t tokens) { tokens_[process] = tokens; }
    /// The next clause of the event is its input.
    void readInput(Scanner& scanner, EventId event);
    /// At the end of an event's line, which began there.
    void finishInput(EventId event, qsizetype offset);

    /// Once the processes are known. Throws `ReadError`, or `FaultError` for a fault of the script's.
    void run(const ProtocolLoader& loader);

private:
    struct TypedInput {
        EventId event;
        Operation operation;
        qsizetype offset = 0;
    };
    /// Adds a statement to the scenario, once lanes have their final order.
    using Addition = std::function<void(protocol::Scenario& scenario)>;

    void readProtocol(Scanner& scanner);
    void readLatency(Scanner& scanner);
    void readPacket(Scanner& scanner);
    void readTimer(Scanner& scanner);
    void readLink(Scanner& scanner);
    void readChannels(Scanner& scanner);
    void readPartition(Scanner& scanner);
    void readFlaw(Scanner& scanner);
    void readUntil(Scanner& scanner);

    ProcessId readProcess(Scanner& scanner);
    std::pair<ProcessId, ProcessId> readEnds(Scanner& scanner);
    [[nodiscard]] std::size_t laneOf(ProcessId process) const { return builder_->trace().laneOf(process); }
    [[nodiscard]] protocol::Channel channelOf(std::pair<ProcessId, ProcessId> ends) const;
    /// Fails if the statement that is being read has already been made with these details.
    void stateOnce(const std::vector<std::size_t>& details = {});
    [[nodiscard]] protocol::Call callOf(const TypedInput& input, const protocol::ProblemKind& problem) const;
    void addInputs(protocol::Enactment& enactment) const;

    TraceBuilder* builder_;
    Mention statement_; ///< The keyword of the one that is being read.
    std::set<std::pair<QString, std::vector<std::size_t>>> stated_;
    protocol::Script script_;
    qsizetype scriptOffset_ = 0;
    std::vector<Addition> additions_;
    std::vector<Mention> flaws_;
    std::map<ProcessId, std::int64_t> tokens_;
    std::vector<TypedInput> inputs_;
};

} // namespace lightcone
