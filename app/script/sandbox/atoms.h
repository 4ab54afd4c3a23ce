#pragma once

#include "script/data_format.h"

#include <QString>

#include <lua.hpp>
#include <optional>

/// Lua's values as C++ sees them. Nothing here runs a metamethod.
namespace lightcone::script {

/// It must be a string or a number.
inline std::string_view textAt(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* text = lua_tolstring(lua, index, &size);
    return {text, size};
}

inline void pushText(lua_State* lua, std::string_view text) {
    lua_pushlstring(lua, text.data(), text.size());
}

/// None unless it is a number, and a whole one.
std::optional<std::int64_t> wholeAt(lua_State* lua, int index);
Atom atomAt(lua_State* lua, int index);
/// It must be a number, a string or a boolean.
void pushAtom(lua_State* lua, const Atom& atom);
/// The order of `pairs`. Tables and functions go in the order in which they were made.
bool comesBefore(const Atom& first, const Atom& second);
/// For a fault to quote.
QString describe(lua_State* lua, int index);

/// Pushes that field of the table, and returns its type.
int pushField(lua_State* lua, int table, std::string_view name);
int pushGlobal(lua_State* lua, std::string_view name);
/// Pops its value.
void setGlobal(lua_State* lua, std::string_view name);

/// A border of the table, as `#` gives, but one that depends only on what it holds.
lua_Integer borderOf(lua_State* lua, int table);

} // namespace lightcone::script
