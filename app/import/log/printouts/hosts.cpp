#include "import/log/printouts/hosts.h"

#include "import/log/printouts/letters.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <numeric>

namespace lightcone::printouts {

std::optional<Count> numberInName(std::string_view name) {
    const std::string_view digits = name.substr(name.find_last_not_of("0123456789") + 1);
    if (digits.empty() && name.size() == 1 && smallLetter(name[0]) >= 'a' && smallLetter(name[0]) <= 'z') {
        return smallLetter(name[0]) - 'a';
    }
    if (digits.empty() || digits.size() > mostCounterDigits) {
        return std::nullopt;
    }
    return std::stoul(std::string(digits));
}

int likenessOf(std::string_view key, std::string_view host) {
    if (areSameWord(key, host)) {
        return 2;
    }
    const std::optional<Count> number = numberInName(key);
    return number && isDigit(key.back()) && number == numberInName(host) && isDigit(host.back()) ? 1 : 0;
}

std::string hostOfFile(const QString& path) {
    static const QRegularExpression lastWord("(?<=.)[-_. ](log|out|output)$",
                                             QRegularExpression::CaseInsensitiveOption);
    const QFileInfo file(path);
    const bool endsInNumber = numberInName(file.suffix().toStdString()) && file.suffix().front().isDigit();
    const bool keepsEnding = endsInNumber || file.completeBaseName().isEmpty();
    return (keepsEnding ? file.fileName() : file.completeBaseName()).remove(lastWord).toStdString();
}

std::size_t phrasingOf(const Sentence& sentence, std::optional<std::size_t> host) {
    constexpr std::size_t mixer = 1'000'003;
    std::size_t hash = 0;
    for (std::size_t word = 0; word < sentence.words().size(); ++word) {
        if (word != host && sentence.isPlain(word)) {
            hash = (hash * mixer) + std::hash<std::string_view>()(sentence.word(word));
        }
    }
    return hash;
}

std::optional<std::size_t> Ownership::ownerOf(std::span<const Count> clock) {
    last_.resize(std::max(last_.size(), clock.size()));
    std::optional<std::size_t> owner;
    Count closest = 0;
    for (std::size_t host = 0; host < clock.size(); ++host) {
        const std::vector<Count>& last = last_[host];
        if (clock[host] == (last.empty() ? 0 : last[host]) + 1 && last.size() <= clock.size() &&
            std::equal(last.begin(), last.end(), clock.begin(), std::less_equal())) {
            const Count known = std::reduce(last.begin(), last.end());
            owner = !owner || known > closest ? host : owner;
            closest = std::max(closest, known);
        }
    }
    if (owner) {
        last_[*owner].assign(clock.begin(), clock.end());
    }
    return owner;
}

} // namespace lightcone::printouts
