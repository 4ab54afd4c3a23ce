#include "cli/scenarios.h"

#include "cli/command.h"
#include "import/open.h"
#include "notation/reading/scenario_faults.h"

#include <lightcone/protocol/depiction.h>

#include <QJsonArray>

namespace lightcone {

void declareScenario(QCommandLineParser& parser) {
    parser.addPositionalArgument("FILE", Tr::tr("A scenario, or - for standard input."));
}

std::shared_ptr<const protocol::Enactment> openScenario(const QString& file) {
    std::shared_ptr<const protocol::Enactment> enactment = orFail(openTrace(file)).execution.trace().enactment();
    if (!enactment) {
        failWith({.cause = faults::NotAScenario{}, .file = file});
    }
    return enactment;
}

QJsonObject jsonOfOutput(const protocol::Call& output, const protocol::Enactment& enactment) {
    QJsonArray arguments;
    for (const protocol::CallParameter& parameter : enactment.claims.problem->findOutput(output.name)->parameters) {
        const protocol::Argument argument =
            protocol::withName(output.arguments[arguments.size()], parameter, enactment.scenario);
        const auto* number = std::get_if<std::int64_t>(&argument);
        arguments << (number != nullptr ? QJsonValue(qint64{*number})
                                        : QJsonValue(fromUtf8(protocol::textOf(argument))));
    }
    return {{"output", fromUtf8(output.name)}, {"arguments", arguments}};
}

} // namespace lightcone
