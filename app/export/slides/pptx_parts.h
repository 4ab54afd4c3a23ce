#pragma once

#include "export/slides/deck.h"

/// The XML parts of a presentation that hold slides, notes and their styles.
namespace lightcone::pptx {

/// A PresentationML root element, with the namespaces that its content may use.
QString rootXml(const QString& name, const QString& content, const QString& attributes = {});

QString themeXml(const Theme& theme);
/// `layoutId` is of its one layout, which is its first relationship.
QString masterXml(const Theme& theme, qint64 layoutId);
QString defaultTextStyleXml();
QString layoutXml();
QString notesMasterXml();
QString slideXml(const Deck& deck, std::size_t index);
QString notesXml(const QString& marked);

inline constexpr QSizeF notesSize(720, 960);

} // namespace lightcone::pptx
