#include "window/marking/marked_records.h"

#include "base/strings.h"
#include "import/log/advice/pieces.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

namespace lightcone {
namespace {

enum class RecordPart : std::uint8_t { None, Host, Clock, Label };

/// Each part has a type style of its own as well as a colour.
QTextCharFormat formatOfPart(RecordPart part) {
    const Theme& theme = currentTheme();
    QTextCharFormat format;
    format.setForeground(part == RecordPart::None ? theme.muted : theme.ink);
    format.setFontWeight(part == RecordPart::Host ? QFont::Bold : QFont::Normal);
    format.setFontUnderline(part == RecordPart::Clock);
    format.setFontItalic(part == RecordPart::Label);
    if (part == RecordPart::Host || part == RecordPart::Clock) {
        format.setBackground(theme.tint(part == RecordPart::Host ? theme.before : theme.concurrent, 0.2F));
    }
    return format;
}

RecordPart partAt(const RecordParts& parts, TextRange range) {
    if (range.overlaps(parts.clock)) {
        return RecordPart::Clock;
    }
    if (range.overlaps(parts.host)) {
        return RecordPart::Host;
    }
    const bool isLabel = std::ranges::any_of(parts.label, [&](TextRange piece) { return piece.overlaps(range); });
    return isLabel ? RecordPart::Label : RecordPart::None;
}

/// With its line breaks, and without its middle if it is long.
QString abridged(std::string_view bytes) {
    constexpr qsizetype kept = 24;
    QStringList lines = fromUtf8(bytes).split('\n');
    std::ranges::transform(lines, lines.begin(), printable);
    const QString text = lines.join(QChar::LineSeparator);
    return text.size() > 3 * kept ? text.first(kept) + " … " + text.last(kept) : text;
}

/// A long record is shown only near its start and near what could be a host or a clock.
std::vector<TextRange> shownPieces(const RecordParts& parts) {
    constexpr std::size_t reach = 80;
    std::vector<TextRange> landmarks = clockLikesIn(parts.record.text);
    landmarks.insert(landmarks.end(), {TextRange(), parts.host, parts.clock});
    std::vector<TextRange> pieces = piecesOf(parts);
    std::erase_if(pieces, [&](TextRange piece) {
        return std::ranges::none_of(landmarks, [&](TextRange landmark) {
            return piece.begin < landmark.end + reach && landmark.begin < piece.end + reach;
        });
    });
    return pieces;
}

/// Says that of the record, and keeps what was said before unless the two clash.
Correction correctionOf(const RecordParts& parts, const std::optional<Correction>& earlier,
                        std::optional<TextRange> Correction::* part, TextRange range) {
    Correction correction{.record = parts.record};
    if (earlier && earlier->record == parts.record) {
        correction = *earlier;
    } else if (earlier) {
        correction.host = earlier->host.transform([&](TextRange /*there*/) { return parts.host; });
        correction.clock = earlier->clock.transform([&](TextRange /*there*/) { return parts.clock; });
    }
    for (std::optional<TextRange>* other : {&correction.host, &correction.clock}) {
        // A label may well name the host.
        if (part != &Correction::label && other->value_or(TextRange()).overlaps(range)) {
            other->reset();
        }
    }
    correction.*part = range;
    return correction;
}

} // namespace

MarkedRecords::MarkedRecords() {
    setObjectName("markedRecords");
    setReadOnly(true);
    setTabChangesFocus(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    viewport()->setCursor(Qt::PointingHandCursor);
    document()->setDocumentMargin(6);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &QWidget::updateGeometry);
    keepWorded(this, [this] {
        setAccessibleName(Tr::tr("The start of the log"));
        write();
    });
    keepStyled(this, [this] { write(); });
}

void MarkedRecords::present(std::vector<RecordParts> records, const std::optional<Correction>& earlier) {
    records_ = std::move(records);
    earlier_ = earlier;
    write();
}

QSize MarkedRecords::sizeHint() const {
    return {scaled(120), std::min(qCeil(document()->size().height()) + (2 * frameWidth()), scaled(230))};
}

void MarkedRecords::write() {
    const int scrolled = earlier_ ? verticalScrollBar()->value() : 0; // What was just corrected stays in sight.
    clear();
    pieces_.clear();
    QTextCursor cursor(document());
    for (const auto& [part, name] :
         {std::pair(RecordPart::Host, Tr::tr("Host")), std::pair(RecordPart::Clock, Tr::tr("Clock")),
          std::pair(RecordPart::Label, Tr::tr("Label"))}) {
        cursor.insertText(name, formatOfPart(part));
        cursor.insertText("    ", formatOfPart(RecordPart::None));
    }
    QStringList spoken;
    for (std::size_t record = 0; record < records_.size(); ++record) {
        writeRecord(cursor, record);
        const RecordParts& parts = records_[record];
        spoken << fill(Tr::tr("Line %1: host “%2”, clock “%3”."), parts.record.line,
                       abridged(parts.host.in(parts.record.text)), abridged(parts.clock.in(parts.record.text)));
    }
    setAccessibleDescription(paragraphOf(spoken));
    setTextCursor(QTextCursor(document()));
    verticalScrollBar()->setValue(scrolled);
}

void MarkedRecords::writeRecord(QTextCursor& cursor, std::size_t record) {
    const RecordParts& parts = records_[record];
    const qsizetype lastLine =
        std::ranges::max(records_, {}, [](const RecordParts& each) { return each.record.line; }).record.line;
    const int gutter = fontMetrics().horizontalAdvance(asText(lastLine) + "00");
    QTextBlockFormat block;
    block.setTopMargin(record == 0 ? 8 : 4);
    block.setLeftMargin(gutter);
    block.setTextIndent(-gutter);
    block.setTabPositions({QTextOption::Tab(gutter, QTextOption::LeftTab)});
    cursor.insertBlock(block);
    cursor.insertText(asText(parts.record.line) + '\t', formatOfPart(RecordPart::None));
    const auto put = [&](TextRange range) {
        cursor.insertText(abridged(range.in(parts.record.text)), formatOfPart(partAt(parts, range)));
    };
    std::size_t done = 0;
    for (const TextRange range : shownPieces(parts)) {
        put({.begin = done, .end = range.begin});
        const int from = cursor.position();
        put(range);
        pieces_.push_back({.record = record, .range = range, .from = from, .to = cursor.position()});
        done = range.end;
    }
    put({.begin = done, .end = parts.record.text.size()});
}

std::size_t MarkedRecords::pieceAt(QPoint point) const {
    // A position lies between two characters, and so may end one piece and begin the next.
    const QTextCursor cursor = cursorForPosition(point);
    const int character = cursor.position() - (point.x() < cursorRect(cursor).x() ? 1 : 0);
    const auto distance = [&](const Piece& piece) {
        return std::pair(piece.record + 1 != static_cast<std::size_t>(cursor.blockNumber()),
                         std::max(piece.from - character, character + 1 - piece.to));
    };
    return std::ranges::min_element(pieces_, {}, distance) - pieces_.begin();
}

void MarkedRecords::pick(std::size_t anchor, std::size_t last) {
    while (pieces_[last].record != pieces_[anchor].record) {
        last = last > anchor ? last - 1 : last + 1;
    }
    anchor_ = anchor;
    last_ = last;
    QTextCursor cursor(document());
    cursor.setPosition(pieces_[std::min(anchor, last)].from);
    cursor.setPosition(pieces_[std::max(anchor, last)].to, QTextCursor::KeepAnchor);
    setTextCursor(cursor);
}

void MarkedRecords::mousePressEvent(QMouseEvent* event) {
    if (!pieces_.empty() && cursorForPosition(event->pos()).blockNumber() > 0) {
        pick(pieceAt(event->pos()), pieceAt(event->pos()));
    } else {
        setTextCursor(QTextCursor(document()));
    }
}

void MarkedRecords::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void MarkedRecords::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton) && textCursor().hasSelection()) {
        pick(anchor_, pieceAt(event->pos()));
    }
}

