#include "export/figure/worksheets.h"

#include "base/files.h"
#include "base/paths.h"
#include "export/figure/booklet.h"
#include "export/figure/sheet.h"
#include "export/figure/variants.h"

#include <QFileInfo>

namespace lightcone {

bool WorksheetOrder::takesSize() const {
    const auto isSizable = [](const OrderedKind& ordered) { return !ordered.kind->hasOwnSize; };
    return !figure && (kinds.empty() ? exercise == nullptr : std::ranges::any_of(kinds, isSizable));
}

Fallible<Worksheets> makeWorksheets(const WorksheetOrder& order) {
    const Fallible<std::vector<Variant>> variants = variantsOf(order);
    if (!variants) {
        return std::unexpected(variants.error());
    }
    Worksheets pages;
    std::size_t number = 0;
    for (const Variant& variant : *variants) {
        ++number;
        const auto add = [&](const auto& copies) {
            std::ranges::move(copies.pages(number, paper::Copy::Student), std::back_inserter(pages.sheets));
            std::ranges::move(copies.pages(number, paper::Copy::Key), std::back_inserter(pages.keys));
        };
        if (order.kinds.empty()) {
            add(Sheet(variant.sections.front(), order.exercise, variant.seed,
                      order.figure ? Sheet::Length::AsNeeded : Sheet::Length::OnePage));
        } else {
            add(Booklet(variant));
        }
    }
    return pages;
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
