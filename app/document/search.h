#pragma once

#include "analysis/analysis.h"
#include "base/fault.h"
#include "language/language.h"

#include <QRegularExpression>

namespace lightcone {

/// Finds events by their own names, labels and fields and the labels of what they send, in any letter case.
/// Events are known by their rank in the timeline.
class Search {
public:
    Search(AnalysisPtr analysis, const QString& words, bool isRegex);

    /// A regex that is not valid, or has been found too slow.
    [[nodiscard]] const std::optional<Fault>& fault() const { return fault_; }
    /// In order, and no more than about `most`.
    std::vector<std::size_t> first(std::size_t most);
    /// The nearest after that rank, or before it, going round the end.
    std::optional<std::size_t> next(std::size_t rank, bool backwards);

private:
    [[nodiscard]] std::size_t blockCount() const;
    const std::vector<std::size_t>& matchesIn(std::size_t block);
    void appendText(EventId event, std::string& text) const;

    AnalysisPtr analysis_;

    std::string_view language_ = currentLanguage().code;
    QRegularExpression regex_;
    std::optional<Fault> fault_;
    std::map<std::size_t, std::vector<std::size_t>> blocks_;
};

} // namespace lightcone
