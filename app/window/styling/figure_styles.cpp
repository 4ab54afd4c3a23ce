#include "window/common/widgets.h"
#include "window/styling/style_choices.h"
#include "window/styling/style_tool.h"

#include <QMenu>

namespace lightcone {
namespace {

/// Gives the cut of that name these last events. With none, the figure no longer keeps it.
void keepCut(Editor& editor, const std::string& name, const std::vector<EventId>& frontier) {
    const Trace& trace = editor.state().trace();
    intents::Restyle intent;
    for (const EventId event : std::vector(keptCuts(trace)[name])) {
        intent.events[event] = trace.look(event);
        std::erase(intent.events[event].cuts, name);
    }
    for (const EventId event : frontier) {
        intent.events.try_emplace(event, trace.look(event)).first->second.cuts.push_back(name);
    }
    editor.perform(intent);
}

} // namespace

void offerFigureStyles(QMenu& menu, Editor& editor) {
    const Trace& trace = editor.state().trace();
    QMenu* names = menu.addMenu(Tr::tr("Names"));
    const QStringList titles{Tr::tr("Show all"), Tr::tr("Hide generated ones"), Tr::tr("Hide all")};
    for (qsizetype index = 0; index < titles.size(); ++index) {
        Notation notation = trace.preamble().notation;
        notation.names = static_cast<NameStyle>(index);
        offerChoice(*names, titles[index], notation == trace.preamble().notation,
                    [&editor, notation] { editor.perform(intents::SetNotation{.notation = notation}); });
    }
    if (const std::optional<Cut> cut = editor.state().cut(); cut && !cut->frontier(trace).empty()) {
        menu.addAction(Tr::tr("Keep this cut in the figure..."), [&editor, frontier = cut->frontier(trace)] {
            const std::string offered = 'C' + std::to_string(keptCuts(editor.state().trace()).size() + 1);
            if (const std::optional<std::string> name = askForWords(Tr::tr("Cut"), Tr::tr("Its name"), offered)) {
                keepCut(editor, *name, frontier);
            }
        });
    }
    for (const auto& cut : keptCuts(trace)) {
        menu.addAction(fill(Tr::tr("Remove the cut “%1”"), forMenu(fromUtf8(cut.first))),
                       [&editor, name = cut.first] { keepCut(editor, name, {}); });
    }
}

} // namespace lightcone
