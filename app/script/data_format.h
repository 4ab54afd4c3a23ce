#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

/// The bytes of a memory or of a message's body. An empty table has none, and any other is:
///
///     table = listed keyed value{listed} (value value){keyed}
///     value = tag, then a number, a string's length and bytes, or a table
///
/// Entries go in the order of `pairs`. Those at the front whose keys are 1, 2, 3... are `listed`, without their keys.
namespace lightcone::script {

enum class Tag : std::uint8_t { False, True, Integer, Float, String, Table };

/// A value of a script, which owns nothing.
struct Atom {
    /// In the order of `pairs`.
    enum class Type : std::uint8_t { Integer, Float, String, Boolean, Table, Function, Nil };

    Type type = Type::Nil;
    std::int64_t bits = 0; ///< A number, a truth or an address.
    std::string_view text;

    [[nodiscard]] double real() const { return std::bit_cast<double>(bits); }
    bool operator==(const Atom&) const = default;
};

inline void appendCount(std::string& bytes, std::uint64_t count) {
    for (; count >= 0x80; count >>= 7) {
        bytes.push_back(static_cast<char>(count | 0x80));
    }
    bytes.push_back(static_cast<char>(count));
}

/// Of a table, only the tag.
inline void appendAtom(std::string& bytes, const Atom& atom) {
    const auto start = [&](Tag tag) { bytes.push_back(static_cast<char>(tag)); };
    const auto bits = static_cast<std::uint64_t>(atom.bits);
    switch (atom.type) {
    case Atom::Type::Integer:
        start(Tag::Integer);
        appendCount(bytes, atom.bits < 0 ? ~(bits << 1) : bits << 1);
        break;
    case Atom::Type::Float:
        start(Tag::Float);
        appendCount(bytes, std::byteswap(bits));
        break;
    case Atom::Type::String:
        start(Tag::String);
        appendCount(bytes, atom.text.size());
        bytes.append(atom.text);
        break;
    case Atom::Type::Boolean: start(atom.bits != 0 ? Tag::True : Tag::False); break;
    default: start(Tag::Table); break;
    }
}

/// How much of a table is still to be read.
struct TableCursor {
    std::int64_t listed = 0;
    std::int64_t keyed = 0;
    std::int64_t done = 0;

    [[nodiscard]] bool atEnd() const { return done == listed + keyed; }
};

/// Past the end of its bytes it reads zeros, which make no bytes an empty table.
class DataReader {
public:
    explicit DataReader(std::string_view bytes) : rest_(bytes) {}

    TableCursor table() {
        const auto listed = static_cast<std::int64_t>(count());
        return {.listed = listed, .keyed = static_cast<std::int64_t>(count())};
    }

    Atom key(TableCursor& table) {
        ++table.done;
        return table.done <= table.listed ? Atom{.type = Atom::Type::Integer, .bits = table.done} : value();
    }

    /// If it is a table, `table()` comes next.
    Atom value() {
        const auto tag = static_cast<Tag>(byte());
        switch (tag) {
        case Tag::Integer: {
            const std::uint64_t folded = count();
            return {.type = Atom::Type::Integer,
                    .bits = static_cast<std::int64_t>((folded & 1) != 0 ? ~(folded >> 1) : folded >> 1)};
        }
        case Tag::Float: return {.type = Atom::Type::Float, .bits = static_cast<std::int64_t>(std::byteswap(count()))};
        case Tag::String: {
            const std::uint64_t size = count();
            const std::string_view text = rest_.substr(0, size);
            rest_.remove_prefix(text.size());
            return {.type = Atom::Type::String, .text = text};
        }
        case Tag::Table: return {.type = Atom::Type::Table};
        default: return {.type = Atom::Type::Boolean, .bits = tag == Tag::True ? 1 : 0};
        }
    }

private:
    std::uint8_t byte() {
        if (rest_.empty()) {
            return 0;
        }
        const auto first = static_cast<std::uint8_t>(rest_.front());
        rest_.remove_prefix(1);
        return first;
    }

    std::uint64_t count() {
        std::uint64_t sum = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            const std::uint64_t part = byte();
            sum |= (part & 0x7F) << shift;
            if (part < 0x80) {
                break;
            }
        }
        return sum;
    }

    std::string_view rest_;
};

} // namespace lightcone::script
