#pragma once

#include "import/log/printouts/sentence.h"

namespace lightcone::printouts {

/// The number that ends a host's name; or for one letter, its place in the alphabet from 0.
std::optional<Count> numberInName(std::string_view name);

/// How surely a map's key is that host's: 2 for the same name, 1 for the same number, else 0.
int likenessOf(std::string_view key, std::string_view host);

/// Without its ending, or a last word such as "log".
std::string hostOfFile(const QString& path);

/// The same for sentences that differ only in their numbers, stamps and host.
std::size_t phrasingOf(const Sentence& sentence, std::optional<std::size_t> host);

/// Tells whose a clock is from the clocks alone: of the hosts whose last clock it follows by one tick, the one that
/// it follows most closely.
class Ownership {
public:
    std::optional<std::size_t> ownerOf(std::span<const Count> clock);

private:
    std::vector<std::vector<Count>> last_;
};

} // namespace lightcone::printouts
