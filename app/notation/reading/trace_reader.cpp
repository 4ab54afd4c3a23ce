#include "notation/reading/trace_reader.h"

#include "base/file_faults.h"
#include "base/files.h"
#include "base/strings.h"
#include "notation/keywords.h"
#include "notation/reading/scenario_faults.h"
#include "notation/reading/scenario_reader.h"
#include "notation/reading/syntax_faults.h"
#include "notation/reading/trace_builder.h"
#include "notation/settings.h"
#include "notation/trace_faults.h"

#include <set>

namespace lightcone {
namespace {

using Keyword = QLatin1String;

/// What follows `logged`: hosts and their counts, in turns.
std::vector<std::pair<Mention, Count>> readLoggedClock(Scanner& scanner) {
    std::vector<std::pair<Mention, Count>> clock;
    scanner.expect('(');
    if (!scanner.accept(')')) {
        readList(scanner, ')', [&] {
            Mention host = readProcessName(scanner);
            scanner.expect(',');
            clock.emplace_back(std::move(host), scanner.number({.min = 0, .max = limits::missing.max}));
        });
    }
    return clock;
}

/// What follows `stamped`: a Lamport stamp, or nothing for a record that has none.
std::optional<Count> readLoggedStamp(Scanner& scanner) {
    scanner.expect('(');
    if (scanner.accept(')')) {
        return std::nullopt;
    }
    const Count stamp = scanner.number({.min = 0, .max = limits::missing.max});
    scanner.expect(')');
    return stamp;
}

std::vector<Count> readVector(Scanner& scanner) {
    const bool round = scanner.accept('(');
    if (!round) {
        scanner.expect('[');
    }
    std::vector<Count> entries;
    readList(scanner, round ? ')' : ']', [&] { entries.push_back(scanner.number(limits::count)); });
    return entries;
}

/// Refuses a text with too many events before any memory is spent on them. It counts only lines that must be events.
void checkEventCount(QStringView text) {
    constexpr qsizetype shortestEvent = 3;
    if (text.size() / shortestEvent < static_cast<qsizetype>(limits::events)) {
        return;
    }
    std::size_t events = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        const QStringView head =
            line.first(std::ranges::find_if(line, [](QChar unit) { return QStringView(u":>#\"“`").contains(unit); }) -
                       line.begin());
        const QChar sign = head.size() < line.size() ? line[head.size()] : QChar();
        events += (sign == u':' ? 1 : 0) + (sign == u'>' ? 2 : 0);
        if (events > limits::events) {
            throw ReadError(line.begin() - text.begin(), faults::TraceTooLarge{});
        }
    }
}

/// The grammar of the trace format, a statement at a time.
class TraceParser {
public:
    explicit TraceParser(const QString& text) : manuscript_{.text = text}, builder_(manuscript_.text) {
        if (ScenarioReader::isScenario(text)) {
            scenario_.emplace(builder_);
        }
    }

    Manuscript parse(std::string_view dataType, const ProtocolLoader& protocols) && {
        const QStringView text = manuscript_.text;
        checkEventCount(text);
        qsizetype above = 0;
        for (const QStringView content : text.tokenize(u'\n')) {
            Manuscript::Line line{.above = above, .start = content.begin() - text.begin()};
            line.end = line.start + content.size();
            if (Scanner scanner(content, line.start); !scanner.atEnd()) {
                if (scenario_ && speaksOfTheRun(scanner)) {
                    postponed_.insert(manuscript_.lines.size());
                } else {
                    readLine(scanner, line);
                }
                manuscript_.lines.push_back(line);
                above = line.end + 1;
            }
        }
        if (manuscript_.lines.empty()) {
            throw ReadError(0, faults::EmptyFile{});
        }
        if (!dataType.empty()) {
            builder_.trace().preamble().dataType = dataType;
        }
        builder_.resolveProcesses();
        if (scenario_) {
            scenario_->run(protocols);
            readPostponed();
        }
        manuscript_.execution = builder_.finish();
        for (std::size_t label = 0; Manuscript::Line & line : manuscript_.lines) {
            if (line.subject.kind == Subject::Kind::MessageLabel) {
                line.subject = Subject::of(builder_.labelledMessages()[label++]);
            }
        }
        return std::move(manuscript_);
    }

private:
    void readLine(Scanner& scanner, Manuscript::Line& line) {
        statement(scanner, line);
        scanner.expectEnd();
        line.comment = scanner.offset();
    }

