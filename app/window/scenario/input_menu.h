#pragma once

#include "window/view/diagram_view.h"

class QMenu;

namespace lightcone {

/// The inputs that the lane's process can be given at that time, each with likely arguments and with a dialog for
/// others.
void offerInputs(QMenu& menu, DiagramView& view, std::size_t lane, Millis at);
/// Asks for other arguments for the input that the event is. Returns false if it is none, or takes none.
bool changeInput(DiagramView& view, EventId event);

} // namespace lightcone
