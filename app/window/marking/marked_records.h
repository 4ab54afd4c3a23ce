#pragma once

#include "import/record_parts.h"

#include <QTextEdit>

namespace lightcone {

/// Some records as their file has them, with host, clock and label marked. A click on a piece, a drag over several, or
/// the arrow keys and Enter ask which part that is.
class MarkedRecords : public QTextEdit {
    Q_OBJECT
public:
    MarkedRecords();

    /// What `earlier` settled is kept in the next correction, whichever record that is made on.
    void present(std::vector<RecordParts> records, const std::optional<Correction>& earlier);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void corrected(const lightcone::Correction& correction);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Piece {
        std::size_t record = 0;
        TextRange range;
        int from = 0; ///< In the document.
        int to = 0;
    };

    void write();
    void writeRecord(QTextCursor& cursor, std::size_t record);
    /// The piece drawn at that point, or the nearest in its line.
    [[nodiscard]] std::size_t pieceAt(QPoint point) const;
    /// Where that arrow key leads.
    [[nodiscard]] std::size_t pieceAfter(int key) const;
    /// As far as they are of one record.
    void pick(std::size_t anchor, std::size_t last);
    void ask();

    std::vector<RecordParts> records_;
    std::optional<Correction> earlier_;
    std::vector<Piece> pieces_;
    std::size_t anchor_ = 0;
    std::size_t last_ = 0;
};

} // namespace lightcone
