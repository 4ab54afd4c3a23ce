#pragma once

#include <lightcone/trace/ids.h>
#include <lightcone/trace/text.h>

#include <optional>

/// How an author wants a figure drawn. None of it changes a stamp or a verdict.
namespace lightcone {

enum class Colour : std::uint8_t { Usual, Blue, Orange, Green, Purple, Red, Teal, Brown, Grey };
enum class LineStyle : std::uint8_t { Usual, Solid, Dashed, Dotted, DashDot, Thick, Double, Thin };
enum class EventShape : std::uint8_t { Usual, Ring, Square, Diamond, Triangle, Star };
/// A process is down from a crash until its next restart.
enum class Turn : std::uint8_t { None, Crash, Restart };

/// From what a label belongs to, to the label's centre, in the units of a figure.
struct Pin {
    int along = 0;
    int across = 0;

    bool operator==(const Pin&) const = default;
};

/// What a protocol's run shows with a bar.
enum class BarRole : std::uint8_t { None, Wanting, Holding, Leading, HoldingBack, Down };

/// A stretch of a process's line, such as a critical section, that starts at the event which holds it.
struct Bar {
    Text label;
    EventId until; ///< A later event of the same process, or none for the end of the line.
    Colour colour = Colour::Usual;
    BarRole role = BarRole::None;     ///< With one, its words are made from that and the details.
    std::vector<std::string> details; ///< A leader's term; or the message that is held back, and what it waits for.

    bool operator==(const Bar&) const = default;
};

/// A free note in the figure, which moves with its event.
struct Aside {
    Text text;
    std::optional<Pin> pin;

    bool operator==(const Aside&) const = default;
};

struct EventLook {
    Colour colour = Colour::Usual;
    EventShape shape = EventShape::Usual;
    Turn turn = Turn::None;
    std::optional<Pin> pin; ///< Of its name and stamps, from the event.
    std::vector<Bar> bars;
    std::vector<Aside> asides;
    /// The names of the kept cuts in which it is its process's last event. One cut may have an empty name.
    std::vector<std::string> cuts;

    bool operator==(const EventLook&) const = default;
};

struct MessageLook {
    std::string kind;        ///< The name of a `MessageKind`, which need not be declared; or empty.
    std::optional<Pin> pin;  ///< Of its label, from the middle of its first arrow.
    bool isUnderway = false; ///< It is not lost: a run stopped before it could arrive.

    bool operator==(const MessageLook&) const = default;
};

/// An entry of the legend. What it leaves as usual is chosen so that it differs from the other kinds.
struct MessageKind {
    std::string name;
    Text title; ///< Shown instead of its name, unless empty.
    Colour colour = Colour::Usual;
    LineStyle line = LineStyle::Usual;

    bool operator==(const MessageKind&) const = default;
};

} // namespace lightcone
