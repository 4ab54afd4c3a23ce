#pragma once

#include "document/version.h"
#include "notation/protocol_loader.h"

#include <map>

namespace lightcone {

/// Where the scenario at that path finds its script. Empty for no path.
QString folderOf(const QString& scenario);
QString scriptPathBeside(const QString& scenario, const protocol::Script& script);
/// NAME.lua, or NAME-2.lua and so on if the folder has a file of that name.
std::string freeScriptName(const protocol::Script& script, const QString& folder);
/// Without running it. Null if the text is too broken to tell, or the script is not to be found.
ScriptPtr scriptNamedIn(const QString& text, const ProtocolLoader& loader);
/// None if there is no such file, or it cannot be a script.
std::optional<std::string> scriptOnDisk(const QString& path);

/// What a document last saw in each script's file, so that it replaces only what it has seen.
class ScriptFiles {
public:
    enum class Clash : std::uint8_t { Refuse, Replace };

    [[nodiscard]] std::optional<std::string> known(const QString& path) const;
    void note(const QString& path, const std::string& text);
    /// A script that has a path was read from there when it was first seen.
    void noteFound(const ScriptPtr& script);
    /// Throws `FaultError`.
    void saveBeside(const QString& scenario, const protocol::Script& script, Clash clash);

private:
    std::map<QString, std::string> texts_;
};

namespace faults {

struct ScriptInTheWay {
    QString name;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The folder has a file “%1” that differs from this scenario’s script."), name);
    }
};

struct ScriptLeavesFolder {
    QString name;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The script “%1” must be a file in the scenario’s own folder."), name);
    }
};

} // namespace faults
} // namespace lightcone
