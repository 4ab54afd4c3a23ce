#include "window/marking/marking_dialog.h"

#include "import/log/advice/pattern_maker.h"
#include "import/log/advice/survey.h"
#include "import/open.h"
#include "language/faults.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"
#include "window/files/pattern_dialog.h"
#include "window/marking/marked_records.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QPushButton>
#include <QVBoxLayout>

namespace lightcone {
namespace {

/// Marks the corrected record as the user said, and returns it. It is added if it is not among them.
const RecordParts& markAsCorrected(std::vector<RecordParts>& records, const Correction& correction) {
    const auto found = std::ranges::find(records, correction.record, &RecordParts::record);
    RecordParts& parts = found != records.end() ? *found : records.emplace_back(correction.record);
    const auto unless = [](TextRange guess, std::optional<TextRange> taken) {
        return taken && guess.overlaps(*taken) ? TextRange() : guess;
    };
    parts.host = correction.host.value_or(unless(parts.host, correction.clock));
    parts.clock = correction.clock.value_or(unless(parts.clock, correction.host));
    parts.label = correction.label ? std::vector{*correction.label} : parts.label;
    return parts;
}

} // namespace

bool MarkingDialog::ask(Source& source, const Fault& fault, QWidget* parent) {
    MarkingDialog dialog(source, fault, parent);
    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    source = isAccepted ? dialog.source_ : source;
    return isAccepted;
}

MarkingDialog::MarkingDialog(const Source& source, const Fault& fault, QWidget* parent)
    : QDialog(parent), source_(source), sample_(startOf(source)),
      records_(surveyOf(sample_.toStdString(), filesOf(source).front()).records), marked_(new MarkedRecords),
      summary_(new TextLabel("markingSummary", "strong")),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel)) {
    constexpr std::size_t mostShown = 8;
    setWindowTitle(QFileInfo(source.paths.front()).fileName());
    records_.resize(std::min(records_.size(), mostShown));
    marked_->present(records_, {});
    auto* cause = new TextLabel("markingCause");
    cause->setWords(sentenceOf(fault));
    auto* help = new TextLabel(
        [] { return Tr::tr("Click the host and the clock in one line, and the other lines are read alike."); },
        "muted");
    buttons_->button(QDialogButtonBox::Open)->setEnabled(false);
    buttons_->addButton(makeButton(
                            "givePattern", [] { return Tr::tr("Give a pattern..."); },
                            [this] {
                                if (PatternDialog::ask(source_, this)) {
                                    accept();
                                }
                            }),
                        QDialogButtonBox::ResetRole);
    auto* column = new QVBoxLayout(this);
    column->setSpacing(9);
    for (QWidget* part : std::initializer_list<QWidget*>{cause, help, marked_, summary_}) {
        column->addWidget(part);
    }
    column->addStretch();
    column->addWidget(buttons_);
    resize(scaled(640), scaled(420));
    connect(marked_, &MarkedRecords::corrected, this, &MarkingDialog::preview);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    if (source.correction) {
        preview(*source.correction);
    } else if (!records_.empty() && !records_.front().host.empty() && !records_.front().clock.empty()) {
        preview({.record = records_.front().record, .host = records_.front().host, .clock = records_.front().clock});
    }
}

Fallible<Reading> MarkingDialog::readStart(const Source& source) const {
    return openSource({.paths = {filesOf(source).front()},
                       .text = sample_,
                       .pattern = source.pattern,
                       .correction = source.correction});
}

void MarkingDialog::preview(const Correction& correction) {
    const RecordParts corrected = markAsCorrected(records_, correction);
    const bool isWhole = !corrected.host.empty() && !corrected.clock.empty();
    Source wanted = source_;
    wanted.pattern.clear();
    wanted.correction = correction;
    Fallible<Reading> read = readStart(wanted);
    if (!read && isWhole) {
        // The clock rules allow no such reading, but a pattern is taken at its word.
        wanted.pattern = patternFor(std::span(&corrected, 1), sample_.toStdString());
        wanted.correction.reset();
        read = readStart(wanted);
    }
    source_ = wanted;
    if (read && !read->provenance.shown.records.empty()) {
        records_ = read->provenance.shown.records;
    }
    marked_->present(records_, correction);
    if (read) {
        summary_->setWords(
            fill(Tr::tr("Records in the start of the log: %1."), read->execution.trace().records().size()));
    } else if (isWhole) {
        summary_->setWords(
            Tr::tr("No record can be read that way. A clock is a whole number, or a list or map of them."));
    } else {
        summary_->setWords(corrected.clock.empty() ? Tr::tr("Now click the clock.") : Tr::tr("Now click the host."));
    }
    buttons_->button(QDialogButtonBox::Open)->setEnabled(read.has_value());
}

} // namespace lightcone
