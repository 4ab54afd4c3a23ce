#include "language/operations.h"

#include "base/tr.h"

#include <map>

namespace lightcone {

QString purposeOf(const Signature& signature) {
    const std::map<std::string_view, QString> purposes{
        {"jump", Tr::tr("Step the wall clock")},
        {"slew", Tr::tr("Correct the wall clock gradually")},
        {"ntp", Tr::tr("Set the wall clock from this reply")},
        {"commit", Tr::tr("Take a TrueTime stamp and wait")},
        {"retire", Tr::tr("Leave, and hand the ITC id over")},
        {"missing", Tr::tr("Stand in for missing records")},
        {"repeat", Tr::tr("Repeat the vector’s own counter")},
        {"write", Tr::tr("Write a value")},
        {"erase", Tr::tr("Erase the value")},
        {"read", Tr::tr("Read, and keep the context")},
        {"put", Tr::tr("Write with a read’s context, or none")},
        {"union", Tr::tr("Resolve the siblings by union")},
        {"set", Tr::tr("Set a field")},
        {"cas", Tr::tr("Compare and swap")},
        {"get", Tr::tr("Read at a revision")},
        {"changes", Tr::tr("List the changes since a revision")},
        {"restart", Tr::tr("Restart")},
        {"elect", Tr::tr("Start a higher term")},
        {"increment", Tr::tr("Count up")},
        {"decrement", Tr::tr("Count down")},
        {"add", Tr::tr("Add to the set")},
        {"remove", Tr::tr("Remove from the set")},
        {"insert", Tr::tr("Insert text")},
        {"delete", Tr::tr("Delete text")},
    };
    return purposes.at(signature.name);
}

QString titleOf(const Parameter& parameter) {
    const std::map<std::string_view, QString> titles{
        {"ms", Tr::tr("By (ms)")},  {"ppm", Tr::tr("Slew rate (ppm)")}, {"how", Tr::tr("How")},
        {"value", Tr::tr("Value")}, {"n", Tr::tr("How many")},          {"context", Tr::tr("Name of the context")},
        {"field", Tr::tr("Field")}, {"revision", Tr::tr("Revision")},   {"index", Tr::tr("Position, from 0")},
    };
    return titles.at(parameter.name);
}

} // namespace lightcone
