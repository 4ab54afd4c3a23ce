#pragma once

#include "window/common/shell.h"

namespace lightcone {

class FileActions;
class Player;

/// The Teach menu: lessons, the walkthrough with its bar, and Present. Returns the walkthrough's player.
Player& addTeachingActions(const Shell& shell, FileActions& files);

} // namespace lightcone
