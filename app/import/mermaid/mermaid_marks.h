#pragma once

#include <QString>

#include <optional>

/// The comments by which an exported diagram says which of its notes and arrows make one event. Mermaid skips them.
namespace lightcone::mermaid {

/// Marks count only below a comment that starts as this one does, so that nobody's own comment is taken for one.
inline constexpr QStringView legend =
    u"lightcone: a note marked \"event\" is one event, and an arrow marked \"message\" joins the events beside it.";
bool isLegend(const QString& comment);

/// In an event's note, what follows this line break is derived: its operations and stamps. Labels break with `<br/>`.
inline constexpr QStringView beforeStamps = u"<br />";

/// Stands above the note or the arrow that it is about.
struct Mark {
    bool isEvent = false; ///< Otherwise a message.
    QString name;
    bool isLabelled = false; ///< The arrow's text is a label, though it equals the name.
    bool isAimless = false;  ///< A lost message with no addressee.
    QString arrival;         ///< The event that receives it, if the picture cannot show that.

    [[nodiscard]] QString comment() const;
    static std::optional<Mark> in(const QString& comment);
};

} // namespace lightcone::mermaid
