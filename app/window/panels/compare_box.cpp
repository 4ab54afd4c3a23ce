#include "window/panels/compare_box.h"

#include "language/faults.h"
#include "notation/reading/typed_vector.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"
#include "window/panels/vector_table.h"

#include <QFormLayout>
#include <QLineEdit>

namespace lightcone {
namespace {

struct TypedPair {
    QStringList entries;
    NamedVector u;
    NamedVector v;
};

/// A fault's file is the name of the vector that it is in.
Fallible<TypedPair> readComparison(const QString& first, const QString& second) {
    const auto blame = [](const char* name, Fault fault) {
        fault.file = name;
        return std::unexpected(fault);
    };
    const Fallible<TypedVector> u = readTypedVector(first);
    const Fallible<TypedVector> v = readTypedVector(second);
    if (!u || !v) {
        return u ? blame("v", v.error()) : blame("u", u.error());
    }
    QStringList entries = u->names + v->names;
    entries.removeDuplicates();
    for (std::size_t entry = 0; u->names.isEmpty() && v->names.isEmpty() && entry < u->entries.size(); ++entry) {
        entries << '#' + asText(entry + 1);
    }
    const Fallible<VectorClock> a = u->over(entries);
    const Fallible<VectorClock> b = v->over(entries);
    if (!a || !b) {
        return a ? blame("v", b.error()) : blame("u", a.error());
    }
    return TypedPair{.entries = entries, .u = {.name = "u", .clock = *a}, .v = {.name = "v", .clock = *b}};
}

QString statementOf(Ordering ordering) {
    switch (ordering) {
    case Ordering::Before: return fill(Tr::tr("%1: %2"), QString("u → v"), titleOf(Relation::Before));
    case Ordering::After: return fill(Tr::tr("%1: %2"), QString("u ← v"), titleOf(Relation::After));
    case Ordering::Concurrent: return fill(Tr::tr("%1: %2"), QString("u ∥ v"), titleOf(Relation::Concurrent));
    case Ordering::Equal: break;
    }
    return fill(Tr::tr("%1: %2"), QString("u = v"), Tr::tr("Equal vectors"));
}

} // namespace

CompareBox::CompareBox()
    : first_(new QLineEdit), second_(new QLineEdit), verdict_(new TextLabel("typedVerdict", "strong")),
      table_(new VectorTable), reason_(new TextLabel("typedReason")) {
    first_->setObjectName("u");
    second_->setObjectName("v");
    first_->setPlaceholderText("[2,1,0]");
    second_->setPlaceholderText("[1,2,0]");
    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 10, 0, 0);
    form->addRow(new TextLabel([] { return Tr::tr("Or compare two vectors"); }, "heading"));
    for (QLineEdit* field : {first_, second_}) {
        form->addRow(field->objectName(), field);
        connect(field, &QLineEdit::textChanged, this, &CompareBox::refresh);
    }
    form->addRow(verdict_);
    form->addRow(table_);
    form->addRow(reason_);
    keepWorded(this, [this] { refresh(); });
    connect(&Appearance::instance(), &Appearance::changed, this, &CompareBox::refresh);
}

void CompareBox::refresh() {
    const Fallible<TypedPair> read = readComparison(first_->text(), second_->text());
    table_->setVisible(read.has_value());
    verdict_->setWords(read ? statementOf(read->u.clock.compare(read->v.clock)) : QString());
    if (read) {
        table_->compare(read->u, read->v, read->entries);
        reason_->setWords(explainVectors(read->u, read->v, read->entries));
    } else {
        reason_->setWords(first_->text().isEmpty() || second_->text().isEmpty() ? QString() : messageOf(read.error()));
    }
}

} // namespace lightcone
