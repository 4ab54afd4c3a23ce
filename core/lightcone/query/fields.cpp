#include <lightcone/query/fields.h>
#include <lightcone/query/letters.h>

#include <array>
#include <unordered_map>

namespace lightcone {
namespace {

enum class LabelLetter : std::uint8_t { OfName, Other, Opening, Closing, Separator };

/// A table, since a query reads every letter of a million labels.
constexpr auto labelLetters = [] {
    std::array<LabelLetter, 256> kinds{};
    std::fill_n(kinds.begin(), 128, LabelLetter::Other);
    const auto mark = [&](std::string_view letters, LabelLetter kind) {
        for (const char letter : letters) {
            kinds.at(static_cast<unsigned char>(letter)) = kind;
        }
    };
    mark("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.-", LabelLetter::OfName);
    mark("([{", LabelLetter::Opening);
    mark(")]}", LabelLetter::Closing);
    mark(" \t\r\n,;", LabelLetter::Separator);
    return kinds;
}();

LabelLetter kindInLabel(char letter) {
    return labelLetters.at(static_cast<unsigned char>(letter));
}

std::string_view takeLabelValue(std::string_view& text) {
    const bool opensQuote = text.starts_with('"') || text.starts_with('\'');
    const std::size_t quoteEnd = opensQuote ? text.find(text.front(), 1) : std::string_view::npos;
    if (quoteEnd != std::string_view::npos) {
        const std::string_view value = text.substr(1, quoteEnd - 1);
        text.remove_prefix(quoteEnd + 1);
        return value;
    }
    // A value runs to a separator outside its own brackets, or to a bracket that it did not open.
    std::size_t end = 0;
    for (int depth = 0; end < text.size(); ++end) {
        const LabelLetter kind = kindInLabel(text[end]);
        if (kind <= LabelLetter::Other) {
            continue;
        }
        depth += kind == LabelLetter::Opening ? 1 : 0;
        depth -= kind == LabelLetter::Closing ? 1 : 0;
        if (depth < 0 || (depth == 0 && kind == LabelLetter::Separator)) {
            break;
        }
    }
    const std::string_view value = text.substr(0, end);
    text.remove_prefix(end);
    return value;
}

} // namespace

std::optional<Records::Field> takeLabelField(std::string_view& label) {
    for (std::size_t sign = label.find('='); sign != std::string_view::npos; sign = label.find('=')) {
        std::size_t start = sign;
        while (start > 0 && kindInLabel(label[start - 1]) == LabelLetter::OfName) {
            --start;
        }
        const std::string_view name = label.substr(start, sign - start);
        label.remove_prefix(sign + 1);
        if (!name.empty() && !label.starts_with('=') && !label.starts_with('>')) {
            return Records::Field{.name = name, .value = takeLabelValue(label)};
        }
    }
    label = {};
    return std::nullopt;
}

FieldColumn::FieldColumn(const Trace& trace, std::string_view name, std::string_view language)
    : trace_(&trace), name_(name), language_(language) {
    if (equalInAnyCase(name, "process")) {
        source_ = Source::Process;
    } else if (equalInAnyCase(name, "label")) {
        source_ = Source::Label;
    }
}

std::optional<std::string_view> FieldColumn::operator[](EventId event) const {
    if (source_ == Source::Process) {
        return trace_->process(trace_->processOf(event)).name;
    }
    if (source_ == Source::Label) {
        return trace_->label(event, language_);
    }
    for (std::string_view packed = trace_->records().packedFields(event); !packed.empty();) {
        const auto [name, value] = Records::takeField(packed);
        if (equalInAnyCase(name, name_)) {
            return value;
        }
    }
    for (std::string_view label = trace_->label(event, language_); !label.empty();) {
        const std::optional<Records::Field> field = takeLabelField(label);
        if (field && equalInAnyCase(field->name, name_)) {
            return field->value;
        }
    }
    return std::nullopt;
}

Keys::Keys(const FieldColumn& field, const EventSet& events) : values_(0) {
    Table<EventId, Key>& keys = keys_.emplace();
    std::unordered_map<std::string_view, Key> known;
    for (const EventId event : events.events()) {
        if (const std::optional<std::string_view> value = field[event]) {
            Key& key = known[*value];
            key = key ? key : values_.append(std::string(*value));
            keys.resize(event.index());
            keys.append(key);
        }
    }
}

Keys::Key Keys::of(EventId event) const {
    if (!keys_) {
        return Key(0);
    }
    return keys_->covers(event) ? (*keys_)[event] : Key();
}

} // namespace lightcone
