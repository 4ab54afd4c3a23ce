#pragma once

#include "base/fault.h"
#include "window/text/numbered_editor.h"

namespace lightcone {

/// A text field for a trace or a script. It has no history of its own, and keeps every character that is not typed
/// over.
class SourceEditor : public NumberedEditor {
    Q_OBJECT

public:
    SourceEditor();

    [[nodiscard]] const QString& text() const { return text_; }
    /// Replaces only what differs, so that the scroll position stays. Emits nothing.
    void present(const QString& text);
    /// Emits nothing.
    void placeCaret(qsizetype offset);
    /// Shades the lines at those offsets, and underlines the word at the error, or its line if it has no column.
    void mark(const std::vector<qsizetype>& lines, const std::optional<Place>& error);
    [[nodiscard]] QTextCursor wordAt(Place place) const;

signals:
    /// A key would have changed the text, were it not read-only.
    void typedInVain();
    void typed();
    /// By a key or a click that changed no text.
    void caretMoved();
    void clicked();
    void escaped();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void takeChange();

    QString text_;
    bool isPresenting_ = false;
};

} // namespace lightcone
