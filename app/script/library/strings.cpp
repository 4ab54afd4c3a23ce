#include "script/library/library.h"
#include "script/library/pattern_cost.h"
#include "script/sandbox/atoms.h"
#include "script/sandbox/sandbox.h"
#include "script/script_faults.h"

#include <algorithm>
#include <limits>

namespace lightcone::script {
namespace {

constexpr std::uint64_t everyMatch = std::numeric_limits<std::uint64_t>::max();

std::string_view stringArgument(lua_State* lua, int index) {
    luaL_checkstring(lua, index);
    return textAt(lua, index);
}

/// Where the third argument says that a search starts, from 0.
std::size_t searchStart(lua_State* lua) {
    const auto size = static_cast<lua_Integer>(stringArgument(lua, 1).size());
    const lua_Integer start = luaL_optinteger(lua, 3, 1);
    return std::max<lua_Integer>(start < 0 ? size + start : start - 1, 0);
}

std::uint64_t payForMatches(lua_State* lua, std::size_t from, std::uint64_t most, bool canBeAnchored) {
    const std::string_view subject = stringArgument(lua, 1);
    const std::string_view pattern = stringArgument(lua, 2);
    const bool isAnchored = canBeAnchored && pattern.starts_with('^');
    spend(lua, 10);
    return PatternCost(subject, pattern.substr(isAnchored ? 1 : 0), Sandbox::of(lua).meter())
        .search(from, most, isAnchored);
}

int matchOnce(lua_State* lua) {
    payForMatches(lua, searchStart(lua), 1, true);
    return callOriginal(lua);
}

int findOnce(lua_State* lua) {
    const std::size_t size = stringArgument(lua, 1).size();
    const std::string_view pattern = stringArgument(lua, 2);
    if (lua_toboolean(lua, 4) == 0 && pattern.find_first_of("^$*+?.([%-") != std::string_view::npos) {
        return matchOnce(lua);
    }
    spend(lua, (size + 1) * (1 + (pattern.size() / Meter::bytesAUnit)));
    return callOriginal(lua);
}

/// An iterator that has run out would search the rest of its subject again each time that it is called.
int nextMatch(lua_State* lua) {
    if (lua_isnil(lua, lua_upvalueindex(1))) {
        return 0;
    }
    lua_settop(lua, 0);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_call(lua, 0, LUA_MULTRET);
    if (lua_gettop(lua) == 0) {
        lua_pushnil(lua);
        lua_replace(lua, lua_upvalueindex(1));
    }
    return lua_gettop(lua);
}

int matchAll(lua_State* lua) {
    payForMatches(lua, searchStart(lua), everyMatch, false);
    callOriginal(lua);
    lua_pushcclosure(lua, nextMatch, 1);
    return 1;
}

int substitute(lua_State* lua) {
    const std::uint64_t most = std::max<lua_Integer>(luaL_optinteger(lua, 4, LUA_MAXINTEGER), 0);
    spend(lua, payForMatches(lua, 0, most, true) * (4 + (lua_isstring(lua, 3) != 0 ? textAt(lua, 3).size() : 0)));
    return callOriginal(lua);
}

int repeatText(lua_State* lua) {
    // One that is too long is refused at once, as too much memory.
    const bool isEmpty = stringArgument(lua, 1).empty();
    const lua_Integer count = std::max<lua_Integer>(luaL_checkinteger(lua, 2), 0);
    const int results = isEmpty ? 0 : callOriginal(lua);
    spend(lua, count);
    return isEmpty ? callOriginal(lua) : results;
}

int formatText(lua_State* lua) {
    constexpr std::uint64_t unitsAValue = 60;
    const std::string_view format = stringArgument(lua, 1);
    spend(lua, format.size() + (unitsAValue * lua_gettop(lua)));
    int argument = 1;
    for (std::size_t at = format.find('%'); at != std::string_view::npos; at = format.find('%', at + 1)) {
        at = std::min(format.find_first_not_of("-+ #0123456789.", at + 1), format.size());
        const char conversion = at < format.size() ? format[at] : '%';
        argument += conversion == '%' ? 0 : 1;
        if (conversion == 'p') {
            refuse(faults::NotForScripts{.feature = "%p"});
        }
        if (conversion == 's' && argument <= lua_gettop(lua)) {
            pushAsText(lua, argument);
            lua_replace(lua, argument);
        }
    }
    return callOriginal(lua);
}

/// For a function that goes through its string once.
int overText(lua_State* lua) {
    const std::size_t size = stringArgument(lua, 1).size();
    const int results = callOriginal(lua);
    spend(lua, results + (size / 4));
    return results;
}

} // namespace

void amendStrings(lua_State* lua) {
    wrapFunctions(lua, {{.name = "byte", .func = guarded<overText>},
                        {.name = "find", .func = guarded<findOnce>},
                        {.name = "format", .func = guarded<formatText>},
                        {.name = "gmatch", .func = guarded<matchAll>},
                        {.name = "gsub", .func = guarded<substitute>},
                        {.name = "match", .func = guarded<matchOnce>},
                        {.name = "rep", .func = guarded<repeatText>}});
}

} // namespace lightcone::script
