#include "window/marking/reading_box.h"

#include "window/common/widgets.h"
#include "window/marking/marked_records.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace lightcone {

ReadingBox::ReadingBox()
    : doubt_(new TextLabel("readingDoubt", "strong")), marked_(new MarkedRecords),
      help_(new TextLabel("readingHelp", "muted")),
      confirm_(makeButton(
          "confirmReading", [] { return Tr::tr("These marks are right"); }, [this] { emit corrected(asShown_); })),
      takeBack_(makeButton(
          "takeBackCorrection", [] { return Tr::tr("Take back my correction"); }, [this] { emit corrected({}); })) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{doubt_, marked_, help_, confirm_, takeBack_}) {
        column->addWidget(part);
    }
    connect(marked_, &MarkedRecords::corrected, this, &ReadingBox::corrected);
}

void ReadingBox::present(const Provenance& provenance) {
    const std::vector<RecordParts>& records = provenance.shown.records;
    setVisible(!records.empty());
    if (records.empty()) {
        return;
    }
    const std::optional<Correction>& correction = provenance.source.correction;
    const bool canReadAgain = provenance.source.canBeReadAgain();
    const bool asks = provenance.shown.isTied && !correction;
    asShown_ = {.record = records.back().record, .host = records.back().host, .clock = records.back().clock};
    doubt_->setWords(asks ? Tr::tr("Two readings fit this log equally well. Is this the right one?") : QString());
    marked_->present(records, correction);
    marked_->setEnabled(canReadAgain);
    help_->setWords(canReadAgain ? Tr::tr("If a mark is wrong, click the right part.") : QString());
    confirm_->setVisible(asks && canReadAgain);
    takeBack_->setVisible(correction.has_value());
}

bool isReadingInDoubt(const Provenance& provenance, const Trace& trace) {
    return !provenance.shown.records.empty() && !provenance.source.correction &&
           (provenance.shown.isTied || 2 * provenance.problemCount() > trace.records().size());
}

} // namespace lightcone
