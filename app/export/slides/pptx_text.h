#pragma once

#include "diagram/scene/scene.h"

/// Text, colours and measures in DrawingML, the drawing language of ECMA-376.
namespace lightcone::pptx {

/// Pixels in English Metric Units.
qint64 emus(double pixels);
/// Pixels in hundredths of a point, within what a size of type may be.
int typeSize(double pixels);
/// Safe as an element's text or an attribute's value.
QString escaped(const QString& words);
/// Such as "vi-VN".
QString currentLanguageTag();

QString colourXml(const QColor& colour);
/// No fill for an invalid colour.
QString fillXml(const QColor& colour);
QString placeXml(const QRectF& rect, const QString& attributes = {});

/// A run of a label, which no spelling checker is to underline.
QString labelRunXml(const Run& run, double size);
/// A paragraph for each line, in its placeholder's style but for the marked parts. A size of 0 is left to that too.
QString paragraphsXml(const QString& marked, double size = 0);

} // namespace lightcone::pptx
