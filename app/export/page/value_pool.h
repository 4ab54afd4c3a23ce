#pragma once

#include "base/json.h"

#include <QHash>

namespace lightcone {

/// Numbers JSON values, so that a page holds each only once.
class ValuePool {
public:
    int addText(const QString& text) { return add(texts_, text, text); }
    int addList(const QJsonArray& list) { return add(lists_, jsonText(list), list); }
    [[nodiscard]] const QJsonArray& values() const { return values_; }

private:
    template <class Key>
    int add(QHash<Key, int>& numbers, const Key& key, const auto& value) {
        auto found = numbers.constFind(key);
        if (found == numbers.constEnd()) {
            found = numbers.insert(key, static_cast<int>(values_.size()));
            values_.append(value);
        }
        return *found;
    }

    QHash<QString, int> texts_;
    QHash<QByteArray, int> lists_;
    QJsonArray values_;
};

} // namespace lightcone
