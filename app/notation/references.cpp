#include "notation/references.h"

#include "base/strings.h"
#include "notation/keywords.h"
#include "notation/reading/scanner.h"
#include "notation/reading/syntax_faults.h"
#include "notation/settings.h"
#include "notation/writing/spelling.h"

#include <ranges>

namespace lightcone {
namespace {

const QStringList queryKeywords{"L",       "V",    "W",      "M",       "H",        "TT",       "ITC",
                                "value",   "time", "skew",   "drift",   "position", "argument", "label",
                                "process", "sent", "relate", "verdict", "before",   "cut"};
const QStringList portionKeywords{"working", "own", "pair", "sum", "plain", "revision", "shares", "version"};

/// Reads the reference whose opening brace is at `brace`. Throws `ReadError`.
class ReferenceParser {
public:
    ReferenceParser(QStringView words, qsizetype brace) : words_(words), scanner_(words.sliced(brace + 1), brace + 1) {}

    Reference parse() {
        constexpr std::size_t mostTerms = 100; // So that no sum overflows.
        Reference reference;
        const bool isBracketed = scanner_.accept('(');
        for (bool isSubtracted = scanner_.accept('-');; isSubtracted = !scanner_.accept('+') && scanner_.accept('-')) {
            reference.terms.push_back(term());
            reference.terms.back().isSubtracted = isSubtracted;
            if ((!scanner_.at('+') && !scanner_.at('-')) || reference.terms.size() == mostTerms) {
                break;
            }
        }
        if (isBracketed) {
            scanner_.expect(')');
        }
        const bool mayScale = isBracketed || reference.terms.size() == 1;
        if (mayScale && scanner_.accept('*')) {
            reference.factor = scanner_.number(limits::step);
        }
        if (mayScale && scanner_.accept('/')) {
            reference.divisor = scanner_.number(limits::step);
        }
        reference.echoes = reference.isSingle() && reference.terms.front().query < Query::Name && scanner_.accept('=');
        if (!scanner_.at('}')) {
            scanner_.failUnexpected();
        }
        return reference;
    }

    /// Just past the closing brace.
    [[nodiscard]] qsizetype end() const { return scanner_.offset() + 1; }

private:
    Term term() {
        Scanner ahead = scanner_;
        const QString word = ahead.word();
        bool isNumber = false;
        if (const std::int64_t number = word.toLongLong(&isNumber); isNumber && limits::time.contains(number)) {
            scanner_ = ahead;
            return {.number = number};
        }
        if (!ahead.accept('(')) {
            return {.query = Query::Name, .events = {name()}};
        }
        const auto keyword = std::ranges::find_if(
            queryKeywords, [&](const QString& known) { return known.compare(word, Qt::CaseInsensitive) == 0; });
        if (keyword == queryKeywords.end()) {
            scanner_.failUnexpected();
        }
        scanner_ = ahead;
        Term term{.query = static_cast<Query>(keyword - queryKeywords.begin())};
        do {
            term.events.push_back(name());
        } while (scanner_.accept(','));
        if (term.query != Query::Cut && term.events.size() != (term.query >= Query::Relate ? 2U : 1U)) {
            scanner_.failUnexpected();
        }
        scanner_.expect(')');
        while (scanner_.accept('[')) {
            selector(term);
            scanner_.expect(']');
        }
        return term;
    }

    void selector(Term& term) {
        const QString word = Scanner(scanner_).word().toLower();
        if (keywords::eventKinds.contains(word)) {
            term.ticks = readTicks(scanner_);
        } else if (portionKeywords.contains(word)) {
            term.portion = static_cast<Portion>(scanner_.choice(portionKeywords));
        } else {
            term.portion = Portion::Entry;
            term.number = scanner_.number(limits::step);
        }
    }

