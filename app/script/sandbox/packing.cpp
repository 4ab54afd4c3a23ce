#include "script/sandbox/packing.h"

#include "script/data_rows.h"
#include "script/sandbox/atoms.h"
#include "script/sandbox/sandbox.h"
#include "script/script_faults.h"

#include <algorithm>
#include <span>
#include <utility>

namespace lightcone::script {
namespace {

constexpr std::uint64_t unitsAnEntry = 6;
constexpr std::uint64_t unitsATable = 8;

} // namespace

std::string Packer::pack(int index, const char* name) {
    if (!lua_istable(lua_, index)) {
        refuse(faults::WrongSetting{.name = name, .example = "{term = 1}"});
    }
    name_ = name;
    bytes_.clear();
    entries_.clear();
    levels_.clear();
    lua_pushvalue(lua_, index);
    openTable();
    if (entries_.empty()) {
        bytes_.clear();
    }
    while (!levels_.empty()) {
        packNext();
        if (bytes_.size() > mostBytes || levels_.size() > deepest) {
            refuse(faults::DataTooLarge{.name = name, .kibibytes = mostBytes >> 10, .depth = deepest});
        }
    }
    spend(lua_, bytes_.size() / Meter::bytesAUnit);
    return bytes_;
}

void Packer::openTable() {
    const void* table = lua_topointer(lua_, -1);
    luaL_checkstack(lua_, 4, nullptr);
    if (std::ranges::find(levels_, table, &Level::table) != levels_.end()) {
        refuse(faults::HoldsItself{.path = path()});
    }
    if (lua_getmetatable(lua_, -1) != 0) {
        refuse(faults::NotPlainData{.path = path()});
    }
    const std::size_t first = entries_.size();
    for (lua_pushnil(lua_); lua_next(lua_, -2) != 0; lua_pop(lua_, 1)) {
        entries_.push_back({.key = atomAt(lua_, -2), .value = atomAt(lua_, -1)});
        if (entries_.back().key.type >= Atom::Type::Table) {
            refuse(faults::NotPlainData{.path = path()});
        }
    }
    const std::span entries = std::span(entries_).subspan(first);
    spend(lua_, unitsATable + (unitsAnEntry * entries.size()));
    const auto byKey = [](const Entry& one, const Entry& other) { return comesBefore(one.key, other.key); };
    const auto countListed = [&] {
        std::size_t count = 0;
        while (count < entries.size() && entries[count].key.type == Atom::Type::Integer &&
               std::cmp_equal(entries[count].key.bits, count + 1)) {
            ++count;
        }
        return count;
    };
    std::size_t listed = countListed();
    if (listed < entries.size()) {
        std::ranges::sort(entries, byKey);
        listed = countListed();
        spend(lua_, (entries.size() - listed) * std::bit_width(entries.size()));
    }
    appendCount(bytes_, listed);
    appendCount(bytes_, entries.size() - listed);
    levels_.push_back({.table = table, .first = first, .firstKeyed = first + listed, .next = first});
}

void Packer::packNext() {
    Level& level = levels_.back();
    if (level.next == entries_.size()) {
        entries_.resize(level.first);
        levels_.pop_back();
        lua_pop(lua_, 1);
        return;
    }
    const auto& [key, value] = entries_[level.next];
    if (level.next >= level.firstKeyed) {
        appendAtom(bytes_, key);
    }
    ++level.next;
    if (value.type == Atom::Type::Function) {
        refuse(faults::NotPlainData{.path = path()});
    }
    appendAtom(bytes_, value);
    if (value.type == Atom::Type::Table) {
        pushAtom(lua_, key);
        lua_rawget(lua_, -2);
        openTable();
    }
}

QString Packer::path() const {
    constexpr qsizetype longest = 200;
    QString path = name_;
    for (const Level& level : levels_) {
        path = pathTo(path, entries_[level.next - 1].key).left(longest);
    }
    return path;
}

void Packer::unpack(std::string_view bytes) {
    DataReader reader(bytes);
    const auto open = [&] {
        const TableCursor& table = cursors_.emplace_back(reader.table());
        luaL_checkstack(lua_, 4, nullptr);
        spend(lua_, unitsATable + (unitsAnEntry * (table.listed + table.keyed)));
        lua_createtable(lua_, static_cast<int>(table.listed), static_cast<int>(table.keyed));
    };
    cursors_.clear();
    open();
    while (cursors_.size() > 1 || !cursors_.back().atEnd()) {
        if (cursors_.back().atEnd()) {
            cursors_.pop_back();
        } else {
            pushAtom(lua_, reader.key(cursors_.back()));
            const Atom value = reader.value();
            if (value.type == Atom::Type::Table) {
                open();
                continue;
            }
            pushAtom(lua_, value);
        }
        lua_rawset(lua_, -3);
    }
}

} // namespace lightcone::script
