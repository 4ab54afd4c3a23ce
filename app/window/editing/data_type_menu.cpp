#include "window/editing/data_type_menu.h"

#include "document/document.h"
#include "language/data_types.h"

#include <lightcone/causality/edits.h>
#include <lightcone/replay/replay.h>

#include <QMenu>

namespace lightcone {

void offerDataTypes(QMenu& menu, Document& document) {
    const auto refill = [&menu, &document] {
        const Trace& trace = document.trace();
        std::vector<std::string_view> types = dataTypes();
        types.insert(types.begin(), "");
        menu.clear();
        for (const std::string_view type : types) {
            QAction* action = menu.addAction(titleOfDataType(type) + '\t' + fromUtf8(type),
                                             [&document, type] { chooseDataType(document, type); });
            action->setCheckable(true);
            action->setChecked(type == trace.preamble().dataType);
            action->setEnabled(hasOperationsOf(type, trace) && (type.empty() || isReplayable(trace, type)));
        }
    };
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, refill);
}

void chooseDataType(Document& document, std::string_view type) {
    if (type != document.trace().preamble().dataType) {
        document.commit([] { return Tr::tr("change data"); },
                        edits::apply(document.execution(), [type](Trace& trace) { trace.preamble().dataType = type; }));
    }
}

} // namespace lightcone
