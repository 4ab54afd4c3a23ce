#pragma once

#include "document/editor.h"
#include "window/common/shell.h"

#include <QElapsedTimer>
#include <QWidget>

namespace lightcone {

class TextLabel;
class SourceEditor;

/// The trace's text beside its diagram. Each follows the other's edits and selection.
class TextPane : public QWidget {
    Q_OBJECT

public:
    explicit TextPane(const Shell& shell);

    [[nodiscard]] QSize sizeHint() const override { return {std::min(380, window()->width() / 4), 0}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addToggle(const Shell& shell);
    void refresh();
    void list();
    void showSelection();
    void placeCaretAtError();
    void takeTyping();
    void followCaret(bool picks);

    DiagramView* view_;
    SourceEditor* editor_;
    TextLabel* error_;
    std::optional<Document::Revision> listed_;
    ManuscriptPtr listing_; ///< Null while the text shown is no trace.
    Focus shownFocus_;
    QElapsedTimer sinceTyped_;
    int typedLine_ = 0;
    bool isTyping_ = false;
};

} // namespace lightcone
