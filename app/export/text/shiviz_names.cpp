#include "export/text/shiviz_names.h"

#include "export/text/shiviz_losses.h"

#include <QRegularExpression>
#include <QSet>

#include <unordered_set>

namespace lightcone {
namespace {

/// ShiViz keeps hosts and fields as the keys of plain objects, where JavaScript has these already.
QSet<QString> javaScriptKeys() {
    return {"constructor",      "hasOwnProperty",   "isPrototypeOf",    "propertyIsEnumerable",
            "toLocaleString",   "toString",         "valueOf",          "__proto__",
            "__defineGetter__", "__defineSetter__", "__lookupGetter__", "__lookupSetter__"};
}

/// A name that is allowed as it stands keeps it, whatever the others become.
template <class Clean>
std::vector<ShiVizName> allowedNames(const QStringList& own, QSet<QString> taken, Clean clean, Transcript& out) {
    const QSet<QString> reserved = taken;
    taken.unite({own.begin(), own.end()});
    std::vector<ShiVizName> names;
    QStringList changes;
    for (const QString& name : own) {
        QString written = clean(name);
        if (written != name || reserved.contains(name)) {
            while (taken.contains(written)) {
                written += '_';
            }
            taken.insert(written);
            changes << name + " → " + written;
        }
        names.push_back({.own = name.toStdString(), .written = written.toStdString()});
    }
    if (!changes.isEmpty()) {
        out.warn(faults::NamesChanged{.changes = listOf(changes)});
    }
    return names;
}

} // namespace

std::vector<ShiVizName> shiVizHosts(const Analysis& analysis, Transcript& out) {
    static const QRegularExpression space(R"([\s\x{FEFF}])", QRegularExpression::UseUnicodePropertiesOption);
    QStringList own;
    for (const ProcessId process : analysis.trace().processes()) {
        own << analysis.names().of(process);
    }
    return allowedNames(
        own, javaScriptKeys(), [](const QString& name) { return printable(name).replace(space, "_"); }, out);
}

std::vector<ShiVizName> shiVizFields(const Analysis& analysis, Transcript& out) {
    static const QRegularExpression unfit(R"(\W|^(?=\d)|^$)");
    constexpr qsizetype mostFields = 50;
    const Records& records = analysis.trace().records();
    QStringList own;
    std::unordered_set<std::string_view> seen;
    for (const EventId event : records.hasFields() ? analysis.timeline().events() : std::span<const EventId>()) {
        for (const auto& [name, value] : records.fields(event)) {
            const bool isNew = seen.insert(name).second;
            if (isNew) {
                own << fromUtf8(name);
            }
        }
    }
    if (own.size() > mostFields) {
        out.warn(faults::FieldsLeftOut{.fields = listOf(own.sliced(mostFields))});
    }
    return allowedNames(
        own.mid(0, mostFields), javaScriptKeys().unite({"host", "clock", "event"}),
        [](QString name) { return name.replace(unfit, "_"); }, out);
}

} // namespace lightcone
