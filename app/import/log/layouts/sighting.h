#pragma once

#include "import/log/clock_text.h"

#include <array>
#include <span>

namespace lightcone {

/// What stands before a clock, if that ends in the clock's host.
struct Lead {
    std::string_view host; ///< Empty if it does not.
    std::string_view text; ///< What precedes the host.
};

Lead leadOf(std::string_view before, const ClockText& clock);

/// The clocks in one line, and the places outside them where it names a host. It is reused from line to line.
class Sighting {
public:
    struct Clock {
        ClockText text;
        std::size_t start = 0;
        std::size_t end = 0;
    };
    struct Mention {
        std::string_view host;
        std::size_t start = 0;
    };

    /// Finds the clocks only.
    void findClocks(std::string_view line);
    /// Finds the clocks, and mentions of their hosts and of `otherHosts`.
    void find(std::string_view line, std::span<const std::string> otherHosts);

    [[nodiscard]] std::span<const Clock> clocks() const { return std::span(clocks_).first(clockCount_); }
    /// In the order of the line.
    [[nodiscard]] std::span<const Mention> mentions() const { return mentions_; }

private:
    void findMentions(std::string_view line, std::string_view host);

    std::array<Clock, 8> clocks_;
    std::size_t clockCount_ = 0;
    std::vector<Mention> mentions_;
};

} // namespace lightcone
