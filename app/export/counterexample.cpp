#include "export/counterexample.h"

#include "base/files.h"
#include "base/paths.h"
#include "base/strings.h"
#include "notation/writing/scenario_spelling.h"

#include <QDir>

namespace lightcone {
namespace {

/// A scenario reads no script from another folder, so a link that leads out of its own will not do.
bool holdsScript(const QFileInfo& file, const std::string& text) {
    const Fallible<QString> held = attempt([&] {
        const bool isHere = file.isFile() && QFileInfo(file.canonicalFilePath()).dir() == file.dir();
        return isHere ? orThrow(decodeText(orThrow(readAll(*orThrow(openFile(file.filePath())))))) : QString();
    });
    return held && *held == fromUtf8(text);
}

/// The script's own name if that is free or holds the same text, and otherwise such as `mine-2.lua`.
QFileInfo placeForScript(const QFileInfo& scenario, const protocol::Script& script) {
    const QFileInfo named(fromUtf8(script.name));
    QFileInfo file(scenario.dir(), named.fileName());
    for (int number = 2; file.fileName() == scenario.fileName() ||
                         ((file.exists() || file.isSymLink()) && !holdsScript(file, script.text));
         ++number) {
        file = QFileInfo(scenario.dir(), named.completeBaseName() + '-' + QString::number(number) + ".lua");
    }
    return file;
}

} // namespace

protocol::Script putScriptBeside(const QString& path, protocol::Script script) {
    if (!script.path.empty()) {
        orThrow(checkOutputs({path}, {fromUtf8(script.path)}));
    }
    if (!script.isBuiltIn && path != "-" && !isStream(path)) {
        const QFileInfo copy = placeForScript(QFileInfo(anchoredPath(path)), script);
        script.name = copy.fileName().toStdString();
        if (!copy.exists()) {
            orThrow(writeFile(copy.filePath(), QByteArray::fromStdString(script.text)));
        }
    }
    return script;
}

Fallible<void> saveCounterexample(const QString& path, const protocol::Script& script,
                                  const protocol::ProblemKind& problem, const protocol::Scenario& scenario) {
    return attempt(
        [&] { orThrow(writeFile(path, spellScenario(putScriptBeside(path, script), problem, scenario).toUtf8())); });
}

} // namespace lightcone
