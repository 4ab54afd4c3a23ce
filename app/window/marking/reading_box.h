#pragma once

#include "import/reading.h"

#include <QWidget>

class QPushButton;

namespace lightcone {

class MarkedRecords;
class TextLabel;

/// How a printout's first records were read, and the means to have them read otherwise.
class ReadingBox : public QWidget {
    Q_OBJECT
public:
    ReadingBox();

    /// It hides if there is nothing to show.
    void present(const Provenance& provenance);

signals:
    /// None takes back all corrections.
    void corrected(const std::optional<lightcone::Correction>& correction);

private:
    TextLabel* doubt_;
    MarkedRecords* marked_;
    TextLabel* help_;
    QPushButton* confirm_;
    QPushButton* takeBack_;
    Correction asShown_;
};

/// Two readings tie, or the one taken leaves so much amiss that it is likely wrong; and the user has not spoken yet.
bool isReadingInDoubt(const Provenance& provenance, const Trace& trace);

} // namespace lightcone
