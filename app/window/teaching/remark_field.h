#pragma once

#include "analysis/analysis.h"
#include "base/fault.h"

#include <QWidget>

class QCheckBox;
class QPlainTextEdit;

namespace lightcone {

class TextLabel;

/// The text after someone retyped it in the current language.
Text retyped(const Text& text, QString words);

/// Edits one remark in the current language, and shows what its references come to.
class RemarkField : public QWidget {
    Q_OBJECT
public:
    RemarkField(Remark remark, AnalysisPtr analysis);

    [[nodiscard]] Fallible<Remark> remark() const;

private:
    void showReading();

    Remark original_;
    AnalysisPtr analysis_;
    Text named_; ///< The original's text, with the names that its events go by now.
    QPlainTextEdit* editor_;
    QCheckBox* isLive_;
    QCheckBox* isOutdated_;
    TextLabel* reading_;
    TextLabel* fault_;
};

} // namespace lightcone
