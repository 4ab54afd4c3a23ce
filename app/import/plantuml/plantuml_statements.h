#pragma once

#include "import/plantuml/plantuml_preprocessor.h"

#include <QRegularExpression>

namespace lightcone {

struct PlantUmlStatement {
    enum class Kind : std::uint8_t {
        Idle, ///< It changes only the picture.
        Comment,
        Title,
        Participant, ///< `who`, `order`
        Note,        ///< `ids`, if it is on participants.
        Message,     ///< `left`, `tail` (`back`), `shaft` (`style`), `head` (`forth`), `right`, `copies`, `life`
        Return,
        Life,           ///< `word` activates, deactivates or destroys `who`.
        AutoActivation, ///< `word` is on or off.
        Block,          ///< `word` opens, divides or ends one.
    };

    Kind kind = Kind::Idle;
    qsizetype offset = 0;
    bool isBeside = false;         ///< `&` puts it level with the one above.
    QRegularExpressionMatch parts; ///< Has the groups that its kind lists.
    QString text;                  ///< Of all its lines, still in PlantUML's markup.
};

/// Nothing at the end. Throws `ReadError`.
std::optional<PlantUmlStatement> nextStatement(PlantUmlPreprocessor& lines, const PlantUmlPreprocessor::Warn& warn);

/// A participant as a statement names it: `id`, `"Name"`, `"Name" as id`, `id as "Name"` or `Name as id`.
struct PlantUmlParticipant {
    QString id;
    QString shownName;

    static PlantUmlParticipant in(const QString& words);
    /// The ids in a list, whatever stands between them.
    static QStringList idsIn(const QString& list);
};

} // namespace lightcone
