#include "language/data_types.h"

#include "base/strings.h"
#include "base/tr.h"

namespace lightcone {

QString titleOfDataType(std::string_view type) {
    const std::map<std::string_view, QString> titles{
        {"", Tr::tr("None")},
        {"lww", Tr::tr("Last write wins, by wall clock")},
        {"lww-hlc", Tr::tr("Last write wins, by HLC")},
        {"lww-lamport", Tr::tr("Last write wins, by Lamport")},
        {"siblings", Tr::tr("Siblings, by version vector")},
        {"siblings-dotted", Tr::tr("Siblings, by dotted vector")},
        {"siblings-pruned", Tr::tr("Siblings, by pruned vector")},
        {"record", Tr::tr("Record, merged by field")},
        {"record-lww", Tr::tr("Record, replaced whole")},
        {"revisions", Tr::tr("Store with revisions")},
        {"terms", Tr::tr("Leader with terms")},
        {"g-counter", Tr::tr("G-Counter")},
        {"pn-counter", Tr::tr("PN-Counter")},
        {"or-set", Tr::tr("OR-Set")},
        {"text", Tr::tr("Text (RGA)")},
    };
    const auto found = titles.find(type);
    return found == titles.end() ? fromUtf8(type) : found->second;
}

QString titleOf(Part::Kind kind) {
    const QStringList titles{
        Tr::tr("stamp"),     Tr::tr("sibling"),         Tr::tr("false sibling"), Tr::tr("tag"),
        Tr::tr("tags seen"), Tr::tr("share"),           Tr::tr("letters"),       Tr::tr("tombstone"),
        Tr::tr("revision"),  Tr::tr("on its way home"), Tr::tr("leader")};
    return titles[std::to_underlying(kind)];
}

} // namespace lightcone
