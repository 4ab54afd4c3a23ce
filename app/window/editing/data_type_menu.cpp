#include "window/editing/data_type_menu.h"

#include "document/editor.h"
#include "language/data_types.h"

#include <lightcone/replay/replay.h>

#include <QMenu>

namespace lightcone {

void offerDataTypes(QMenu& menu, Editor& editor) {
    const auto refill = [&menu, &editor] {
        const Trace& trace = editor.state().trace();
        std::vector<std::string_view> types = dataTypes();
        types.insert(types.begin(), "");
        menu.clear();
        for (const std::string_view type : types) {
            QAction* action = menu.addAction(titleOfDataType(type) + '\t' + fromUtf8(type),
                                             [&editor, type] { chooseDataType(editor, type); });
            action->setCheckable(true);
            action->setChecked(type == trace.preamble().dataType);
            action->setEnabled(hasOperationsOf(type, trace) && (type.empty() || isReplayable(trace, type)));
        }
    };
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, refill);
}

void chooseDataType(Editor& editor, std::string_view type) {
    if (type != editor.state().trace().preamble().dataType) {
        editor.perform(intents::SetData{.type = std::string(type), .settings = editor.state().trace().preamble().data});
    }
}

} // namespace lightcone
