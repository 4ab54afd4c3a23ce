#include "support/program.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QDir>
#include <QRegularExpression>

namespace lightcone::testing {

/// The manual says what the program does.
class ManualTest : public QObject {
    Q_OBJECT

    static QFileInfoList pages() {
        return QDir(SOURCE_DIR "/docs").entryInfoList({"*.md"}) << QFileInfo(SOURCE_DIR "/README.md");
    }

    static QStringList matchesIn(const QString& text, const QString& pattern) {
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text)) {
            found << match.captured(1);
        }
        return found;
    }

private slots:
    static void everyTraceAndLogInItOpensWithNoWarning() {
        int examples = 0;
        for (const QFileInfo& page : pages()) {
            for (const QString& example :
                 matchesIn(contentsOf(page.filePath()), "(?s)```(?:lightcone|log)\n(.*?)```")) {
                const Ran ran = runProgram({"stamps", "-"}, example.toUtf8());
                QVERIFY2(ran.status == 0 && ran.errors.isEmpty(), qUtf8Printable(page.fileName() + ran.errors));
                ++examples;
            }
        }
        QVERIFY(examples >= 4);
    }

    static void everyLinkLeadsSomewhere() {
        for (const QFileInfo& page : pages()) {
            for (const QString& link : matchesIn(contentsOf(page.filePath()), "\\]\\(([^)]+)\\)")) {
                const QString file = link.section('#', 0, 0);
                const QString target = page.dir().filePath(file.isEmpty() ? page.fileName() : file);
                QVERIFY2(QFileInfo::exists(target), qUtf8Printable(link));
                const QString heading = link.section('#', 1).replace('-', ' ');
                QVERIFY2(heading.isEmpty() ||
                             contentsOf(target).toLower().replace('\'', "").contains("# " + heading.toUtf8() + '\n'),
                         qUtf8Printable(link));
            }
        }
    }

    static void everyCommandAndOptionIsInItAndInTheManPage() {
        const QStringList commands = matchesIn(runProgram({"--help"}).out, "(?m)^  lightcone (\\w+)");
        QVERIFY(commands.contains("export"));
        for (const char* path : {SOURCE_DIR "/docs/command-line.md", SOURCE_DIR "/packaging/lightcone.1"}) {
            const QString page = contentsOf(path).replace('\\', "");
            for (const QString& command : commands) {
                for (const QString& word :
                     matchesIn(runProgram({command, "--help"}).out, " (--[a-z]+)") + QStringList(command)) {
                    QVERIFY2(page.contains(word == "--output" ? "-o" : word), qPrintable(word + " in " + path));
                }
            }
        }
    }
};

LIGHTCONE_SUITE(ManualTest)

} // namespace lightcone::testing

#include "manual_test.moc"
