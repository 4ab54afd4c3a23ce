#pragma once

#include "script/data_format.h"

#include <QString>

#include <lua.hpp>
#include <optional>
#include <unordered_map>
#include <vector>

namespace lightcone::script {

/// Every variable that a script can reach, with its value: the entries and metatables of tables, and upvalues.
class Inventory {
public:
    Inventory() = default;
    /// It leaves out `state` and `disk`.
    explicit Inventory(lua_State* lua);

    /// The name of a variable that has another value in the later one.
    [[nodiscard]] std::optional<QString> changeIn(const Inventory& later) const;

private:
    struct Variable {
        const void* holder = nullptr; ///< A table or an upvalue.
        Atom key;                     ///< Nil for a metatable, and the name of an upvalue.
        Atom value;

        bool operator==(const Variable&) const = default;
    };

    static bool precedes(const Variable& one, const Variable& other);
    /// The value is on top of the stack, and stays there if it has yet to be looked into.
    void note(lua_State* lua, const void* holder, const Atom& key);
    void noteEntries(lua_State* lua, int table);
    void noteUpvalues(lua_State* lua, int function);
    [[nodiscard]] std::vector<Variable> sharedWith(const Inventory& other) const;
    [[nodiscard]] QString nameOf(Variable variable) const;

    std::vector<Variable> variables_;
    /// The variable by which each holder or function was first reached. The globals and upvalues have none.
    std::unordered_map<const void*, std::optional<std::size_t>> origins_;
};

} // namespace lightcone::script
