#include "script/declarations.h"

#include "base/strings.h"
#include "script/sandbox/atoms.h"
#include "script/sandbox/sandbox.h"
#include "script/script_faults.h"

#include <algorithm>

namespace lightcone::script {
namespace {

template <class Rows>
QString namesOfRows(const Rows& rows) {
    QStringList names;
    for (const auto& row : rows) {
        names << fromUtf8(row.name);
    }
    return names.join(", ");
}

/// A name is drawn, and is a word of a scenario.
bool isUsableName(const Atom& name) {
    constexpr std::size_t longest = 100;
    return !name.text.empty() && name.text.size() <= longest;
}

Atom setting(lua_State* lua, const char* name) {
    pushGlobal(lua, name);
    const Atom value = atomAt(lua, -1);
    lua_pop(lua, 1);
    return value;
}

std::vector<std::string> listSetting(lua_State* lua, const char* name, const char* example) {
    const int type = pushGlobal(lua, name);
    std::vector<std::string> items;
    bool isList = type == LUA_TTABLE || type == LUA_TNIL;
    for (lua_pushnil(lua); type == LUA_TTABLE && lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        spend(lua, 10);
        lua_rawgeti(lua, -3, static_cast<lua_Integer>(items.size()) + 1);
        const Atom item = atomAt(lua, -1);
        lua_pop(lua, 1);
        isList = isList && isUsableName(item);
        items.emplace_back(isList ? item.text : "");
    }
    lua_pop(lua, type == LUA_TTABLE ? 1 : 2);
    if (!isList) {
        refuse(faults::WrongSetting{.name = name, .example = example});
    }
    return items;
}

/// Sorted.
std::vector<std::string> handlerNames(lua_State* lua, const char* table) {
    std::vector<std::string> names;
    bool isSound = pushGlobal(lua, table) == LUA_TTABLE;
    for (lua_pushnil(lua); isSound && lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        spend(lua, 10);
        const Atom name = atomAt(lua, -2);
        isSound = isUsableName(name) && lua_isfunction(lua, -1);
        names.emplace_back(name.text);
    }
    if (!isSound) {
        refuse(faults::WrongSetting{.name = table, .example = "{name = function() … end}"});
    }
    lua_pop(lua, 1);
    std::ranges::sort(names);
    return names;
}

const protocol::ProblemKind& problemSetting(lua_State* lua) {
    const protocol::ProblemKind* problem = protocol::findProblemKind(setting(lua, "problem").text);
    if (problem == nullptr) {
        pushGlobal(lua, "problem");
        refuse(faults::UnknownProblem{.given = describe(lua, -1), .problems = namesOfRows(protocol::problemKinds())});
    }
    return *problem;
}

void readSearchSettings(lua_State* lua, protocol::Claims& claims) {
    const Atom channels = setting(lua, "channels");
    if (channels.type != Atom::Type::Nil && channels.text != "fifo" && channels.text != "any") {
        refuse(faults::WrongSetting{.name = "channels", .example = R"("fifo" | "any")"});
    }
    claims.channels = channels.text == "fifo" ? protocol::Channels::Fifo : protocol::Channels::Any;

    const std::int64_t timeouts = pushGlobal(lua, "timeouts") == LUA_TNIL ? 0 : wholeAt(lua, -1).value_or(-1);
    lua_pop(lua, 1);
    if (timeouts < 0) {
        refuse(faults::WrongSetting{.name = "timeouts", .example = "2"});
    }
    claims.timeouts = timeouts;

    const Atom synchronous = setting(lua, "synchronous");
    if (synchronous.type != Atom::Type::Nil && synchronous.type != Atom::Type::Boolean) {
        refuse(faults::WrongSetting{.name = "synchronous", .example = "true"});
    }
    claims.isSynchronous = synchronous.bits != 0;
}

void checkStart(lua_State* lua) {
    const Atom::Type start = setting(lua, "start").type;
    if (start != Atom::Type::Nil && start != Atom::Type::Function) {
        refuse(faults::WrongSetting{.name = "start", .example = "function() … end"});
    }
    for (const char* memory : {"state", "disk"}) {
        const bool isTable = pushGlobal(lua, memory) == LUA_TTABLE;
        lua_pushnil(lua);
        if (!isTable || lua_next(lua, -2) != 0) {
            refuse(faults::RememberedEarly{});
        }
        lua_pop(lua, 1);
    }
}

} // namespace

Declarations readDeclarations(lua_State* lua) {
    // What does not depend on the problem comes first, so that its line is found even if the problem is set later.
    checkStart(lua);
    protocol::Claims claims{.promises = listSetting(lua, "promises", R"({"exclusion", "all-served"})"),
                            .flaws = listSetting(lua, "flaws", R"({"forget-vote"})"),
                            .kinds = handlerNames(lua, "receive"),
                            .quietKinds = listSetting(lua, "quiet", R"({"heartbeat"})")};
    readSearchSettings(lua, claims);
    handlerNames(lua, "input");
    const std::vector<std::string> timers = handlerNames(lua, "timer");
    claims.problem = &problemSetting(lua);
    for (const std::string& promise : claims.promises) {
        if (claims.problem->findProperty(promise) == nullptr) {
            refuse(faults::UnknownPromise{.name = fromUtf8(promise),
                                          .problem = fromUtf8(claims.problem->name),
                                          .properties = namesOfRows(claims.problem->properties)});
        }
    }
    return {.claims = std::move(claims), .timers = {timers.begin(), timers.end()}};
}

} // namespace lightcone::script
