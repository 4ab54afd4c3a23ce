#include "window/files/protocol_examples.h"

#include "base/files.h"
#include "notation/reading/trace_reader.h"
#include "script/scripts.h"
#include "window/common/widgets.h"

#include <QMenu>

namespace lightcone {
namespace {

QString headingOfProblem(std::string_view name) {
    const std::map<std::string_view, QString> headings{
        {"multicast", Tr::tr("Ordered multicast")}, {"snapshot", Tr::tr("Snapshots")},
        {"mutex", Tr::tr("Mutual exclusion")},      {"election", Tr::tr("Elections")},
        {"commit", Tr::tr("Atomic commit")},        {"consensus", Tr::tr("Consensus")}};
    return headings.contains(name) ? headings.at(name) : fromUtf8(name);
}

QString bundledText(const QString& path) {
    return orThrow(decodeText(orThrow(readAll(*orThrow(openFile(":/protocols/" + path))))));
}

Reading exampleOf(const QString& protocol) {
    return Reading::of(orThrow(readTrace(bundledText("examples/" + protocol + ".lightcone"), {}, protocolLoader({}))));
}

/// Its script is the user's own, and is held by the document until that is saved.
Reading starterOf(const QString& problem) {
    const protocol::Script script{.name = (problem + ".lua").toStdString(),
                                  .isBuiltIn = false,
                                  .text = bundledText("starters/" + problem + ".lua").toStdString()};
    return Reading::of(
        orThrow(readTrace(bundledText("starters/" + problem + ".lightcone"), {}, protocolLoader({}, script))));
}

void fillWithExamples(QMenu& menu, const std::function<void(Reading)>& open) {
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    std::map<const protocol::ProblemKind*, QMenu*> groups;
    for (const protocol::ProblemKind& problem : protocol::problemKinds()) {
        groups[&problem] = menu.addMenu(headingOfProblem(problem.name));
    }
    for (const QString& name : builtInProtocols()) {
        const Reading example = exampleOf(name);
        const Trace& trace = example.execution.trace();
        groups.at(trace.enactment()->claims.problem)
            ->addAction(forMenu(fromUtf8(trace.preamble().title.in(currentLanguage().code))) + '\t' + name,
                        [open, example] { open(example); });
    }
    for (const auto& [problem, group] : groups) {
        group->addSeparator();
        group->addAction(Tr::tr("Write your own"),
                         [open, starter = starterOf(fromUtf8(problem->name))] { open(starter); });
    }
}

} // namespace

void offerProtocolExamples(QMenu& menu, const std::function<void(Reading)>& open) {
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, [&menu, open] {
        // Only running out of memory can fail here, and then the menu is short.
        std::ignore = attempt([&] { fillWithExamples(menu, open); });
    });
}

} // namespace lightcone
