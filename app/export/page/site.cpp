#include "export/page/site.h"

#include "analysis/marks.h"
#include "analysis/teaching/quotes.h"
#include "base/file_faults.h"
#include "base/files.h"
#include "base/paths.h"
#include "diagram/draw/thumbnail.h"
#include "export/page/edition.h"
#include "export/page/html.h"
#include "export/page/page.h"
#include "language/language_scope.h"

#include <QDir>
#include <QUrl>

namespace lightcone {
namespace {

constexpr auto siteIndex = "index.html";

QString addressOf(const SitePage& page) {
    return QUrl::toPercentEncoding(page.stem) + ".html";
}

/// A span for each language, of which all but the current one's are hidden.
QString inEveryLanguage(const std::function<QString()>& words) {
    const Language& shown = currentLanguage();
    QString spans;
    for (const Language& language : languages()) {
        const LanguageScope scope(language);
        spans += fill(R"(<span lang="%1"%2>%3</span>)", fromUtf8(language.code), &language == &shown ? "" : " hidden",
                      marks::removed(words()).toHtmlEscaped());
    }
    return spans;
}

QString siteCardOf(const SitePage& page, std::size_t number) {
    const Analysis& analysis = *page.job.analysis;
    const auto opening = analysis.trace().remarks({});
    return fill(
        "<li><a href=\"%1\"><div class=\"picture\" aria-hidden=\"true\">%2</div><h3>%3. %4</h3><p>%5</p></a></li>\n",
        addressOf(page), inlineSvgOf(thumbnailOf(page.job.analysis, *page.job.theme)), number,
        inEveryLanguage([&] { return pageTitleOf(analysis); }),
        inEveryLanguage([&] { return opening.empty() ? QString() : wordsOf(analysis, opening.front()); }));
}

QByteArray siteIndexOf(std::span<const SitePage> pages) {
    QString sections;
    for (std::size_t next = 0; next < pages.size();) {
        const Phrase chapter = pages[next].chapter;
        QString cards;
        for (; next < pages.size() && pages[next].chapter == chapter; ++next) {
            cards += siteCardOf(pages[next], next + 1);
        }
        const QString heading = chapter != nullptr ? "<h2>" + inEveryLanguage(chapter) + "</h2>" : QString();
        sections += fill("<section>%1<ol>\n%2</ol></section>\n", heading, cards);
    }
    const Phrase title = [] { return Tr::tr("Lessons"); };
    const QString body = fill(pageResource("index.html"), inEveryLanguage(title), languageChooser(),
                              inEveryLanguage([] { return Tr::tr("See time and causality in distributed systems."); }),
                              sections, inEveryLanguage([] { return Tr::tr("Language"); }));
    return htmlDocumentOf({.title = title(), .body = body, .name = "index", .theme = pages.front().job.theme});
}

} // namespace

Fallible<void> writeSite(std::span<const SitePage> pages, const QString& folder) {
    const auto write = [&] {
        const QDir place(resolvedPath(folder));
        QStringList outputs;
        QStringList inputs;
        for (const SitePage& page : pages) {
            const QStringList sources = page.job.importedFrom;
            orThrow(attempt([&] { orThrow(checkFitsPage(*page.job.analysis)); }, sources.value(0)));
            outputs << place.filePath(page.stem + ".html");
            inputs << sources;
        }
        outputs << place.filePath(siteIndex);
        orThrow(checkOutputs(outputs, inputs));
        if (!place.mkpath(".")) {
            throw FaultError({.cause = faults::CannotWrite{}});
        }
        for (qsizetype index = 0; index < std::ssize(pages); ++index) {
            const QString next = index + 1 < std::ssize(pages) ? addressOf(pages[index + 1]) : QString();
            orThrow(writeFile(outputs[index], pageOf(pages[index].job, {.index = siteIndex, .next = next})));
        }
        orThrow(writeFile(outputs.back(), siteIndexOf(pages)));
    };
    return attempt(write, folder);
}

} // namespace lightcone
