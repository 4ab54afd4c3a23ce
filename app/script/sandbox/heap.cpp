#include "script/sandbox/heap.h"

#include <algorithm>
#include <cstring>
#include <lua.hpp>

namespace lightcone::script {
namespace {

constexpr std::size_t upvalueTag = LUA_NUMTYPES;
constexpr std::size_t stringHeader = 32;
constexpr std::size_t blockAlignment = 8;

void extendSpans(std::vector<Heap::Span>& spans, Heap::Span next, std::size_t widestGap) {
    if (!spans.empty() && next.start <= spans.back().start + spans.back().size + widestGap) {
        spans.back().size = next.start + next.size - spans.back().start;
    } else {
        spans.push_back(next);
    }
}

} // namespace

void* Heap::allocate(void* heap, void* block, std::size_t oldSize, std::size_t size) {
    Heap& self = *static_cast<Heap*>(heap);
    if (block == nullptr) {
        return size > 0 ? self.take(size, oldSize) : nullptr;
    }
    void* moved = size > 0 ? block : nullptr;
    if (size > oldSize) {
        moved = self.take(size, 0);
        if (moved == nullptr) {
            return nullptr;
        }
        std::memcpy(moved, block, oldSize);
    }
    if (self.isListing_) {
        self.blocks_[self.blockAt(static_cast<char*>(block) - self.bytes_.get())].span.size = moved == block ? size : 0;
    }
    return moved;
}

char* Heap::take(std::size_t size, std::size_t tag) {
    const bool isString = tag == LUA_TSTRING;
    if (size + blockAlignment > capacity - used_ || (isString && size > longestString + stringHeader)) {
        isExhausted_ = true;
        return nullptr;
    }
    longestString_ = std::max(longestString_, isString ? size : 0);
    stringsMade_ += isString ? 1 : 0;
    if (isListing_) {
        blocks_.push_back({.span = {.start = used_, .size = size}, .tag = tag});
    }
    char* block = bytes_.get() + used_;
    // A gap follows a part, so that a pointer to its end is not taken for one to the next block.
    used_ += (size + blockAlignment - (tag == 0 ? 0 : 1)) / blockAlignment * blockAlignment;
    return block;
}

std::size_t Heap::blockAt(std::size_t start) const {
    const auto found =
        std::ranges::lower_bound(blocks_, start, {}, [](const Block& block) { return block.span.start; });
    return found != blocks_.end() && found->span.start == start ? found - blocks_.begin() : blocks_.size();
}

std::vector<bool> Heap::variableBlocks() const {
    std::vector<bool> isVariable(blocks_.size());
    for (std::size_t index = 0; index < blocks_.size(); ++index) {
        const auto [span, tag] = blocks_[index];
        if (tag == LUA_TTABLE || tag == upvalueTag) {
            isVariable[index] = true;
        }
        // A table's entries are in the parts that it points to, whatever its layout.
        for (std::size_t at = 0; tag == LUA_TTABLE && at + sizeof(void*) <= span.size; at += sizeof(void*)) {
            std::uintptr_t word = 0;
            std::memcpy(&word, bytes_.get() + span.start + at, sizeof word);
            const std::size_t start = word - reinterpret_cast<std::uintptr_t>(bytes_.get());
            const std::size_t part = start < used_ ? blockAt(start) : blocks_.size();
            if (part < blocks_.size() && blocks_[part].tag == 0) {
                isVariable[part] = true;
            }
        }
    }
    return isVariable;
}

Heap::Image Heap::save() const {
    constexpr std::size_t cheaperToCopy = 256;
    Image image{.bytes = std::string(bytes_.get(), used_), .longestString = longestString_};
    image.blocks.reserve(blocks_.size());
    const std::vector<bool> isVariable = variableBlocks();
    for (std::size_t index = 0; index < blocks_.size(); ++index) {
        if (const Span span = blocks_[index].span; span.size > 0) {
            image.blocks.push_back(blocks_[index]);
            image.liveSize += span.size;
            extendSpans(image.live, span, cheaperToCopy);
            if (isVariable[index]) {
                extendSpans(image.variables, span, blockAlignment);
            }
        }
    }
    return image;
}

void Heap::restore(const Image& image, Blocks blocks) {
    for (const auto [start, size] : image.live) {
        std::memcpy(bytes_.get() + start, image.bytes.data() + start, size);
    }
    used_ = image.bytes.size();
    longestString_ = image.longestString;
    isExhausted_ = false;
    isListing_ = blocks == Blocks::Listed;
    if (isListing_) {
        blocks_ = image.blocks;
    }
}

bool Heap::hasVariablesOf(const Image& image) const {
    return std::ranges::all_of(image.variables, [&](Span span) {
        return std::memcmp(bytes_.get() + span.start, image.bytes.data() + span.start, span.size) == 0;
    });
}

} // namespace lightcone::script
