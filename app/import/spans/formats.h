#pragma once

#include "import/spans/json_values.h"

/// Each adds what it reads to the set, and throws `JsonError`.
namespace lightcone::spans {

/// The list `resourceSpans`, or Tempo's `batches`.
void readOtlp(JsonValue batches, SpanSet& set);
/// An object with `spans` and `processes`.
void readJaegerTrace(JsonValue trace, SpanSet& set);
void readZipkinSpan(JsonValue object, SpanSet& set);

} // namespace lightcone::spans
