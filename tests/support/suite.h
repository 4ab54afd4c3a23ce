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
