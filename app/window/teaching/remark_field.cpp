#include "window/teaching/remark_field.h"

#include "analysis/teaching/quotes.h"
#include "language/faults.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"

#include <QCheckBox>
#include <QVBoxLayout>

namespace lightcone {

Text retyped(const Text& text, QString words) {
    const std::string_view language = currentLanguage().code;
    return words == fromUtf8(text.in(language))
               ? text
               : text.retyped(
                     language,
                     words.remove(QChar::Null).trimmed().normalized(QString::NormalizationForm_C).toStdString());
}

RemarkField::RemarkField(Remark remark, AnalysisPtr analysis)
    : original_(std::move(remark)), analysis_(std::move(analysis)),
      named_(currentText(original_, analysis_->trace(), analysis_->names())),
      editor_(new PlainEditor(fromUtf8(named_.in(currentLanguage().code)))),
      isLive_(
          makeCheckBox("live", [] { return Tr::tr("Braces quote the diagram, as in {L(a1)=} or {relate(a1, b1)}"); })),
      isOutdated_(makeCheckBox("outdated", [] { return Tr::tr("May be out of date since an edit"); })),
      reading_(new TextLabel("reading", "muted")), fault_(new TextLabel("referenceFault", "alarm")) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 6);
    for (QWidget* part : std::initializer_list<QWidget*>{editor_, isLive_, reading_, fault_, isOutdated_}) {
        column->addWidget(part);
    }
    editor_->setTabChangesFocus(true);
    editor_->setFixedHeight(scaled(90));
    setFocusProxy(editor_);
    isLive_->setChecked(original_.referents.has_value());
    isOutdated_->setChecked(original_.outdated.has_value());
    isOutdated_->setVisible(original_.outdated.has_value());
    connect(editor_, &QPlainTextEdit::textChanged, this, [this] {
        isOutdated_->setChecked(false);
        showReading();
    });
    connect(isLive_, &QCheckBox::toggled, this, &RemarkField::showReading);
    showReading();
}

Fallible<Remark> RemarkField::remark() const {
    Remark remark = original_;
    if (!isOutdated_->isChecked()) {
        remark.outdated.reset();
    }
    // Only what was touched is read back, since the editor turns no-break spaces into plain ones.
    const bool isRetyped = editor_->document()->isModified();
    if (!isRetyped && isLive_->isChecked() == original_.referents.has_value()) {
        return remark;
    }
    remark.text = isRetyped ? retyped(named_, editor_->toPlainText()) : named_;
    remark.referents.reset();
    return isLive_->isChecked() ? withReferences(std::move(remark), analysis_->names()) : remark;
}

void RemarkField::showReading() {
    const Fallible<Remark> written = remark();
    reading_->setWords(written && written->referents ? wordsOf(*analysis_, *written) : QString());
    fault_->setWords(written ? QString() : sentenceOf(written.error()));
}

} // namespace lightcone
