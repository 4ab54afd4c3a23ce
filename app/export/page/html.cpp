#include "export/page/html.h"

#include "base/files.h"
#include "base/strings.h"
#include "export/figure/svg.h"
#include "language/language.h"

#include <QCryptographicHash>

namespace lightcone {
namespace {

QString policySourceOf(const QString& code) {
    return "'sha256-" + QCryptographicHash::hash(code.toUtf8(), QCryptographicHash::Sha256).toBase64() + '\'';
}

QString cssOfTheme(const Theme& theme) {
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"paper", theme.paper}, {"panel", theme.panel},   {"border", theme.border},        {"muted", theme.muted},
        {"ink", theme.ink},     {"before", theme.before}, {"after", theme.after},          {"flash", theme.flash},
        {"cut", theme.cut},     {"danger", theme.danger}, {"concurrent", theme.concurrent}};
    QString css = fill(":root{color-scheme:%1;--faces:\"%2\"", theme.paper.lightness() < 128 ? "dark" : "light",
                       typeface::families().join("\",\""));
    for (const auto& [name, colour] : colours) {
        css += fill(";--%1:%2;--%1-tint:%3", name, colour.name(), theme.tint(colour, 0.09F).name());
    }
    return css + "}\n";
}

} // namespace

QString pageResource(const QString& name) {
    // A browser hashes a script with plain line feeds, which is what decoding gives.
    return orThrow(decodeText(orThrow(readAll(*orThrow(openFile(":/page/" + name))))));
}

QString inlineSvgOf(const Scene& scene) {
    const QRect frame = scene.bounds().adjusted(-2, -2, 2, 2).toAlignedRect();
    return fill(R"(<svg class="scene" viewBox="%1 %2 %3 %4" width="%3" height="%4">%5</svg>)", frame.x(), frame.y(),
                frame.width(), frame.height(), toSvgElements(scene.items));
}

QString languageChooser() {
    QString options;
    for (const Language& language : languages()) {
        options += fill(R"(<option value="%1" lang="%1"%2>%3</option>)", fromUtf8(language.code),
                        &language == &currentLanguage() ? " selected" : "", language.ownName);
    }
    return fill(R"(<select id="language" aria-label="%1" autocomplete="off" hidden>%2</select>)",
                Tr::tr("Language").toHtmlEscaped(), options);
}

QByteArray htmlDocumentOf(const HtmlParts& parts) {
    const QString style = cssOfTheme(*parts.theme) + pageResource("common.css") + pageResource(parts.name + ".css");
    const QString script = pageResource(parts.name + ".js");
    const QString policy = fill("default-src 'none'; script-src %1; style-src %2; img-src data:; base-uri 'none'; "
                                "form-action 'none'",
                                policySourceOf(script), policySourceOf(style));
    const QString icon = orThrow(readAll(*orThrow(openFile(":/icons/lightcone.svg")))).toBase64();
    return fill(pageResource("document.html"), fromUtf8(currentLanguage().code), policy, parts.title.toHtmlEscaped(),
                icon, style, parts.body, script)
        .toUtf8();
}

} // namespace lightcone
