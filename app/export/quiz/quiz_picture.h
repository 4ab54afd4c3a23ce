#pragma once

#include "analysis/analysis.h"

#include <lightcone/causality/cut.h>

#include <QSize>

namespace lightcone {

/// A question's figure, for eyes and for screen readers.
struct QuizPicture {
    QByteArray png;
    QString fileName;        ///< Made from its bytes, so it tells no seed and two imports cannot clash.
    QSize size;              ///< At which to show it. It has twice as many pixels each way.
    QString summary;         ///< One sentence, for its `alt`.
    QStringList description; ///< All that it shows and no more, a line each.
};

/// With no stamps, and the cut unjudged. Throws `FaultError`.
QuizPicture quizPictureOf(const AnalysisPtr& figure, const std::optional<Cut>& cut);
/// Letters and digits that differ for different bytes.
QString digestOf(QByteArrayView bytes);

} // namespace lightcone
