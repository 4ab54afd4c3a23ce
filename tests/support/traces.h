#pragma once

#include "analysis/analysis.h"
#include "export/job.h"
#include "import/reading.h"
#include "support/reachability.h"

#include <map>
#include <set>

namespace lightcone::testing {

inline const QString cart = R"(lightcone 1
title en"Cart" vi"Giỏ" zh"购物车"
process A
process B
process C

A: a1 "add milk"
A: a2 send m1
B: b1 receive m1
B: b2 "add eggs"
# C is cut off.
C: c1 "add bread"
C: c2 "remove milk"
)";

/// Aborts the suite if the text is not a trace.
Manuscript manuscriptOf(const QString& text);
Reading readingOf(const QString& text);
/// The execution in the text format with that ending.
Exported<QByteArray> exportedAs(const QString& ending, const Execution& execution, const Clocks& clocks = {});
Execution executionOf(const QString& text);
EventId eventIn(const Execution& execution, const QString& name);
/// Everything that a trace says, in a form that does not depend on its ids.
std::string describe(const Execution& execution);
QByteArray contentsOf(const QString& path);
void putFile(const QString& path, const QByteArray& bytes);

} // namespace lightcone::testing
