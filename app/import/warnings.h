#pragma once

#include "import/import_faults.h"
#include "import/reading.h"

#include <map>

namespace lightcone {

/// Keeps the first warnings of each kind, so that a log that is wrong throughout stays quick and its other faults in
/// sight.
class Warnings {
public:
    /// `make()` gives a `Warning` whose cause is a `Kind`, and is called only if that is kept.
    template <Sayable Kind, class Make>
    void add(Make make) {
        add(typeid(Kind), make);
    }
    template <class Make>
    void add(std::type_index kind, Make make) {

        std::size_t& count = counts_[kind];
        ++count;
        if (count <= mostOfAKind) {
            kept_.push_back(make());
        }
    }

    /// As if they had been added here, about events that stand `offset` further on.
    void absorb(const Warnings& later, std::size_t offset) {
        std::map<std::type_index, std::size_t> unlisted = later.counts_;
        for (Warning warning : later.kept_) {
            --unlisted[warning.fault.cause.kind()];
            warning.event = warning.event ? EventId(warning.event.index() + offset) : EventId();
            add(warning.fault.cause.kind(), [&] { return warning; });
        }
        for (const auto& [kind, count] : unlisted) {
            counts_[kind] += count;
        }
    }

    [[nodiscard]] std::span<Warning> listed() { return kept_; }

    /// Takes back those of some kinds.
    template <Sayable... Kinds>
    void withdraw() {
        std::erase_if(kept_, [](const Warning& warning) { return warning.fault.cause.template is<Kinds...>(); });
        (counts_.erase(typeid(Kinds)), ...);
    }

    /// Takes back the listed ones that `isVoid` is true of.
    template <class Predicate>
    void withdrawIf(Predicate isVoid) {
        for (const Warning& warning : kept_) {
            counts_[warning.fault.cause.kind()] -= isVoid(warning) ? 1 : 0;
        }
        std::erase_if(kept_, isVoid);
    }

    template <Sayable Kind>
    [[nodiscard]] std::size_t count() const {
        const auto counted = counts_.find(typeid(Kind));
        return counted != counts_.end() ? counted->second : 0;
    }

    /// By file and line.
    std::vector<Warning> list(const QString& source) && {
        std::ranges::stable_sort(
            kept_, {}, [](const Warning& warning) { return std::tie(warning.fault.file, warning.fault.place.line); });
        std::size_t dropped = 0;
        for (const auto& [kind, count] : counts_) {
            dropped += count - std::min(count, mostOfAKind);
        }
        if (dropped > 0) {
            kept_.push_back({.fault = {.cause = faults::MoreWarnings{.count = dropped}, .file = source}});
        }
        return std::move(kept_);
    }

private:
    static constexpr std::size_t mostOfAKind = 200;

    std::map<std::type_index, std::size_t> counts_;
    std::vector<Warning> kept_;
};

} // namespace lightcone
