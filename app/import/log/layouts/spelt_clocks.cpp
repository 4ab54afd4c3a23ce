#include "import/log/layouts/spelt_clocks.h"

#include "import/line_reader.h"
#include "import/log/printouts/hosts.h"

#include <algorithm>
#include <array>

namespace lightcone {

bool SpeltClocks::read(std::string_view text) {
    using enum printouts::StampNotation::Kind;
    stamp_.clear();
    return std::ranges::any_of(std::array{List, Map, BareMap, BareList}, [&](printouts::StampNotation::Kind kind) {
        return printouts::readStamp(trimmed(text), {.kind = kind}, stamp_) > 0 && !stamp_.empty();
    });
}

void SpeltClocks::learn(const std::string& host) {
    Survey& survey = surveys_[host];
    ++survey.records;
    survey.last.resize(stamp_.size());
    survey.rises.resize(stamp_.size());
    for (std::size_t place = 0; place < stamp_.size(); ++place) {
        survey.rises[place] += stamp_[place].count > survey.last[place] ? 1 : 0;
        survey.last[place] = stamp_[place].count;
    }
}

/// Of the free entries: one that rises with every record, then one that the name suggests, then the most often risen.
std::optional<std::size_t> SpeltClocks::placeOf(const std::string& host) {
    if (const auto known = places_.find(host); known != places_.end()) {
        return known->second;
    }
    if (!surveys_.contains(host)) {
        learn(host);
    }
    const auto isFirst = [](const auto& row) { return printouts::numberInName(row.first) == Count{0}; };
    const Count firstNumber = std::ranges::any_of(surveys_, isFirst) ? 0 : 1;
    const Survey& survey = surveys_[host];
    const auto rankOf = [&](std::size_t place) {
        const bool isSuggested = surveys_.size() > 1 && printouts::numberInName(host) == firstNumber + place;
        return std::tuple(survey.rises[place] == survey.records, isSuggested, survey.rises[place]);
    };
    std::vector<bool> isTaken(survey.rises.size());
    for (const auto& [other, place] : places_) {
        isTaken.resize(std::max(isTaken.size(), place + 1));
        isTaken[place] = true;
    }
    std::optional<std::size_t> best;
    for (std::size_t place = 0; place < survey.rises.size(); ++place) {
        best = !isTaken[place] && (!best || rankOf(place) > rankOf(*best)) ? place : best;
    }
    if (best) {
        places_.emplace(host, *best);
    }
    return best;
}

ProcessId SpeltClocks::hostOfMap(const std::string& host, LogBuilder& builder, qsizetype line) const {
    const auto likeness = [&](const printouts::StampEntry& entry) { return printouts::likenessOf(entry.key, host); };
    const printouts::StampEntry own = std::ranges::max(stamp_, {}, likeness);
    return builder.hostOf(likeness(own) > 0 ? own.key : host, line);
}

std::optional<EventId> SpeltClocks::add(const std::string& host, LogBuilder& builder, qsizetype line) {
    builder.beginPrintout(Records::Stamps::Vector);
    entries_.clear();
    if (!stamp_.front().key.empty()) {
        for (const auto& [key, count] : stamp_) {
            entries_.push_back({.host = builder.hostOf(key, line), .count = count});
        }
        return builder.add(hostOfMap(host, builder, line), entries_, line);
    }
    const bool isNew = !places_.contains(host);
    const std::optional<std::size_t> own = placeOf(host);
    if (!own || *own >= stamp_.size()) {
        return std::nullopt;
    }
    for (std::size_t place = 0; place < stamp_.size(); ++place) {
        if (place == columns_.size()) { // It goes by its place until it has a record, in any file.
            columns_.push_back(builder.hostOf('[' + std::to_string(place) + ']', line));
        }
        if (stamp_[place].count > 0 || place == *own) {
            entries_.push_back({.host = columns_[place], .count = stamp_[place].count});
        }
    }
    if (isNew) {
        builder.keepHostOrder();
        builder.renameHost(columns_[*own], host);
    }
    return builder.add(columns_[*own], entries_, line);
}

} // namespace lightcone
