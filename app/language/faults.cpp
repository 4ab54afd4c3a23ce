#include "language/faults.h"

#include "base/strings.h"
#include "base/tr.h"
#include "notation/trace_faults.h"

namespace lightcone {
namespace {

QString placeBefore(const Fault& fault) {
    const auto part = [](qsizetype number) { return number > 0 ? ':' + QString::number(number) : QString(); };
    const QString place = part(fault.place.line) + part(fault.place.line > 0 ? fault.place.column : 0);
    return fault.file.isEmpty() ? QString() : printable(fault.file) + place + ": ";
}

} // namespace

QString messageOf(const Fault& fault) {
    return placeBefore(fault) + fault.cause.sentence();
}

QString warningOf(const Fault& fault) {
    return placeBefore(fault) + fill(Tr::tr("warning: %1"), fault.cause.sentence());
}

QString refusalOf(const Problem& problem, const Trace& trace) {
    // The loop may pass through events that the edit would have made, which have no names yet.
    return std::holds_alternative<CausalLoop>(problem)
               ? Tr::tr("That would close a causal loop: no event can happen before itself.")
               : causeOf(problem, trace).sentence();
}

} // namespace lightcone
