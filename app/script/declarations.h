#pragma once

#include <lightcone/protocol/protocol.h>

#include <lua.hpp>
#include <set>

namespace lightcone::script {

/// What a script's top level has set.
struct Declarations {
    protocol::Claims claims;
    std::set<std::string, std::less<>> timers; ///< That it has handlers for.
};

/// Refuses a setting that makes no sense.
Declarations readDeclarations(lua_State* lua);

} // namespace lightcone::script
