#include "export/figure/variants.h"
#include "export/quiz/quiz_formats.h"
#include "language/faults.h"
#include "language/language.h"
#include "support/course_sites.h"
#include "support/driver.h"
#include "support/program.h"
#include "support/suite.h"
#include "support/traces.h"

#include <QComboBox>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTemporaryDir>

namespace lightcone::testing {
namespace {

using SiteAnswer = QList<QStringList>;

/// Answers questions on clocks from nothing but a figure's English description, by the textbook's rules.
class ListeningStudent {
public:
    explicit ListeningStudent(const QStringList& description) {
        static const QRegularExpression lane(R"(^The events of \w+, in order: (.*)\.$)");
        static const QRegularExpression arrow(R"(^An arrow from (\w+) to (\w+))");
        static const QRegularExpression crossing(R"(just after (\w+))");
        for (const QString& line : description) {
            if (const auto events = lane.match(line); events.hasMatch()) {
                lanes_ << events.captured(1).split(", ");
            } else if (const auto ends = arrow.match(line); ends.hasMatch()) {
                links_.emplace_back(ends.captured(1), ends.captured(2));
            }
            for (const QRegularExpressionMatch& last : crossing.globalMatch(line)) {
                frontier_ << last.captured(1);
            }
        }
        for (const QStringList& events : lanes_) {
            for (qsizetype index = 1; index < events.size(); ++index) {
                links_.emplace_back(events[index - 1], events[index]);
            }
        }
        // No chain is longer than all the links together.
        for (std::size_t round = 0; round < links_.size(); ++round) {
            for (const auto& [from, to] : links_) {
                past_[to] = past_.value(to) + past_.value(from) + QSet{from};
                depth_[to] = std::max(depth_.value(to), depth_.value(from) + 1);
            }
        }
    }

    [[nodiscard]] SiteAnswer answer(const SiteQuestion& question) const {
        const QString prompt = question.paragraphs.front();
        if (prompt.contains("dashed cut")) {
            return {{isCutConsistent() ? "Consistent cut" : "Inconsistent cut"}};
        }
        if (prompt.startsWith("Which events are concurrent with")) {
            QStringList picked = question.fields.front().options;
            const QString event = prompt.section('?', 0, 0).section(' ', -1);
            picked.removeIf([&](const QString& other) { return relation(other, event) != "Concurrent"; });
            return {picked};
        }
        SiteAnswer all;
        for (const QString& line : question.paragraphs.mid(1)) {
            const QStringList events = line.section(':', 0, 0).split(", ");
            if (events.size() == 2) {
                all << question.fields[all.size()].options.filter(relation(events[0], events[1]), Qt::CaseInsensitive);
            } else if (prompt.contains("Lamport")) {
                all << QStringList{QString::number(depth_.value(events[0]) + 1)};
            } else {
                all << vectorOf(events[0]);
            }
        }
        return all;
    }

private:
    [[nodiscard]] QString relation(const QString& a, const QString& b) const {
        if (past_.value(b).contains(a)) {
            return "Before";
        }
        return past_.value(a).contains(b) ? "After" : "Concurrent";
    }

    [[nodiscard]] SiteAnswer vectorOf(const QString& event) const {
        const QSet<QString> known = past_.value(event) + QSet{event};
        SiteAnswer entries;
        for (const QStringList& events : lanes_) {
            entries << QStringList{QString::number((known & QSet(events.begin(), events.end())).size())};
        }
        return entries;
    }

    [[nodiscard]] bool isCutConsistent() const {
        QSet<QString> inside;
        for (const QStringList& events : lanes_) {
            for (const QString& last : frontier_) {
                inside += QSet(events.begin(), events.begin() + events.indexOf(last) + 1);
            }
        }
        return std::ranges::all_of(frontier_, [&](const QString& last) { return inside.contains(past_.value(last)); });
    }

