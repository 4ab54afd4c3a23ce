#include "window/protocol/logs_view.h"

#include "base/tr.h"
#include "window/common/appearance.h"

#include <QEvent>
#include <QPainter>
#include <QScrollBar>

namespace lightcone {
namespace {

constexpr double logRowInEms = 1.65;

QString logInWords(const ReplicatedLog& log) {
    constexpr std::size_t mostSpoken = 50;
    QStringList entries;
    for (std::size_t index = 0; index < std::min(log.entries.size(), mostSpoken); ++index) {
        const LogEntry& entry = log.entries[index];
        entries << fill(index < log.committed ? "[%1 %2 ✓]" : "[%1 %2]", entry.term, entry.value);
    }
    return fill(Tr::tr("%1: %2"), log.process, entries.join(' ')).trimmed();
}

} // namespace

LogsView::LogsView() {
    setObjectName("logs");
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    viewport()->setAutoFillBackground(false);
    hide();
}

void LogsView::present(std::vector<ReplicatedLog> logs) {
    setVisible(!logs.empty());
    setAccessibleName(Tr::tr("Logs"));
    if (logs == logs_) {
        return;
    }
    logs_ = std::move(logs);
    QStringList spoken;
    std::ranges::transform(logs_, std::back_inserter(spoken), logInWords);
    setAccessibleDescription(spoken.join('\n'));
    measure();
    horizontalScrollBar()->setValue(horizontalScrollBar()->maximum()); // Logs change at their ends.
}

int LogsView::rowHeight() const {
    return qRound(fontInfo().pixelSize() * logRowInEms);
}

void LogsView::fitInto(int height, int largest) {
    constexpr int smallest = 8;
    const int room = height - horizontalScrollBar()->sizeHint().height();
    const auto fitting = static_cast<int>((room / (static_cast<double>(logs_.size() + 1) * logRowInEms)) - 0.3);
    QFont face = font();
    face.setPixelSize(std::max(smallest, std::min(fitting, largest)));
    setFont(face);
}

QSize LogsView::sizeHint() const {
    const bool scrolls = horizontalScrollBar()->maximum() > 0;
    return {nameWidth_ + (longest_ * entryWidth_),
            ((longest_ > 0 ? static_cast<int>(logs_.size() + 1) : 1) * rowHeight()) +
                (scrolls ? horizontalScrollBar()->sizeHint().height() : 0)};
}

void LogsView::measure() {
    const int em = fontInfo().pixelSize();
    const auto widen = [&](int& width, const QString& words, int mostEms) {
        if (width < mostEms * em) {
            width = std::clamp(fontMetrics().horizontalAdvance(words) + em, width, mostEms * em);
        }
    };
    int valueWidth = 2 * em;
    nameWidth_ = termWidth_ = longest_ = 0;
    for (const ReplicatedLog& log : logs_) {
        longest_ = std::max(longest_, static_cast<int>(log.entries.size()));
        widen(nameWidth_, log.process, 6);
        for (const LogEntry& entry : log.entries) {
            widen(termWidth_, entry.term, 4);
            widen(valueWidth, entry.value, 6);
        }
    }
    entryWidth_ = termWidth_ + valueWidth;
    const int fitting = std::max(1, (viewport()->width() - nameWidth_) / entryWidth_);
    horizontalScrollBar()->setRange(0, std::max(0, longest_ - fitting));
    horizontalScrollBar()->setPageStep(fitting);
    updateGeometry();
    viewport()->update();
}

void LogsView::paintEntry(QPainter& painter, const QRectF& box, const ReplicatedLog& log, std::size_t index) const {
    const Theme& theme = currentTheme();
    const LogEntry& entry = log.entries[index];
    const bool isCommitted = index < log.committed;
    const std::array colours{Colour::Blue, Colour::Green, Colour::Orange, Colour::Purple};
    const QColor colour = theme.of(colours.at((entry.term.toULongLong() + colours.size() - 1) % colours.size()));
    const QRectF term(box.topLeft(), QSizeF(termWidth_ - 3, box.height()));
    const QRectF value(term.topRight(), box.bottomRight());
    painter.fillRect(box, isCommitted ? theme.tint(colour, 0.14F) : theme.paper);
    painter.fillRect(term, theme.tint(colour, 0.34F));
    painter.setPen(isCommitted ? QPen(theme.ink, 2) : QPen(theme.muted, 1, Qt::DashLine));
    painter.drawRect(box);
    painter.setPen(theme.ink);
    for (const auto& [room, words] : {std::pair(term, entry.term), std::pair(value, entry.value)}) {
        painter.drawText(room, Qt::AlignCenter, fontMetrics().elidedText(words, Qt::ElideRight, qRound(room.width())));
    }
}

void LogsView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    const int first = horizontalScrollBar()->value();
    const int last = std::min(longest_, first + horizontalScrollBar()->pageStep());
    const auto cell = [&](int row, int index) {
        return QRectF(nameWidth_ + ((index - first) * entryWidth_), row * rowHeight(), entryWidth_, rowHeight());
    };
    painter.setPen(currentTheme().muted);
    for (int index = first; index < last; ++index) {
        painter.drawText(cell(0, index), Qt::AlignCenter, QString::number(index + 1));
    }
    if (longest_ == 0) {
        painter.drawText(QRectF(0, 0, width(), rowHeight()), Qt::AlignVCenter, Tr::tr("The logs are empty."));
        return;
    }
    for (int row = 1; const ReplicatedLog& log : logs_) {
        painter.setPen(currentTheme().ink);
        painter.drawText(QRectF(0, row * rowHeight(), nameWidth_, rowHeight()), Qt::AlignVCenter,
                         fontMetrics().elidedText(log.process, Qt::ElideRight, nameWidth_ - 4));
        for (int index = first; index < std::min(last, static_cast<int>(log.entries.size())); ++index) {
            paintEntry(painter, cell(row, index).adjusted(2, 2, -2, -2), log, static_cast<std::size_t>(index));
        }
        ++row;
    }
}

void LogsView::resizeEvent(QResizeEvent* /*event*/) {
    const bool wasAtEnd = horizontalScrollBar()->value() == horizontalScrollBar()->maximum();
    measure();
    if (wasAtEnd) {
        horizontalScrollBar()->setValue(horizontalScrollBar()->maximum());
    }
}

void LogsView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        measure();
    }
    QAbstractScrollArea::changeEvent(event);
}

} // namespace lightcone
