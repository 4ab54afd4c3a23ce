#include "window/records/record_tool.h"

#include "analysis/checking/explainer.h"
#include "analysis/records.h"
#include "base/tr.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace lightcone {

QString tipOn(const DiagramView& view, EventId event) {
    const Analysis& analysis = view.state().analysis();
    QString words = describeRecord(analysis, event);
    if (const InspectionPtr inspection = view.staging().inspection;
        inspection && &inspection->analysis() == &analysis) {
        for (const check::Finding& finding : inspection->findingsAt(event)) {
            const Explanation explanation = Explainer(*inspection).explain(finding);
            words += '\n' + fill(Tr::tr("%1: %2"), explanation.title, explanation.sentence);
        }
    }
    return words;
}

QString RecordTool::tip(const Pointer& pointer) const {
    const Analysis& analysis = view_->state().analysis();
    if (!hasRecords(analysis.trace())) {
        return {};
    }
    if (const auto* arrow = pointer.over<Arrow>()) {
        QStringList lines{analysis.nameOf(arrow->message)};
        for (const EventId end : {arrow->sender, arrow->receiver}) {
            lines << (end ? analysis.nameOf(end) + "  " + labelLine(analysis.trace(), end)
                          : Tr::tr("Nobody receives it."));
        }
        return lines.join('\n');
    }
    if (const auto* host = pointer.over<ProcessId>()) {
        return analysis.nameOf(*host);
    }
    const auto* event = pointer.over<EventId>();
    return event != nullptr ? tipOn(*view_, *event) : QString();
}

void RecordTool::fillMenu(QMenu& menu, const Hit& hit) {
    const Analysis& analysis = view_->state().analysis();
    if (const auto* event = std::get_if<EventId>(&hit); event != nullptr && hasRecords(analysis.trace())) {
        menu.addSeparator();
        menu.addAction(Tr::tr("Copy the record"),
                       [words = describeRecord(analysis, *event)] { QGuiApplication::clipboard()->setText(words); });
    }
}

} // namespace lightcone
