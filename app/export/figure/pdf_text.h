#pragma once

#include "export/figure/figure.h"

namespace lightcone {

/// Makes a PDF that Qt drew from these pages give back the words that were drawn, when they are copied or searched.
/// Qt names each glyph by the lowest code point that has it: a Kangxi radical for 一, a tab for a space, ﬁ for fi, and
/// nothing beyond U+FFFF.
QByteArray withTrueText(const QByteArray& pdf, std::span<const Figure> pages);

} // namespace lightcone
