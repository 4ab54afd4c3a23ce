#pragma once

#include <initializer_list>
#include <lua.hpp>
#include <string>
#include <string_view>

/// Lua's standard library, less all that reaches outside or differs between runs, and with its slow parts metered.
namespace lightcone::script {

void openLibrary(lua_State* lua);

/// Lua's `#` can give either end of a hole, by how the table grew, and it cannot be replaced. So this spells `#x` as
/// `false^x`, which binds as tightly, and which the library defines as the length. Lines stay where they are.
std::string withLengthsAsPowers(std::string_view source);

// The parts of `openLibrary`. Each changes the table on top of the stack.
void amendBasics(lua_State* lua);
void amendIteration(lua_State* lua);
void amendStrings(lua_State* lua);
void amendTables(lua_State* lua);

/// Sets them in the table on top of the stack. Each can reach the function that it replaces by `callOriginal`.
void wrapFunctions(lua_State* lua, std::initializer_list<luaL_Reg> functions);
void setFunctions(lua_State* lua, std::initializer_list<luaL_Reg> functions);

inline int callOriginal(lua_State* lua) {
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

/// What `#` gives for that table, as an integer.
lua_Integer lengthOf(lua_State* lua, int table);
/// Pushes it as `tostring` does, which gives no address.
void pushAsText(lua_State* lua, int index);

} // namespace lightcone::script
