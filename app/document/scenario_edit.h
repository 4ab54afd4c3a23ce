#pragma once

#include "analysis/analysis.h"
#include "document/intents.h"
#include "notation/writing/scenario_text.h"

namespace lightcone {

/// The change to a scenario's text that each intent means. One that means none throws `FaultError`.
class ScenarioEdit {
public:
    /// What the edit is about, in terms that hold in the next run. At most one is set.
    struct Attention {
        std::optional<std::size_t> input; ///< Unless this happens, the edit is refused.
        std::optional<std::size_t> lane;
        std::optional<protocol::PacketKey> packet;

        bool operator==(const Attention&) const = default;
    };

    ScenarioEdit(const Analysis& before, ScenarioText& text) : before_(&before), text_(&text) {}

    [[nodiscard]] const Attention& attention() const { return attention_; }
    /// It changes only how the run is shown, so every event goes by the same name.
    [[nodiscard]] bool keepsNames() const { return keepsNames_; }

    void operator()(const intents::AddProcess& intent);
    void operator()(const intents::RenameProcess& intent);
    void operator()(const intents::MoveProcess& intent);
    void operator()(const intents::RemoveProcess& intent);

    void operator()(const intents::GiveInput& intent);
    void operator()(const intents::ChangeInput& intent);
    void operator()(const intents::MoveEvent& intent);
    void operator()(const intents::ShiftEvents& intent);
    void operator()(const intents::RemoveEvent& intent);
    void operator()(const intents::RemoveEvents& intent);
    void operator()(const intents::DuplicateEvents& intent);

    void operator()(const intents::Deliver& intent);
    void operator()(const intents::Lose& intent);
    void operator()(const intents::RemoveMessage& intent);
    void operator()(const intents::DuplicateMessage& intent);
    void operator()(const intents::ResetTiming& intent);
    void operator()(const intents::SetPartition& intent);
    void operator()(const intents::SetChannels& intent);
    void operator()(const intents::SetLatency& intent) { text_->setLatency(intent.latency); }
    void operator()(const intents::SetFlaw& intent) { text_->setFlaw(intent.name, intent.isOn); }
    void operator()(const intents::SetUntil& intent) { text_->setUntil(intent.until); }

    void operator()(const intents::Describe& intent);
    void operator()(const intents::Narrate& intent);
    void operator()(const intents::Restyle& intent);
    void operator()(const intents::SetClock& intent);
    void operator()(const intents::SetRules& intent);
    void operator()(const intents::SetNotation& intent);
    void operator()(const intents::SetOpeningClocks& intent);

    template <class OfDrawings>
    void operator()(const OfDrawings& intent) {
        refuseAny(intent);
    }

private:
    [[noreturn]] static void refuseAny(const Intent& intent);
    [[nodiscard]] const Trace& trace() const { return before_->trace(); }
    [[nodiscard]] const protocol::Enactment& enactment() const { return *trace().enactment(); }
    [[nodiscard]] const protocol::Scenario& scenario() const { return enactment().scenario; }
    [[nodiscard]] const protocol::Run& run() const { return enactment().run; }
    [[nodiscard]] std::size_t inputOf(EventId event) const;
    /// Of those among the events that are inputs. There must be one.
    [[nodiscard]] std::vector<std::size_t> inputsAmong(std::span<const EventId> events) const;
    void moveRelease(const protocol::Step& release, Millis time);

    /// How long each of its copies takes.
    [[nodiscard]] std::vector<Millis> copiesOf(const protocol::Packet& packet) const;
    /// Which of them the step receives.
    [[nodiscard]] std::size_t copyOf(const protocol::Step& step, const protocol::Packet& packet) const;
    [[nodiscard]] Millis sinceSent(const protocol::Packet& packet, Millis time) const;
    void setCopies(const protocol::Packet& packet, const std::vector<Millis>& copies);
    void addCopy(MessageId message, Millis arrival);

    void restyle(EventId event, const EventLook& look);
    void alterPreamble(const std::function<void(Preamble&)>& alter);

    const Analysis* before_;
    ScenarioText* text_;
    Attention attention_;
    bool keepsNames_ = false;
};

} // namespace lightcone
