#include "window/application.h"

#include "window/main_window.h"

namespace lightcone {

bool Application::notify(QObject* receiver, QEvent* event) {
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::bad_alloc&) {
        // Unwinding has freed what the handler took, which leaves room for a sentence.
        for (QWidget* widget : topLevelWidgets()) {
            if (const auto* window = qobject_cast<MainWindow*>(widget)) {
                window->editor().notices().refuse({.cause = faults::OutOfMemory{}});
            }
        }
        return true;
    }
}

} // namespace lightcone
