#include "script/scripts.h"

#include "base/files.h"
#include "base/paths.h"
#include "base/strings.h"

#include <QDir>
#include <QRegularExpression>

namespace lightcone {
namespace faults {

struct UnknownProtocol {
    QString name;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("There is no built-in protocol “%1”. Name a file that ends in .lua, or one of: %2."), name,
                    builtInProtocols().join(", "));
    }
};

struct ScriptElsewhere {
    QString name;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The script “%1” must be a file in the scenario’s own folder."), name);
    }
};

struct ScriptTooLarge {
    static constexpr qint64 limitInKiB = 256;
    static QString words() { return fill(Tr::tr("A script may hold at most %1 KiB."), limitInKiB); }
};

} // namespace faults

namespace {

QString builtInFolder() {
    return ":/protocols";
}

std::string scriptText(const QString& path) {
    return orThrow(attempt([&] { return orThrow(decodeText(orThrow(readAll(*orThrow(openFile(path)))))); }, path))
        .toStdString();
}

protocol::Script findScript(protocol::Script script, const QString& folder) {
    const QString name = fromUtf8(script.name);
    if (script.isBuiltIn && !builtInProtocols().contains(name)) {
        throw FaultError({.cause = faults::UnknownProtocol{.name = name}});
    }
    if (script.isBuiltIn) {
        script.text = scriptText(builtInFolder() + '/' + name + ".lua");
        return script;
    }
    // A stranger's scenario must not show, in an error or beside the diagram, a file from anywhere else.
    const QString path = QDir(folder).filePath(name);
    const QFileInfo file(resolvedPath(path));
    if (folder.isEmpty() || !file.isFile() ||
        !file.canonicalFilePath().startsWith(
            QDir(resolvedPath(folder)).canonicalPath().remove(QRegularExpression("/$")) + '/')) {
        throw FaultError({.cause = faults::ScriptElsewhere{.name = name}});
    }
    if (file.size() > faults::ScriptTooLarge::limitInKiB << 10) {
        throw FaultError({.cause = faults::ScriptTooLarge{}, .file = path});
    }
    script.path = path.toStdString();
    script.text = scriptText(path);
    return script;
}

} // namespace

QStringList builtInProtocols() {
    QStringList names = QDir(builtInFolder()).entryList({"*.lua"}, QDir::Files, QDir::Name);
    return names.replaceInStrings(".lua", "");
}

ProtocolLoader protocolLoader(const QString& folder, std::optional<protocol::Script> edited) {
    return {.find =
                [folder, edited = std::move(edited)](protocol::Script named) {
                    return edited && !named.isBuiltIn && edited->name == named.name
                               ? *edited
                               : findScript(std::move(named), folder);
                },
            .load = loadProtocol};
}

} // namespace lightcone
