#include "window/teaching/narration_view.h"

#include "analysis/marks.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"

namespace lightcone {

QString htmlOf(const QString& marked) {
    return marked.toHtmlEscaped()
        .replace(marks::opening, "<b style='color:" + currentTheme().before.name() + "'>")
        .replace(marks::closing, "</b>")
        .replace('\n', "<br>");
}

NarrationView::NarrationView(int smallest, int largest) : label_(new QLabel), smallest_(smallest), largest_(largest) {
    label_->setObjectName("narration");
    label_->setTextFormat(Qt::RichText);
    label_->setWordWrap(true);
    label_->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setWidget(label_);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void NarrationView::setNarration(const Narration& narration, const QColor& headlineColour) {
    constexpr qsizetype longestUnbroken = 60;
    QStringList lead;
    if (!narration.headline.isEmpty()) {
        lead << fill("<b style='color:%1'>%2</b>",
                     (headlineColour.isValid() ? headlineColour : currentTheme().ink).name(),
                     htmlOf(breakable(narration.headline)));
    }
    for (const QString& detail : narration.details) {
        // A short sum moves to the next line whole.
        lead << (detail.size() <= longestUnbroken ? "<span style='white-space:pre'>" + htmlOf(detail) + "</span>"
                                                  : htmlOf(detail));
    }
    QStringList paragraphs{lead.join("&nbsp;&nbsp;&nbsp;&nbsp; "), htmlOf(breakable(narration.remark))};
    paragraphs.removeAll({});
    const QString html = "<div>" + paragraphs.join("</div><div style='margin-top:4px'>") + "</div>";
    if (html != label_->text()) {
        label_->setText(html);
        fitType();
    }
}

void NarrationView::setLargest(int pixels) {
    largest_ = std::max(pixels, smallest_);
    fitType();
}

void NarrationView::fitType() {
    QFont face = font();
    for (int pixels = largest_; pixels >= std::min(scaled(smallest_), largest_); pixels -= 1 + (pixels / 24)) {
        face.setPixelSize(pixels);
        label_->setFont(face);
        if (label_->heightForWidth(width()) <= height() && label_->minimumSizeHint().width() <= width()) {
            break;
        }
    }
}

void NarrationView::resizeEvent(QResizeEvent* event) {
    fitType();
    QScrollArea::resizeEvent(event);
}

} // namespace lightcone
