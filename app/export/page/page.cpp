#include "export/page/page.h"

#include "analysis/marks.h"
#include "analysis/teaching/quotes.h"
#include "analysis/teaching/steps.h"
#include "base/json.h"
#include "diagram/draw/compose.h"
#include "export/export_faults.h"
#include "export/page/edition.h"
#include "export/page/html.h"
#include "export/page/page_faults.h"
#include "language/language_scope.h"

#include <QtConcurrentRun>

namespace lightcone {
namespace {

/// In Base64, no word of a user's can end the element that holds it.
QString packedEdition(const ExportJob& job, const Language& language) {
    constexpr qsizetype lengthPrefix = 4; // Qt puts it before the zlib stream.
    const LanguageScope scope(language);
    const QByteArray packed = qCompress(QJsonDocument(editionOf(job)).toJson(QJsonDocument::Compact));
    return fill("<script type=\"application/octet-stream\" id=\"edition-%1\">%2</script>\n", fromUtf8(language.code),
                packed.sliced(lengthPrefix).toBase64());
}

QString packedEditions(const ExportJob& job) {
    std::vector<QFuture<Fallible<QString>>> editions;
    for (const Language& language : languages()) {
        editions.push_back(
            QtConcurrent::run([job, &language] { return attempt([&] { return packedEdition(job, language); }); }));
    }
    QString all;
    for (const auto& edition : editions) {
        all += orThrow(edition.result());
    }
    return all;
}

/// For a viewer that runs no scripts, as a phone's preview of an attachment may not.
QString stillPageOf(const ExportJob& job) {
    QString remarks;
    const auto& steps = job.analysis->get<Steps>();
    for (std::size_t index = 0; index < steps.size(); ++index) {
        if (const Remark* remark = steps[index].remark) {
            remarks += "<li>" + marks::removed(wordsOf(*job.analysis, *remark)).toHtmlEscaped() + "</li>\n";
        }
    }
    return fill("<p>%1</p>\n<figure>%2</figure>\n<ol>%3</ol>",
                Tr::tr("To step through this diagram, open the file in a recent web browser, with JavaScript on.")
                    .toHtmlEscaped(),
                inlineSvgOf(compose(*pageLayoutOf(job), {.inspection = job.staging.inspection}, *job.theme)), remarks);
}

} // namespace

Fallible<void> checkFitsPage(const Analysis& analysis) {
    const Trace& trace = analysis.trace();
    if (trace.eventCount() > mostPageEvents || trace.laneCount() > mostPageProcesses) {
        return failure(faults::UnfitForPage{.events = trace.eventCount(),
                                            .processes = trace.laneCount(),
                                            .mostEvents = mostPageEvents,
                                            .mostProcesses = mostPageProcesses});
    }
    if (const std::size_t steps = analysis.get<Steps>().size(); steps > mostPageSteps) {
        return failure(faults::TooManySteps{.steps = steps, .limit = mostPageSteps});
    }
    return {};
}

QByteArray pageOf(const ExportJob& job, const PageLinks& links) {
    orThrow(checkFitsPage(*job.analysis));
    const QString title = pageTitleOf(*job.analysis);
    const QString body = fill(pageResource("page.html"), links.index.toHtmlEscaped(), title.toHtmlEscaped(),
                              languageChooser(), stillPageOf(job), links.next.toHtmlEscaped(), packedEditions(job));
    return htmlDocumentOf({.title = title, .body = body, .name = "page", .theme = job.theme});
}

Exported<QByteArray> writePage(const ExportJob& job) {
    return {.value = pageOf(job, {})};
}

Fallible<Exported<std::vector<Figure>>> previewOfPage(const ExportJob& job) {
    return attempt([&] {
        orThrow(checkFitsPage(*job.analysis));
        ExportJob whole = job;
        whole.layout = pageLayoutOf(job);
        whole.staging = {.highlight = Highlight::of(*job.analysis, job.staging.highlight.picked),
                         .inspection = job.staging.inspection};
        whole.part.reset();
        // A long diagram is previewed in part, but the page has all of it.
        return Exported<std::vector<Figure>>{.value = orThrow(figuresOf(whole)).value};
    });
}

} // namespace lightcone
