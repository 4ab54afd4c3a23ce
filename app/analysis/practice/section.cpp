#include "analysis/practice/section.h"

namespace lightcone {

AnalysisPtr Section::figure(bool isAnswered) const {
    if (parts.empty()) {
        return analysis;
    }
    const Task& task = isAnswered ? *parts.back().tasks.back() : *parts.front().tasks.front();
    const std::optional<Execution> own = task.figure(isAnswered);
    return own ? analyse(*own) : analysis;
}

std::optional<Cut> Section::cut() const {
    for (const Part& part : parts) {
        if (std::optional<Cut> cut = part.tasks.front()->setup().cut) {
            return cut;
        }
    }
    return std::nullopt;
}

} // namespace lightcone
