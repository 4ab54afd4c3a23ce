#pragma once

#include <QJsonArray>
#include <QJsonDocument>

namespace lightcone {

/// Any value as compact JSON. Qt writes only arrays and objects.
inline QByteArray jsonText(const QJsonValue& value) {
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

} // namespace lightcone
