#include "support/suite.h"

#include "window/application.h"
#include "window/launch.h"

#include <QApplication>
#include <QFileInfo>
#include <QSettings>
#include <QTemporaryDir>

#include <iostream>

namespace lightcone::testing {
namespace {

std::map<QString, MakeSuite>& suites() {
    static std::map<QString, MakeSuite> all;
    return all;
}

} // namespace

bool enrol(const char* file, MakeSuite make) {
    return suites().emplace(file, std::move(make)).second;
}

} // namespace lightcone::testing

/// tests SUITE [Qt Test's options], where SUITE is a file such as cli/commands_test.cpp.
int main(int argc, char** argv) {
    const QTemporaryDir settings;
    // A suite that needs other screens describes them in a file beside it.
    const QString suite = argc > 1 ? QString::fromLocal8Bit(*std::next(argv)) : QString();
    const QString screens = SOURCE_DIR "/tests/" + QString(suite).replace("_test.cpp", "_screens.json");
    qputenv("QT_QPA_PLATFORM",
            QFileInfo(screens).isFile() ? "offscreen:configfile=" + screens.toLocal8Bit() : "offscreen");
    qputenv("QT_FORCE_STDERR_LOGGING", "1"); // Windows would give the results to a debugger instead.
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("XDG_CONFIG_HOME", settings.path().toUtf8()); // For the programs that tests start.
    qputenv("XDG_DATA_HOME", settings.path().toUtf8());
    qunsetenv("LANGUAGE");
    const lightcone::Application application(argc, argv);
    QApplication::setOrganizationName("Lightcone");
    QApplication::setApplicationName("Lightcone");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    lightcone::prepareApplication(lightcone::findLanguage("en"));

    QStringList arguments = QApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    for (const auto& [file, make] : lightcone::testing::suites()) {
        if (file.endsWith('/' + wanted)) {
            return QTest::qExec(make().get(), arguments);
        }
    }
    std::cerr << "No such suite. Name a file, such as cli/commands_test.cpp.\n";
    return 2;
}
