#pragma once

#include <QPointer>
#include <QTimer>
#include <QWidget>

class QDialog;
class QLineEdit;
class QPushButton;

namespace lightcone {

class DiagramView;
class LatticeSession;
class LatticeView;
class TextLabel;

/// The Cut tab's lattice: its counts, a condition with its verdict, the picture, and the order that is picked.
class LatticeBox : public QWidget {
    Q_OBJECT
public:
    explicit LatticeBox(DiagramView& diagram);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void arrange();
    void showCounts();
    void showAnswer();
    void showOrder();
    void showWitness();
    void playAvoiding();
    void enlarge();

    LatticeSession* session_;
    TextLabel* counts_;
    TextLabel* notDrawn_;
    LatticeView* picture_;
    QPushButton* play_;
    QPushButton* enlarge_;
    TextLabel* order_;
    TextLabel* holdings_;
    QLineEdit* condition_;
    TextLabel* faults_;
    TextLabel* verdict_;
    TextLabel* reason_;
    QPushButton* witness_;
    QPushButton* avoiding_;
    QPointer<QDialog> enlarged_;
    QTimer typing_;
};

} // namespace lightcone
