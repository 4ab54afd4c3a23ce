#include "script/sandbox/inventory.h"

#include "script/data_rows.h"
#include "script/sandbox/atoms.h"
#include "script/sandbox/sandbox.h"

#include <algorithm>

namespace lightcone::script {

Inventory::Inventory(lua_State* lua) {
    constexpr std::uint64_t unitsAVariable = 20;
    const int top = lua_gettop(lua);
    lua_pushglobaltable(lua);
    origins_.try_emplace(lua_topointer(lua, -1));
    // Lua's stack is the queue of what is still to be looked into.
    for (int index = top + 1; index <= lua_gettop(lua); ++index) {
        const std::size_t known = variables_.size();
        if (lua_istable(lua, index)) {
            noteEntries(lua, index);
        } else {
            noteUpvalues(lua, index);
        }
        spend(lua, unitsAVariable * (variables_.size() - known));
    }
    lua_settop(lua, top);
}

void Inventory::note(lua_State* lua, const void* holder, const Atom& key) {
    variables_.push_back({.holder = holder, .key = key, .value = atomAt(lua, -1)});
    const bool canHold = lua_istable(lua, -1) || (lua_isfunction(lua, -1) && lua_iscfunction(lua, -1) == 0);
    const bool isNew = canHold && origins_.try_emplace(lua_topointer(lua, -1), variables_.size() - 1).second;
    if (!isNew) {
        lua_pop(lua, 1);
    }
    luaL_checkstack(lua, 4, nullptr);
}

void Inventory::noteEntries(lua_State* lua, int table) {
    const void* holder = lua_topointer(lua, table);
    const bool isGlobals = !origins_.at(holder);
    if (lua_getmetatable(lua, table) != 0) {
        note(lua, holder, {});
    }
    lua_pushnil(lua);
    while (lua_next(lua, table) != 0) {
        const int key = lua_gettop(lua) - 1;
        const Atom name = atomAt(lua, key);
        if (isGlobals && (name.text == "state" || name.text == "disk")) {
            lua_pop(lua, 1);
            continue;
        }
        note(lua, holder, name);
        if (lua_gettop(lua) > key) {
            lua_insert(lua, key);
        }
    }
}

void Inventory::noteUpvalues(lua_State* lua, int function) {
    for (int number = 1; lua_upvalueid(lua, function, number) != nullptr; ++number) {
        const void* holder = lua_upvalueid(lua, function, number);
        const bool isNew = origins_.try_emplace(holder).second;
        if (isNew) {
            note(lua, holder, {.type = Atom::Type::String, .text = lua_getupvalue(lua, function, number)});
        }
    }
}

std::vector<Inventory::Variable> Inventory::sharedWith(const Inventory& other) const {
    std::vector<Variable> shared;
    std::ranges::copy_if(variables_, std::back_inserter(shared),
                         [&](const Variable& variable) { return other.origins_.contains(variable.holder); });
    std::ranges::sort(shared, precedes);
    return shared;
}

bool Inventory::precedes(const Variable& one, const Variable& other) {
    return one.holder != other.holder ? std::less<>()(one.holder, other.holder) : comesBefore(one.key, other.key);
}

std::optional<QString> Inventory::changeIn(const Inventory& later) const {
    const std::vector<Variable> before = sharedWith(later);
    const std::vector<Variable> after = later.sharedWith(*this);
    const auto [was, is] = std::ranges::mismatch(before, after);
    if (was == before.end() && is == after.end()) {
        return {};
    }
    return nameOf(is == after.end() || (was != before.end() && precedes(*was, *is)) ? *was : *is);
}

QString Inventory::nameOf(Variable variable) const {
    constexpr std::size_t mostKeys = 20;
    constexpr qsizetype longest = 200;
    std::vector<Atom> keys{variable.key};
    for (auto origin = origins_.at(variable.holder); origin && keys.size() < mostKeys;
         origin = origins_.at(variable.holder)) {
        variable = variables_[*origin];
        keys.insert(keys.begin(), variable.key);
    }
    QString name;
    for (const Atom& key : keys) {
        name = key.type == Atom::Type::Nil ? "getmetatable(" + name + ')' : pathTo(name, key).left(longest);
    }
    return name;
}

} // namespace lightcone::script
