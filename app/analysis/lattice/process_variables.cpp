#include "analysis/lattice/process_variables.h"

#include "analysis/clocks/value_column.h"
#include "analysis/verdicts/findings.h"
#include "base/tr.h"
#include "language/language.h"
#include "script/data_rows.h"

#include <lightcone/protocol/enactment.h>
#include <lightcone/protocol/problem.h>
#include <lightcone/query/fields.h>
#include <lightcone/replay/replay.h>

#include <QRegularExpression>

namespace lightcone {
namespace {

using VariableLane = lattice::Variables::Lane;
using NamedValues = std::map<std::string, std::string>;

constexpr std::string_view eventsVariable = "events";
constexpr std::string_view eventVariable = "event";
constexpr std::string_view labelVariable = "label";

/// Variables that are given all together each time, so one that is left out has become unset.
class WholeState {
public:
    void replace(VariableLane& lane, std::size_t count, NamedValues values) {
        for (const auto& [name, value] : last_) {
            if (!values.contains(name)) {
                lane.set(count, name, std::nullopt);
            }
        }
        for (const auto& [name, value] : values) {
            lane.set(count, name, value);
        }
        last_ = std::move(values);
    }

private:
    NamedValues last_;
};

/// Textbooks write x := 1 or x = 1 where a log has x=1.
void setFieldsOfLabel(VariableLane& lane, std::size_t count, std::string_view label) {
    static const QRegularExpression assignment(QStringLiteral(R"(\s*(?::?=|←)\s*)"));
    if (!label.contains('=') && !label.contains("←")) {
        return;
    }
    const std::string tight = normalName(fromUtf8(label).replace(assignment, "=").replace(u'−', u'-'));
    std::string_view rest = tight;
    for (auto field = takeLabelField(rest); field; field = takeLabelField(rest)) {
        lane.set(count, field->name, field->value);
    }
}

void addEventVariables(const Analysis& analysis, std::size_t index, VariableLane& lane) {
    const Trace& trace = analysis.trace();
    VariableLane progress;
    progress.set(0, eventsVariable, "0");
    for (std::size_t count = 1; count <= lane.length; ++count) {
        const EventId event = trace.lane(index).events[count - 1];
        const std::string_view label = trace.label(event, currentLanguage().code);
        progress.set(count, eventsVariable, std::to_string(count));
        progress.set(count, eventVariable, analysis.names().utf8(event));
        progress.set(count, labelVariable, label);
        setFieldsOfLabel(lane, count, label);
        for (std::string_view packed = trace.records().packedFields(event); !packed.empty();) {
            const auto [name, value] = Records::takeField(packed);
            lane.set(count, name, value);
        }
    }
    lane.histories.merge(progress.histories); // The user's own names stand.
}

NamedValues variablesOfValue(const Value& value) {
    if (const auto* number = std::get_if<std::int64_t>(&value)) {
        return {{"value", std::to_string(*number)}};
    }
    if (const auto* words = std::get_if<std::string>(&value)) {
        return {{"value", *words}};
    }
    NamedValues values;
    if (const auto* list = std::get_if<std::vector<std::string>>(&value)) {
        for (const std::string& item : *list) {
            values["value." + item] = "true";
        }
        values["value"] = spellValue(value).toStdString();
        values["size"] = std::to_string(list->size());
    } else if (const auto* fields = std::get_if<Fields>(&value)) {
        for (const auto& [name, words] : *fields) {
            values[name.empty() ? "value" : "value." + name] = words;
        }
    }
    return values;
}

/// Each process with one event that does nothing, at which its replica is as it starts.
Execution idleRunOf(const Trace& trace) {
    Trace idle;
    idle.preamble() = trace.preamble();
    for (const ProcessId process : trace.processes()) {
        idle.addEvent(idle.addProcess(trace.process(process).name));
    }
    return Execution::of(std::move(idle)).value_or(Execution());
}

void addReplicaVariables(const Analysis& analysis, std::vector<VariableLane>& lanes) {
    const std::string& type = analysis.trace().preamble().dataType;
    std::vector<WholeState> states(lanes.size());
    const auto follow = [&](const Execution& execution, std::size_t firstCount) {
        replay(execution, type, [&](EventId event, const Replica& replica) {
            const std::size_t lane = execution.order().lane(event);
            states[lane].replace(lanes[lane], firstCount + execution.order().position(event),
                                 variablesOfValue(replica.value(Replica::whole)));
        });
    };
    follow(idleRunOf(analysis.trace()), 0);
    follow(analysis.execution(), 1);
}

NamedValues variablesOfMemory(const protocol::Memory& memory) {
    NamedValues values;
    for (const std::vector<DataRow>& table : {rowsOf(memory.disk), rowsOf(memory.state)}) {
        for (const DataRow& row : table) {
            if (!row.value.isEmpty()) {
                const QString text = row.value.startsWith(u'"') ? row.value.sliced(1).chopped(1) : row.value;
                values[row.path.toStdString()] = text.toStdString();
            }
        }
    }
    return values;
}

/// What the problem sees of a process: whether it is up, its last output and whether it holds the tenure.
void observeStep(const protocol::Step& step, const std::optional<protocol::Tenure>& tenure, std::size_t count,
                 VariableLane& lane) {
    const bool crashes = step.input && step.input->name == protocol::crashInput;
    lane.set(count, "up", crashes ? "false" : "true");
    if (tenure && (crashes || (step.input && step.input->name == tenure->release))) {
        lane.set(count, "inside", "false");
    }
    for (const protocol::Call& output : step.calls<protocol::Output>()) {
        lane.set(count, "output", output.name);
        lane.set(count, "output." + output.name,
                 output.arguments.empty() ? "true" : protocol::textOf(output.arguments.front()));
        if (tenure && output.name == tenure->grant) {
            lane.set(count, "inside", "true");
        }
    }
}

void addProtocolVariables(const Trace& trace, std::size_t index, VariableLane& lane) {
    const protocol::Enactment& enactment = *trace.enactment();
    const std::optional<protocol::Tenure>& tenure = enactment.claims.problem->tenure;
    VariableLane observed;
    observed.set(0, "up", "true");
    observed.set(0, "output", std::nullopt);
    if (tenure) {
        observed.set(0, "inside", "false");
    }
    for (const protocol::CallForm& form : enactment.claims.problem->outputs) {
        observed.set(0, "output." + std::string(form.name), std::nullopt);
    }
    WholeState state;
    if (!enactment.events[index]) { // Its start only prepares, and has no event.
        state.replace(lane, 0, variablesOfMemory(enactment.run.steps[index].reaction.memory));
    }
    for (std::size_t count = 1; count <= lane.length; ++count) {
        const protocol::Step& step = enactment.stepOf(trace.lane(index).events[count - 1]);
        state.replace(lane, count, variablesOfMemory(step.reaction.memory));
        observeStep(step, tenure, count, observed);
    }
    lane.histories.merge(observed.histories); // The script's own names stand.
}

/// A member of a set, or an entry of a state, that only others ever have is unset here, and no slip of the keys.
void shareNames(std::vector<VariableLane>& lanes) {
    VariableLane every;
    for (const VariableLane& lane : lanes) {
        for (const auto& [name, history] : lane.histories) {
            every.histories.try_emplace(name);
        }
    }
    for (VariableLane& lane : lanes) {
        lane.histories.insert(every.histories.begin(), every.histories.end());
    }
}

} // namespace

VariablesPtr variablesOf(const Analysis& analysis) {
    const Trace& trace = analysis.trace();
    auto variables = std::make_shared<lattice::Variables>();
    std::vector<VariableLane>& lanes = variables->lanes;
    for (const ProcessId process : trace.processes()) {
        lanes.push_back({.names = {trace.process(process).name, std::string(shownName(trace, process))},
                         .length = trace.process(process).events.size()});
    }
    if (ValueColumn::fits(trace)) {
        addReplicaVariables(analysis, lanes);
    }
    for (std::size_t index = 0; index < lanes.size() && trace.enactment(); ++index) {
        addProtocolVariables(trace, index, lanes[index]);
    }
    shareNames(lanes);
    for (std::size_t index = 0; index < lanes.size(); ++index) {
        VariableLane own{.length = lanes[index].length};
        addEventVariables(analysis, index, own);
        lanes[index].histories.merge(own.histories);
    }
    return variables;
}

QStringList holdingsAt(const Analysis& analysis, const lattice::Variables& variables, const Cut& cut) {
    constexpr qsizetype mostEntries = 12;
    constexpr qsizetype longestValue = 30;
    QStringList lines;
    for (std::size_t lane = 0; lane < variables.lanes.size(); ++lane) {
        QStringList entries;
        for (const auto& [name, history] : variables.lanes[lane].histories) {
            const std::string* value = lattice::Variables::valueAt(history, cut.counts[lane]);
            if (value != nullptr && name != eventsVariable && name != eventVariable && name != labelVariable) {
                const QString words = fromUtf8(*value);
                entries << fromUtf8(name) + "\u00A0=\u00A0" +
                               (words.size() > longestValue ? words.first(longestValue) + "…" : words);
            }
        }
        if (!entries.isEmpty()) {
            const QString more = entries.size() > mostEntries ? ", …" : "";
            lines << printable(
                fill(Tr::tr("%1: %2"), analysis.laneName(lane), entries.mid(0, mostEntries).join(", ") + more));
        }
    }
    return lines;
}

} // namespace lightcone
