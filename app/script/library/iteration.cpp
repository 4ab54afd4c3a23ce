#include "script/library/library.h"
#include "script/sandbox/atoms.h"
#include "script/sandbox/sandbox.h"
#include "script/script_faults.h"

#include <algorithm>
#include <vector>

namespace lightcone::script {
namespace {

/// Counts the work of one comparison with it.
Atom orderedKeyAt(lua_State* lua, int index) {
    // These alone live outside the heap, at addresses that differ from run to run.
    if (lua_iscfunction(lua, index) != 0) {
        refuse(faults::NotForScripts{.feature = "pairs{[print] = …}"});
    }
    const Atom key = atomAt(lua, index);
    spend(lua, 4 + (key.text.size() / Meter::bytesAUnit));
    return key;
}

int nextInOrder(lua_State* lua) {
    constexpr int least = 3;
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    lua_settop(lua, least);
    const Atom last = atomAt(lua, 2);
    Atom found;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
        const Atom key = orderedKeyAt(lua, -2);
        if ((last.type == Atom::Type::Nil || comesBefore(last, key)) && comesBefore(key, found)) {
            found = key;
            lua_copy(lua, -2, least);
        }
    }
    if (found.type == Atom::Type::Nil) {
        return 1;
    }
    lua_pushvalue(lua, least);
    lua_rawget(lua, 1);
    return 2;
}

/// Its upvalues are the table, its keys in order, and how many of those it has given.
int nextPair(lua_State* lua) {
    lua_Integer place = lua_tointeger(lua, lua_upvalueindex(3));
    int found = LUA_TNIL;
    while (found == LUA_TNIL) {
        spend(lua, 4);
        lua_settop(lua, 0);
        ++place;
        if (lua_rawgeti(lua, lua_upvalueindex(2), place) == LUA_TNIL) {
            return 1;
        }
        lua_pushvalue(lua, -1);
        found = lua_rawget(lua, lua_upvalueindex(1));
    }
    lua_pushinteger(lua, place);
    lua_replace(lua, lua_upvalueindex(3));
    return 2;
}

int pairsInOrder(lua_State* lua) {
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    // Each key stays on the stack.
    std::vector<std::pair<Atom, int>> keys;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_copy(lua, -2, -1)) {
        keys.emplace_back(orderedKeyAt(lua, -2), lua_gettop(lua) - 1);
        luaL_checkstack(lua, 4, nullptr);
    }
    spend(lua, 10 + (keys.size() * std::bit_width(keys.size())));
    std::ranges::sort(keys, comesBefore, &std::pair<Atom, int>::first);
    lua_pushvalue(lua, 1);
    lua_createtable(lua, static_cast<int>(keys.size()), 0);
    for (lua_Integer place = 1; const auto& [key, index] : keys) {
        lua_pushvalue(lua, index);
        lua_rawseti(lua, -2, place);
        ++place;
    }
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, guarded<nextPair>, 3);
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    return 3;
}

} // namespace

void amendIteration(lua_State* lua) {
    setFunctions(lua,
                 {{.name = "next", .func = guarded<nextInOrder>}, {.name = "pairs", .func = guarded<pairsInOrder>}});
}

} // namespace lightcone::script
