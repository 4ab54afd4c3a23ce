#include "notation/reading/tokens.h"

#include "notation/keywords.h"
#include "notation/reading/scanner.h"

#include <algorithm>

namespace lightcone {

namespace {

class Tokenizer {
public:
    explicit Tokenizer(QStringView line) : scanner_(line) {}

    [[nodiscard]] const Scanner& scanner() const { return scanner_; }

    Token::Kind next() {
        using enum Token::Kind;
        const bool isFirst = std::exchange(isFirst_, false);
        if (isFirst) {
            isProcessDue_ = isEvent_ = startsEvent(scanner_);
        }
        if (std::exchange(isProcessDue_, false)) {
            skipName(scanner_);
            return Process;
        }
        if (scanner_.atText()) {
            lightcone::Text text;
            scanner_.translation(text);
            return Text;
        }
        isProcessDue_ = scanner_.acceptArrow();
        return isProcessDue_ ? Keyword : word(isFirst);
    }

private:
    static bool skipName(Scanner& scanner) { return scanner.quoted() || !scanner.word().isEmpty(); }
    static bool startsEvent(Scanner scanner) { return skipName(scanner) && (scanner.at(':') || scanner.acceptArrow()); }

    Token::Kind word(bool isFirst) {
        using enum Token::Kind;
        const QString word = scanner_.signedWord().toLower();
        if (word.isEmpty()) {
            if (!scanner_.quoted()) {
                scanner_.skipSign();
            }
            return Plain;
        }
        if (isFirst || (isEvent_ && keywords::reserved.contains(word))) {
            isProcessDue_ = word == "process" || word == "to";
            return Keyword;
        }
        if (scanner_.at('(')) {
            return Operation;
        }
        bool isNumber = false;
        word.toLongLong(&isNumber);
        return isNumber ? Number : Plain;
    }

    Scanner scanner_;
    bool isFirst_ = true;
    bool isEvent_ = false;
    bool isProcessDue_ = false;
};

} // namespace

std::vector<Token> tokensOf(QStringView line) {
    std::vector<Token> tokens;
    Tokenizer tokenizer(line);
    qsizetype start = tokenizer.scanner().offset();
    const auto add = [&](Token::Kind kind, qsizetype end) {
        if (const qsizetype size = line.sliced(start, end - start).trimmed().size(); size > 0) {
            tokens.push_back({.kind = kind, .start = start, .size = size});
        }
        start = end;
    };
    try {
        while (!tokenizer.scanner().atEnd()) {
            const Token::Kind kind = tokenizer.next();
            add(kind, tokenizer.scanner().offset());
        }
        add(Token::Kind::Comment, line.size());
    } catch (const ReadError&) {
        add(Token::Kind::Text, line.size()); // A string that is still being typed.
    }
    return tokens;
}

} // namespace lightcone
