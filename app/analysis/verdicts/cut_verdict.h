#pragma once

#include "analysis/analysis.h"

#include <lightcone/causality/cut.h>

#include <QStringList>

namespace lightcone {

/// Whether a cut is consistent and why, in the current language.
struct CutVerdict {
    CutReport report;
    QString vector;
    QString title;
    QString reason;
    QString inTransit;
    QString knowledge; ///< The same verdict, by vector clocks.
};

CutVerdict judge(const Analysis& analysis, const Cut& cut);

} // namespace lightcone
