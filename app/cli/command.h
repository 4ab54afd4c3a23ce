#pragma once

#include "analysis/clocks/clock_column.h"
#include "base/fault.h"
#include "base/tr.h"
#include "import/reading.h"

#include <QCommandLineParser>

#include <stdexcept>

namespace lightcone {

enum class ExitStatus : std::uint8_t { Done = 0, BadInput = 1, WrongUsage = 2, FoundFailure = 3, Unfinished = 4 };

/// Ends a command. Its message is already worded, and empty if the output says it all.
struct CommandError : std::exception {
    CommandError(ExitStatus why, QString words) : status(why), message(std::move(words)) {}

    ExitStatus status;
    QString message;
};

struct Command {
    QLatin1String name;
    Phrase summary;
    /// Adds the command's own options and arguments.
    void (*declare)(QCommandLineParser& parser);
    /// Throws `CommandError`.
    void (*run)(const QCommandLineParser& parser);
    bool draws = false;              ///< Needs fonts, though no display.
    const char* twoValued = nullptr; ///< An option that takes two values, and is read as if given once for each.
};

Command stampsCommand();
Command findCommand();
Command relateCommand();
Command cutCommand();
Command latticeCommand();
Command checkCommand();
Command racesCommand();
Command diffCommand();
Command groupCommand();
Command replayCommand();
Command exportCommand();
Command siteCommand();
Command worksheetCommand();
Command runCommand();
Command exploreCommand();

[[noreturn]] void failUsage(const QString& message);
[[noreturn]] void failChoice(const QString& option, const QString& value, const QStringList& choices);
/// For a command whose answer is its status.
[[noreturn]] void endWith(ExitStatus status);
[[noreturn]] void failWith(const Fault& fault);

template <class Value>
Value orFail(Fallible<Value> outcome) {
    if (!outcome) {
        failWith(outcome.error());
    }
    if constexpr (!std::is_void_v<Value>) {
        return std::move(*outcome);
    }
}

/// The arguments, if there are exactly as many as `names` has words.
QStringList argumentsOf(const QCommandLineParser& parser, const QString& names);
/// The option's value in lower case, if it is one of the choices; the first if it is not given.
QString choiceOf(const QCommandLineParser& parser, const QString& option, const QStringList& choices);
/// `what` names the option or argument in a complaint. The range starts at 0 or above.
std::uint64_t numberOf(const QString& what, const QString& value, Range range);
QString outputOf(const QCommandLineParser& parser);
/// FILE, and the options that say how to read a log.
void declareFile(QCommandLineParser& parser);
/// Prints the warnings, and on a terminal the progress of long work.
Reading openFiles(const QCommandLineParser& parser, const QStringList& files, const std::string& dataType = {});
Reading openReporting(const Source& source);
/// As one word for a shell.
QString quotedPattern(QString pattern);
Source sourceOf(const QCommandLineParser& parser, const QStringList& files);
void declareReading(QCommandLineParser& parser);
/// The arguments, which are at least one FILE followed by as many as `names` has further words. Takes the files out.
QStringList takeFiles(QStringList& arguments, const QString& names);
/// To standard error.
void printWarning(const Fault& warning);
void declareClocks(QCommandLineParser& parser);
Clocks clocksOf(const QCommandLineParser& parser);
/// Fails if one of the clocks cannot be worked out for that trace.
void requireSuited(const Clocks& clocks, const Trace& trace, const QString& file);
EventId eventOf(const Analysis& analysis, const QString& reference, const QString& file);

/// Exactly as a file states them, for JSON and CSV.
QStringList messageNames(const Analysis& analysis, std::span<const MessageId> messages);

/// To standard output.
void print(const QByteArray& bytes);
/// To standard error.
void printAside(const QString& text);
void printLines(const QStringList& lines);

} // namespace lightcone
