#pragma once

#include "analysis/analysis.h"

#include <QHash>

namespace lightcone {

/// The fields that a run has and their values, as a few thousand of its events show them, so a rare one may be missed.
/// Ask `analysis.get<FieldSample>()`.
class FieldSample {
public:
    explicit FieldSample(const Analysis& analysis);

    /// Those of records and those written `name=value` in labels, the commonest first. Not `process` or `label`.
    [[nodiscard]] const QStringList& names() const { return names_; }
    /// The commonest first. The name may be in any case, and may be `process` or `label`.
    [[nodiscard]] QStringList valuesOf(const QString& name) const { return values_.value(name.toLower()); }

private:
    QStringList names_;
    QHash<QString, QStringList> values_;
};

/// What may replace the text from `start` to the cursor.
struct Completions {
    qsizetype start = 0;
    QStringList choices;
};

/// Values after a field and its sign, and otherwise fields, each with its `=`. `typed` ends at the cursor.
Completions completionsAfter(const QString& typed, const FieldSample& sample);

/// A field's name or value as a query must spell it: in quotes, unless it is one plain word.
QString spelledInQuery(QString words);

} // namespace lightcone
