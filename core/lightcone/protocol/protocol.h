#pragma once

#include <lightcone/protocol/problem.h>

namespace lightcone::protocol {

/// All that a process remembers, as bytes that only its protocol reads. Equal memories have equal bytes, and an empty
/// one has none.
struct Memory {
    std::string state;
    std::string disk; ///< Survives a crash.

    bool operator==(const Memory&) const = default;
};

/// What makes a process take a step.
struct Stimulus {
    /// A process starts at time 0, and after a restart.
    enum class Kind : std::uint8_t { Start, Input, Message, Timer };

    Kind kind = Kind::Start;
    std::string name;                ///< Of the input or the timer, or the message's kind.
    std::vector<Argument> arguments; ///< Of an input, without the length of a tenure.
    std::size_t from = 0;            ///< Of a message, as is the body.
    std::string body;

    bool operator==(const Stimulus&) const = default;
};

struct Send {
    std::size_t to = 0; ///< The scenario connects the sender to it.
    std::string kind;
    std::string body; ///< Bytes, as a memory is.

    bool operator==(const Send&) const = default;
};

/// It fits one of the problem's outputs.
struct Output {
    Call call;

    bool operator==(const Output&) const = default;
};

/// Something for the diagram to show, which no property looks at. It fits one of the problem's hints.
struct Hint {
    Call call;

    bool operator==(const Hint&) const = default;
};

struct SetTimer {
    std::string name;
    Millis delay = 0;

    bool operator==(const SetTimer&) const = default;
};

struct CancelTimer {
    std::string name;

    bool operator==(const CancelTimer&) const = default;
};

using Effect = std::variant<Send, Output, Hint, SetTimer, CancelTimer>;

struct Reaction {
    Memory memory;
    std::vector<Effect> effects; ///< In the order in which they were made.
    std::uint64_t work = 0;      ///< About how many instructions it took, the same on every machine.
};

/// What a protocol says of itself.
struct Claims {
    const ProblemKind* problem = nullptr;
    Channels channels = Channels::Any;
    std::vector<std::string> promises; ///< Properties of the problem.
    std::vector<std::string> flaws;
    std::size_t timeouts = 0;            ///< How many timers a search fires unless it is told.
    bool isSynchronous = false;          ///< A search fires a timer only when no message is in flight.
    std::vector<std::string> kinds;      ///< Of the messages that it receives, sorted.
    std::vector<std::string> quietKinds; ///< Messages and timers that only keep things alive, and are drawn faintly.
};

/// A protocol, set up for one scenario's processes, links, tokens and flaws. It serves one thread at a time.
class Protocol {
public:
    Protocol() = default;
    Protocol(const Protocol&) = delete;
    Protocol& operator=(const Protocol&) = delete;
    virtual ~Protocol() = default;

    [[nodiscard]] virtual const Claims& claims() const = 0;
    /// A pure function of its arguments. What it throws passes through the simulator and the search.
    virtual Reaction react(std::size_t process, const Memory& memory, const Stimulus& stimulus) = 0;
};

} // namespace lightcone::protocol
