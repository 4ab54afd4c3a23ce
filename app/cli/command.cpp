#include "cli/command.h"

#include "analysis/analysis_faults.h"
#include "base/file_faults.h"
#include "language/faults.h"
#include "notation/reading/syntax_faults.h"
#include "notation/reading/typed_vector.h"
#include "system/descriptors.h"

#include <cstdio>

namespace lightcone {
namespace {

QStringList clockKeys() {
    QStringList keys;
    for (const ClockKind& kind : clockKinds()) {
        keys << fromUtf8(kind.key);
    }
    return keys << "none";
}

} // namespace

void failUsage(const QString& message) {
    throw CommandError(ExitStatus::WrongUsage, message);
}

void failChoice(const QString& option, const QString& value, const QStringList& choices) {
    failUsage(fill(Tr::tr("--%1 does not take “%2”. Choose from: %3."), option, printable(value), choices.join(", ")));
}

void endWith(ExitStatus status) {
    if (std::fflush(stdout) != 0) {
        failWith({.cause = faults::WriteFailed{}, .file = "-"});
    }
    throw CommandError(status, {});
}

void failWith(const Fault& fault) {
    throw CommandError(ExitStatus::BadInput, messageOf(fault));
}

QStringList argumentsOf(const QCommandLineParser& parser, const QString& names) {
    if (parser.positionalArguments().size() != names.count(' ') + 1) {
        failUsage(fill(Tr::tr("Wrong number of arguments. Write %1."), names));
    }
    return parser.positionalArguments();
}

QString choiceOf(const QCommandLineParser& parser, const QString& option, const QStringList& choices) {
    QString value = parser.isSet(option) ? parser.value(option).toLower() : choices.front();
    if (!choices.contains(value)) {
        failChoice(option, value, choices);
    }
    return value;
}

std::uint64_t numberOf(const QString& what, const QString& value, Range range) {
    const Fallible<std::int64_t> number = readTypedNumber(value, range);
    if (!number) {
        failUsage(printable(what) + ": " + sentenceOf(number.error()));
    }
    return static_cast<std::uint64_t>(*number);
}

QString outputOf(const QCommandLineParser& parser) {
    if (parser.value("output").isEmpty()) {
        failUsage(Tr::tr("Name the file to write with -o."));
    }
    return parser.value("output");
}

QStringList messageNames(const Analysis& analysis, std::span<const MessageId> messages) {
    QStringList names;
    for (const MessageId message : messages) {
        names << analysis.names().of(message);
    }
    return names;
}

void declareClocks(QCommandLineParser& parser) {
    parser.addOption({"clocks", fill(Tr::tr("The clocks to show, with commas: %1."), clockKeys().join(", ")), "LIST"});
}

Clocks clocksOf(const QCommandLineParser& parser) {
    if (!parser.isSet("clocks")) {
        return defaultClocks();
    }
    Clocks clocks;
    for (const QString& word : parser.values("clocks").join(',').split(',')) {
        const QString key = word.trimmed().toLower();
        const ClockKind* kind = findClock(key.toStdString());
        if (kind == nullptr && key != "none") {
            failChoice("clocks", word, clockKeys());
        }
        if (kind != nullptr && std::ranges::count(clocks, kind) == 0) {
            clocks.push_back(kind);
        }
    }
    return clocks;
}

void requireSuited(const Clocks& clocks, const Trace& trace, const QString& file) {
    for (const ClockKind* clock : clocks) {
        if (!clock->suits(trace)) {
            failWith({.cause = faults::UnsuitedClock{.key = fromUtf8(clock->key)}, .file = file});
        }
    }
}

EventId eventOf(const Analysis& analysis, const QString& reference, const QString& file) {
    const EventId event = analysis.names().findEvent(reference);
    if (!event) {
        failWith({.cause = faults::UnknownEvent{.name = reference}, .file = file});
    }
    return event;
}

void print(const QByteArray& bytes) {
    const bool isWritten = os::writeText(stdout, {bytes.begin(), bytes.end()});
    if (!isWritten) {
        failWith({.cause = faults::WriteFailed{}, .file = "-"});
    }
}

void printAside(const QString& text) {
    os::writeText(stderr, text.toStdString());
}

void printLines(const QStringList& lines) {
    for (const QString& line : lines) {
        if (!line.isEmpty()) {
            print(line.toUtf8() + '\n');
        }
    }
}

} // namespace lightcone