    NameInText name() {
        NameInText name{.start = scanner_.offset()};
        if (!scanner_.accept('?')) {
            const std::optional<QString> quoted = scanner_.quoted();
            name.name = normalised(quoted ? *quoted : scanner_.word());
            if (name.name.isEmpty()) {
                scanner_.failUnexpected();
            }
        }
        name.end = name.start + words_.sliced(name.start, scanner_.offset() - name.start).trimmed().size();
        return name;
    }

    QStringView words_;
    Scanner scanner_;
};

Fallible<std::vector<Passage>> readPassages(const QString& words) {
    constexpr qsizetype longestQuoted = 40;
    std::vector<Passage> passages(1);
    for (qsizetype next = 0; next < words.size();) {
        const QStringView rest = QStringView(words).sliced(next);
        const bool isDoubled = rest.startsWith(u"{{") || rest.startsWith(u"}}");
        if (isDoubled || rest.front() != u'{') {
            passages.back().prose += rest.front();
            next += isDoubled ? 2 : 1;
            continue;
        }
        try {
            ReferenceParser parser(words, next);
            passages.back().reference = parser.parse();
            passages.emplace_back();
            next = parser.end();
        } catch (const ReadError&) {
            const QStringView shown = rest.left(longestQuoted);
            const qsizetype closing = shown.indexOf(u'}');
            return failure(
                faults::BadReference{.reference = (closing < 0 ? shown : shown.first(closing + 1)).toString()});
        }
    }
    return passages;
}

std::vector<NameInText> namesInPassages(const std::vector<Passage>& passages) {
    std::vector<NameInText> names;
    for (const Passage& passage : passages) {
        if (!passage.reference) {
            continue;
        }
        for (const Term& term : passage.reference->terms) {
            names.insert(names.end(), term.events.begin(), term.events.end());
        }
    }
    return names;
}

/// Between braces, a bare number is a constant.
QString spellReferent(const QString& name) {
    bool isNumber = false;
    name.toLongLong(&isNumber);
    return isNumber && spellName(name) == name ? '`' + name + '`' : spellName(name);
}

} // namespace

QString keywordOf(Query query) {
    return queryKeywords.value(std::to_underlying(query));
}

std::vector<Passage> passagesOf(const Remark& remark, std::string_view words) {
    const std::vector<Passage> literal{{.prose = fromUtf8(words)}};
    return remark.referents ? readPassages(fromUtf8(words)).value_or(literal) : literal;
}

EventId referentOf(const Remark& remark, const NameInText& name, const Trace& trace) {
    if (!remark.referents) {
        return {};
    }
    const auto found = remark.referents->find(name.name.toStdString());
    return found != remark.referents->end() && trace.has(found->second) ? found->second : EventId();
}

Fallible<Remark> withReferences(Remark remark, const Names& names) {
    std::map<std::string, EventId> referents;
    for (const Translation& translation : remark.text.translations) {
        const Fallible<std::vector<Passage>> passages = readPassages(fromUtf8(translation.words));
        if (!passages) {
            return std::unexpected(passages.error());
        }
        for (const NameInText& name : namesInPassages(*passages)) {
            if (name.name.isEmpty() || referents.contains(name.name.toStdString())) {
                continue;
            }
            const EventId event = names.findEvent(name.name);
            if (!event) {
                return failure(faults::UnknownEvent{.name = name.name});
            }
            referents.emplace(name.name.toStdString(), event);
        }
    }
    remark.referents = std::move(referents);
    return remark;
}

Text currentText(const Remark& remark, const Trace& trace, const Names& names) {
    Text text = remark.text;
    if (!remark.referents) {
        return text;
    }
    for (Translation& translation : text.translations) {
        QString words = fromUtf8(translation.words);
        const std::vector<NameInText> typed = namesInPassages(passagesOf(remark, translation.words));
        for (const NameInText& name : std::views::reverse(typed)) {
            const EventId event = referentOf(remark, name, trace);
            words.replace(name.start, name.end - name.start, event ? spellReferent(names.of(event)) : "?");
        }
        translation.words = words.toStdString();
    }
    return text;
}

} // namespace lightcone
