#pragma once

#include "base/tr.h"
#include "import/reading.h"

#include <QObject>

#include <span>

namespace lightcone {

class Player;

struct Chapter {
    int firstLesson = 0; ///< It runs up to the next chapter's.
    Phrase title = nullptr;
};

std::span<const Chapter> chapters();

struct Lesson {
    QString key;    ///< Its file's name without the number or the ending, which outlasts a renumbering.
    int number = 0; ///< What its file's name starts with.
    std::size_t chapter = 0;
    Reading reading;
    QString searchable; ///< All its words in every language, folded.

    /// Every word of the query is in it, whatever the case and the accents.
    [[nodiscard]] bool matches(const QString& query) const;
};

/// The lessons that come with the program, in teaching order.
QStringList lessonPaths();
std::vector<Lesson> readLessons();

/// Remembers between launches which lessons have been walked to their last step.
class LessonProgress : public QObject {
    Q_OBJECT
public:
    explicit LessonProgress(Player& player);

    static bool isFinished(const Lesson& lesson);
    /// The lesson is about to be opened.
    void follow(const Lesson& lesson);

private:
    QString key_;
    Text title_;
};

} // namespace lightcone
