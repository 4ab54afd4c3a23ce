#include "base/shortening.h"

#include <algorithm>
#include <ranges>

namespace lightcone {
namespace {

using Parts = QList<QStringView>;
enum class Grain : std::uint8_t { Words, Letters };

/// A word takes the signs after it, and a letter its marks.
Parts partsOf(QStringView text, Grain grain) {
    Parts parts;
    qsizetype start = 0;
    for (qsizetype next = 1; next <= text.size(); ++next) {
        const auto startsWord = [&] {
            return text[next].script() == QChar::Script_Han ||
                   (text[next].isLetterOrNumber() && !text[next - 1].isLetterOrNumber() && !text[next - 1].isMark());
        };
        if (next == text.size() ||
            (!text[next].isLowSurrogate() && !text[next].isMark() && (grain == Grain::Letters || startsWord()))) {
            parts << text.sliced(start, next - start);
            start = next;
        }
    }
    return parts;
}

/// The parts of a text that are kept so far.
class Abridgement {
public:
    Abridgement(const QString& text, Grain grain, double room, const Measure& widthOf)
        : parts_(partsOf(text, grain)), grain_(grain), isKept_(parts_.size()), widthOf_(&widthOf),
          ellipsis_(widthOf("…")), spare_(room - ellipsis_) {}

    /// Keeps the first part in which they differ, unless a kept one already does. False if that has no room.
    bool tellFrom(const QString& rival) {
        const Parts theirs = partsOf(rival, grain_);
        const auto differs = [&](qsizetype part) { return parts_[part] != theirs.value(part); };
        const auto all = std::views::iota(qsizetype{0}, parts_.size());
        const auto first = std::ranges::find_if(all, differs);
        // Being longer does not show once there are gaps: “n…4” could be node4 or node14.
        const auto tells = [&](qsizetype part) { return isKept(part) && part < theirs.size() && differs(part); };
        const bool isTold = first == all.end() || std::ranges::any_of(all, tells);
        return isTold || keep(*first);
    }

    void fillFromTheEnds() {
        keep(0);
        keep(parts_.size() - 1);
        for (bool hasRoom = true; const qsizetype part : std::views::iota(qsizetype{0}, parts_.size())) {
            hasRoom = hasRoom && keep(part);
        }
        for (bool hasRoom = true; const qsizetype part : std::views::iota(qsizetype{0}, parts_.size())) {
            hasRoom = hasRoom && keep(parts_.size() - 1 - part);
        }
    }

    [[nodiscard]] double spare() const { return spare_; }
    [[nodiscard]] QString text() const {
        QString words;
        for (qsizetype part = 0; part < parts_.size(); ++part) {
            if (isKept(part)) {
                words += parts_[part];
            } else if (isKept(part - 1)) {
                words += u'…';
            }
        }
        return words;
    }

private:
    /// Beyond either end there is nothing to leave out.
    [[nodiscard]] bool isKept(qsizetype part) const { return isKept_.value(part, true); }

    bool keep(qsizetype part) {
        if (!isKept(part)) {
            const int newGaps = 1 - static_cast<int>(isKept(part - 1)) - static_cast<int>(isKept(part + 1));
            const double cost = (*widthOf_)(parts_[part].toString()) + (newGaps * ellipsis_);
            isKept_[part] = cost <= spare_;
            spare_ -= isKept_[part] ? cost : 0;
        }
        return isKept(part);
    }

    Parts parts_;
    Grain grain_;
    QList<bool> isKept_;
    const Measure* widthOf_;
    double ellipsis_;
    double spare_;
};

} // namespace

QString shortened(const QString& text, const QStringList& rivals, double room, const Measure& widthOf) {
    if (widthOf(text) <= room) {
        return text;
    }
    // The most alike first: they are the ones that it could be taken for.
    std::vector<std::pair<qsizetype, const QString*>> ranked;
    for (const QString& rival : rivals) {
        if (rival != text) {
            ranked.emplace_back(std::ranges::mismatch(text, rival).in1 - text.begin(), &rival);
        }
    }
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.first; });
    QString best;
    std::size_t fewestAlike = ranked.size() + 1;
    for (const Grain grain : {Grain::Words, Grain::Letters}) {
        Abridgement abridgement(text, grain, room, widthOf);
        std::size_t alike = 0;
        for (const auto& [shared, rival] : ranked) {
            alike += abridgement.tellFrom(*rival) ? 0 : 1;
        }
        abridgement.fillFromTheEnds();
        const bool fillsRoom = grain == Grain::Letters || abridgement.spare() < room / 2;
        if (fillsRoom && alike < fewestAlike) {
            best = abridgement.text();
            fewestAlike = alike;
        }
        // Scattered letters are hard to read, so whole words win wherever a few of them have room.
        if (fillsRoom && (alike == 0 || room > 16 * widthOf("n"))) {
            break;
        }
    }
    return best;
}

} // namespace lightcone
