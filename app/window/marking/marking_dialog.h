#pragma once

#include "import/reading.h"

#include <QDialog>

class QDialogButtonBox;

namespace lightcone {

class MarkedRecords;
class TextLabel;

/// Shows the start of a text in which no reading was found, for the user to point out its parts.
class MarkingDialog : public QDialog {
    Q_OBJECT
public:
    /// `fault` is why the source did not open. Gives it a correction or a pattern, or returns false if the user
    /// cancels.
    static bool ask(Source& source, const Fault& fault, QWidget* parent);

private:
    MarkingDialog(const Source& source, const Fault& fault, QWidget* parent);
    [[nodiscard]] Fallible<Reading> readStart(const Source& source) const;
    void preview(const Correction& correction);

    Source source_;
    QByteArray sample_;
    std::vector<RecordParts> records_;
    MarkedRecords* marked_;
    TextLabel* summary_;
    QDialogButtonBox* buttons_;
};

} // namespace lightcone