    /// It is narration or an `event` statement, which need the events that a scenario makes.
    static bool speaksOfTheRun(Scanner scanner) {
        const QString word = scanner.word().toLower();
        return (word == "event" || keywords::remarkKinds.contains(word)) && !scanner.at(':') && !scanner.acceptArrow();
    }

    void readPostponed() {
        lastEvent_ = {};
        for (std::size_t index = 0; index < manuscript_.lines.size(); ++index) {
            Manuscript::Line& line = manuscript_.lines[index];
            if (postponed_.contains(index)) {
                Scanner scanner(QStringView(manuscript_.text).sliced(line.start, line.end - line.start), line.start);
                readLine(scanner, line);
            } else if (line.subject.kind == Subject::Kind::Event) {
                lastEvent_ = EventId(line.subject.index);
                isLastEventMissing_ = !builder_.trace().has(lastEvent_);
            }
        }
    }

    /// Words and a look for an event that the run makes. If it makes none of that name, they have no effect.
    Subject madeEvent(Scanner& scanner) {
        const Subject subject{.kind = Subject::Kind::Scenario, .index = static_cast<std::size_t>(scanner.offset())};
        lastEvent_ = builder_.findEvent(readName(scanner).name);
        isLastEventMissing_ = !lastEvent_;
        Text label;
        PendingLook look;
        while (!scanner.atEnd()) {
            const bool isLook = acceptLookClause(scanner, look);
            if (!isLook) {
                scanner.translation(label);
            }
        }
        if (lastEvent_ && !label.empty()) {
            builder_.trace().setLabel(lastEvent_, label);
        }
        builder_.setLook(lastEvent_, std::move(look));
        return subject;
    }

    std::optional<Subject> scenarioStatement(Scanner& scanner) {
        const QString word = Scanner(scanner).word().toLower();
        if (!scenario_) {
            if (keywords::scenarioStatements.contains(word)) {
                scanner.fail(faults::NeedsProtocol{.keyword = word});
            }
            return std::nullopt;
        }
        if (word == "message") {
            scanner.fail(faults::ProtocolSendsMessages{});
        }
        return scanner.acceptKeyword(Keyword("event")) ? madeEvent(scanner) : scenario_->acceptStatement(scanner);
    }

    void statement(Scanner& scanner, Manuscript::Line& line) {
        Scanner ahead = scanner;
        const Mention first = readMention(ahead);
        if (!first.name.isEmpty() && ahead.accept(':')) {
            scanner = ahead;
            line.subject = Subject::of(event(scanner, builder_.useProcess(first)));
        } else if (!first.name.isEmpty() && ahead.acceptArrow()) {
            if (scenario_) {
                scanner.fail(faults::ProtocolSendsMessages{});
            }
            scanner = ahead;
            line.shorthand = shorthand(scanner, first);
            line.subject = Subject::of(builder_.trace().sender(line.shorthand));
        } else {
            const std::optional<Subject> ofScenario = scenarioStatement(scanner);
            line.subject = ofScenario ? *ofScenario : declaration(scanner);
        }
    }

    Subject declaration(Scanner& scanner) {
        const Scanner start = scanner;
        const auto once = [&](Subject subject, const QString& keyword) {
            const bool isFirst = stated_.insert(subject).second;
            if (!isFirst) {
                start.fail(faults::Repeated{.keyword = keyword});
            }
            return subject;
        };
        if (scanner.acceptKeyword(Keyword("lightcone"))) {
            version(scanner);
            return once({}, "lightcone");
        }
        if (scanner.acceptKeyword(Keyword("process"))) {
            return Subject::of(process(scanner));
        }
        if (scanner.acceptKeyword(Keyword("message"))) {
            Mention message = readName(scanner);
            Text label = atOperation(scanner) ? Text() : readText(scanner);
            builder_.labelMessage(std::move(message), std::move(label), readMessageLook(scanner));
            return Subject::of(MessageId());
        }
        if (scanner.acceptKeyword(Keyword("kind"))) {
            const Mention name = readProcessName(scanner);
            return {.kind = Subject::Kind::MessageKind,
                    .index = builder_.declareKind(name, readMessageKind(scanner, name))};
        }
        for (std::size_t index = 0; index < settings().size(); ++index) {
            if (const Setting& setting = settings()[index]; scanner.acceptKeyword(setting.keyword)) {
                setting.read(scanner, builder_.trace().preamble());
                return once({.kind = Subject::Kind::Setting, .index = index}, setting.keyword);
            }
        }
        const QString word = readMention(scanner).name;
        if (const qsizetype kind = keywords::remarkKinds.indexOf(word.toLower()); kind >= 0) {
            return remark(scanner, static_cast<RemarkKind>(kind));
        }
        if (word.isEmpty()) {
            start.failUnexpected();
        }
        start.fail(faults::UnknownStatement{.firstWord = word.left(40)});
    }

