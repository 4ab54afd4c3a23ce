#include "base/file_faults.h"
#include "base/files.h"
#include "notation/writing/trace_writer.h"
#include "support/laws.h"
#include "support/random_traces.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QDir>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace lightcone::testing {

class WriterTest : public QObject {
    Q_OBJECT

    static inline const QString typed = R"(# Week 3
lightcone 1
process A   # the client
process B

A： a1 “first”
# about the request
A -> B "ask"  # on the arrow
  note en"Now B knows." vi"Giờ B đã biết."
B: b2 SEND m9 to A
message m9 "reply"

# The end.
)";

    /// Comments every line, and turns what it can into shorthand.
    static QString annotated(const Execution& execution) {
        QStringList lines = writeTrace(execution).split('\n', Qt::SkipEmptyParts);
        const QString process =
            '"' +
            fromUtf8(execution.trace().lane(0).name).replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n") +
            '"';
        lines << process + " -> " + process + " \"echo\"" << "note \"after the echo\"";
        QString text;
        for (const QString& line : lines) {
            text += "# ¶\n" + line + " # ¶\n";
        }
        return text;
    }

private slots:
    static void writeThenReadIsTheIdentity() {
        QVERIFY(holds([] {
            const Execution execution = randomExecution({.words = true, .rules = true});
            RC_ASSERT(describe(executionOf(writeTrace(execution))) == describe(execution));
        }));
    }

    static void anyEditsKeepTheMeaningAndEveryComment() {
        QVERIFY(holds(
            [] {
                const Manuscript manuscript = manuscriptOf(annotated(randomExecution({.words = true, .rules = true})));
                RC_ASSERT(writeTrace(manuscript.execution, manuscript) == manuscript.text);
                Execution execution = manuscript.execution;
                for (int edit = 0; edit < 6; ++edit) {
                    execution = randomEdit(execution).value_or(execution);
                }
                const QString saved = writeTrace(execution, manuscript);
                RC_ASSERT(describe(executionOf(saved)) == describe(execution));
                RC_ASSERT(saved.count("¶") == manuscript.text.count("¶"));
            },
            200));
    }

    static void aTranscriptsLinesAreWhereAReaderFindsThem() {
        QVERIFY(holds([] {
            const Manuscript typed =
                manuscriptOf(writeTrace(randomExecution({.words = true})).replace("\n", " # why\n\n"));
            const Manuscript written = transcribe(randomEdit(typed.execution).value_or(typed.execution), typed);
            const Manuscript read = manuscriptOf(written.text);
            const auto placeOf = [](const Manuscript::Line& line) {
                return std::tuple(line.subject.kind, line.above, line.start, line.comment, line.end);
            };
            RC_ASSERT(std::ranges::equal(written.lines, read.lines, {}, placeOf, placeOf));
        }));
    }

    static void anUntouchedFileIsSavedAsItWasTyped() {
        const Manuscript manuscript = manuscriptOf(typed);
        QCOMPARE(writeTrace(manuscript.execution, manuscript), typed);
    }

    static void anEditChangesOnlyItsOwnLines() {
        const Manuscript manuscript = manuscriptOf(typed);
        Execution execution = edits::addProcess(manuscript.execution, "Node C").value();
        execution = edits::describe(execution, eventIn(execution, "b1"), "got", {}).value();
        QCOMPARE(writeTrace(execution, manuscript),
                 QString(typed)
                     .replace("process B\n", "process B\nprocess \"Node C\"\n")
                     .replace("A -> B \"ask\"  # on the arrow\n",
                              "A: send m1  # on the arrow\nmessage m1 \"ask\"\nB: got receive m1\n"));
    }

    static void aCommentAtTheTopStaysThere() {
        const Manuscript manuscript = manuscriptOf("# Week 3\nA: a # first\n");
        QCOMPARE(writeTrace(manuscript.execution, manuscript), "# Week 3\nlightcone 1\nprocess A\nA: a # first\n");
    }

    static void aMovedEventTakesItsCommentAlong() {
        const Manuscript manuscript = manuscriptOf("lightcone 1\nprocess A\n# x\nA: x at 1\nA: y at 2\nA: z at 3\n");
        const Execution moved = edits::move(manuscript.execution, EventId(0), 2, 9).value();
        QCOMPARE(writeTrace(moved, manuscript), "lightcone 1\nprocess A\nA: y at 2\nA: z at 3\n# x\nA: x at 9\n");
    }

    static void aFailedWriteLeavesTheOldFileWhole() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("old");
        putFile(path, "old");
        QVERIFY(writeFile(folder.filePath("none/new"), "x").error().cause.is<faults::NoSuchFolder>());
        QVERIFY(writeFile(folder.path(), "x").error().cause.is<faults::IsFolder>());
#ifdef Q_OS_UNIX
        // A limit on file size fails a write half way, as a full disk does.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{.rlim_cur = 100, .rlim_max = usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const auto small = writeFile(path, QByteArray(200, 'x'));
        const auto large = writeFile(path, QByteArray(200'000, 'x'));
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(!small && !large);
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList("old"));
#endif
    }
};

LIGHTCONE_SUITE(WriterTest)

} // namespace lightcone::testing

#include "writer_test.moc"
