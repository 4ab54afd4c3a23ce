#include "import/reading.h"

#include "import/import_faults.h"
#include "import/log/log_faults.h"

namespace lightcone {

std::size_t Provenance::problemCount() const {
    std::size_t count = 0;
    for (const Warning& warning : warnings) {
        if (const auto* more = warning.fault.cause.as<faults::MoreWarnings>()) {
            count += static_cast<std::size_t>(more->count.value);
        } else if (const auto* sum = warning.fault.cause.as<faults::MoreUnmatched>()) {
            count += static_cast<std::size_t>(sum->places.value);
        } else if (warning.severity == Warning::Severity::Problem) {
            ++count;
        }
    }
    return count;
}

} // namespace lightcone
