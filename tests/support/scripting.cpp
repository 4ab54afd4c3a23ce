#include "support/scripting.h"

#include "language/faults.h"
#include "script/data_rows.h"

namespace lightcone::testing {

protocol::Scenario threeProcesses() {
    return {.processes = {{.name = "A"}, {.name = "B"}, {.name = "C"}}};
}

protocol::Script scriptOf(const QString& text) {
    return {.name = "mine.lua", .isBuiltIn = false, .text = text.toStdString() + "\nproblem = problem or 'multicast'"};
}

protocol::Reaction startWith(const QString& body) {
    return loadProtocol(scriptOf("function start() " + body + "\nend"), threeProcesses())->react(0, {}, {});
}

QString valueInScript(const QString& expression) {
    const Fallible<protocol::Reaction> reaction = attempt([&] { return startWith("state = {" + expression + "\n}"); });
    return reaction ? spellData(reaction->memory.state).mid(1).chopped(1) : messageOf(reaction.error());
}

} // namespace lightcone::testing
