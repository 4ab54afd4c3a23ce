#include "base/strings.h"
#include "notation/keywords.h"
#include "notation/writing/look_spelling.h"
#include "notation/writing/scenario_spelling.h"
#include "notation/writing/scenario_text.h"
#include "notation/writing/spelling.h"

#include <algorithm>

namespace lightcone {
namespace {

bool refersToEvents(const Remark& remark) {
    return !remark.compared.empty() || !remark.cut.empty() || remark.referents;
}

} // namespace

std::size_t ScenarioText::rowOfInput(std::size_t input) const {
    return rows_.find(Subject::of(enactment().inputEvents[input])).value_or(0);
}

std::optional<std::size_t> ScenarioText::rowOf(EventId event) const {
    std::optional<std::size_t> found = rows_.find(Subject::of(event));
    for (const std::size_t row : rows_.findAll({"event"})) {
        if (EventLine(rows_[row].statement).subject() == names_.of(event)) {
            found = row;
        }
    }
    return found;
}

std::size_t ScenarioText::ensureRow(EventId event) {
    if (const std::optional<std::size_t> row = rowOf(event)) {
        return *row;
    }
    rows_.insert(rows_.size(), "event " + spellName(names_.of(event)));
    return rows_.size() - 1;
}

void ScenarioText::alter(std::size_t row, const std::function<void(EventLine&)>& change) {
    EventLine line(rows_[row].statement);
    const QString before = line.statement();
    change(line);
    if (line.isBare() && remarksBelow(row).empty()) {
        rows_.replace(row, {});
    } else if (line.statement() != before) {
        rows_.replace(row, line.statement());
    }
}

std::vector<std::size_t> ScenarioText::remarksBelow(std::size_t row) const {
    std::vector<std::size_t> found;
    for (++row; row < rows_.size() && rows_[row].keyword != ":" && rows_[row].keyword != "event"; ++row) {
        if (keywords::remarkKinds.contains(rows_[row].keyword)) {
            found.push_back(row);
        }
    }
    return found;
}

void ScenarioText::removeWithRemarks(std::size_t row) {
    for (const std::size_t remark : remarksBelow(row)) {
        rows_.replace(remark, {});
    }
    rows_.replace(row, {});
}

void ScenarioText::pinNext(std::size_t lane, std::size_t from) {
    for (std::size_t input = from; input < scenario().inputs.size(); ++input) {
        const protocol::Input& next = scenario().inputs[input];
        const auto row = next.process == lane ? rows_.find(Subject::of(enactment().inputEvents[input])) : std::nullopt;
        if (row) {
            if (!EventLine(rows_[*row].statement).isTimed()) {
                alter(*row, [&](EventLine& line) { line.setTime(next.at); });
            }
            return;
        }
    }
}

std::size_t ScenarioText::addInput(const protocol::Input& input) {
    std::size_t place = scenario().inputs.size();
    while (place > 0 && scenario().inputs[place - 1].at > input.at) {
        --place;
    }
    pinNext(input.process, place);
    const std::vector<std::size_t> events = rows_.findAll({":", "event"});
    std::size_t row = events.empty() ? rows_.size() : events.front();
    if (place > 0) {
        const std::vector<std::size_t> remarks = remarksBelow(rowOfInput(place - 1));
        row = (remarks.empty() ? rowOfInput(place - 1) : remarks.back()) + 1;
    }
    rows_.insert(row, spellProcessName(laneName(input.process)) + ": " +
                          spellCall(input.call, *enactment().claims.problem, scenario()) + " at " +
                          QString::number(input.at));
    if (place == 0 && !events.empty()) {
        rows_.move(row, row + 1); // There and back, so that it comes below the blank line that leads to the inputs.
        rows_.move(row + 1, row);
    }
    return place;
}

void ScenarioText::setInput(std::size_t input, const protocol::Call& call) {
    const QString spelled = spellCall(call, *enactment().claims.problem, scenario());
    Scanner scanner(spelled);
    alter(rowOfInput(input), [&](EventLine& line) { line.setInput(readOperation(scanner)); });
}

void ScenarioText::setTime(std::size_t input, Millis at) {
    pinNext(scenario().inputs[input].process, input + 1);
    alter(rowOfInput(input), [&](EventLine& line) { line.setTime(at); });
}

void ScenarioText::setName(std::size_t input, const std::string& name) {
    alter(rowOfInput(input), [&](EventLine& line) { line.setName(fromUtf8(name)); });
}

void ScenarioText::removeInput(std::size_t input) {
    pinNext(scenario().inputs[input].process, input + 1);
    const EventId event = enactment().inputEvents[input];
    const std::size_t own = rowOfInput(input);
    if (const auto described = trace().has(event) ? rowOf(event) : std::nullopt; described && described != own) {
        removeWithRemarks(*described);
    }
    removeWithRemarks(own);
}

Text ScenarioText::label(EventId event) const {
    const std::optional<std::size_t> row = rowOf(event);
    return row ? EventLine(rows_[*row].statement).label() : Text();
}

EventLook ScenarioText::look(EventId event) const {
    const std::optional<std::size_t> row = rowOf(event);
    PendingLook pending = row ? EventLine(rows_[*row].statement).look() : PendingLook();
    for (std::size_t index = 0; index < pending.barEnds.size(); ++index) {
        pending.look.bars[index].until = names_.findEvent(pending.barEnds[index].name);
    }
    return pending.look;
}

void ScenarioText::setLabel(EventId event, const Text& label) {
    alter(ensureRow(event), [&](EventLine& line) { line.setLabel(label); });
}

void ScenarioText::setLook(EventId event, const EventLook& look) {
    alter(ensureRow(event), [&](EventLine& line) { line.setLook(spellLook(look, names_)); });
}

void ScenarioText::setRemarks(EventId event, std::span<const Remark> remarks) {
    const Speller speller(manuscript_->execution);
    const std::span<const Remark> had = trace().remarks(event);
    const auto spell = [&](const Remark& remark) {
        return event ? speller.remark(remark) : speller.remark(remark).trimmed();
    };
    std::optional<std::size_t> last;
    for (std::size_t index = 0; index < had.size(); ++index) {
        last = rows_.find(Subject::of(event, index));
        if (last && (index >= remarks.size() || spell(remarks[index]) != spell(had[index]))) {
            rows_.replace(*last, index < remarks.size() ? spell(remarks[index]) : QString());
        }
    }
    if (remarks.size() > had.size()) {
        const std::size_t first = event ? ensureRow(event) + 1 : headerEnd();
        for (std::size_t index = had.size(), row = last ? *last + 1 : first; index < remarks.size(); ++index, ++row) {
            rows_.insert(row, spell(remarks[index]));
        }
    } else if (const std::optional<std::size_t> row = event ? rowOf(event) : std::nullopt) {
        alter(*row, [](EventLine& /*line*/) {});
    }
}

bool ScenarioText::namesEvents() const {
    const auto endsAtEvent = [](const Bar& bar) { return bar.role == BarRole::None && bar.until; };
    return !rows_.findAll({"event"}).empty() || std::ranges::any_of(trace().remarks(), [](const auto& row) {
        return std::ranges::any_of(row.second, refersToEvents);
    }) || std::ranges::any_of(trace().eventLooks(), [&](const auto& row) {
        return std::ranges::any_of(row.second.bars, endsAtEvent);
    });
}

void ScenarioText::renameEvents(const std::function<QString(EventId)>& nameOf) {
    // The old events under their new names, for the spellers to quote.
    Trace renamed = trace();
    for (const EventId event : manuscript_->execution.order().sorted()) {
        const QString name = nameOf(event);
        renamed.setName(event, (name.isEmpty() ? names_.of(event) : name).toStdString());
    }
    const Names names(renamed);
    for (const std::size_t row : rows_.findAll({":", "event"})) {
        const bool isInput = rows_[row].keyword == ":";
        const EventLine typed(rows_[row].statement);
        PendingLook pending = typed.look();
        for (std::size_t index = 0; index < pending.barEnds.size(); ++index) {
            pending.look.bars[index].until = names_.findEvent(pending.barEnds[index].name);
        }
        EventLine line = typed;
        if (spellLook(pending.look, names) != spellLook(pending.look, names_)) {
            line.setLook(spellLook(pending.look, names));
        }
        if (const EventId event = isInput ? EventId() : names_.findEvent(line.subject());
            event && names.of(event) != line.subject()) {
            line.setSubject(names.of(event));
        }
        if (line.statement() != typed.statement()) {
            rows_.replace(row, line.statement());
        }
    }
    for (const auto& [event, remarks] : trace().remarks()) {
        for (std::size_t index = 0; index < remarks.size(); ++index) {
            const QString now = spellRemark(remarks[index], renamed, names);
            const std::optional<std::size_t> row = rows_.find(Subject::of(event, index));
            if (row && now != spellRemark(remarks[index], trace(), names_)) {
                rows_.replace(*row, now);
            }
        }
    }
}

} // namespace lightcone
