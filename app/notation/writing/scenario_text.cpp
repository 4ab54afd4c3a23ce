#include "notation/writing/scenario_text.h"

#include "base/strings.h"
#include "notation/keywords.h"
#include "notation/reading/scenario_reader.h"
#include "notation/reading/tokens.h"
#include "notation/settings.h"
#include "notation/writing/look_spelling.h"
#include "notation/writing/scenario_spelling.h"

#include <algorithm>

namespace lightcone {
namespace {

/// The one statement of a scenario that has these processes and says only what `state` adds.
template <class State>
QString spellOnly(const protocol::Scenario& scenario, State state) {
    protocol::Scenario alone{.processes = scenario.processes};
    state(alone);
    return spellNetwork(alone).value(0);
}

} // namespace

ScenarioText::ScenarioText(const Manuscript& manuscript)
    : manuscript_(&manuscript), names_(manuscript.execution.trace()), rows_(manuscript) {}

std::vector<Mention> ScenarioText::processesIn(const Statements::Row& row) {
    if (!QStringList{"packet", "link", "latency", "timer", "partition"}.contains(row.keyword)) {
        return {};
    }
    Scanner scanner = row.details();
    std::vector<Mention> found{readMention(scanner)};
    if (scanner.acceptArrow()) {
        found.push_back(readMention(scanner));
    } else if (row.keyword == "latency") {
        found.clear();
    } else if (row.keyword == "partition") {
        constexpr std::size_t wordsOfTimes = 4;
        while (!scanner.atEnd()) {
            scanner.accept(',');
            const qsizetype offset = scanner.offset();
            const std::optional<QString> quoted = scanner.quoted();
            found.push_back({.name = normalised(quoted ? *quoted : scanner.signedWord()), .offset = offset});
        }
        found.resize(found.size() - wordsOfTimes);
    }
    return found;
}

std::size_t ScenarioText::headerEnd() const {
    const std::vector<std::size_t> body = rows_.findAll(QStringList{":", "event"} + keywords::remarkKinds);
    return body.empty() ? rows_.size() : body.front();
}

void ScenarioText::putOnce(const QString& keyword, const QString& details) {
    rows_.put(
        rows_.find([&](const Statements::Row& row) { return row.keyword == keyword && processesIn(row).empty(); }),
        details.isEmpty() ? QString() : keyword + ' ' + details, headerEnd());
}

void ScenarioText::putNumbered(const QString& keyword, const QStringList& processes, std::size_t number,
                               const QString& line) {
    const auto statesIt = [&](const Statements::Row& row) {
        const std::vector<Mention> named = row.keyword == keyword ? processesIn(row) : std::vector<Mention>();
        if (!std::ranges::equal(named, processes, {}, &Mention::name)) {
            return false;
        }
        Scanner scanner(QStringView(row.statement).sliced(named.back().offset));
        readMention(scanner);
        return std::cmp_equal(scanner.number(limits::step), number);
    };
    const std::size_t last = rows_.after({"packet", "timer", "partition"});
    rows_.put(rows_.find(statesIt), line, last > 0 ? last : rows_.size());
}

void ScenarioText::setPacket(protocol::PacketKey key, const std::optional<std::vector<Millis>>& copies) {
    putNumbered("packet", {laneName(key.channel.from), laneName(key.channel.to)}, key.number,
                copies ? spellOnly(scenario(), [&](protocol::Scenario& alone) { alone.packets[key] = *copies; }) : "");
}

void ScenarioText::setTimer(protocol::TimerKey key, std::optional<Millis> takes) {
    putNumbered("timer", {laneName(key.process)}, key.number,
                takes ? spellOnly(scenario(), [&](protocol::Scenario& alone) { alone.timers[key] = *takes; }) : "");
}

void ScenarioText::setLatency(Millis latency) {
    putOnce("latency", latency != protocol::Scenario::usualLatency ? QString::number(latency) : QString());
}

void ScenarioText::setChannels(std::optional<protocol::Channels> channels) {
    putOnce("channels", channels ? keywords::channels[std::to_underlying(*channels)] : QString());
}

void ScenarioText::setUntil(std::optional<Millis> until) {
    putOnce("until", until ? QString::number(*until) : QString());
}

void ScenarioText::setFlaw(const std::string& name, bool isOn) {
    if (isOn == scenario().flaws.contains(name)) {
        return;
    }
    for (const std::size_t row : rows_.findAll({"flaw"})) {
        Scanner scanner = rows_[row].details();
        if (readArgument(scanner) == fromUtf8(name)) {
            rows_.replace(row, {});
        }
    }
    if (isOn) {
        rows_.insert(headerEnd(), spellOnly(scenario(), [&](protocol::Scenario& alone) { alone.flaws = {name}; }));
    }
}

void ScenarioText::setPartition(std::size_t index, const std::optional<protocol::Partition>& partition) {
    const std::vector<std::size_t> stated = rows_.findAll({"partition"});
    rows_.put(index < stated.size() ? std::optional(stated[index]) : std::nullopt,
              partition ? spellOnly(
                              scenario(), [&](protocol::Scenario& alone) { alone.partitions = {*partition}; })
                        : QString(),
              rows_.size());
}

void ScenarioText::setPreamble(const Preamble& preamble) {
    const Preamble& was = trace().preamble();
    for (const Setting& setting : settings()) {
        if (const QString details = setting.spell(preamble); details != setting.spell(was)) {
            putOnce(setting.keyword, details);
        }
    }
    for (std::size_t index = 0; index < preamble.kinds.size(); ++index) {
        if (index >= was.kinds.size() || preamble.kinds[index] != was.kinds[index]) {
            rows_.put(rows_.find(Subject{.kind = Subject::Kind::MessageKind, .index = index}),
                      spellKind(preamble.kinds[index]), headerEnd());
        }
    }
}

QString withProtocol(const QString& text, const protocol::Script& script) {
    QStringList lines = text.split('\n');
    const auto line = std::ranges::find_if(lines, [](const QString& each) { return ScenarioReader::isScenario(each); });
    if (line != lines.end()) {
        const Token last = tokensOf(*line).back();
        *line =
            spellProtocol(script) + (last.kind == Token::Kind::Comment ? "  " + line->sliced(last.start) : QString());
    }
    return lines.join('\n');
}

} // namespace lightcone
