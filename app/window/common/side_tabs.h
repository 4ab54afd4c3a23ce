#pragma once

#include <QTabWidget>

namespace lightcone {

/// Tabs that stand in several rows when one has no room for them, so that all stay in sight and in their order.
class SideTabs : public QTabWidget {
    Q_OBJECT
public:
    explicit SideTabs(QWidget* parent = nullptr);

    /// In the tab bar, whose own `tabRect` knows of one row only. Empty for a hidden tab.
    [[nodiscard]] QRect placeOfTab(int index) const;

private:
    class Bar;

    Bar* bar_;
};

} // namespace lightcone