    static void version(Scanner& scanner) {
        const Scanner start = scanner;
        if (const std::int64_t version = scanner.number(limits::step); version > keywords::formatVersion) {
            start.fail(faults::NewerVersion{.version = version});
        }
    }

    ProcessId process(Scanner& scanner) {
        static const QStringList options{"step", "start", "vector", "skew", "drift", "uncertainty", "home", "tokens"};
        const Mention name = readProcessName(scanner);
        ClockSettings clocks;
        qsizetype vectorOffset = 0;
        for (QStringList given; !scanner.atEnd();) {
            const Scanner start = scanner;
            const QString& option = options[static_cast<qsizetype>(scanner.choice(options))];
            if (given.contains(option) || (option == "home" && builder_.trace().chosenHome())) {
                start.fail(faults::Repeated{.keyword = option});
            }
            given << option;
            if (option == "step") {
                clocks.step = scanner.number(limits::step);
            } else if (option == "start") {
                clocks.start = scanner.number(limits::count);
            } else if (option == "vector") {
                vectorOffset = scanner.offset();
                clocks.vector = readVector(scanner);
            } else if (option == "skew") {
                clocks.skew = scanner.number(limits::time);
            } else if (option == "home") {
                builder_.trace().setHome(builder_.useProcess(name));
            } else if (option == "tokens") {
                tokens(scanner, name, start);
            } else if (option == "drift") {
                clocks.drift = scanner.number(limits::drift);
            } else {
                clocks.uncertainty = scanner.number({.min = 0, .max = limits::time.max});
            }
        }
        return builder_.declareProcess(name, std::move(clocks), vectorOffset);
    }

    void tokens(Scanner& scanner, const Mention& process, const Scanner& keyword) {
        if (!scenario_) {
            keyword.fail(faults::NeedsProtocol{.keyword = "tokens"});
        }
        scenario_->setTokens(builder_.useProcess(process), scanner.number(limits::count));
    }

    /// A crash and a restart are inputs here, and the run draws them.
    static bool atInput(Scanner scanner) {
        static const QStringList turns{"crash", "restart"};
        PendingLook unused;
        return atOperation(scanner) &&
               (turns.contains(Scanner(scanner).word(), Qt::CaseInsensitive) || !acceptLookClause(scanner, unused));
    }

    EventId event(Scanner& scanner, ProcessId process) {
        const qsizetype offset = scanner.offset();
        const bool named = !scanner.atText() && !atReservedWord(scanner) && !atOperation(scanner);
        lastEvent_ = builder_.addEvent(process, named ? readMention(scanner) : Mention{.offset = scanner.offset()});
        Text label;
        PendingLook look;
        while (!scanner.atEnd()) {
            if (scenario_ && atInput(scanner)) {
                scenario_->readInput(scanner, lastEvent_);
                continue;
            }
            const bool isLook = acceptLookClause(scanner, look);
            if (!isLook) {
                clause(scanner, label);
            }
        }
        if (scenario_) {
            scenario_->finishInput(lastEvent_, offset);
        }
        builder_.setLook(lastEvent_, std::move(look));
        builder_.trace().setLabel(lastEvent_, label);
        return lastEvent_;
    }

