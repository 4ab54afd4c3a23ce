#pragma once

#include "notation/reading/scanner.h"

#include <lightcone/trace/operation.h>

/// Names and lists, as every statement spells them.
namespace lightcone {

/// A name as it stands in a file.
struct Mention {
    QString name; ///< In NFC.
    qsizetype offset = 0;
};

/// A word or a quoted name. The name is empty if neither is next.
Mention readMention(Scanner& scanner);
Mention readProcessName(Scanner& scanner);
bool atReservedWord(Scanner scanner);
/// The name of an event or a message, where a string would be a label.
Mention readName(Scanner& scanner);
bool atOperation(Scanner scanner);
QString readArgument(Scanner& scanner);
Operation readOperation(Scanner& scanner);

/// Reads `item, item, ...` and the closing bracket.
template <class ReadItem>
void readList(Scanner& scanner, char closing, ReadItem readItem) {
    do {
        readItem();
    } while (scanner.accept(','));
    scanner.expect(closing);
}

} // namespace lightcone
