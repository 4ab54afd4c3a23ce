#include "cli/leniency_options.h"

#include "language/faults.h"

namespace lightcone {
namespace {

QMap<QString, bool*> ignorablesOf(Leniency& leniency) {
    return {{"numbers", &leniency.noise.numbers},
            {"ids", &leniency.noise.ids},
            {"times", &leniency.noise.times},
            {"instances", &leniency.ignoresInstances}};
}

} // namespace

void declareLeniency(QCommandLineParser& parser) {
    parser.addOption(
        {"ignore", Tr::tr("What always differs, with commas: numbers, ids, times, instances; or none."), "LIST"});
    parser.addOption({"ignore-regex", Tr::tr("Leave out of labels what this matches. It may repeat."), "REGEX"});
    parser.addOption({"actions", Tr::tr("Also compare what events send, receive and perform.")});
}

Leniency leniencyOf(const QCommandLineParser& parser, Leniency usual) {
    if (parser.isSet("ignore")) {
        usual = {.countsActions = usual.countsActions};
        const QMap<QString, bool*> ignorables = ignorablesOf(usual);
        for (const QString& word : parser.values("ignore").join(',').split(',')) {
            if (bool* flag = ignorables.value(word.trimmed().toLower())) {
                *flag = true;
            } else if (word.trimmed().toLower() != "none") {
                failChoice("ignore", word, ignorables.keys() << "none");
            }
        }
    }
    usual.patterns = parser.values("ignore-regex");
    usual.countsActions = usual.countsActions || parser.isSet("actions");
    if (const auto eraser = attempt([&] { return Eraser(usual); }); !eraser) {
        failUsage("--ignore-regex: " + sentenceOf(eraser.error()));
    }
    return usual;
}

QStringList optionsFor(const Leniency& leniency) {
    Leniency copy = leniency;
    QMap<QString, bool*> ignored = ignorablesOf(copy);
    ignored.removeIf([](QMap<QString, bool*>::iterator entry) { return !*entry.value(); });
    QStringList options;
    if (!ignored.isEmpty()) {
        options << "--ignore " + ignored.keys().join(',');
    }
    for (const QString& pattern : leniency.patterns) {
        options << "--ignore-regex " + quotedPattern(pattern);
    }
    if (leniency.countsActions) {
        options << "--actions";
    }
    return options;
}

} // namespace lightcone
