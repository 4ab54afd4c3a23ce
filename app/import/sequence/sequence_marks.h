#pragma once

#include <QString>

#include <optional>

/// The comments by which an exported diagram says which of its notes and arrows make one event. The renderers skip
/// them.
namespace lightcone::sequence {

/// Marks count only below a comment that starts as this one does, so that nobody's own comment is taken for one.
inline constexpr QStringView legend =
    u"lightcone: a note marked \"event\" is one event, and an arrow marked \"message\" joins the events beside it.";
bool isLegend(const QString& comment);

/// Puts words into a dialect's escapes, or takes them out.
using Coding = QString (*)(const QString& text);

/// Stands above the note or the arrow that it is about.
struct Mark {
    bool isEvent = false; ///< Otherwise a message.
    QString name;
    bool isLabelled = false; ///< The arrow's text is a label, though it equals the name.
    bool isAimless = false;  ///< A lost message with no addressee.
    QString arrival;         ///< The event that receives it, if the picture cannot show that.

    /// `toWord` leaves no white space.
    [[nodiscard]] QString comment(Coding toWord) const;
    static std::optional<Mark> in(const QString& comment, Coding fromText);
};

} // namespace lightcone::sequence