    QList<QStringList> lanes_;
    std::vector<std::pair<QString, QString>> links_;
    QStringList frontier_;
    QHash<QString, QSet<QString>> past_;
    QHash<QString, int> depth_;
};

/// Each answer that differs from `right` in one place.
QList<SiteAnswer> slipsFrom(const SiteAnswer& right, const SiteQuestion& question) {
    QList<SiteAnswer> slips;
    for (qsizetype index = 0; index < right.size(); ++index) {
        const auto slip = [&](const QStringList& given) {
            slips << right;
            slips.back()[index] = given;
        };
        const SiteField& field = question.fields[index];
        slip({});
        if (field.kind == SiteField::Kind::MoodleNumber || field.kind == SiteField::Kind::CanvasText) {
            const QString number = right[index].front();
            for (const QString& typed : {asText(number.toLongLong() + 1), QString(number + " 1"), QString("999")}) {
                slip({typed});
            }
            continue;
        }
        for (const QString& option : field.options) {
            QStringList toggled = field.kind == SiteField::Kind::Many ? right[index] : QStringList();
            if (right[index].contains(option)) {
                toggled.removeAll(option);
            } else {
                toggled << option;
            }
            slip(toggled);
        }
    }
    return slips;
}

/// The first right option of each field, or all of them for ticks.
SiteAnswer siteKeyOf(const SiteQuestion& question) {
    SiteAnswer key;
    for (const SiteField& field : question.fields) {
        key.emplace_back();
        for (qsizetype option = 0; option < field.options.size(); ++option) {
            if (field.isRight[option] && (key.back().isEmpty() || field.kind == SiteField::Kind::Many)) {
                key.back() << field.options[option];
            }
        }
    }
    return key;
}

} // namespace

class CourseSiteTest : public QObject {
    Q_OBJECT

    static std::vector<SitePool> importedFrom(const QString& path) {
        return path.endsWith(".xml") ? importIntoMoodle(path) : importIntoCanvas(path);
    }

    static std::vector<SitePool> imported(const WorksheetOrder& order, const QString& ending) {
        const QTemporaryDir folder;
        const QString path = folder.filePath("quiz" + ending);
        exportQuiz(order, *quizFormatOf(path), path).value();
        return importedFrom(path);
    }

    static std::vector<SiteQuestion> questionsIn(const std::vector<SitePool>& pools) {
        std::vector<SiteQuestion> all;
        for (const SitePool& pool : pools) {
            all.insert(all.end(), pool.questions.begin(), pool.questions.end());
        }
        return all;
    }

    static bool onlyThisEarnsFullMarks(const SiteAnswer& right, const SiteQuestion& question) {
        return question.mark(right) == 1 &&
               std::ranges::all_of(slipsFrom(right, question),
                                   [&](const SiteAnswer& slip) { return question.mark(slip) < 1; });
    }

    static void addBothSites() {
        QTest::addColumn<QString>("ending");
        QTest::newRow("Moodle") << ".xml";
        QTest::newRow("Canvas") << ".zip";
    }

    /// Whatever HTML, XML, Cloze or Canvas would act on.
    static QStringList hostileNames() {
        return {"</p><script>x</script>", "]]>&amp;", "{1:SA:=x}", "=a~b#c}",  "%50%\\", "[box1]", "[boxx2]",
                "@@PLUGINFILE@@",         "{#1}",     "$$x$$",     "'%1'&#38;"};
    }

private slots:
    static void cleanup() { useLanguage(languages().front()); }

    static void aStudentWhoOnlyHearsTheFigureEarnsFullMarks_data() { addBothSites(); }
    static void aStudentWhoOnlyHearsTheFigureEarnsFullMarks() {
        QFETCH(const QString, ending);
        const std::vector<SitePool> pools =
            imported({.count = 8, .seed = 41, .size = {.processes = 4, .events = 14}}, ending);
        QCOMPARE(pools.size(), 5);
        QCOMPARE(questionsIn(pools).size(), 40);
        for (const SiteQuestion& question : questionsIn(pools)) {
            const SiteAnswer answer = ListeningStudent(question.description).answer(question);
            QVERIFY2(onlyThisEarnsFullMarks(answer, question), qPrintable(question.name));
        }
    }

