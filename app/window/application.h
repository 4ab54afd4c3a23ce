#pragma once

#include <QApplication>

namespace lightcone {

/// When handling an event runs out of memory, it says so in its windows and goes on, so that work can still be saved.
class Application : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;
};

} // namespace lightcone
