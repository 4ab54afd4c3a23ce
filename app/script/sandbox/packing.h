#pragma once

#include "script/data_format.h"

#include <QString>

#include <lua.hpp>
#include <vector>

namespace lightcone::script {

/// Turns tables into the bytes of `data_format.h`, and back.
class Packer {
public:
    static constexpr std::size_t mostBytes = 256 << 10;
    static constexpr std::size_t deepest = 50;

    explicit Packer(lua_State* lua) : lua_(lua) {}

    /// Refuses anything but a table of plain data, which it calls `name`.
    std::string pack(int index, const char* name);
    /// Pushes a new table.
    void unpack(std::string_view bytes);

private:
    struct Entry {
        Atom key;
        Atom value;
    };

    /// A table that is being packed, and is on Lua's stack. Its entries are the last in `entries_`.
    struct Level {
        const void* table = nullptr;
        std::size_t first = 0;
        std::size_t firstKeyed = 0;
        std::size_t next = 0;
    };

    void openTable();
    void packNext();
    [[nodiscard]] QString path() const;

    lua_State* lua_;
    const char* name_ = nullptr;
    // These keep their room from one call to the next.
    std::string bytes_;
    std::vector<Entry> entries_;
    std::vector<Level> levels_;
    std::vector<TableCursor> cursors_;
};

} // namespace lightcone::script