void MarkedRecords::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        ask();
    }
}

void MarkedRecords::contextMenuEvent(QContextMenuEvent* /*event*/) {
    ask();
}

std::size_t MarkedRecords::pieceAfter(int key) const {
    if (!textCursor().hasSelection()) {
        return 0;
    }
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        return key == Qt::Key_Left ? std::max<std::size_t>(last_, 1) - 1 : std::min(last_ + 1, pieces_.size() - 1);
    }
    const std::size_t record = pieces_[last_].record;
    const auto first = std::ranges::lower_bound(
        pieces_, key == Qt::Key_Up ? std::max<std::size_t>(record, 1) - 1 : record + 1, {}, &Piece::record);
    return first != pieces_.end() ? static_cast<std::size_t>(first - pieces_.begin()) : last_;
}

void MarkedRecords::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (!pieces_.empty() && key >= Qt::Key_Left && key <= Qt::Key_Down) {
        const bool extends = event->modifiers().testFlag(Qt::ShiftModifier) && textCursor().hasSelection();
        const std::size_t next = pieceAfter(key);
        pick(extends ? anchor_ : next, next);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space || asksForMenu(*event)) {
        ask();
    } else {
        event->ignore();
    }
}

void MarkedRecords::ask() {
    if (!textCursor().hasSelection()) {
        return;
    }
    const Piece& first = pieces_[std::min(anchor_, last_)];
    const TextRange picked{.begin = first.range.begin, .end = pieces_[std::max(anchor_, last_)].range.end};
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](const QString& words, std::optional<TextRange> Correction::* part, TextRange range) {
        menu->addAction(words, this, [this, correction = correctionOf(records_[first.record], earlier_, part, range)] {
            emit corrected(correction);
        });
    };
    offer(Tr::tr("This is the &host"), &Correction::host, picked);
    offer(Tr::tr("This is the &clock"), &Correction::clock, picked);
    offer(Tr::tr("This is the &label"), &Correction::label, picked);
    menu->addSeparator();
    offer(Tr::tr("The &file’s name is the host"), &Correction::host, {});
    menu->popup(viewport()->mapToGlobal(cursorRect().bottomLeft()));
}

} // namespace lightcone
