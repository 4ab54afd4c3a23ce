#include "language/operations.h"

#include "base/strings.h"
#include "base/tr.h"

#include <map>

namespace lightcone {

QString purposeOf(const Signature& signature) {
    const std::map<std::string_view, QString> purposes{
        {ops::jump, Tr::tr("Step the wall clock")},
        {ops::slew, Tr::tr("Correct the wall clock gradually")},
        {ops::ntp, Tr::tr("Set the wall clock from this reply")},
        {ops::commit, Tr::tr("Take a TrueTime stamp and wait")},
        {ops::retire, Tr::tr("Leave, and hand the ITC id over")},
        {ops::missing, Tr::tr("Stand in for missing records")},
        {ops::repeat, Tr::tr("Repeat the vector’s own counter")},
        {ops::write, Tr::tr("Write a value")},
        {ops::erase, Tr::tr("Erase the value")},
        {ops::read, Tr::tr("Read, and keep the context")},
        {ops::put, Tr::tr("Write with a read’s context, or none")},
        {ops::unite, Tr::tr("Resolve the siblings by union")},
        {ops::set, Tr::tr("Set a field")},
        {ops::cas, Tr::tr("Compare and swap")},
        {ops::get, Tr::tr("Read at a revision")},
        {ops::changes, Tr::tr("List the changes since a revision")},
        {ops::restart, Tr::tr("Restart")},
        {ops::elect, Tr::tr("Start a higher term")},
        {ops::increment, Tr::tr("Count up")},
        {ops::decrement, Tr::tr("Count down")},
        {ops::add, Tr::tr("Add to the set")},
        {ops::remove, Tr::tr("Remove from the set")},
        {ops::insert, Tr::tr("Insert text")},
        {ops::deleteText, Tr::tr("Delete text")},
    };
    const auto found = purposes.find(signature.name);
    return found == purposes.end() ? fromUtf8(signature.name) : found->second;
}

QString titleOf(const Parameter& parameter) {
    const std::map<std::string_view, QString> titles{
        {"ms", Tr::tr("By (ms)")},  {"ppm", Tr::tr("Slew rate (ppm)")}, {"how", Tr::tr("How")},
        {"value", Tr::tr("Value")}, {"n", Tr::tr("How many")},          {"context", Tr::tr("Name of the context")},
        {"field", Tr::tr("Field")}, {"revision", Tr::tr("Revision")},   {"index", Tr::tr("Position, from 0")},
    };
    const auto found = titles.find(parameter.name);
    return found == titles.end() ? fromUtf8(parameter.name) : found->second;
}

} // namespace lightcone
