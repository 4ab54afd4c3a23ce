#include "core/stating.h"

#include <algorithm>
#include <sstream>
#include <stdexcept>

namespace lightcone::testing {
namespace {

using Words = std::vector<std::string>;

Words splitAt(char separator, const std::string& text) {
    Words parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) {
        parts.push_back(part);
    }
    return parts;
}

/// The items between the bracket at `opening` and the one that ends the word.
Words listIn(const std::string& word, std::size_t opening) {
    return splitAt(',', word.substr(opening + 1, word.size() - opening - 2));
}

ProcessId processCalled(Trace& trace, const std::string& name) {
    const ProcessId known = trace.findProcess(name);
    return known ? known : trace.addProcess(name);
}

ClockSettings clocksIn(const Words& words) {
    ClockSettings clocks;
    for (std::size_t index = 2; index < words.size(); index += 2) {
        const std::string& value = words.at(index + 1);
        if (words[index] == "skew") {
            clocks.skew = std::stoll(value);
        } else if (words[index] == "uncertainty") {
            clocks.uncertainty = std::stoll(value);
        } else if (words[index] == "vector") {
            for (const std::string& entry : listIn(value, 0)) {
                clocks.vector.push_back(std::stoull(entry));
            }
        } else {
            throw std::invalid_argument(words[index]);
        }
    }
    return clocks;
}

void stateEvent(Trace& trace, const Words& words, std::map<std::string, MessageId>& messages) {
    const ProcessId process = processCalled(trace, words.front().substr(0, words.front().size() - 1));
    const auto letter = static_cast<char>(std::tolower(words.front().front()));
    const EventId event = trace.addEvent(process, letter + std::to_string(trace.process(process).events.size() + 1));
    std::vector<Operation> operations;
    for (std::size_t next = 1; next < words.size();) {
        const std::string& word = words[next];
        const bool takesWord = word == "send" || word == "receive" || word == "at";
        const std::string following = takesWord ? words.at(next + 1) : "";
        if (word == "send") {
            messages[following] = trace.addMessage(event, following);
        } else if (word == "receive") {
            trace.addReceipt(messages.at(following), event);
        } else if (word == "at") {
            trace.setAt(event, std::stoll(following));
        } else if (word.ends_with(')')) {
            operations.push_back({.name = word.substr(0, word.find('(')), .arguments = listIn(word, word.find('('))});
        } else if (next == 1) {
            trace.setName(event, word);
        } else {
            throw std::invalid_argument(word);
        }
        next += takesWord ? 2 : 1;
    }
    trace.setOperations(event, std::move(operations));
}

} // namespace

Execution stated(const std::string& text) {
    Trace trace;
    std::map<std::string, MessageId> messages;
    std::map<ProcessId, ClockSettings> clocks; // Set last, as adding a process lengthens start vectors.
    for (const std::string& line : splitAt('\n', text)) {
        const Words words = splitAt(' ', line);
        const auto has = [&](const char* word) { return std::ranges::count(words, word) > 0; };
        if (words.at(0) == "process") {
            const ProcessId process = processCalled(trace, words.at(1));
            clocks[process] = clocksIn(words);
        } else if (words.front() == "ticks") {
            trace.preamble().rules.ticks = {.local = has("local"), .send = has("send"), .receive = has("receive")};
        } else if (words.front().ends_with(':')) {
            stateEvent(trace, words, messages);
        } else {
            throw std::invalid_argument(line);
        }
    }
    for (const auto& [process, settings] : clocks) {
        trace.setClocks(process, settings);
    }
    return Execution::of(trace).value();
}

EventId eventCalled(const Execution& execution, std::string_view name) {
    for (const EventId event : execution.order().sorted()) {
        if (execution.trace().name(event) == name) {
            return event;
        }
    }
    throw std::invalid_argument(std::string(name));
}

} // namespace lightcone::testing
