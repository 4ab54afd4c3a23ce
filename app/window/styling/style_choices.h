#pragma once

#include <lightcone/trace/looks.h>

#include <QString>

#include <functional>

class QMenu;
class QWidget;

/// Menus of styles, each item with a sample, and the current one ticked.
namespace lightcone {

void offerColours(QMenu& menu, Colour current, const std::function<void(Colour)>& choose);
void offerShapes(QMenu& menu, EventShape current, const std::function<void(EventShape)>& choose);
void offerLines(QMenu& menu, LineStyle current, const std::function<void(LineStyle)>& choose);
void offerChoice(QMenu& menu, const QString& text, bool isCurrent, const std::function<void()>& choose);

/// One line of text, or nothing if the user cancels.
std::optional<std::string> askForWords(const QString& title, const QString& prompt, std::string_view given = {});

} // namespace lightcone
