#pragma once

#include "export/quiz/question_bank.h"
#include "export/quiz/xml_tree.h"

namespace lightcone {

/// Where in a package the items look for their figures.
inline constexpr QLatin1String qtiFigureFolder("figures");

/// A QTI 1.2 `item` worth one point, in the shape that Canvas gives its own. Throws `FaultError`.
void addQtiItem(XmlTree& xml, const BankQuestion& question, const QString& identifier);

} // namespace lightcone
