#include "window/panels/record_card.h"

#include "analysis/records.h"
#include "diagram/draw/host_colours.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"
#include "window/view/diagram_view.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace lightcone {

RecordCard::RecordCard(DiagramView& view, const char* name)
    : view_(&view), name_(new QPushButton), label_(new TextLabel("recordLabel")),
      details_(new TextLabel("recordDetails", "muted")) {
    setObjectName(name);
    setProperty("role", "record");
    name_->setFocusPolicy(Qt::TabFocus);
    name_->setCursor(Qt::PointingHandCursor);
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    keepWorded(name_, [this] { name_->setToolTip(Tr::tr("Bring this record into view")); });
    connect(name_, &QPushButton::clicked, this, [this] { view_->visit(event_); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(9, 4, 9, 7);
    column->setSpacing(2);
    column->addWidget(name_);
    for (TextLabel* words : {label_, details_}) {
        column->addWidget(words);
    }
}

void RecordCard::present(EventId event) {
    event_ = event;
    setVisible(static_cast<bool>(event));
    if (!event) {
        return;
    }
    const Analysis& analysis = view_->state().analysis();
    names_ = namesOfRecord(analysis, event);
    name_->setAccessibleName(names_);
    if (const QString look = "color: " + colourOf(analysis.trace().processOf(event), currentTheme()).name();
        look != name_->styleSheet()) {
        name_->setStyleSheet(look);
    }
    label_->setWords(labelLine(analysis.trace(), event));
    details_->setWords(detailsOfRecord(analysis.trace(), event).join('\n'));
    fitName();
}

void RecordCard::fitName() {
    name_->setText(name_->fontMetrics().elidedText(names_, Qt::ElideMiddle, width() - 24).replace('&', "&&"));
}

void RecordCard::resizeEvent(QResizeEvent* /*event*/) {
    fitName();
}

} // namespace lightcone
