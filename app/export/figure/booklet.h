#pragma once

#include "export/figure/sheet_page.h"
#include "export/figure/variants.h"

namespace lightcone {

/// A variant of any kinds, on as many A4 pages as it needs. Its key has the working under each answer.
class Booklet {
public:
    /// The variant must outlive it.
    explicit Booklet(const Variant& variant);

    [[nodiscard]] std::vector<Figure> pages(std::size_t number, paper::Copy copy) const;

private:
    struct Drawing {
        AnalysisPtr figure;
        Scene scene;
        QSizeF room;
    };

    [[nodiscard]] static Drawing drawingOf(const AnalysisPtr& figure, const std::optional<Cut>& cut);

    const Variant* variant_;
    std::vector<Drawing> drawings_; ///< The student's, by section.
};

} // namespace lightcone
