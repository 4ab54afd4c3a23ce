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
        constexpr std::size_t mostOfAKind = 200;
        std::size_t& count = counts_[kind];
        ++count;
        if (count <= mostOfAKind) {
            kept_.push_back(make());
        } else {
            ++dropped_;
        }
    }

    /// By file and line.
    std::vector<Warning> list(const QString& source) && {
        std::ranges::stable_sort(
            kept_, {}, [](const Warning& warning) { return std::tie(warning.fault.file, warning.fault.place.line); });
        if (dropped_ > 0) {
            kept_.push_back({.fault = {.cause = faults::MoreWarnings{.count = dropped_}, .file = source}});
        }
        return std::move(kept_);
    }

private:
    std::map<std::type_index, std::size_t> counts_;
    std::vector<Warning> kept_;
    std::size_t dropped_ = 0;
};

} // namespace lightcone
