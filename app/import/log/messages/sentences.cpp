#include "import/log/messages/sentences.h"

namespace lightcone {
namespace {

std::string_view endingNumber(std::string_view word) {
    return word.substr(word.find_last_not_of("0123456789") + 1);
}

bool pointsToPeer(WordRole role) {
    return role == WordRole::Pointer || role == WordRole::Agent;
}

} // namespace

SentenceReader::SentenceReader(const LogDraft& draft) : draft_(&draft) {
    names_.reserve(draft.trace.laneCount());
    for (const ProcessId host : draft.trace.processes()) {
        const std::string_view name = names_.emplace_back(draft.trace.process(host).name);
        byName_.insert(name, host);
        if (const std::string_view number = endingNumber(name); !number.empty()) {
            byNumber_.insert(number, byNumber_.contains(number) ? ProcessId() : host);
        }
    }
}

const MessageSentence& SentenceReader::read(EventId record) {
    sentence_.words.clear();
    sentence_ = {.words = std::move(sentence_.words)};
    listener_ = {};
    const ProcessId own = draft_->trace.processOf(record);
    readWords(draft_->trace.label(record, {}), own);
    if (draft_->records->hasFields()) {
        readFields(record, own);
    }
    sentence_.verb = listener_.verb();
    if (sentence_.verb == Verb::Send && sentence_.isToMany) {
        sentence_.peer = {};
    }
    return sentence_;
}

void SentenceReader::readWords(std::string_view text, ProcessId own) {
    WordScanner scanner(text);
    WordRole before = WordRole::Unknown;
    for (LabelWord word = scanner.next(); !word.text.empty(); word = scanner.next()) {
        listener_.hear(word.role);
        const bool isNumber = word.shape == LabelWord::Shape::Number;
        if (word.role == WordRole::Broadcast || word.role == WordRole::Everyone) {
            sentence_.isToMany = true;
        } else if (const ProcessId host = hostNamed(word, pointsToPeer(before))) {
            addPeer(host, own);
        } else if (word.role == WordRole::Unknown && word.shape != LabelWord::Shape::Time) {
            sentence_.number = isNumber && sentence_.number.empty() ? word.text : sentence_.number;
            if (isNumber && before == WordRole::Time) {
                continue; // So are the further entries of a vector.
            }
            sentence_.words.push_back(word);
        }
        before = word.role;
    }
}

void SentenceReader::readFields(EventId record, ProcessId own) {
    for (const auto& [name, value] : draft_->records->fields(record)) {
        if (pointsToPeer(roleOf(name))) {
            addPeer(hostNamed({.text = value, .shape = LabelWord::Shape::Id}, true), own);
        } else if (listener_.verb() == Verb::Other) {
            listener_.hear(WordScanner(value).next().role);
        }
    }
}

void SentenceReader::addPeer(ProcessId host, ProcessId own) {
    if (host && host != own) {
        sentence_.isToMany = sentence_.isToMany || (sentence_.peer && sentence_.peer != host);
        sentence_.peer = sentence_.peer ? sentence_.peer : host;
    }
}

ProcessId SentenceReader::hostNamed(const LabelWord& word, bool isDue) const {
    // A bare number or a common word is a host only where one is due, but "A" may stand anywhere.
    if (!isDue && (word.shape == LabelWord::Shape::Number || (word.role != WordRole::Unknown && word.text != "A"))) {
        return {};
    }
    if (const ProcessId host = byName_.value(word.text)) {
        return host;
    }
    const std::string_view number = endingNumber(word.text);
    const std::string_view stem = word.text.substr(0, word.text.size() - number.size());
    const bool isHostLike = stem == "P" || (isDue && (stem.size() <= 1 || pointsToPeer(roleOf(stem))));
    return isHostLike && stem != "m" && stem != "M" ? byNumber_.value(number) : ProcessId();
}

} // namespace lightcone
