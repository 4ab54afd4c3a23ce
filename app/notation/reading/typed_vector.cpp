#include "notation/reading/typed_vector.h"

#include "base/strings.h"
#include "notation/reading/scanner.h"
#include "notation/reading/syntax_faults.h"
#include "notation/writing/spelling.h"

#include <QRegularExpression>

namespace lightcone {
namespace {

template <class Read>
auto readWhole(const QString& text, Read read) -> Fallible<std::invoke_result_t<Read, Scanner&>> {
    try {
        Scanner scanner(text);
        auto value = read(scanner);
        if (!scanner.atEnd()) {
            scanner.fail(faults::ExpectedNumber{});
        }
        return value;
    } catch (const ReadError& error) {
        return std::unexpected(error.fault);
    }
}

} // namespace

Fallible<VectorClock> TypedVector::over(const QStringList& order) const {
    if (names.isEmpty() && std::ssize(entries) != order.size()) {
        return std::unexpected(
            Fault{.cause = faults::WrongEntryCount{.given = entries.size(), .wanted = order.size()}});
    }
    std::vector<Count> arranged = names.isEmpty() ? entries : std::vector<Count>(order.size());
    for (qsizetype entry = 0; entry < names.size(); ++entry) {
        if (!order.contains(names[entry])) {
            return std::unexpected(Fault{.cause = faults::ExpectedChoice{.choices = order.join(", ")}});
        }
        arranged[order.indexOf(names[entry])] = entries[entry];
    }
    return VectorClock(std::move(arranged));
}

Fallible<TypedVector> readTypedVector(const QString& text, Range range) {
    static const QRegularExpression brackets(R"(^\s*[\[({<⟨〈（【［｛]|[\])}>⟩〉）】］｝]\s*$)");
    return readWhole(QString(text).remove(brackets), [range](Scanner& scanner) {
        TypedVector vector;
        do {
            Scanner ahead = scanner;
            const std::optional<QString> quoted = ahead.quoted();
            const QString name = normalised(quoted ? *quoted : ahead.word());
            if (ahead.accept(':')) {
                if (vector.names.contains(name)) {
                    scanner.fail(faults::Repeated{.keyword = name});
                }
                vector.names << name;
                scanner = ahead;
            }
            vector.entries.push_back(scanner.number(range));
            if (!vector.names.isEmpty() && vector.names.size() != std::ssize(vector.entries)) {
                scanner.fail(faults::ExpectedName{});
            }
        } while (scanner.accept(',') || scanner.accept(';') || !scanner.atEnd());
        return vector;
    });
}

QString withNamesQuoted(const QString& text, const QStringList& names) {
    static const QRegularExpression partOfName(R"([\w"]$)", QRegularExpression::UseUnicodePropertiesOption);
    const auto plain = [](const QString& words) { return words.normalized(QString::NormalizationForm_KC); };
    const QString typed = plain(text);
    QString quoted;
    qsizetype done = 0;
    for (qsizetype colon = typed.indexOf(':'); colon >= 0; colon = typed.indexOf(':', colon + 1)) {
        const QString before = typed.mid(done, colon - done);
        QString best;
        for (const QString& name : names) {
            if (name.size() > best.size() && before.endsWith(plain(name)) &&
                !before.chopped(plain(name).size()).contains(partOfName)) {
                best = name;
            }
        }
        if (!best.isEmpty()) {
            quoted += before.chopped(plain(best).size()) + spellProcessName(best);
            done = colon;
        }
    }
    return done == 0 ? text : quoted + typed.mid(done);
}

Fallible<VectorClock> readVectorOver(const QString& text, const QStringList& order, Range range) {
    const Fallible<TypedVector> read = readTypedVector(withNamesQuoted(text, order), range);
    return read ? read->over(order) : std::unexpected(read.error());
}

Fallible<std::int64_t> readTypedNumber(const QString& text, Range range) {
    return readWhole(text, [range](Scanner& scanner) { return scanner.number(range); });
}

Fallible<Cut> cutOf(const Trace& trace, std::span<const Count> counts) {
    if (counts.size() != trace.laneCount()) {
        return std::unexpected(
            Fault{.cause = faults::WrongCutLength{.given = counts.size(), .processes = trace.laneCount()}});
    }
    for (std::size_t lane = 0; lane < counts.size(); ++lane) {
        if (const Process& process = trace.lane(lane); counts[lane] > process.events.size()) {
            return std::unexpected(Fault{.cause = faults::CutPastEnd{.count = counts[lane],
                                                                     .process = fromUtf8(process.name),
                                                                     .events = process.events.size()}});
        }
    }
    return Cut{{counts.begin(), counts.end()}};
}

} // namespace lightcone
