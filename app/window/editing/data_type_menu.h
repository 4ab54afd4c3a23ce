#pragma once

#include <string_view>

class QMenu;

namespace lightcone {

class Editor;

/// Keeps the menu filled with the data types. Those that lack one of the trace's operations are greyed out.
void offerDataTypes(QMenu& menu, Editor& editor);
void chooseDataType(Editor& editor, std::string_view type);

} // namespace lightcone
