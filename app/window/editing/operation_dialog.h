#pragma once

#include "document/editor.h"

#include <QDialog>

namespace lightcone {

class TextLabel;

/// Asks for an operation's arguments, and stays open with the reason while the trace would not take them.
class OperationDialog : public QDialog {
    Q_OBJECT

public:
    /// Changes the event's `index`-th operation, or with one past the last adds a new one.
    OperationDialog(Editor& editor, EventId event, const Signature& signature, std::size_t index, QWidget* parent);

    void accept() override;

private:
    Editor* editor_;
    EventId event_;
    const Signature* signature_;
    std::size_t index_;
    std::vector<std::function<QString()>> arguments_;
    TextLabel* error_;
};

} // namespace lightcone
