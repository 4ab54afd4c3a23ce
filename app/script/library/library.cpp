#include "script/library/library.h"

namespace lightcone::script {
namespace {

void removeFields(lua_State* lua, std::initializer_list<const char*> names) {
    for (const char* name : names) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, name);
    }
}

} // namespace

void wrapFunctions(lua_State* lua, std::initializer_list<luaL_Reg> functions) {
    for (const auto& [name, function] : functions) {
        lua_getfield(lua, -1, name);
        lua_pushcclosure(lua, function, 1);
        lua_setfield(lua, -2, name);
    }
}

void setFunctions(lua_State* lua, std::initializer_list<luaL_Reg> functions) {
    for (const auto& [name, function] : functions) {
        lua_pushcfunction(lua, function);
        lua_setfield(lua, -2, name);
    }
}

void openLibrary(lua_State* lua) {
    const auto open = [&](lua_CFunction part) {
        lua_pushcfunction(lua, part);
        lua_call(lua, 0, 1);
    };
    open(luaopen_base);
    removeFields(lua, {"collectgarbage", "dofile", "load", "loadfile", "warn"});
    amendBasics(lua);
    amendIteration(lua);

    open(luaopen_math);
    removeFields(lua, {"random", "randomseed"});
    lua_setfield(lua, -2, "math");

    open(luaopen_string);
    removeFields(lua, {"dump", "pack", "packsize", "unpack"});
    amendStrings(lua);
    lua_setfield(lua, -2, "string");

    open(luaopen_table);
    amendTables(lua);
    lua_setfield(lua, -2, "table");
    lua_pop(lua, 1);
}

} // namespace lightcone::script
