#pragma once

#include "import/reading.h"

#include <QDialog>

class QDialogButtonBox;
class QLineEdit;
class QPlainTextEdit;
class QTableWidget;

namespace lightcone {

class TextLabel;

/// Shows the start of a log, and the records that a pattern finds in it as the pattern is typed.
class PatternDialog : public QDialog {
    Q_OBJECT
public:
    /// Sets the source's pattern. Returns false if the user cancels.
    static bool ask(Source& source, QWidget* parent);

private:
    PatternDialog(const Source& source, QWidget* parent);
    void preview();

    QByteArray sample_;
    QLineEdit* pattern_;
    QPlainTextEdit* text_;
    QTableWidget* records_;
    TextLabel* summary_;
    QDialogButtonBox* buttons_;
};

} // namespace lightcone
