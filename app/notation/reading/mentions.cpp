#include "notation/reading/mentions.h"

#include "base/strings.h"
#include "notation/keywords.h"
#include "notation/reading/syntax_faults.h"
#include "notation/trace_faults.h"

namespace lightcone {

Mention readMention(Scanner& scanner) {
    const Scanner start = scanner;
    const std::optional<QString> quoted = scanner.quoted();
    if (quoted && quoted->isEmpty()) {
        start.fail(faults::EmptyName{});
    }
    return {.name = normalised(quoted ? *quoted : scanner.word()), .offset = start.offset()};
}

Mention readProcessName(Scanner& scanner) {
    Mention process = readMention(scanner);
    if (process.name.isEmpty()) {
        scanner.fail(faults::ExpectedName{});
    }
    return process;
}

bool atReservedWord(Scanner scanner) {
    return keywords::reserved.contains(scanner.word(), Qt::CaseInsensitive);
}

Mention readName(Scanner& scanner) {
    if (atReservedWord(scanner)) {
        scanner.fail(faults::ReservedName{.name = Scanner(scanner).word()});
    }
    if (!scanner.at('`') && Scanner(scanner).word().isEmpty()) {
        scanner.fail(faults::ExpectedName{});
    }
    return readMention(scanner);
}

bool atOperation(Scanner scanner) {
    return !scanner.word().isEmpty() && scanner.at('(');
}

QString readArgument(Scanner& scanner) {
    const std::optional<QString> quoted = scanner.quoted();
    QString argument = quoted ? *quoted : scanner.signedWord();
    if (!quoted && argument.isEmpty()) {
        scanner.fail(faults::ExpectedText{});
    }
    return argument;
}

Operation readOperation(Scanner& scanner) {
    Operation operation{.name = scanner.word().toLower().toStdString()};
    scanner.expect('(');
    if (!scanner.accept(')')) {
        readList(scanner, ')', [&] { operation.arguments.push_back(readArgument(scanner).toStdString()); });
    }
    return operation;
}

} // namespace lightcone
