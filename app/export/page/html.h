#pragma once

#include "diagram/scene/scene.h"
#include "diagram/scene/theme.h"

namespace lightcone {

/// The text of a file under `resources/page`.
QString pageResource(const QString& name);
/// The scene as an `svg` element of its own size.
QString inlineSvgOf(const Scene& scene);
/// The `select` that switches between the languages, set to the current one.
QString languageChooser();

struct HtmlParts {
    QString title; ///< Plain text.
    QString body;
    QString name; ///< Of its script and its style sheet among the resources.
    const Theme* theme = nullptr;
};

/// A document whose policy lets it run its own script and style, and load nothing.
QByteArray htmlDocumentOf(const HtmlParts& parts);

} // namespace lightcone
