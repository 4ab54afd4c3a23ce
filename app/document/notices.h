#pragma once

#include "base/fault.h"

#include <QObject>

namespace lightcone {

/// What a window has to tell its user without stopping them. Anyone may post; the hint bar listens.
class Notices : public QObject {
    Q_OBJECT
public:
    /// Something has been done that leaves no mark on the diagram.
    void announce(Phrase words) { emit announced(words); }
    /// Something that was asked for has not been done.
    void refuse(const Fault& fault) { emit refused(fault); }
    /// Something that nobody asked for has gone wrong.
    void fail(Phrase headline, const Fault& fault) { emit failed(headline, fault); }

signals:
    void announced(lightcone::Phrase words);
    void refused(const lightcone::Fault& fault);
    void failed(lightcone::Phrase headline, const lightcone::Fault& fault);
};

} // namespace lightcone
