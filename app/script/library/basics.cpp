#include "script/library/library.h"
#include "script/sandbox/atoms.h"
#include "script/sandbox/sandbox.h"
#include "script/script_faults.h"

namespace lightcone::script {
namespace {

/// Throwing and catching take far longer than an instruction.
constexpr std::uint64_t unitsAnError = 1'000;

/// Calls the function at that index with what follows it, and leaves `true` or `false` before the results.
bool callCatching(lua_State* lua, int function) {
    spend(lua, 10 + lua_gettop(lua));
    const bool succeeded = lua_pcall(lua, lua_gettop(lua) - function, LUA_MULTRET, 0) == LUA_OK;
    luaL_checkstack(lua, 2, nullptr);
    if (Sandbox::of(lua).isDoomed()) {
        lua_pushnil(lua);
        lua_error(lua);
    }
    spend(lua, succeeded ? 0 : unitsAnError);
    lua_pushboolean(lua, succeeded ? 1 : 0);
    lua_insert(lua, function);
    return succeeded;
}

int protectedCall(lua_State* lua) {
    luaL_checkany(lua, 1);
    callCatching(lua, 1);
    return lua_gettop(lua);
}

/// Its handler runs once the stack has unwound, where the limits hold as they do anywhere else.
int handledCall(lua_State* lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 2);
    lua_insert(lua, 1);
    lua_remove(lua, 3);
    if (!callCatching(lua, 2)) {
        lua_pushvalue(lua, 1);
        lua_insert(lua, 3);
        callCatching(lua, 3);
        lua_remove(lua, 3);
        lua_settop(lua, 3);
    }
    return lua_gettop(lua) - 1;
}

int printNothing(lua_State* /*lua*/) {
    return 0;
}

int toText(lua_State* lua) {
    constexpr std::uint64_t units = 40;
    luaL_checkany(lua, 1);
    spend(lua, units);
    pushAsText(lua, 1);
    return 1;
}

int metatableOfTable(lua_State* lua) {
    lua_pushnil(lua);
    return lua_istable(lua, 1) ? callOriginal(lua) : 1;
}

int setPlainMetatable(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    spend(lua, 10);
    for (const char* event : {"__gc", "__mode"}) {
        const bool isSet = lua_istable(lua, 2) && pushField(lua, 2, event) != LUA_TNIL;
        if (isSet) {
            refuse(faults::NotForScripts{.feature = event});
        }
    }
    return callOriginal(lua);
}

int rawLength(lua_State* lua) {
    if (!lua_istable(lua, 1)) {
        return callOriginal(lua);
    }
    lua_pushinteger(lua, borderOf(lua, 1));
    return 1;
}

int lengthAsPower(lua_State* lua) {
    const int type = lua_type(lua, 2);
    if (type == LUA_TTABLE) {
        lua_pushinteger(lua, lengthOf(lua, 2));
    } else if (type == LUA_TSTRING) {
        lua_len(lua, 2);
    } else {
        luaL_error(lua, "attempt to get length of a %s value", lua_typename(lua, type));
    }
    return 1;
}

} // namespace

lua_Integer lengthOf(lua_State* lua, int table) {
    if (luaL_getmetafield(lua, table, "__len") == LUA_TNIL) {
        return borderOf(lua, table);
    }
    lua_pop(lua, 1);
    return luaL_len(lua, table);
}

void pushAsText(lua_State* lua, int index) {
    if (luaL_callmeta(lua, index, "__tostring") != 0) {
        if (lua_isstring(lua, -1) == 0) {
            luaL_error(lua, "'__tostring' must return a string");
        }
    } else if (lua_istable(lua, index) || lua_isfunction(lua, index)) {
        lua_pushstring(lua, luaL_typename(lua, index));
    } else {
        luaL_tolstring(lua, index, nullptr);
    }
}

void amendBasics(lua_State* lua) {
    setFunctions(lua, {{.name = "pcall", .func = guarded<protectedCall>},
                       {.name = "xpcall", .func = guarded<handledCall>},
                       {.name = "print", .func = printNothing},
                       {.name = "tostring", .func = guarded<toText>}});
    wrapFunctions(lua, {{.name = "getmetatable", .func = metatableOfTable},
                        {.name = "setmetatable", .func = guarded<setPlainMetatable>},
                        {.name = "rawlen", .func = guarded<rawLength>}});
    lua_pushboolean(lua, 0);
    lua_newtable(lua);
    setFunctions(lua, {{.name = "__pow", .func = guarded<lengthAsPower>}});
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

} // namespace lightcone::script
