#include "export/figure/worksheets.h"

#include "base/files.h"
#include "base/paths.h"
#include "base/tr.h"
#include "export/export_faults.h"
#include "export/figure/sheet.h"

#include <lightcone/clocks/vector_stamps.h>

#include <QFileInfo>

#include <set>

namespace lightcone {
namespace {

/// The same for two traces that differ only in how their messages are numbered.
QString fingerprintOf(const Execution& puzzle) {
    const VectorStamps stamps = VectorStamps::standard(puzzle);
    QString print;
    for (const ProcessId process : puzzle.trace().processes()) {
        for (const EventId event : puzzle.trace().process(process).events) {
            for (std::size_t lane = 0; lane < stamps.width(); ++lane) {
                print += asText(stamps.entry(event, lane)) + ',';
            }
        }
        print += ';';
    }
    return print;
}

void addSheet(Worksheets& pages, const Sheet& sheet, std::size_t number) {
    std::ranges::move(sheet.pages(number, Sheet::Copy::Student), std::back_inserter(pages.sheets));
    std::ranges::move(sheet.pages(number, Sheet::Copy::Key), std::back_inserter(pages.keys));
}

Worksheets generatedSheets(const WorksheetOrder& order) {
    Worksheets pages;
    std::set<QString> seen;
    for (std::uint64_t seed = order.seed; seen.size() < order.count; ++seed) {
        const Execution puzzle =
            (order.exercise != nullptr ? order.exercise->generate : generatePuzzle)(seed, order.size, order.course);
        const bool isNew = seen.insert(fingerprintOf(puzzle)).second;
        if (isNew) {
            addSheet(pages, Sheet(puzzle, order.exercise, seed, Sheet::Length::OnePage), seen.size());
        }
    }
    return pages;
}

Fallible<Worksheets> sheetsOn(const Execution& figure, const WorksheetOrder& order) {
    constexpr std::size_t mostEvents = 40;
    constexpr std::size_t mostProcesses = 8;
    std::optional<Execution> drawn;
    if (order.exercise != nullptr) {
        const Tasks tasks = order.exercise->pose(figure, 1, order.seed);
        if (tasks.empty()) {
            return failure(faults::NothingToAsk{});
        }
        drawn = tasks.front()->figure(false);
    }
    const Trace& trace = drawn ? drawn->trace() : figure.trace();
    if (trace.eventCount() == 0 || trace.eventCount() > mostEvents || trace.laneCount() > mostProcesses) {
        return failure(faults::UnfitForSheet{.events = mostEvents, .processes = mostProcesses});
    }
    const Execution puzzle = puzzleFrom(figure);
    Worksheets pages;
    for (std::size_t index = 0; index < order.count; ++index) {
        addSheet(pages, Sheet(puzzle, order.exercise, order.seed + index, Sheet::Length::AsNeeded), index + 1);
    }
    return pages;
}

} // namespace

Fallible<Worksheets> makeWorksheets(const WorksheetOrder& order) {
    return order.figure ? sheetsOn(*order.figure, order) : generatedSheets(order);
}

QString keyPathFor(const QString& path) {
    const QString ending = '.' + QFileInfo(path).suffix();
    return path.endsWith(ending) ? path.chopped(ending.size()) + "-key" + ending : path + "-key";
}

Fallible<void> exportWorksheets(const WorksheetOrder& order, const QString& sheetPath, const QString& keyPath) {
    return attempt(
        [&] {
            orThrow(checkOutputs({sheetPath, keyPath}, order.inputs));
            const Worksheets pages = orThrow(makeWorksheets(order));
            orThrow(writeFile(sheetPath, orThrow(toPdf(pages.sheets))));
            orThrow(writeFile(keyPath, orThrow(toPdf(pages.keys))));
        },
        sheetPath);
}

} // namespace lightcone
