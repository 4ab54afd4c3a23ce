#include "notation/reading/scenario_faults.h"
#include "script/scripts.h"

namespace lightcone {

std::unique_ptr<protocol::Protocol> loadProtocol(const protocol::Script& /*script*/,
                                                 const protocol::Scenario& /*scenario*/) {
    throw FaultError({.cause = faults::NoProtocolsHere{}});
}

} // namespace lightcone
