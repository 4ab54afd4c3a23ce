#include "import/log/messages/mentions.h"

#include "base/strings.h"
#include "import/line_reader.h"

namespace lightcone {
namespace {

std::string joinedWords(std::span<const LabelWord> words, std::size_t most) {
    std::string text;
    for (const LabelWord& word : words.first(std::min(words.size(), most))) {
        text.append(text.empty() ? "" : " ").append(word.text);
    }
    return text;
}

std::string firstOfShape(std::span<const LabelWord> words, LabelWord::Shape shape) {
    const auto word = std::ranges::find(words, shape, &LabelWord::shape);
    return word != words.end() ? std::string(word->text) : std::string();
}

std::string valueOfField(const Records& records, EventId record, std::string_view name) {
    const std::vector<Records::Field> fields = records.fields(record);
    const auto field = std::ranges::find(fields, name, &Records::Field::name);
    return field != fields.end() ? std::string(trimmed(field->value)) : std::string();
}

std::string messageNameIn(const LogDraft& draft, EventId record, const MessageSentence& sentence,
                          const Naming& naming) {
    using enum Naming::Place;
    const std::span<const LabelWord> words = sentence.words;
    switch (naming.place) {
    case Id:
        for (const LabelWord::Shape shape : {LabelWord::Shape::Id, LabelWord::Shape::Quoted}) {
            if (std::string name = firstOfShape(words, shape); !name.empty()) {
                return name;
            }
        }
        return joinedWords(words, words.size());
    case Quotation: return firstOfShape(words, LabelWord::Shape::Quoted);
    case AllWords: return joinedWords(words, words.size());
    case TwoWords: return joinedWords(words, 2);
    case FirstWord: return joinedWords(words, 1);
    case LastWord: return words.empty() ? std::string() : std::string(words.back().text);
    case Number: return firstOfShape(words, LabelWord::Shape::Number);
    case Field: return valueOfField(*draft.records, record, naming.field);
    case Stamp:
        return sentence.verb == Verb::Send ? std::to_string(draft.counters[record]) : std::string(sentence.number);
    case Groups:
    case Nowhere: break;
    }
    return {};
}

} // namespace

Mentions::Mentions(const LogDraft& draft, std::span<const EventId> records, const Naming& naming) {
    SentenceReader reader(draft);
    indices_.reserve(std::ssize(records) / 2);
    for (const EventId record : records) {
        const MessageSentence& sentence = reader.read(record);
        if (naming.place == Naming::Place::Groups) {
            addGroups(*draft.records, record, sentence);
        } else if (sentence.verb != Verb::Other) {
            add(record, sentence, sentence.verb, messageNameIn(draft, record, sentence, naming));
        }
    }
}

void Mentions::addGroups(const Records& records, EventId record, const MessageSentence& sentence) {
    const Verb taking = sentence.verb == Verb::Deliver ? Verb::Deliver : Verb::Receive;
    for (const auto& [group, verb] : {std::pair("receive", taking), std::pair("send", Verb::Send)}) {
        if (const std::string name = valueOfField(records, record, group); !name.empty()) {
            add(record, sentence, verb, name);
        }
    }
}

void Mentions::add(EventId record, const MessageSentence& sentence, Verb verb, std::string_view name) {
    const bool isAscii = std::ranges::all_of(name, [](char byte) { return static_cast<signed char>(byte) >= 0; });
    const std::string_view kept = names_.emplace_back(isAscii ? std::string(name) : normalName(fromUtf8(name)));
    std::uint32_t& index = indices_[kept];
    if (index == 0 && !kept.empty()) {
        index = static_cast<std::uint32_t>(names_.size() - 1);
    } else {
        names_.pop_back();
    }
    (verb == Verb::Send ? sends_ : receives_)
        .push_back(
            {.record = record, .name = index, .peer = sentence.peer, .verb = verb, .isToMany = sentence.isToMany});
}

} // namespace lightcone
