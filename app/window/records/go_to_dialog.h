#pragma once

namespace lightcone {

class DiagramView;

/// Asks for an event, by any name that a command takes, and goes to it. It joins a single pick, as a click would.
void askWhereToGo(DiagramView& view);

} // namespace lightcone
