#include <lightcone/trace/records.h>

#include <algorithm>

namespace lightcone {
namespace {

void packNumber(char*& bytes, Count number) {
    for (; number >= 0x80; number >>= 7U) {
        *bytes++ = static_cast<char>(number | 0x80U);
    }
    *bytes++ = static_cast<char>(number);
}

Count unpackNumber(const char*& bytes) {
    Count number = 0;
    for (unsigned shift = 0;; shift += 7) {
        const auto byte = static_cast<unsigned char>(*bytes++);
        number |= Count{byte & 0x7FU} << shift;
        if (byte < 0x80) {
            return number;
        }
    }
}

} // namespace

void Records::add(EventId event, std::span<const Entry> clock, std::size_t line) {
    const std::size_t usualBlock = std::size_t{1} << std::min<std::size_t>(12 + blocks_.size(), 20);
    const std::size_t longest = 10 + (12 * clock.size());
    if (room_.bytes.size() < longest) {
        room_.bytes = *blocks_.emplace_back(std::make_shared<std::string>(std::max(usualBlock, longest), '\0'));
    }
    char* bytes = room_.bytes.data();
    clocks_.resize(event.index());
    clocks_.append(bytes);
    packNumber(bytes, clock.size());
    for (const auto [host, count] : clock) {
        packNumber(bytes, host.index());
        packNumber(bytes, count);
    }
    room_.bytes = room_.bytes.subspan(static_cast<std::size_t>(bytes - room_.bytes.data()));
    lines_.resize(event.index());
    lines_.append(static_cast<std::uint32_t>(line));
    ++size_;
}

void Records::readClock(EventId event, std::vector<Entry>& entries) const {
    const char* bytes = clocks_[event];
    entries.resize(unpackNumber(bytes));
    for (Entry& entry : entries) {
        entry.host = ProcessId(unpackNumber(bytes));
        entry.count = unpackNumber(bytes);
    }
}

void Records::addField(EventId event, Field field) {
    if (event.index() + 1 < fieldStarts_.size()) {
        std::string& packed = lateFields_.try_emplace(event, packedFields(event)).first->second;
        packed.append(field.name).append(1, '\0').append(field.value).append(1, '\0');
        return;
    }
    fieldStarts_.resize(event.index() + 1, fields_.size());
    fields_.append(field.name).append(1, '\0').append(field.value).append(1, '\0');
}

void Records::addFieldsOf(const Records& other) {
    const std::size_t first = clocks_.size() - other.clocks_.size();
    if (other.hasFields()) {
        fieldStarts_.resize(first, fields_.size());
    }
    for (const std::size_t start : other.fieldStarts_) {
        fieldStarts_.push_back(fields_.size() + start);
    }
    fields_ += other.fields_;
    for (const auto& [event, field] : other.lateFields_) {
        lateFields_.emplace(EventId(first + event.index()), field);
    }
}

std::string_view Records::packedFields(EventId event) const {
    if (const auto late = lateFields_.find(event); late != lateFields_.end()) {
        return late->second;
    }
    const auto startOf = [this](std::size_t index) {
        return index < fieldStarts_.size() ? fieldStarts_[index] : fields_.size();
    };
    const std::size_t start = startOf(event.index());
    return std::string_view(fields_).substr(start, startOf(event.index() + 1) - start);
}

Records::Field Records::takeField(std::string_view& packed) {
    const auto take = [&packed] {
        const std::string_view words = packed.substr(0, packed.find('\0'));
        packed.remove_prefix(words.size() + 1);
        return words;
    };
    const std::string_view name = take();
    return {.name = name, .value = take()};
}

std::vector<Records::Field> Records::fields(EventId event) const {
    std::vector<Field> found;
    for (std::string_view packed = packedFields(event); !packed.empty();) {
        found.push_back(takeField(packed));
    }
    return found;
}

Records::Position Records::position(EventId event) const {
    const auto next = std::ranges::upper_bound(files_, event.index(), {}, &File::firstEvent);
    return has(event) && next != files_.begin() ? Position{.file = std::prev(next)->name, .line = lines_[event]}
                                                : Position{};
}

std::size_t Records::bytes() const {
    std::size_t total = fields_.size() + (12 * clocks_.size()) + (8 * fieldStarts_.size());
    for (const auto& block : blocks_) {
        total += block->size();
    }
    return total;
}

} // namespace lightcone
