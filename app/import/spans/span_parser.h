#pragma once

#include "import/spans/span_faults.h"

#include <memory>

namespace lightcone::spans {

/// Tells the formats apart by their keys, and reads one JSON value after another.
class SpanParser {
public:
    explicit SpanParser(SpanSet& set);
    Q_DISABLE_COPY_MOVE(SpanParser)
    ~SpanParser();

    /// `json` is a checked value in a `JsonFile`, which must outlive the set. Throws `JsonError`.
    void read(std::string_view json);
    /// What it has met other than spans.
    [[nodiscard]] faults::NoSpans::Found other() const;

private:
    struct Walk;
    std::unique_ptr<Walk> walk_;
};

} // namespace lightcone::spans
