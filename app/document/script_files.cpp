#include "document/script_files.h"

#include "base/files.h"
#include "base/paths.h"
#include "base/strings.h"
#include "import/import_faults.h"
#include "notation/reading/scenario_reader.h"
#include "notation/reading/trace_reader.h"

#include <QDir>

namespace lightcone {

QString folderOf(const QString& scenario) {
    return scenario.isEmpty() ? QString() : QFileInfo(anchoredPath(scenario)).path();
}

QString scriptPathBeside(const QString& scenario, const protocol::Script& script) {
    return QDir(folderOf(scenario)).filePath(fromUtf8(script.name));
}

std::string freeScriptName(const protocol::Script& script, const QString& folder) {
    const QString stem = script.isBuiltIn ? fromUtf8(script.name) : QFileInfo(fromUtf8(script.name)).completeBaseName();
    const auto isTaken = [&](const QString& name) {
        const QFileInfo file(QDir(folder).filePath(name));
        return !folder.isEmpty() && (file.exists() || file.isSymLink());
    };
    QString name = stem + ".lua";
    for (int number = 2; isTaken(name); ++number) {
        name = stem + '-' + QString::number(number) + ".lua";
    }
    return name.toStdString();
}

ScriptPtr scriptNamedIn(const QString& text, const ProtocolLoader& loader) {
    ScriptPtr named;
    const auto keepAndStop = [&](const protocol::Script& script,
                                 const protocol::Scenario& /*scenario*/) -> std::unique_ptr<protocol::Protocol> {
        named = std::make_shared<const protocol::Script>(script);
        throw FaultError({.cause = faults::Cancelled{}});
    };
    // Its `protocol` line alone, since an error elsewhere would stop the reader first.
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        if (!named && ScenarioReader::isScenario(line)) {
            std::ignore = readTrace(line.toString() + "\nprocess A", {}, {.find = loader.find, .load = keepAndStop});
        }
    }
    return named;
}

std::optional<std::string> scriptOnDisk(const QString& path) {
    constexpr qint64 mostBytes = 1 << 20;
    if (const QFileInfo file(resolvedPath(path)); !file.isFile() || file.size() > mostBytes) {
        return std::nullopt;
    }
    const Fallible<QString> text =
        attempt([&] { return orThrow(decodeText(orThrow(readAll(*orThrow(openFile(path)))))); });
    return text ? std::optional(text->toStdString()) : std::nullopt;
}

std::optional<std::string> ScriptFiles::known(const QString& path) const {
    const auto found = path.isEmpty() ? texts_.end() : texts_.find(resolvedPath(path));
    return found != texts_.end() ? std::optional(found->second) : std::nullopt;
}

void ScriptFiles::note(const QString& path, const std::string& text) {
    if (!path.isEmpty()) {
        texts_[resolvedPath(path)] = text;
    }
}

void ScriptFiles::noteFound(const ScriptPtr& script) {
    if (script && !script->path.empty()) {
        texts_.try_emplace(resolvedPath(fromUtf8(script->path)), script->text);
    }
}

void ScriptFiles::saveBeside(const QString& scenario, const protocol::Script& script, Clash clash) {
    const QString name = fromUtf8(script.name);
    const QString path = resolvedPath(scriptPathBeside(scenario, script));
    const QString folder = resolvedPath(folderOf(scenario));
    if (!path.startsWith(folder.endsWith('/') ? folder : folder + '/') || isStream(path)) {
        throw FaultError({.cause = faults::ScriptLeavesFolder{.name = name}});
    }
    orThrow(checkOutputs({scenario, path}, {}));
    const std::optional<std::string> there = scriptOnDisk(path);
    if (there != script.text) {
        if (clash == Clash::Refuse && QFileInfo::exists(path) && (!there || there != known(path))) {
            throw FaultError({.cause = faults::ScriptInTheWay{.name = name}});
        }
        if (QFileInfo(folder).isDir()) {
            QDir().mkpath(QFileInfo(path).path());
        }
        orThrow(writeFile(path, QByteArray::fromStdString(script.text)));
    }
    note(path, script.text);
}

} // namespace lightcone
