#include "script/library/library.h"
#include "script/sandbox/sandbox.h"

#include <algorithm>
#include <vector>

namespace lightcone::script {
namespace {

lua_Integer listLength(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    return std::clamp<lua_Integer>(lengthOf(lua, 1), 0, LUA_MAXINTEGER - 1);
}

void spendOnRange(lua_State* lua, lua_Integer first, lua_Integer last, std::uint64_t unitsEach) {
    if (first <= last) {
        const std::uint64_t apart = static_cast<std::uint64_t>(last) - static_cast<std::uint64_t>(first);
        spend(lua, (std::min(apart, Meter::mostWork) + 1) * unitsEach);
    }
}

int insertItem(lua_State* lua) {
    const lua_Integer end = listLength(lua) + 1;
    const int count = lua_gettop(lua);
    if (count != 2 && count != 3) {
        return luaL_error(lua, "wrong number of arguments to 'insert'");
    }
    const lua_Integer place = count == 3 ? luaL_checkinteger(lua, 2) : end;
    luaL_argcheck(lua, place >= 1 && place <= end, 2, "position out of bounds");
    spendOnRange(lua, place, end, 2);
    for (lua_Integer at = end; at > place; --at) {
        lua_geti(lua, 1, at - 1);
        lua_seti(lua, 1, at);
    }
    lua_seti(lua, 1, place);
    return 0;
}

int removeItem(lua_State* lua) {
    const lua_Integer size = listLength(lua);
    lua_Integer place = luaL_optinteger(lua, 2, size);
    luaL_argcheck(lua, place == size || (place >= 1 && place <= size + 1), 2, "position out of bounds");
    spendOnRange(lua, place, size, 2);
    lua_geti(lua, 1, place);
    for (; place < size; ++place) {
        lua_geti(lua, 1, place + 1);
        lua_seti(lua, 1, place);
    }
    lua_pushnil(lua);
    lua_seti(lua, 1, place);
    return 1;
}

/// For a function whose last two arguments are a range, which is the whole list unless they are given.
template <int lastArgument, std::uint64_t unitsEach>
int overRange(lua_State* lua) {
    lua_settop(lua, lastArgument);
    if (lua_isnil(lua, lastArgument)) {
        lua_pushinteger(lua, listLength(lua));
        lua_replace(lua, lastArgument);
    }
    spendOnRange(lua, luaL_optinteger(lua, lastArgument - 1, 1), luaL_checkinteger(lua, lastArgument), unitsEach);
    return callOriginal(lua);
}

int moveItems(lua_State* lua) {
    spendOnRange(lua, luaL_checkinteger(lua, 2), luaL_checkinteger(lua, 3), 3);
    return callOriginal(lua);
}

/// A merge sort, which keeps equal items in order and ends whatever the comparison says.
int sortItems(lua_State* lua) {
    constexpr int copies = 3;
    const lua_Integer size = listLength(lua);
    lua_settop(lua, 2);
    const bool hasOrder = !lua_isnil(lua, 2);
    if (hasOrder) {
        luaL_checktype(lua, 2, LUA_TFUNCTION);
    }
    spendOnRange(lua, 0, size, 8);
    lua_createtable(lua, static_cast<int>(size), 0);
    std::vector<lua_Integer> order;
    for (lua_Integer place = 1; place <= size; ++place) {
        order.push_back(place);
        lua_geti(lua, 1, place);
        lua_rawseti(lua, copies, place);
    }
    const auto isLess = [&](lua_Integer one, lua_Integer other) {
        Sandbox::of(lua).meter().spendInstructions(4);
        lua_settop(lua, copies);
        lua_pushvalue(lua, 2);
        lua_rawgeti(lua, copies, one);
        lua_rawgeti(lua, copies, other);
        if (!hasOrder) {
            return lua_compare(lua, -2, -1, LUA_OPLT) != 0;
        }
        lua_call(lua, 2, 1);
        return lua_toboolean(lua, -1) != 0;
    };
    std::vector<lua_Integer> merged(size);
    for (lua_Integer width = 1; width < size; width *= 2) {
        const auto at = [&](lua_Integer place) { return order.begin() + std::min(place, size); };
        for (lua_Integer first = 0; first < size; first += 2 * width) {
            std::merge(at(first), at(first + width), at(first + width), at(first + (2 * width)), merged.begin() + first,
                       isLess);
        }
        order.swap(merged);
    }
    for (lua_Integer place = 0; place < size; ++place) {
        lua_rawgeti(lua, copies, order[place]);
        lua_seti(lua, 1, place + 1);
    }
    return 0;
}

} // namespace

void amendTables(lua_State* lua) {
    setFunctions(lua, {{.name = "insert", .func = guarded<insertItem>},
                       {.name = "remove", .func = guarded<removeItem>},
                       {.name = "sort", .func = guarded<sortItems>}});
    wrapFunctions(lua, {{.name = "concat", .func = guarded<overRange<4, 16>>},
                        {.name = "unpack", .func = guarded<overRange<3, 2>>},
                        {.name = "move", .func = guarded<moveItems>}});
}

} // namespace lightcone::script
