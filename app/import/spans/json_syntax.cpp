#include "import/spans/json_syntax.h"

#include "import/spans/span_faults.h"

#include <algorithm>
#include <cctype>

namespace lightcone::spans {
namespace {

class JsonChecker {
public:
    explicit JsonChecker(std::string_view text) : at_(text.data()), end_(text.data() + text.size()) {}

    const char* skipSpace() {
        skipWhile([](char letter) { return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t'; });
        return at_;
    }

    /// Returns its end.
    const char* skipValue() {
        for (;;) {
            if (enter()) {
                continue;
            }
            leave();
            if (closers_.empty()) {
                return at_;
            }
            if (!accept(',')) {
                fail(faults::JsonExpects{.signs = fill("“,” / “%1”", QString(QLatin1Char(closers_.back())))});
            }
            skipKey();
        }
    }

private:
    [[noreturn]] void fail(const Cause& cause) const {
        throw JsonError(at_, at_ == end_ ? faults::JsonCutShort{} : cause);
    }

    template <class Predicate>
    bool skipWhile(Predicate holds) {
        const char* const start = at_;
        at_ = std::find_if_not(at_, end_, holds);
        return at_ != start;
    }

    bool accept(char sign) {
        const bool isThere = at_ != end_ && *at_ == sign;
        at_ += isThere ? 1 : 0;
        return isThere;
    }

    void expect(char sign) {
        skipSpace();
        if (!accept(sign)) {
            fail(faults::JsonExpects{.signs = fill("“%1”", QString(QLatin1Char(sign)))});
        }
    }

    /// Returns whether a bracket opened that holds a value; if not, a whole value was passed.
    bool enter() {
        skipSpace();
        if (at_ == end_ || (*at_ != '{' && *at_ != '[')) {
            skipScalar();
            return false;
        }
        if (closers_.size() == deepestJson) {
            fail(faults::JsonTooDeep{.limit = deepestJson});
        }
        const char closer = *at_++ == '{' ? '}' : ']';
        skipSpace();
        if (accept(closer)) {
            return false;
        }
        closers_.push_back(closer);
        skipKey();
        return true;
    }

    void leave() {
        while (!closers_.empty()) {
            skipSpace();
            if (!accept(closers_.back())) {
                return;
            }
            closers_.pop_back();
        }
    }

    void skipKey() {
        if (closers_.back() == '}') {
            expect('"');
            finishString();
            expect(':');
        }
    }

    void finishString() {
        for (;;) {
            skipWhile([](unsigned char letter) { return letter != '"' && letter != '\\' && letter >= ' '; });
            if (accept('"')) {
                return;
            }
            if (!accept('\\') || at_ == end_ || !std::string_view(R"("\/bfnrtu)").contains(*at_)) {
                fail(faults::JsonBadString{});
            }
            ++at_;
        }
    }

    void skipScalar() {
        if (accept('"')) {
            finishString();
            return;
        }
        const char* const start = at_;
        skipWhile([](unsigned char letter) {
            return std::isalnum(letter) != 0 || letter == '-' || letter == '+' || letter == '.';
        });
        const std::string_view word(start, at_);
        const bool isNumber = !word.empty() && std::isdigit(static_cast<unsigned char>(word.back())) != 0 &&
                              std::ranges::all_of(word, [](char letter) {
                                  return (letter >= '0' && letter <= '9') || std::string_view("-+.eE").contains(letter);
                              });
        if (!isNumber && word != "true" && word != "false" && word != "null") {
            at_ = at_ == end_ && !closers_.empty() ? end_ : start;
            fail(faults::JsonLacksValue{});
        }
    }

    const char* at_;
    const char* end_;
    std::string closers_;
};

} // namespace

std::string_view takeJsonValue(std::string_view& text) {
    JsonChecker checker(text);
    const char* const start = checker.skipSpace();
    const std::string_view value(start, checker.skipValue());
    text.remove_prefix(static_cast<std::size_t>(checker.skipSpace() - text.data()));
    return value;
}

} // namespace lightcone::spans
