#include "document/version.h"

#include <algorithm>
#include <map>

namespace lightcone {
namespace {

/// The blocks of memory that a version holds, by their addresses, so that a shared one is counted once.
class Holdings {
public:
    explicit Holdings(const Version& version) {
        const Manuscript& manuscript = *version.manuscript;
        const Provenance& provenance = *version.provenance;
        add(version.execution.trace());
        add(manuscript.execution.trace());
        add(manuscript.text);
        bytes_[version.axis.get()] = version.execution.trace().eventCount() * sizeof(TimeAxis::Knot);
        bytes_[&manuscript] = manuscript.lines.capacity() * sizeof(Manuscript::Line);
        bytes_[&provenance] = provenance.warnings.size() * perRow;
        if (const auto& pasted = provenance.source.text) {
            bytes_[pasted->constData()] = static_cast<std::size_t>(pasted->size());
        }
        if (version.script) {
            bytes_[version.script.get()] = version.script->text.size();
        }
        if (version.faultyText) {
            add(version.faultyText->text);
        }
    }

    [[nodiscard]] const std::map<const void*, std::size_t>& bytes() const { return bytes_; }

private:
    // Rows of the trace, its causal order and its timeline, with the spare room that a grown vector has.
    static constexpr std::size_t perEvent = 96;
    static constexpr std::size_t perMessage = 48;
    static constexpr std::size_t perReceipt = 24;
    static constexpr std::size_t perRow = 256; ///< A process, a warning, or an event's operations or remarks.
    static constexpr std::size_t perTrace = 2048;

    void add(const QString& text) { bytes_[text.constData()] = static_cast<std::size_t>(text.size()) * sizeof(QChar); }

    void add(const protocol::Enactment& enactment) {
        std::size_t own = enactment.run.packets.size() * sizeof(protocol::Packet);
        for (const protocol::Step& step : enactment.run.steps) {
            own += sizeof(step) + step.reaction.memory.state.size() + step.reaction.memory.disk.size() +
                   (2 * step.stimulus.body.size()) + (step.reaction.effects.size() * sizeof(protocol::Effect));
        }
        bytes_[&enactment] = own;
    }

    void add(const Trace& trace) {
        std::size_t own = perTrace + (trace.eventIdLimit() * perEvent) + (trace.messageIdLimit() * perMessage) +
                          (trace.receipts().size() * perReceipt);
        for (const ProcessId process : trace.processes()) {
            own += perRow + (trace.process(process).clocks.vector.size() * sizeof(Count));
        }
        bytes_[&trace] = own;
        if (const auto& enactment = trace.enactment()) {
            add(*enactment);
        }
        bytes_[&trace.records()] = trace.records().bytes();
        bytes_[&trace.operations()] = trace.operations().size() * perRow;
        bytes_[&trace.remarks()] = trace.remarks().size() * perRow;
    }

    std::map<const void*, std::size_t> bytes_;
};

} // namespace

std::size_t Version::bytesBeside(const Version* neighbour) const {
    const Holdings own(*this);
    const std::optional<Holdings> shared = neighbour != nullptr ? std::optional(Holdings(*neighbour)) : std::nullopt;
    std::size_t total = sizeof(Version);
    for (const auto& [block, bytes] : own.bytes()) {
        total += shared && shared->bytes().contains(block) ? 0 : bytes;
    }
    return total;
}

} // namespace lightcone
