#pragma once

#include <QTest>

#include <functional>

namespace lightcone::testing {

using MakeSuite = std::function<std::unique_ptr<QObject>()>;

/// Makes a suite runnable by the end of its file's path.
bool enrol(const char* file, MakeSuite make);

} // namespace lightcone::testing

#define LIGHTCONE_SUITE(Suite)                                                                                         \
    [[maybe_unused]] const bool enrolled##Suite = enrol(__FILE__, [] { return std::make_unique<Suite>(); });

/// Skips the rest of the test where only an administrator can make symbolic links.
#ifdef Q_OS_WIN
#define LIGHTCONE_NEEDS_LINKS() QSKIP("This needs symbolic links.")
#else
#define LIGHTCONE_NEEDS_LINKS()
#endif
