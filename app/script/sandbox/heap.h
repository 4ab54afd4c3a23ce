#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace lightcone::script {

/// All the memory of one Lua state. Nothing in it is ever reused or collected: it is put back as it was instead, so
/// that no call can leave anything for the next.
class Heap {
public:
    static constexpr std::size_t capacity = 64 << 20;
    static constexpr std::size_t longestString = 1 << 20;

    struct Span {
        std::size_t start = 0;
        std::size_t size = 0;
    };

    struct Block {
        Span span;       ///< Of no size once it is freed.
        std::size_t tag; ///< The type of Lua's object, or 0 if it is part of one.
    };

    struct Image {
        std::string bytes;
        std::vector<Block> blocks; ///< Ascending.
        std::vector<Span> live;
        std::vector<Span> variables; ///< The tables and upvalues, which are all that a script can change.
        std::size_t liveSize = 0;
        std::size_t longestString = 0;
    };

    /// Only a heap that lists its blocks can be saved.
    enum class Blocks : std::uint8_t { Listed, Unlisted };

    /// A `lua_Alloc`.
    static void* allocate(void* heap, void* block, std::size_t oldSize, std::size_t size);

    [[nodiscard]] Image save() const;
    void restore(const Image& image, Blocks blocks);
    /// If so, every table and upvalue is as it was. If not, it may still be.
    [[nodiscard]] bool hasVariablesOf(const Image& image) const;

    [[nodiscard]] std::size_t used() const { return used_; }
    [[nodiscard]] std::size_t longestStringMade() const { return longestString_; }
    /// It only ever rises.
    [[nodiscard]] std::uint64_t stringsMade() const { return stringsMade_; }
    [[nodiscard]] bool isExhausted() const { return isExhausted_; }

private:
    struct Release {
        void operator()(char* bytes) const { ::operator delete(bytes); }
    };

    char* take(std::size_t size, std::size_t tag);
    /// Past the last if none starts there.
    [[nodiscard]] std::size_t blockAt(std::size_t start) const;
    [[nodiscard]] std::vector<bool> variableBlocks() const;

    /// The system provides each page only when it is first used.
    std::unique_ptr<char, Release> bytes_{static_cast<char*>(::operator new(capacity))};
    std::vector<Block> blocks_;
    std::size_t used_ = 0;
    std::size_t longestString_ = 0;
    std::uint64_t stringsMade_ = 0;
    bool isListing_ = true;
    bool isExhausted_ = false;
};

} // namespace lightcone::script
