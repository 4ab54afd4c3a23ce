#include "support/traces.h"

#include "base/files.h"
#include "export/writers.h"
#include "language/faults.h"
#include "notation/reading/trace_reader.h"
#include "notation/references.h"
#include "script/scripts.h"

#include <sstream>

namespace lightcone::testing {
namespace {

std::ostream& operator<<(std::ostream& out, const Text& text) {
    for (const auto& [language, words] : text.translations) {
        out << ' ' << language << '<' << words << '>';
    }
    return out;
}

std::ostream& operator<<(std::ostream& out, Ticks ticks) {
    return out << " ticks " << ticks.local << ticks.send << ticks.receive;
}

void describeRemarks(std::ostream& out, const Analysis& analysis, EventId event) {
    for (const Remark& remark : analysis.trace().remarks(event)) {
        out << "\n  remark " << static_cast<int>(remark.kind) << currentText(remark, analysis.trace(), analysis.names())
            << remark.referents.has_value() << remark.outdated.has_value();
        for (const std::vector<EventId>& events : {remark.compared, remark.cut}) {
            out << " |";
            for (const EventId named : events) {
                out << ' ' << analysis.names().utf8(named);
            }
        }
        if (remark.ticks) {
            out << *remark.ticks;
        }
    }
}

void describeEvent(std::ostream& out, const Analysis& analysis, EventId event) {
    const Trace& trace = analysis.trace();
    out << "\n " << analysis.names().utf8(event) << (trace.name(event).empty() ? "?" : "") << trace.label(event)
        << " at " << analysis.timeline().time(event) << (trace.at(event) ? "!" : "");
    for (const MessageId message : analysis.order().sends(event)) {
        out << " send " << analysis.names().utf8(message) << trace.label(message) << " to "
            << trace.laneOf(trace.heading(message));
    }
    for (const MessageId message : analysis.order().receives(event)) {
        out << " receive " << analysis.names().utf8(message);
    }
    for (const Operation& operation : trace.operations(event)) {
        out << ' ' << operation.name;
        for (const std::string& argument : operation.arguments) {
            out << '<' << argument << '>';
        }
    }
    describeRemarks(out, analysis, event);
}

} // namespace

Manuscript manuscriptOf(const QString& text) {
    Fallible<Manuscript> manuscript = readTrace(text, {}, protocolLoader({}));
    if (!manuscript) {
        manuscript.error().file = "trace";
        qFatal("%s\n%s", qUtf8Printable(messageOf(manuscript.error())), qUtf8Printable(text.left(3000)));
    }
    return *manuscript;
}

Reading readingOf(const QString& text) {
    return Reading::of(manuscriptOf(text));
}

Exported<QByteArray> exportedAs(const QString& ending, const Execution& execution, const Clocks& clocks) {
    return textOf({.analysis = analyse(execution), .clocks = clocks}, *writerFor("x." + ending).value()).value();
}

Execution executionOf(const QString& text) {
    return manuscriptOf(text).execution;
}

EventId eventIn(const Execution& execution, const QString& name) {
    const EventId event = Names(execution.trace()).findEvent(name);
    if (!event) {
        qFatal("no event %s", qUtf8Printable(name));
    }
    return event;
}

std::string describe(const Execution& execution) {
    const Analysis analysis(execution);
    const Preamble& preamble = analysis.trace().preamble();
    std::ostringstream out;
    out << preamble.title << preamble.rules.ticks << ' ' << preamble.dataType;
    for (const int choice : {static_cast<int>(preamble.rules.order), static_cast<int>(preamble.notation.direction),
                             static_cast<int>(preamble.notation.vectors), static_cast<int>(preamble.notation.ties)}) {
        out << ' ' << choice;
    }
    for (const std::string& clock : preamble.clocks) {
        out << ' ' << clock;
    }
    describeRemarks(out, analysis, {});
    for (const ProcessId id : analysis.trace().processes()) {
        const auto& [name, clocks, events] = analysis.trace().process(id);
        out << '\n'
            << name << ' ' << clocks.step << ' ' << clocks.start << ' ' << clocks.skew << ' ' << clocks.drift << ' '
            << clocks.uncertainty;
        for (const Count entry : clocks.vector) {
            out << ',' << entry;
        }
        for (const EventId event : events) {
            describeEvent(out, analysis, event);
        }
    }
    return out.str();
}

QByteArray contentsOf(const QString& path) {
    return readAll(*openFile(path).value()).value();
}

void putFile(const QString& path, const QByteArray& bytes) {
    writeFile(path, bytes).value();
}

} // namespace lightcone::testing
