#include "support/laws.h"

#include <cstdlib>
#include <iostream>

namespace lightcone::testing {

bool holds(const std::function<void()>& law, int cases) {
    rc::detail::TestParams parameters = rc::detail::configuration().testParams;
    if (const char* given = std::getenv("RC_PARAMS"); given == nullptr || *given == 0) {
        parameters.seed = 1978;
        parameters.maxSuccess = cases;
    }
    const rc::detail::TestResult result = rc::detail::checkTestable(law, rc::detail::TestMetadata(), parameters);
    const bool passed = result.is<rc::detail::SuccessResult>();
    if (!passed) {
        rc::detail::printResultMessage(result, std::cerr);
    }
    return passed;
}

} // namespace lightcone::testing