    void clause(Scanner& scanner, Text& label) {
        const qsizetype offset = scanner.offset();
        if (scenario_ && QStringList{"send", "receive"}.contains(Scanner(scanner).word(), Qt::CaseInsensitive)) {
            scanner.fail(faults::ProtocolSendsMessages{});
        }
        if (scanner.acceptKeyword(Keyword("send"))) {
            const MessageId message = builder_.send(lastEvent_, readName(scanner));
            if (scanner.acceptKeyword(Keyword("to"))) {
                builder_.trace().setHeading(message, builder_.useProcess(readProcessName(scanner)));
            }
        } else if (scanner.acceptKeyword(Keyword("receive"))) {
            builder_.receive(lastEvent_, readName(scanner));
        } else if (scanner.acceptKeyword(Keyword("at"))) {
            builder_.setTime(lastEvent_, scanner.number(limits::time), offset);
        } else if (scanner.atText()) {
            scanner.translation(label);
        } else if (atOperation(scanner)) {
            call(scanner);
        } else {
            scanner.failUnexpected();
        }
    }

    /// A clause with brackets: one of a log's columns, or an operation.
    void call(Scanner& scanner) {
        const qsizetype offset = scanner.offset();
        if (scanner.acceptKeyword(Keyword("logged"))) {
            builder_.setLogged(readLoggedClock(scanner), offset);
        } else if (scanner.acceptKeyword(Keyword("stamped"))) {
            builder_.setStamped(readLoggedStamp(scanner), offset);
        } else if (scanner.acceptKeyword(Keyword("named"))) {
            scanner.expect('(');
            scanner.expect(')');
            builder_.setNamed();
        } else if (scanner.acceptKeyword(Keyword("field"))) {
            scanner.expect('(');
            const QString name = readArgument(scanner);
            scanner.expect(',');
            builder_.addField(name, readArgument(scanner));
            scanner.expect(')');
        } else {
            builder_.addOperation(lastEvent_, readOperation(scanner), offset);
        }
    }

    MessageId shorthand(Scanner& scanner, const Mention& from) {
        const EventId send = builder_.addEvent(builder_.useProcess(from), {.offset = from.offset});
        const Mention to = readProcessName(scanner);
        lastEvent_ = builder_.addEvent(builder_.useProcess(to), {.offset = to.offset});
        Trace& trace = builder_.trace();
        const MessageId message = trace.addMessage(send);
        trace.addReceipt(message, lastEvent_);
        if (!scanner.atEnd() && !atOperation(scanner)) {
            trace.setLabel(message, readText(scanner));
        }
        trace.setLook(message, readMessageLook(scanner));
        return message;
    }

    Subject remark(Scanner& scanner, RemarkKind kind) {
        static const QStringList clauses{"compare", "cut", "ticks", "live", "outdated"};
        const qsizetype offset = scanner.offset();
        PendingRemark pending{.remark = {.kind = kind, .text = readText(scanner)}, .offset = offset};
        while (atOperation(scanner)) {
            const QString& clause = clauses[static_cast<qsizetype>(scanner.choice(clauses))];
            scanner.expect('(');
            if (clause == "compare") {
                readList(scanner, ')', [&] {
                    if (pending.compared.size() == 2) {
                        scanner.fail(faults::WrongArguments{.usage = "compare(a, b)"});
                    }
                    pending.compared.push_back(readName(scanner));
                });
                continue;
            }
            if (clause == "cut") {
                readList(scanner, ')', [&] { pending.cut.push_back(readName(scanner)); });
                continue;
            }
            if (clause == "ticks") {
                pending.remark.ticks = readTicks(scanner);
            } else if (clause == "live") {
                pending.remark.referents.emplace();
            } else {
                pending.remark.outdated = 0;
            }
            scanner.expect(')');
        }
        if (isLastEventMissing_) {
            return {.kind = Subject::Kind::Scenario, .index = static_cast<std::size_t>(offset)};
        }
        return Subject::of(lastEvent_, builder_.addRemark(lastEvent_, std::move(pending)));
    }

    Manuscript manuscript_;
    TraceBuilder builder_;
    std::set<Subject> stated_;
    EventId lastEvent_;
    bool isLastEventMissing_ = false;
    std::optional<ScenarioReader> scenario_;
    std::set<std::size_t> postponed_; ///< Lines.
};

} // namespace

Fallible<Manuscript> readTrace(const QString& text, std::string_view dataType, const ProtocolLoader& protocols) {
    try {
        return TraceParser(text).parse(dataType, protocols);
    } catch (ReadError& error) {
        error.fault.place = placeOf(text, error.offset);
        return std::unexpected(error.fault);
    } catch (const FaultError& error) {
        return std::unexpected(error.fault);
    }
}

} // namespace lightcone
