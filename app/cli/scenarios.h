#pragma once

#include <lightcone/protocol/enactment.h>

#include <QCommandLineParser>
#include <QJsonObject>

/// What the commands on scenarios share.
namespace lightcone {

void declareScenario(QCommandLineParser& parser);
/// Reads and runs it. Fails unless the file is a scenario.
std::shared_ptr<const protocol::Enactment> openScenario(const QString& file);
/// With the keys `output` and `arguments`.
QJsonObject jsonOfOutput(const protocol::Call& output, const protocol::Enactment& enactment);

} // namespace lightcone
