#pragma once

#include "analysis/comparing/leniency.h"
#include "cli/command.h"

namespace lightcone {

/// The options that say what counts when runs are compared.
void declareLeniency(QCommandLineParser& parser);
/// `usual` holds where no option says otherwise.
Leniency leniencyOf(const QCommandLineParser& parser, Leniency usual = {});
/// The options that ask `diff` for it.
QStringList optionsFor(const Leniency& leniency);

} // namespace lightcone
