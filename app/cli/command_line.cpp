#include "cli/command_line.h"

#include "base/file_faults.h"
#include "cli/command.h"
#include "diagram/scene/typeface.h"
#include "system/descriptors.h"
#include "window/application.h"
#include "window/launch.h"

#include <QApplication>
#include <QFileInfo>
#include <QLoggingCategory>

#include <cstdio>

namespace lightcone {
namespace {

const std::vector<Command>& commands() {
    static const std::vector all{stampsCommand(), findCommand(),  relateCommand(),    cutCommand(),   latticeCommand(),
                                 checkCommand(),  racesCommand(), diffCommand(),      groupCommand(), replayCommand(),
                                 exportCommand(), siteCommand(),  worksheetCommand(), runCommand(),   exploreCommand()};
    return all;
}

QString commandList() {
    QStringList lines{Tr::tr("Commands, which need no display:")};
    for (const Command& command : commands()) {
        lines << "  lightcone " + QString(command.name).leftJustified(11) + command.summary();
    }
    return lines.join('\n') + '\n' + Tr::tr("Add --help to a command for its options.") + '\n';
}

/// What the arguments ask for, once they are known to be well formed.
struct Request {
    const Command* command = nullptr; ///< Null for the window.
    const Language* language = nullptr;
    QCommandLineParser parser;
};

void declareCommon(QCommandLineParser& parser) {
    parser.addOption({{"h", "help"}, Tr::tr("Show this help.")});
    parser.addOption({"version", Tr::tr("Show the version.")});
    parser.addOption({"lang", Tr::tr("The language of messages and labels."), "en|vi|zh"});
}

/// Qt's options take one value each, so `--before A B` becomes `--before A --before B`.
void repeatForSecondValue(QStringList& arguments, const QString& option) {
    for (qsizetype at = 1; at < arguments.size() && arguments[at] != "--"; ++at) {
        if (arguments[at] != option && !arguments[at].startsWith(option + '=')) {
            continue;
        }
        at += arguments[at] == option ? 2 : 1;
        if (at >= arguments.size() || arguments[at].startsWith("--")) {
            failUsage(fill(Tr::tr("%1 takes two values."), option));
        }
        arguments.insert(at++, option);
    }
}

/// Returns false if it has been answered already, as --help is.
bool understand(QStringList arguments, Request& request) {
    // A first, forgiving pass finds the language and the command, so that the real one can speak and knows its options.
    QCommandLineParser first;
    declareCommon(first);
    first.parse(arguments);
    request.language = findLanguage(first.value("lang"));
    useLanguage(request.language != nullptr ? *request.language : systemLanguage());
    const QString word = first.positionalArguments().value(0);

    QCommandLineParser& parser = request.parser;
    const auto command = std::ranges::find(commands(), word, &Command::name);
    if (command != commands().end()) {
        request.command = &*command;
        arguments.removeAt(arguments.indexOf(word, 1));
        parser.setApplicationDescription(command->summary());
        command->declare(parser);
        if (command->twoValued != nullptr) {
            repeatForSecondValue(arguments, command->twoValued);
        }
    } else {
        parser.setApplicationDescription(Tr::tr("See time and causality in distributed systems."));
        parser.addPositionalArgument("FILE", Tr::tr("A trace, a sequence diagram or logs to open in the window."),
                                     "[FILE...]");
        declareReading(parser);
    }
    declareCommon(parser);
    if (request.command == nullptr && first.positionalArguments().size() > 1 && !QFileInfo::exists(word) &&
        !word.contains('.')) {
        failUsage(fill(Tr::tr("“%1” is neither a command nor a file."), printable(word)));
    }
    if (!parser.parse(arguments)) {
        failUsage(parser.errorText());
    }
    if (parser.isSet("lang") && request.language == nullptr) {
        choiceOf(parser, "lang", {"en", "vi", "zh"});
    }
    if (parser.isSet("help")) {
        const QString program = request.command != nullptr ? "lightcone " + word : "lightcone";
        QString help = parser.helpText();
        help.replace(help.indexOf(arguments.front()), arguments.front().size(), program);
        print((request.command != nullptr ? help : help + '\n' + commandList()).toUtf8());
    } else if (parser.isSet("version")) {
        printLines({"lightcone " + QCoreApplication::applicationVersion()});
    }
    return !parser.isSet("help") && !parser.isSet("version");
}

/// Qt's only way to say that there is no display is a fatal message from the application's constructor.
std::unique_ptr<QApplication> connectToDisplay(int& argc, char** argv, const QString& apology) {
    static QString lastWords;
    lastWords = apology;
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString&) {
            if (type == QtFatalMsg) {
                printAside(lastWords);
                std::_Exit(std::to_underlying(ExitStatus::BadInput));
            }
        });
    auto application = std::make_unique<Application>(argc, argv);
    qInstallMessageHandler(usual);
    return application;
}

} // namespace

int runCommandLine(int argc, char** argv) {
    os::prepareStandardStreams();
    QCoreApplication::setOrganizationName("Lightcone");
    QCoreApplication::setApplicationName("Lightcone");
    QCoreApplication::setApplicationVersion(LIGHTCONE_VERSION);
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    int programOnly = 1; // Qt would take options such as --title for its own.
    Request request;
    try {
        const bool proceeds = understand(QCoreApplication::arguments(), request);
        if (proceeds && request.command == nullptr) {
            const QString apology = Tr::tr("There is no display to open the window on.") + "\n\n" + commandList();
            const Source source = sourceOf(request.parser, request.parser.positionalArguments());
            application.reset();
            application = connectToDisplay(programOnly, argv, apology);
            return runWindows(source, request.language);
        }
        if (proceeds && request.command->draws) {
            application.reset();
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS) // Their own platforms need no display, and have the fonts.
            qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
            qunsetenv("QT_QPA_PLATFORMTHEME");
            QLoggingCategory::setFilterRules("*.warning=false"); // About a desktop that is not being used.
            application = std::make_unique<QGuiApplication>(programOnly, argv);
            typeface::loadShippedFonts();
            useLanguage(currentLanguage());
        }
        if (proceeds) {
            orFail(attempt([&] { request.command->run(request.parser); }));
        }
        if (std::fflush(stdout) != 0) {
            failWith({.cause = faults::WriteFailed{}, .file = "-"});
        }
        return std::to_underlying(ExitStatus::Done);
    } catch (const CommandError& error) {
        const QString program =
            request.command != nullptr ? "lightcone " + request.command->name : QString("lightcone");
        const QString message = error.status == ExitStatus::WrongUsage
                                    ? program + ": " + error.message + '\n' + fill(Tr::tr("See %1 --help."), program)
                                    : error.message;
        printAside(message.isEmpty() ? message : message + '\n');
        return std::to_underlying(error.status);
    }
}

} // namespace lightcone
