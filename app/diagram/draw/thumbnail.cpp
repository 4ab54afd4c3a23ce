#include "diagram/draw/thumbnail.h"

#include "diagram/draw/compose.h"

namespace lightcone {

Scene thumbnailOf(const AnalysisPtr& analysis, const Theme& theme) {
    const LayoutPtr layout = layOut(analysis, {}, {.density = Density::Compact});
    Staging staging;
    for (const auto& [event, remarks] : analysis->trace().remarks()) {
        for (const Remark& remark : remarks) {
            if (!remark.cut.empty()) {
                staging = {.cut = Cut::through(analysis->order(), remark.cut)};
            } else if (!remark.compared.empty() && !staging.cut) {
                staging.highlight = Highlight::of(*analysis, remark.compared);
            }
        }
    }
    Scene picture = compose(*layout, staging, theme);
    // Words would be specks at this size.
    std::erase_if(picture.items, [](const Item& item) { return std::holds_alternative<Words>(item); });
    return picture;
}

} // namespace lightcone