    static void aVectorIsRightHoweverItIsSpaced_data() { addBothSites(); }
    static void aVectorIsRightHoweverItIsSpaced() {
        QFETCH(const QString, ending);
        const Execution figure = executionOf("A: send m\nB: receive m");
        const SiteQuestion question = imported({.figure = figure}, ending).at(1).questions.front();
        QCOMPARE(question.paragraphs.mid(1), QStringList({"a1: [ ▢ , ▢ ]", "b1: [ ▢ , ▢ ]"}));
        QCOMPARE(question.mark({{" 1"}, {"0 "}, {"  1  "}, {"1"}}), 1);
        QCOMPARE(question.mark({{"0"}, {"1"}, {"1"}, {"1"}}), 0.5);
        QCOMPARE(question.feedback.back(), "b1: max([0,0], [1,0]) = [1,0], then B + 1 → [1,1]");
    }

    static void theCoursesRulesAndNotationAreFollowedAndStated() {
        const Execution figure =
            executionOf("ticks send\nvectors named\nprocess P1\nprocess P2\nP1: s send m\nP2: r receive m");
        const SiteQuestion question = imported({.figure = figure}, ".xml").at(1).questions.front();
        QCOMPARE(question.paragraphs.back(), "r: {P1: ▢ , P2: ▢ }");
        QCOMPARE(question.description.back(), "Only sends tick.");
        QCOMPARE(siteKeyOf(question), SiteAnswer({{"1"}, {"0"}, {"1"}, {"0"}}));
    }

