#include "script/data_rows.h"

#include "base/strings.h"

#include <QLocale>

#include <algorithm>
#include <array>
#include <cmath>

namespace lightcone {
namespace {

using script::Atom;

bool isLuaName(std::string_view text) {
    static constexpr std::array reserved = {"and",      "break",  "do",   "else", "elseif", "end",  "false", "for",
                                            "function", "goto",   "if",   "in",   "local",  "nil",  "not",   "or",
                                            "repeat",   "return", "then", "true", "until",  "while"};
    const auto isLetter = [](char c) { return c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    return !text.empty() && isLetter(text.front()) &&
           std::ranges::all_of(text, [&](char c) { return isLetter(c) || (c >= '0' && c <= '9'); }) &&
           std::ranges::find(reserved, text) == reserved.end();
}

QString stringLiteral(std::string_view text) {
    const bool isUtf8 = fromUtf8(text).toStdString() == text;
    std::string spelled = "\"";
    for (const char c : text) {
        const auto code = static_cast<unsigned char>(c);
        if (c == '"' || c == '\\') {
            spelled += {'\\', c};
        } else if (code < 0x20 || code == 0x7F || (code > 0x7F && !isUtf8)) {
            spelled += '\\' + std::to_string(1000 + code).substr(1);
        } else {
            spelled += c;
        }
    }
    return fromUtf8(spelled + '"');
}

QString floatLiteral(double number) {
    if (std::isnan(number)) {
        return "0/0";
    }
    if (std::isinf(number)) {
        return number > 0 ? "math.huge" : "-math.huge";
    }
    const QString digits = QString::number(number, 'g', QLocale::FloatingPointShortest);
    return digits.contains('.') || digits.contains('e') ? digits : digits + ".0";
}

/// Empty for a table.
QString literalOf(const Atom& atom) {
    switch (atom.type) {
    case Atom::Type::Integer: return QString::number(atom.bits);
    case Atom::Type::Float: return floatLiteral(atom.real());
    case Atom::Type::String: return stringLiteral(atom.text);
    case Atom::Type::Boolean: return atom.bits != 0 ? "true" : "false";
    default: return {};
    }
}

QString spellKey(const Atom& key) {
    return isLuaName(key.text) ? fromUtf8(key.text) : '[' + literalOf(key) + ']';
}

} // namespace

QString script::pathTo(const QString& table, const Atom& key) {
    return table + (!table.isEmpty() && isLuaName(key.text) ? "." : "") + spellKey(key);
}

std::vector<DataRow> rowsOf(std::string_view bytes) {
    script::DataReader reader(bytes);
    std::vector<DataRow> rows;
    std::vector<std::pair<script::TableCursor, QString>> open{{reader.table(), {}}};
    while (!open.empty()) {
        auto& [table, path] = open.back();
        if (table.atEnd()) {
            open.pop_back();
            continue;
        }
        const Atom key = reader.key(table);
        const Atom value = reader.value();
        rows.push_back({.depth = static_cast<int>(open.size()) - 1,
                        .key = spellKey(key),
                        .value = literalOf(value),
                        .path = script::pathTo(path, key)});
        if (value.type == Atom::Type::Table) {
            open.emplace_back(reader.table(), rows.back().path);
        }
    }
    return rows;
}

QString spellData(std::string_view bytes) {
    script::DataReader reader(bytes);
    QString text = "{";
    std::vector<script::TableCursor> open{reader.table()};
    while (!open.empty()) {
        script::TableCursor& table = open.back();
        if (table.atEnd()) {
            text += '}';
            open.pop_back();
            continue;
        }
        text += table.done > 0 ? ", " : "";
        const Atom key = reader.key(table);
        const Atom value = reader.value();
        text += (table.done > table.listed ? spellKey(key) + " = " : QString()) + literalOf(value);
        if (value.type == Atom::Type::Table) {
            text += '{';
            open.push_back(reader.table());
        }
    }
    return text;
}

} // namespace lightcone
