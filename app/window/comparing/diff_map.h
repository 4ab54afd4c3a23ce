#pragma once

#include <QWidget>

namespace lightcone {

class DiffTable;

/// A strip that shows where in the whole table the differences are. A click goes to the nearest.
class DiffMap : public QWidget {
public:
    explicit DiffMap(DiffTable& table);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// The first row at that height.
    [[nodiscard]] std::uint32_t rowAt(int y) const;

    DiffTable* table_;
};

} // namespace lightcone
