#pragma once

#include "diagram/draw/staging.h"
#include "diagram/layout/layout.h"
#include "diagram/scene/theme.h"
#include "export/figure/figure.h"
#include "notation/manuscript.h"

namespace lightcone {

struct Fit;
struct Writer;

/// What to export and how it should look. The command line and the window each fill one in; the rest is shared.
struct ExportJob {
    AnalysisPtr analysis;
    Clocks clocks;
    ManuscriptPtr manuscript = std::make_shared<const Manuscript>();
    QStringList importedFrom; ///< Files that no output may replace.
    QString traceFile;        ///< The file that only the trace itself may replace.

    LayoutPtr layout; ///< Null to lay the analysis out afresh.
    Staging staging;
    const Theme* theme = &Theme::light();
    bool isTransparent = false;
    double scale = 2;
    const Fit* fit = nullptr; ///< Null to keep the layout as it is.
    bool hasEveryStep = false;
    bool hasOverlays = false; ///< The steps are one picture, if the format can do that.
    /// What to show, along the lanes, of a diagram too long for a figure. If unset, what is round the highlight.
    std::optional<std::pair<double, double>> part;
};

/// What a job makes, and what it had to leave out.
template <class Value>
struct Exported {
    Value value;
    std::vector<Fault> warnings;
};

/// What to show of a diagram too long for a figure: as much as the fit holds, round what is in view or highlighted.
std::pair<double, double> partOf(const ExportJob& job, const Layout& layout);
/// Rows have their words in a table, so a figure of them is the plain diagram of the same stretch of time.
ExportJob asDiagram(ExportJob job);
/// One figure, or one for each step.
Fallible<Exported<std::vector<Figure>>> figuresOf(const ExportJob& wanted);
/// What a writer of text would write.
Fallible<Exported<QByteArray>> textOf(const ExportJob& job, const Writer& writer);
/// `path`, or for steps in a format without pages or overlays one file each, numbered as in `talk-01.png`.
QStringList outputsOf(const ExportJob& job, const QString& path);
/// Writes the files in the format that the ending picks, and returns the warnings.
Fallible<std::vector<Fault>> runExport(const ExportJob& job, const QString& path);

} // namespace lightcone
