#include "script/sandbox/atoms.h"

#include "base/strings.h"
#include "script/sandbox/sandbox.h"

#include <cmath>
#include <limits>

namespace lightcone::script {
namespace {

bool isNumber(const Atom& atom) {
    return atom.type == Atom::Type::Integer || atom.type == Atom::Type::Float;
}

/// A float that is a key is never equal to an integer.
bool isBelow(std::int64_t whole, double real) {
    constexpr double beyond = 0x1p63;
    return real >= beyond || (real >= -beyond && whole <= static_cast<std::int64_t>(std::floor(real)));
}

} // namespace

std::optional<std::int64_t> wholeAt(lua_State* lua, int index) {
    int isWhole = 0;
    const lua_Integer number = lua_type(lua, index) == LUA_TNUMBER ? lua_tointegerx(lua, index, &isWhole) : 0;
    return isWhole != 0 ? std::optional<std::int64_t>(number) : std::nullopt;
}

Atom atomAt(lua_State* lua, int index) {
    switch (const int type = lua_type(lua, index)) {
    case LUA_TNONE:
    case LUA_TNIL: return {};
    case LUA_TSTRING: return {.type = Atom::Type::String, .text = textAt(lua, index)};
    case LUA_TBOOLEAN: return {.type = Atom::Type::Boolean, .bits = lua_toboolean(lua, index)};
    case LUA_TNUMBER: {
        if (lua_isinteger(lua, index) != 0) {
            return {.type = Atom::Type::Integer, .bits = lua_tointeger(lua, index)};
        }
        const double real = lua_tonumber(lua, index);
        return {.type = Atom::Type::Float,
                .bits =
                    std::bit_cast<std::int64_t>(std::isnan(real) ? std::numeric_limits<double>::quiet_NaN() : real)};
    }
    default:
        return {.type = type == LUA_TTABLE ? Atom::Type::Table : Atom::Type::Function,
                .bits = reinterpret_cast<std::intptr_t>(lua_topointer(lua, index))};
    }
}

void pushAtom(lua_State* lua, const Atom& atom) {
    switch (atom.type) {
    case Atom::Type::Integer: lua_pushinteger(lua, atom.bits); break;
    case Atom::Type::Float: lua_pushnumber(lua, atom.real()); break;
    case Atom::Type::String: pushText(lua, atom.text); break;
    default: lua_pushboolean(lua, static_cast<int>(atom.bits)); break;
    }
}

bool comesBefore(const Atom& first, const Atom& second) {
    if (first.type == second.type) {
        switch (first.type) {
        case Atom::Type::String: return first.text < second.text;
        case Atom::Type::Float: return first.real() < second.real();
        default: return first.bits < second.bits;
        }
    }
    if (isNumber(first) && isNumber(second)) {
        return first.type == Atom::Type::Integer ? isBelow(first.bits, second.real())
                                                 : !isBelow(second.bits, first.real());
    }
    return first.type < second.type;
}

QString describe(lua_State* lua, int index) {
    constexpr std::size_t longest = 40;
    const Atom atom = atomAt(lua, index);
    switch (atom.type) {
    case Atom::Type::Integer: return QString::number(atom.bits);
    case Atom::Type::Float: return QString::number(atom.real());
    case Atom::Type::String: return '"' + fromUtf8(atom.text.substr(0, longest)) + '"';
    case Atom::Type::Boolean: return atom.bits != 0 ? "true" : "false";
    case Atom::Type::Table: return "{…}";
    case Atom::Type::Function: return "function";
    default: return "nil";
    }
}

int pushField(lua_State* lua, int table, std::string_view name) {
    pushText(lua, name);
    return lua_rawget(lua, table < 0 ? table - 1 : table);
}

int pushGlobal(lua_State* lua, std::string_view name) {
    lua_pushglobaltable(lua);
    const int type = pushField(lua, -1, name);
    lua_replace(lua, -2);
    return type;
}

void setGlobal(lua_State* lua, std::string_view name) {
    lua_pushglobaltable(lua);
    pushText(lua, name);
    lua_pushvalue(lua, -3);
    lua_rawset(lua, -3);
    lua_pop(lua, 2);
}

lua_Integer borderOf(lua_State* lua, int table) {
    std::uint64_t probes = 0;
    const auto holds = [&](lua_Integer key) {
        ++probes;
        const bool isThere = lua_rawgeti(lua, table, key) != LUA_TNIL;
        lua_pop(lua, 1);
        return isThere;
    };
    lua_Integer present = 0;
    lua_Integer absent = 1;
    while (holds(absent)) {
        if (absent == LUA_MAXINTEGER) {
            return absent;
        }
        present = absent;
        absent = absent > LUA_MAXINTEGER / 2 ? LUA_MAXINTEGER : 2 * absent;
    }
    while (absent - present > 1) {
        const lua_Integer middle = present + ((absent - present) / 2);
        (holds(middle) ? present : absent) = middle;
    }
    spend(lua, 4 + probes);
    return present;
}

} // namespace lightcone::script
