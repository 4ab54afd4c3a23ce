#pragma once

#include "document/editor.h"

#include <QVBoxLayout>
#include <QWidget>

namespace lightcone {

/// A page of the side panel. It is refreshed only while it can be seen, so a hidden one costs an edit nothing.
class Panel : public QWidget {
    Q_OBJECT
public:
    explicit Panel(Editor& editor);

protected:
    [[nodiscard]] Editor& editor() const { return *editor_; }
    [[nodiscard]] Document& document() const { return editor().document(); }
    [[nodiscard]] ViewState& state() const { return editor().state(); }
    [[nodiscard]] QVBoxLayout& column() const { return *column_; }
    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;

private:
    Editor* editor_;
    QVBoxLayout* column_;
};

} // namespace lightcone
