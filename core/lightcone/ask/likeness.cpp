#include <lightcone/ask/likeness.h>
#include <lightcone/query/letters.h>

#include <unordered_map>

namespace lightcone::ask {
namespace {

bool isOfWord(char letter) {
    return isDigit(letter) || (smallLetter(letter) >= 'a' && smallLetter(letter) <= 'z');
}

bool isHexadecimal(std::string_view word) {
    return std::ranges::all_of(word, [](char letter) { return isDigit(letter) || smallLetter(letter) <= 'f'; });
}

/// A sign, a decimal, a time, a UUID or a list of numbers makes one blank.
void addBlank(std::string& text) {
    if (text.ends_with('-') && (text.size() == 1 || !isOfWord(text[text.size() - 2]))) {
        text.pop_back();
    }
    for (const std::string_view joint : {"#", "#.", "#:", "#,", "#, "}) {
        if (text.ends_with(joint)) {
            text.resize(text.size() - joint.size());
            break;
        }
    }
    text += '#';
}

void addWord(std::string& text, std::string_view word) {
    constexpr std::size_t uuidPart = 4;
    const std::string_view stem(word.begin(), std::ranges::find_if(word, isDigit));
    const bool isOfUuid = word.size() == uuidPart && text.ends_with("#-") && isHexadecimal(word);
    if (stem == word && !isOfUuid) {
        text += word;
        return;
    }
    if (stem.size() > 1 && !isHexadecimal(stem) && std::ranges::all_of(word.substr(stem.size()), isDigit)) {
        text += stem;
    }
    addBlank(text);
}

/// Wherever it stands as a word of its own.
void blankKey(std::string& words, std::string_view key) {
    if (key.empty() || key == words) {
        return;
    }
    std::string rest;
    std::size_t copied = 0;
    for (std::size_t at = words.find(key); at != std::string::npos; at = words.find(key, at + key.size())) {
        if ((at == 0 || !isOfWord(words[at - 1])) && !isOfWord(words[at + key.size()])) {
            rest.append(words, copied, at - copied) += '#';
            copied = at + key.size();
        }
    }
    words = rest.append(words, copied);
}

std::set<std::string, std::less<>> variedNames(const Table<Likeness::Kind, std::string_view>& labels) {
    constexpr std::size_t few = 8;
    std::unordered_map<std::string_view, std::set<std::string_view>> seen;
    std::set<std::string, std::less<>> varied;
    for (std::string_view words : labels) {
        for (auto field = takeLabelField(words); field; field = takeLabelField(words)) {
            std::set<std::string_view>& values = seen[field->name];
            if (values.size() < few) {
                values.insert(field->value);
            } else if (!values.contains(field->value)) {
                varied.emplace(field->name);
            }
        }
    }
    return varied;
}

} // namespace

std::string blanked(std::string_view label) {
    std::string text;
    while (!label.empty()) {
        const std::string_view word(label.begin(), std::ranges::find_if_not(label, isOfWord));
        if (word.empty()) {
            text += label.front();
        } else {
            addWord(text, word);
        }
        label.remove_prefix(std::max<std::size_t>(word.size(), 1));
    }
    return text;
}

std::string wordsOf(const Execution& execution, EventId event, std::string_view language) {
    const Trace& trace = execution.trace();
    std::string words(trace.label(event, language));
    if (!words.empty()) {
        return words;
    }
    for (const Operation& operation : trace.operations(event)) {
        words += (words.empty() ? "" : " ") + operation.name;
    }
    for (const auto messages : {execution.order().sends(event), execution.order().receives(event)}) {
        if (words.empty() && !messages.empty()) {
            words = trace.label(messages.front(), language);
        }
    }
    return words;
}

Likeness::Likeness(const Execution& execution, const EventSet& events, const Keys& keys, std::string_view language)
    : kinds_(execution.trace().eventIdLimit()) {
    const std::vector<EventId> all = events.events();
    // Most labels are alike after the first blanking, so the second is done once for each that is left.
    std::unordered_map<std::string, Kind> drafts;
    Table<Kind, std::string_view> drafted;
    for (const EventId event : all) {
        std::string words = wordsOf(execution, event, language);
        if (const Keys::Key key = keys.of(event)) {
            blankKey(words, keys.value(key));
        }
        const auto [draft, isNew] = drafts.try_emplace(blanked(words), drafts.size());
        kinds_[event] = draft->second;
        if (isNew) {
            drafted.append(draft->first);
        }
    }
    varied_ = variedNames(drafted);
    std::unordered_map<std::string, Kind> known;
    Table<Kind, Kind> finals;
    for (const std::string_view draft : drafted) {
        const auto [kind, isNew] = known.try_emplace(withoutVaried(draft), known.size());
        finals.append(isNew ? words_.append(kind->first) : kind->second);
    }
    for (const EventId event : all) {
        kinds_[event] = finals[kinds_[event]];
    }
}

Likeness::Kind Likeness::find(std::string_view words) const {
    const auto found = std::ranges::find(words_, withoutVaried(blanked(words)));
    return found == words_.end() ? Kind() : Kind(found - words_.begin());
}

std::string Likeness::withoutVaried(std::string_view words) const {
    std::string kept;
    std::string_view rest = words;
    for (auto field = takeLabelField(rest); field; field = takeLabelField(rest)) {
        if (varied_.contains(field->name)) {
            const auto start = static_cast<std::size_t>(field->value.data() - words.data());
            kept.append(words.substr(0, start)) += '#';
            words.remove_prefix(start + field->value.size());
        }
    }
    return kept.append(words);
}

} // namespace lightcone::ask
