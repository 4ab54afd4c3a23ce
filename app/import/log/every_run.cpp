#include "import/log/every_run.h"

#include "base/strings.h"

namespace lightcone {

LogDraft draftOfRun(const LogDraft& all, std::span<const EventId> records) {
    LogBuilder builder(1);
    const auto hostOf = [&](ProcessId host) { return builder.hostOf(all.trace.process(host).name, 0); };
    if (all.isPrintout) {
        builder.beginPrintout(all.records->stamps());
    }
    if (all.hasMessageGroups) {
        builder.expectMessageGroups();
    }
    if (all.keepsHostOrder) {
        builder.keepHostOrder();
        std::ranges::for_each(all.trace.processes(), hostOf);
    }
    std::string_view file;
    std::vector<Records::Entry> clock;
    for (const EventId record : records) {
        const Records::Position position = all.records->position(record);
        if (position.file != file) {
            file = position.file;
            builder.beginFile(fromUtf8(file));
        }
        const ProcessId own = hostOf(all.trace.processOf(record));
        all.records->readClock(record, clock);
        for (Records::Entry& entry : clock) {
            entry.host = hostOf(entry.host);
        }
        const EventId copy = builder.add(own, clock, static_cast<qsizetype>(position.line));
        builder.setLabel(copy, all.trace.label(record, {}));
        for (const Records::Field& field : all.records->fields(record)) {
            builder.addField(copy, field.name, field.value);
        }
    }
    return std::move(builder).finish();
}

} // namespace lightcone
