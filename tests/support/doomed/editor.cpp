// A copy of the window for tests to kill: it opens the file, adds an event, and waits.
#include "window/launch.h"
#include "window/main_window.h"

#include <QApplication>

int main(int argc, char** argv) {
    using namespace lightcone;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Lightcone");
    QApplication::setApplicationName("Lightcone");
    prepareApplication(nullptr);
    MainWindow window;
    window.open({.paths = QApplication::arguments().mid(1)});
    window.editor().perform(intents::AddEvent{
        .spot = {.process = window.document().trace().processes().front(), .position = 1, .time = 1000}});
    window.editor().perform(
        intents::Describe{.subject = window.state().selection().focused<EventId>(), .name = "unsaved"});
    return QApplication::exec();
}
