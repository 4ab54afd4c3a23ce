#include "notation/settings.h"

#include "base/strings.h"
#include "notation/keywords.h"
#include "notation/reading/syntax_faults.h"
#include "notation/writing/spelling.h"

#include <array>

namespace lightcone {
namespace {

/// A setting that picks one word of `Words` for `preamble.*Group.*Field`.
template <const QStringList& Words, auto Group, auto Field>
Setting choiceSetting(const char* keyword) {
    return {.keyword = QLatin1String(keyword),
            .read =
                [](Scanner& scanner, Preamble& preamble) {
                    auto& value = preamble.*Group.*Field;
                    value = static_cast<std::remove_reference_t<decltype(value)>>(scanner.choice(Words));
                },
            .spell = [](const Preamble& preamble) { return Words[std::to_underlying(preamble.*Group.*Field)]; }};
}

bool atTranslation(Scanner ahead) {
    if (ahead.atEnd()) {
        return false;
    }
    ahead.signedWord();
    return ahead.atText();
}

void readDataType(Scanner& scanner, Preamble& preamble) {
    QStringList types;
    std::ranges::transform(dataTypes(), std::back_inserter(types), fromUtf8);
    preamble.dataType = dataTypes()[scanner.choice(types)];
}

void readClocks(Scanner& scanner, Preamble& preamble) {
    do {
        preamble.clocks.push_back(
            keywords::clocks[static_cast<qsizetype>(scanner.choice(keywords::clocks))].toStdString());
    } while (scanner.accept(',') || !scanner.atEnd());
}

QString spellClocks(const Preamble& preamble) {
    QStringList names;
    std::ranges::transform(preamble.clocks, std::back_inserter(names), fromUtf8);
    return names.join(' ');
}

void readOwnWords(Scanner& scanner, Preamble& preamble) {
    do {
        const Scanner start = scanner;
        const std::optional<QString> quoted = scanner.quoted();
        const QString typed = normalised(quoted ? *quoted : scanner.word());
        if (typed.isEmpty()) {
            start.fail(faults::ExpectedName{});
        }
        if (preamble.words.contains(typed.toStdString())) {
            start.fail(faults::Repeated{.keyword = typed});
        }
        preamble.words[typed.toStdString()] = readText(scanner);
    } while (scanner.accept(','));
}

QString spellOwnWords(const Preamble& preamble) {
    QStringList entries;
    for (const auto& [typed, text] : preamble.words) {
        entries << spellName(fromUtf8(typed)) + ' ' + spellText(text);
    }
    return entries.join(", ");
}

} // namespace

std::span<const Setting> settings() {
    static const std::array all{
        Setting{.keyword = QLatin1String("title"),
                .read = [](Scanner& scanner, Preamble& preamble) { preamble.title = readText(scanner); },
                .spell = [](const Preamble& preamble) { return spellText(preamble.title); }},
        Setting{.keyword = QLatin1String("clocks"), .read = readClocks, .spell = spellClocks},
        Setting{.keyword = QLatin1String("ticks"),
                .read = [](Scanner& scanner, Preamble& preamble) { preamble.rules.ticks = readTicks(scanner); },
                .spell = [](const Preamble& preamble) { return spellTicks(preamble.rules.ticks).join(' '); }},
        choiceSetting<keywords::receiveOrders, &Preamble::rules, &Rules::order>("order"),
        choiceSetting<keywords::timeDirections, &Preamble::notation, &Notation::direction>("time"),
        choiceSetting<keywords::vectorStyles, &Preamble::notation, &Notation::vectors>("vectors"),
        choiceSetting<keywords::tieStyles, &Preamble::notation, &Notation::ties>("ties"),
        choiceSetting<keywords::timeStyles, &Preamble::notation, &Notation::times>("times"),
        choiceSetting<keywords::axisStyles, &Preamble::notation, &Notation::axis>("axis"),
        choiceSetting<keywords::labelStyles, &Preamble::notation, &Notation::labels>("labels"),
        choiceSetting<keywords::nameStyles, &Preamble::notation, &Notation::names>("names"),
        Setting{.keyword = QLatin1String("words"), .read = readOwnWords, .spell = spellOwnWords},
        Setting{.keyword = QLatin1String("data"),
                .read = readDataType,
                .spell = [](const Preamble& preamble) { return fromUtf8(preamble.dataType); }},
        Setting{
            .keyword = QLatin1String("prune"),
            .read = [](Scanner& scanner, Preamble& preamble) { preamble.data.prune = scanner.number(limits::prune); },
            .spell = [](const Preamble& preamble) { return QString::number(preamble.data.prune); }},
        Setting{
            .keyword = QLatin1String("floor"),
            .read = [](Scanner& scanner, Preamble& preamble) { preamble.data.floor = scanner.number(limits::floor); },
            .spell =
                [](const Preamble& preamble) {
                    return preamble.data.floor ? QString::number(*preamble.data.floor) : QString();
                }},
    };
    return all;
}

Ticks readTicks(Scanner& scanner) {
    std::array<bool, 3> ticks{};
    do {
        ticks.at(scanner.choice(keywords::eventKinds)) = true;
    } while (scanner.accept(',') || (!scanner.atEnd() && !scanner.at(')') && !scanner.at(']')));
    return {.local = ticks[0], .send = ticks[1], .receive = ticks[2]};
}

QStringList spellTicks(Ticks ticks) {
    QStringList kinds;
    for (qsizetype kind = 0; const bool counts : {ticks.local, ticks.send, ticks.receive}) {
        if (counts) {
            kinds << keywords::eventKinds[kind];
        }
        ++kind;
    }
    return kinds;
}

Text readText(Scanner& scanner) {
    Text text;
    scanner.translation(text);
    // Where only text can follow, a tag may stand apart from its string.
    while (atTranslation(scanner)) {
        scanner.translation(text);
    }
    return text;
}

} // namespace lightcone
