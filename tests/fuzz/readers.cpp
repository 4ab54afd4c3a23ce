// libFuzzer's entry. READER in the environment picks what is fuzzed; `./dev fuzz` runs them all.
#include "analysis/clocks/clock_column.h"
#include "analysis/lateness/time_text.h"
#include "analysis/lattice/conditions.h"
#include "analysis/lattice/lattice_words.h"
#include "analysis/query/field_sample.h"
#include "analysis/query/matches.h"
#include "export/writers.h"
#include "import/open.h"
#include "language/faults.h"
#include "notation/reading/tokens.h"
#include "notation/reading/trace_reader.h"
#include "notation/reading/typed_vector.h"
#include "notation/writing/trace_writer.h"
#include "script/data_rows.h"
#include "script/scripts.h"

#include <deque>

namespace lightcone {

namespace {

/// What opens can be stamped by every clock, written in every format, and saved as a trace that opens again.
void use(const Reading& reading) {
    const AnalysisPtr analysis = analyse(reading.execution);
    for (const Warning& warning : reading.provenance.warnings) {
        warningOf(warning.fault);
    }
    Clocks clocks;
    for (const ClockKind& kind : clockKinds()) {
        if (kind.suits(analysis->trace())) {
            clocks.push_back(&kind);
        }
    }
    for (const Writer& writer : writers()) {
        if (!writer.draws()) {
            textOf({.analysis = analysis, .clocks = clocks, .manuscript = reading.manuscript}, writer).value();
        }
    }
    const QString text = writeTrace(reading.execution, *reading.manuscript);
    const Fallible<Reading> again = openSource({.paths = {"a.lightcone"}, .text = text.toUtf8()});
    if (!again || again->execution.trace().eventCount() != analysis->trace().eventCount()) {
        qFatal("Saved, it does not open whole: %s\n%s", qUtf8Printable(again ? "" : messageOf(again.error())),
               qUtf8Printable(text));
    }
}

void open(const Source& source) {
    if (const Fallible<Reading> opened = openSource(source)) {
        use(*opened);
    } else {
        messageOf(opened.error());
    }
}

/// A script fails at a line of its own, or else reacts the same way twice.
void runScript(const QByteArray& text) {
    const protocol::Script script{.name = "a.lua", .isBuiltIn = false, .text = text.toStdString()};
    const protocol::Scenario scenario{.processes = {{.name = "A", .tokens = 5}, {.name = "B"}}};
    const Fallible<void> outcome = attempt([&] {
        const auto loaded = loadProtocol(script, scenario);
        protocol::Memory memory;
        std::deque<protocol::Stimulus> due{{}};
        for (const protocol::CallForm& form : loaded->claims().problem->inputs) {
            due.push_back({.kind = protocol::Stimulus::Kind::Input,
                           .name = std::string(form.name),
                           .arguments = std::vector<protocol::Argument>(form.parameters.size(), 2)});
        }
        for (std::size_t step = 0; step < std::min<std::size_t>(due.size(), 12); ++step) {
            const protocol::Reaction reaction = loaded->react(0, memory, due[step]);
            const protocol::Reaction again = loaded->react(0, memory, due[step]);
            if (again.memory != reaction.memory || again.effects != reaction.effects || again.work != reaction.work) {
                qFatal("It reacts in two ways.");
            }
            memory = reaction.memory;
            spellData(memory.state);
            for (const protocol::Effect& effect : reaction.effects) {
                if (const auto* sent = std::get_if<protocol::Send>(&effect)) {
                    due.push_back(
                        {.kind = protocol::Stimulus::Kind::Message, .name = sent->kind, .from = 1, .body = sent->body});
                } else if (const auto* timer = std::get_if<protocol::SetTimer>(&effect)) {
                    due.push_back({.kind = protocol::Stimulus::Kind::Timer, .name = timer->name});
                }
            }
        }
    });
    if (!outcome && (outcome.error().place.line < 1 || outcome.error().place.line > text.size() + 1)) {
        qFatal("Its fault has no line: %s", qUtf8Printable(messageOf(outcome.error())));
    }
}

void checkPlace(const QueryFault& found, const QString& typed) {
    const auto& [fault, length] = found;
    if (fault.place.column < 1 || fault.place.column - 1 + length > typed.size()) {
        qFatal("Its fault lies outside it: %s", qUtf8Printable(messageOf(fault)));
    }
}

/// A query fails at a place within it, or else `not` matches all the other events. It can be completed either way.
void runQuery(const QString& query) {
    static const Analysis analysis(
        readTrace("A: a \"put key=x size=10\" send m\nB: \"Nhận\" receive m field(key, y)\nB: c").value().execution);
    if (completionsAfter(query, analysis.get<FieldSample>()).start > query.size()) {
        qFatal("A completion starts past its end.");
    }
    const auto matches = matchesOf(analysis, query);
    if (!matches) {
        checkPlace(matches.error(), query);
        return;
    }
    const auto others = matchesOf(analysis, "not (" + query + ')');
    if (others && others->events.count() + matches->events.count() != analysis.trace().eventCount()) {
        qFatal("It and its opposite do not share out the events.");
    }
}

/// A condition fails at a place within it, or else holds at the cut that is given as its witness.
void runCondition(const QString& typed) {
    static const Execution execution =
        readTrace("A: \"x=1\" send m\nA: \"x=5, role=leader\"\nB: \"x=2, y=-3\" receive m\nB: \"y=4\"")
            .value()
            .execution;
    static const Analysis analysis(execution);
    static const VariablesPtr variables = variablesOf(analysis);
    const auto read = conditionOf(typed, variables);
    if (!read) {
        checkPlace(read.error(), typed);
        return;
    }
    const lattice::Detection found = lattice::detect(execution, read->condition);
    describe(analysis, found);
    if (found.witness ? !read->condition.holds(*found.witness) : found.definitely == true) {
        qFatal("Its verdict has no witness.");
    }
}

void fuzz(const QByteArray& reader, const QByteArray& bytes) {
    if (reader == "trace") {
        open({.paths = {"a.lightcone"}, .text = bytes});
        for (const QString& line : QString::fromUtf8(bytes).split('\n')) {
            tokensOf(line);
        }
    } else if (reader == "log") {
        open({.paths = {"a.log"}, .text = bytes});
    } else if (reader == "pattern") {
        open({.paths = {"a.log"},
              .text = bytes,
              .pattern = R"((?<event>.*)\n(?<level>\w+ )?(?<host>\S*) (?<clock>.*))"});
    } else if (reader == "mermaid") {
        open({.paths = {"a.mmd"}, .text = bytes});
    } else if (reader == "plantuml") {
        open({.paths = {"a.puml"}, .text = bytes});
    } else if (reader == "spans") {
        open({.paths = {"a.json"}, .text = bytes});
    } else if (reader == "vector") {
        if (const Fallible<TypedVector> typed = readTypedVector(QString::fromUtf8(bytes))) {
            std::ignore = typed->over({"A", "B", "C"});
        }
    } else if (reader == "script") {
        runScript(bytes);
    } else if (reader == "query") {
        runQuery(QString::fromUtf8(bytes));
    } else if (reader == "condition") {
        runCondition(QString::fromUtf8(bytes));
    } else if (reader == "time") {
        readWrittenTime(bytes.toStdString());
    } else {
        qFatal("READER is one of trace, log, pattern, mermaid, plantuml, spans, vector, script, query, condition and "
               "time.");
    }
}

} // namespace

} // namespace lightcone

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const QByteArray reader = qgetenv("READER");
    lightcone::fuzz(reader, QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