    static void eachPoolHasADifferentVariantForEachStudent_data() { addBothSites(); }
    static void eachPoolHasADifferentVariantForEachStudent() {
        QFETCH(const QString, ending);
        for (const SitePool& pool : imported({.count = 6, .seed = 987'654}, ending)) {
            QSet<QString> figures;
            for (const SiteQuestion& question : pool.questions) {
                figures << question.description.join('\n');
                const QStringList seen = question.paragraphs + question.feedback + question.description;
                QVERIFY(question.name.contains("98765") && !(seen.join(' ') + question.alt).contains("98765"));
                QVERIFY(question.alt.contains("A, B and C") && question.figure.width() > 400);
            }
            QCOMPARE(figures.size(), 6);
        }
    }

    static void anOwnFigureIsNotAskedAboutTwiceAlike() {
        const std::vector<SitePool> pools = imported({.count = 12, .figure = executionOf(cart)}, ".xml");
        QCOMPARE(pools.at(0).questions.size(), 1);
        QVERIFY(pools.at(2).questions.size() > 1);
    }

    static void bothSitesShowAndMarkEveryKindAlikeInEveryLanguage() {
        std::size_t turn = 0;
        for (const ExerciseKind* kind : protocolExercises()) {
            useLanguage(languages()[turn % languages().size()]);
            ++turn;
            const WorksheetOrder order{.count = 2, .seed = 7, .exercise = kind};
            const std::vector<SiteQuestion> moodle = questionsIn(imported(order, ".xml"));
            const std::vector<SiteQuestion> canvas = questionsIn(imported(order, ".zip"));
            QVERIFY(moodle.size() >= 2 && moodle.size() == canvas.size());
            for (std::size_t index = 0; index < moodle.size(); ++index) {
                const SiteQuestion& one = moodle[index];
                const SiteQuestion& other = canvas[index];
                QVERIFY(one.name.startsWith(kind->title()) && !one.feedback.isEmpty());
                QCOMPARE(one.paragraphs + one.feedback, other.paragraphs + other.feedback);
                QCOMPARE(one.figure, other.figure);
                QVERIFY(onlyThisEarnsFullMarks(siteKeyOf(one), one) && onlyThisEarnsFullMarks(siteKeyOf(one), other));
            }
        }
    }

    static void aRunsKeyIsThatOfItsSheet() {
        for (const ExerciseKind* kind : protocolExercises()) {
            const WorksheetOrder order{.seed = 3, .exercise = kind};
            const Section section = variantsOf(order).value().front().sections.front();
            SiteAnswer onPaper;
            for (const auto& task : section.parts.front().tasks) {
                onPaper << QStringList{task->printed(*section.analysis).solution};
            }
            QCOMPARE(imported(order, ".zip").at(0).questions.front().mark(onPaper), 1);
        }
    }

    static void usersTextStaysText_data() { addBothSites(); }
    static void usersTextStaysText() {
        QFETCH(const QString, ending);
        const QStringList names = hostileNames();
        QString text = "title \"/<b>a//b&c/\"\nprocess \"[box1]<i>\"\nprocess B\n";
        for (const QString& name : names) {
            text += fill("\"[box1]<i>\": `%1` \"%1\"\n", QString(name).replace('\\', "\\\\"));
        }
        Trace trace = executionOf(text + "B: alone").trace();
        trace.setLabel(trace.lane(1).events.front(), "\x01\x02\xEF\xBF\xBF");
        const std::vector<SitePool> pools = imported({.count = 30, .figure = Execution::of(trace).value()}, ending);
        QVERIFY(pools.front().quiz.contains("/<b>a//b&c/"));

        const SiteQuestion& stamps = pools.front().questions.front();
        QVERIFY(stamps.alt.contains("[box1]<i>"));
        QCOMPARE(stamps.description.value(1), "The events of B, in order: alone (\uFFFD\uFFFD\uFFFD).");
        QCOMPARE(stamps.fields.size(), names.size() + 1);
        for (const QString& name : names) {
            QVERIFY2(stamps.paragraphs.contains(name + ": ▢"), qPrintable(name));
            QVERIFY(stamps.description.front().contains(fill("%1 (%1)", name)));
            QVERIFY(stamps.feedback.join('\n').contains(name + ": "));
        }
        const auto offersThemAll = [&](const SiteQuestion& question) {
            return question.fields.front().options == names && question.mark({names}) == 1;
        };
        QVERIFY(std::ranges::any_of(pools.at(3).questions, offersThemAll));
    }

    static void aQuestionTooLongForCanvasIsRefusedAndTheOldFileKept() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("quiz.zip");
        putFile(path, "old");
        const Execution figure = executionOf(fill("A: \"%1\"\n", QString("word ").repeated(4000)));
        const Fallible<void> written = exportQuiz({.figure = figure}, *quizFormatOf(path), path);
        QVERIFY(!written && messageOf(written.error()).contains("Canvas has room for"));
        QCOMPARE(contentsOf(path), "old");
    }

    static void theCommandWritesTheSameQuizForAClassEachTime_data() { addBothSites(); }
    static void theCommandWritesTheSameQuizForAClassEachTime() {
        QFETCH(const QString, ending);
        const QTemporaryDir folder;
        for (const QString& name : {"a" + ending, "b" + ending.toUpper()}) {
            QCOMPARE(runProgram({"worksheet", "--lang", "vi", "-o", folder.filePath(name)}).errors, "");
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 2);
        QVERIFY(contentsOf(folder.filePath("a" + ending)) == contentsOf(folder.filePath("b" + ending.toUpper())));
        const SitePool pool = importedFrom(folder.filePath("a" + ending)).front();
        QCOMPARE(pool.questions.size(), 30);
        QVERIFY(pool.questions.front().paragraphs.front().contains("nhãn thời gian Lamport"));
    }

    static void theCommandRefusesAKeyAndSparesItsInput() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("course.xml");
        putFile(path, cart.toUtf8());
        QCOMPARE(runProgram({"worksheet", "-o", path, "--key", folder.filePath("key.pdf")}).status, 2);
        QCOMPARE(runProgram({"worksheet", path, "-o", path}).status, 1);
        QCOMPARE(contentsOf(path), cart.toUtf8());
        QVERIFY(runProgram({"worksheet", "-o", folder.filePath("quiz.qti")}).errors.contains(".pdf, .xml, .zip"));
    }

    static void theDialogWritesTheChosenFormat() {
        const QTemporaryDir folder;
        const Driver driver;
        const Answers answers({[](QWidget& dialog) {
                                   QTest::keyClick(dialog.findChild<QComboBox*>("format"), Qt::Key_End);
                                   dialog.findChild<QSpinBox*>("count")->setValue(2);
                                   clicking("Export...")(dialog);
                               },
                               choosingFile(folder.filePath("week3"))});
        driver.use("worksheets");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"week3.zip"});
        QCOMPARE(importIntoCanvas(folder.filePath("week3.zip")).front().questions.size(), 2);
    }
};

LIGHTCONE_SUITE(CourseSiteTest)

} // namespace lightcone::testing

#include "course_site_test.moc"
