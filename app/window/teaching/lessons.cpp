#include "window/teaching/lessons.h"

#include "document/player.h"
#include "import/open.h"
#include "notation/references.h"

#include <QDir>
#include <QSettings>

#include <array>

namespace lightcone {
namespace {

constexpr auto finishedSetting = "finishedLessons";

/// Without case or accents, as Vietnamese is often typed.
QString foldedForSearch(const QString& words) {
    QString folded = words.normalized(QString::NormalizationForm_KD).toCaseFolded();
    folded.removeIf([](QChar character) { return character.isMark(); });
    return folded.replace(u'đ', u'd');
}

QString allWordsOf(const Trace& trace) {
    QStringList words;
    for (const Translation& translation : trace.preamble().title.translations) {
        words << fromUtf8(translation.words);
    }
    for (const auto& [event, remarks] : trace.remarks()) {
        for (const Remark& remark : remarks) {
            for (const Translation& translation : remark.text.translations) {
                std::ranges::transform(passagesOf(remark, translation.words), std::back_inserter(words),
                                       &Passage::prose);
            }
        }
    }
    return words.join(' ');
}

} // namespace

std::span<const Chapter> chapters() {
    static constexpr std::array all{
        Chapter{.firstLesson = 1, .title = [] { return Tr::tr("Order without a clock"); }},
        Chapter{.firstLesson = 5, .title = [] { return Tr::tr("Vectors and cuts"); }},
        Chapter{.firstLesson = 10, .title = [] { return Tr::tr("Clocks in real systems"); }},
        Chapter{.firstLesson = 17, .title = [] { return Tr::tr("Conflicting writes"); }},
        Chapter{.firstLesson = 23, .title = [] { return Tr::tr("One writer in charge"); }},
        Chapter{.firstLesson = 27, .title = [] { return Tr::tr("Data that merges itself"); }},
        Chapter{.firstLesson = 31, .title = [] { return Tr::tr("Delivering in order"); }},
        Chapter{.firstLesson = 35, .title = [] { return Tr::tr("Snapshots and mutual exclusion"); }},
        Chapter{.firstLesson = 38, .title = [] { return Tr::tr("Leaders and agreement"); }},
        Chapter{.firstLesson = 43, .title = [] { return Tr::tr("What could have happened"); }},
    };
    return all;
}

bool Lesson::matches(const QString& query) const {
    return std::ranges::all_of(foldedForSearch(query).simplified().split(' '),
                               [this](const QString& word) { return searchable.contains(word); });
}

QStringList lessonPaths() {
    QStringList paths;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
        paths << file.filePath();
    }
    return paths;
}

std::vector<Lesson> readLessons() {
    std::vector<Lesson> lessons;
    for (const QString& path : lessonPaths()) {
        const QString name = QFileInfo(path).completeBaseName();
        Lesson lesson{
            .key = name.section('-', 1), .number = name.section('-', 0, 0).toInt(), .reading = openTrace(path).value()};
        const auto next = std::ranges::upper_bound(chapters().subspan(1), lesson.number, {}, &Chapter::firstLesson);
        lesson.chapter = static_cast<std::size_t>(next - chapters().begin()) - 1;
        lesson.searchable =
            foldedForSearch(chapters()[lesson.chapter].title() + ' ' + allWordsOf(lesson.reading.execution.trace()));
        lessons.push_back(std::move(lesson));
    }
    return lessons;
}

LessonProgress::LessonProgress(Player& player) : QObject(&player) {
    connect(&player, &Player::changed, this, [this, &player] {
        // A lesson opens as a copy with no file, so only its title tells that it is still the open document.
        const bool isOpen = !key_.isEmpty() && player.state().trace().preamble().title == title_;
        if (isOpen && player.position() + 1 >= player.stepCount()) {
            QSettings settings;
            QStringList finished = settings.value(finishedSetting).toStringList() << std::exchange(key_, {});
            finished.removeDuplicates();
            settings.setValue(finishedSetting, finished);
        }
    });
}

bool LessonProgress::isFinished(const Lesson& lesson) {
    return QSettings().value(finishedSetting).toStringList().contains(lesson.key);
}

void LessonProgress::follow(const Lesson& lesson) {
    key_ = lesson.key;
    title_ = lesson.reading.execution.trace().preamble().title;
}

} // namespace lightcone
