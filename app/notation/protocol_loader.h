#pragma once

#include <lightcone/protocol/enactment.h>

#include <functional>

namespace lightcone {

/// How the reader of a scenario comes by its protocol. Both throw `FaultError`; a fault that names no file is the
/// scenario's own.
struct ProtocolLoader {
    /// Given a script's name and whether it is built in, fills in the rest.
    std::function<protocol::Script(protocol::Script named)> find;
    /// The scenario has all but its inputs.
    std::function<std::unique_ptr<protocol::Protocol>(const protocol::Script& script,
                                                      const protocol::Scenario& scenario)>
        load;
};

} // namespace lightcone
