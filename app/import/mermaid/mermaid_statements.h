#pragma once

#include <QRegularExpression>
#include <QStringList>

#include <functional>
#include <optional>

namespace lightcone {

struct MermaidStatement {
    enum class Kind : std::uint8_t {
        Idle,    ///< It changes only the picture.
        Comment, ///< `%% text`
        Title,
        Participant, ///< Its text is the name to show, if it gives one.
        Note,
        Message,
        Block, ///< It opens, divides or ends one.
    };

    Kind kind = Kind::Idle;
    qsizetype offset = 0;
    QStringList ids; ///< Of the participants that it names, from left to right.
    QString word;    ///< A message's arrow or a block's keyword, in lower case.
    QString text;    ///< Still in Mermaid's escapes.
};

/// Splits a diagram's body as Mermaid does. Where Mermaid refuses an id only because it starts like a keyword or holds
/// `-x`, this takes the statement for the message that it plainly is.
class MermaidStatements {
public:
    /// The body must outlive it.
    MermaidStatements(const QString& body, std::function<bool(const QString& id)> isParticipant)
        : body_(&body), isParticipant_(std::move(isParticipant)) {}

    /// Nothing at the end. Throws `ReadError`.
    std::optional<MermaidStatement> next();

private:
    [[nodiscard]] QRegularExpressionMatch matchHere(const QRegularExpression& form) const;
    [[nodiscard]] bool isMeantAs(MermaidStatement::Kind kind, const QRegularExpressionMatch& match) const;

    const QString* body_;
    std::function<bool(const QString& id)> isParticipant_;
    qsizetype offset_ = 0;
};

} // namespace lightcone
