#pragma once

#include "analysis/asking/answer.h"

#include <QTreeWidget>

namespace lightcone {

class AnswerItem final : public QTreeWidgetItem {
public:
    explicit AnswerItem(AnswerRow row);

    [[nodiscard]] const AnswerRow& row() const { return row_; }
    /// The identities from the top level down to it. Empty for null.
    static QString pathOf(const QTreeWidgetItem* item);
    /// Unless it has them already.
    static void addParts(QTreeWidgetItem* item);

private:
    AnswerRow row_;
};

/// Shows `AnswerItem`s, each as a heading over a body, wrapped to its width.
class AnswerTree final : public QTreeWidget {
    Q_OBJECT
public:
    AnswerTree();

signals:
    /// The user has clicked it, moved to it by key or pressed Enter on it.
    void used(QTreeWidgetItem* item);

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace lightcone
