#pragma once

#include "import/spans/span.h"

namespace lightcone::spans {

/// What tells an instance from the others of its service, among the attributes of OTLP's resource or Jaeger's process.
std::string_view instanceIn(const std::vector<Attribute>& attributes, SpanSet& set);

} // namespace lightcone::spans
