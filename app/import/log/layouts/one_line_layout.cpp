#include "import/log/layouts/layouts.h"
#include "import/log/layouts/sighting.h"

#include <set>

namespace lightcone {
namespace {

/// Which of a line's mentions and clocks are its own. Places count from the start, or below 0 from the end.
struct LineRoles {
    std::optional<int> hostPlace; ///< If unset, the one nearest before the clock or else after it.
    std::string onlyHost;         ///< Of a file that one host wrote.
    int clockPlace = 0;
    bool followsCounters = false;
    std::vector<std::string> hosts; ///< Sought in every line, since a clock may lack its own host.
};

template <class Item>
const Item& itemAt(std::span<const Item> items, int place) {
    return items[std::clamp<std::ptrdiff_t>(place < 0 ? std::ssize(items) + place : place, 0, std::ssize(items) - 1)];
}

class OneLineReader final : public LogScanner {
public:
    OneLineReader(LineRoles roles, LogBuilder& builder) : roles_(std::move(roles)), builder_(&builder) {}

    void read(LineReader& lines) override {
        while (const std::optional<std::string_view> line = lines.next()) {
            readLine(*line, lines.line());
        }
    }

    void finish() override {}

    [[nodiscard]] std::unique_ptr<LogScanner> copyFor(LogBuilder& builder) const override {
        auto copy = std::make_unique<OneLineReader>(*this);
        copy->builder_ = &builder;
        return copy;
    }

private:
    void readLine(std::string_view whole, qsizetype number) {
        const std::string_view line = trimmed(whole);
        sighting_.find(line, roles_.hosts);
        if (const Own own = ownInLine(); own.clock != nullptr) {
            add(line, own, number);
        } else if (builder_->partsRuns(line)) {
            builder_->endRun();
        } else if (!line.empty()) {
            builder_->skip(number, whole);
        }
    }

    struct Own {
        std::string_view host;
        const Sighting::Clock* clock = nullptr;
    };

    [[nodiscard]] std::string_view hostFor(const Sighting::Clock& clock) const {
        const auto mentions = sighting_.mentions();
        if (std::ranges::count(mentions, roles_.onlyHost, &Sighting::Mention::host) > 0) {
            return roles_.onlyHost;
        }
        if (roles_.hostPlace) {
            return itemAt(mentions, *roles_.hostPlace).host;
        }
        return std::ranges::min(mentions, {},
                                [&](const Sighting::Mention& mention) {
                                    const bool isAfter = mention.start > clock.start;
                                    return std::tuple(!clock.text.names(mention.host), isAfter,
                                                      isAfter ? mention.start : clock.start - mention.start);
                                })
            .host;
    }

    [[nodiscard]] Own ownInLine() const {
        if (sighting_.mentions().empty()) {
            return {};
        }
        // A map of data names none of the hosts that the line does.
        const auto isOfHosts = [this](const Sighting::Clock& clock) {
            return std::ranges::any_of(
                sighting_.mentions(), [&](const Sighting::Mention& mention) { return clock.text.names(mention.host); });
        };
        const Sighting::Clock* clock = &itemAt(sighting_.clocks(), roles_.clockPlace);
        if (const auto other = std::ranges::find_if(sighting_.clocks(), isOfHosts);
            !isOfHosts(*clock) && other != sighting_.clocks().end()) {
            clock = &*other;
        }
        const Own usual{.host = hostFor(*clock), .clock = clock};
        const bool isRecord =
            isOfHosts(*clock) || std::ranges::any_of(clock->text.entries(), [this](const ClockText::Entry& entry) {
                return builder_->knows(entry.host);
            });
        if (!isRecord) {
            return {};
        }
        return roles_.followsCounters ? dueInstead(usual) : usual;
    }

    [[nodiscard]] Own dueInstead(const Own& usual) const {
        if (builder_->isDue(usual.host, usual.clock->text)) {
            return usual;
        }
        for (const Sighting::Clock& clock : sighting_.clocks()) {
            for (const Sighting::Mention& mention : sighting_.mentions()) {
                if (builder_->isDue(mention.host, clock.text)) {
                    return {.host = mention.host, .clock = &clock};
                }
            }
        }
        return usual;
    }

    void add(std::string_view line, const Own& own, qsizetype number) {
        const EventId record = builder_->add(own.host, own.clock->text, number);
        const std::string_view before = trimmed(line.substr(0, own.clock->start));
        std::string_view after = trimmed(line.substr(own.clock->end));
        after.remove_prefix(after.starts_with(": ") || after.starts_with("- ") ? 2 : 0);
        if (after.find_first_not_of(")].,;") == std::string_view::npos) {
            const Lead lead = leadOf(before, own.clock->text);
            const bool namesHostOnce =
                std::ranges::count(sighting_.mentions(), own.host, &Sighting::Mention::host) == 1;
            builder_->setLabel(record, lead.host == own.host && namesHostOnce ? lead.text : before);
        } else {
            builder_->setLabel(record, after);
            builder_->addField(record, "prefix", before == own.host ? "" : before);
        }
    }

    LineRoles roles_;
    LogBuilder* builder_;
    Sighting sighting_;
};

LogLayout oneLineLayout(LineRoles roles) {
    return [roles = std::move(roles)](LogBuilder& builder) { return std::make_unique<OneLineReader>(roles, builder); };
}

/// What the lines of a sample offer, so that only roles that can differ are tried.
struct LineSurvey {
    std::vector<std::string> hosts;
    std::vector<std::string> inEveryLine;
    std::size_t mostMentions = 0;
    std::size_t mostClocks = 0;
};

std::vector<std::string> hostsIn(std::string_view text) {
    constexpr std::size_t mostHosts = 32; // More would cost a search each in every line.
    Sighting sighting;
    std::set<std::string> hosts;
    while (!text.empty() && hosts.size() <= mostHosts) {
        sighting.findClocks(takeLine(text));
        for (const Sighting::Clock& clock : sighting.clocks()) {
            for (const auto& [host, count] : clock.text.entries()) {
                hosts.emplace(host);
            }
        }
    }
    return hosts.size() > mostHosts ? std::vector<std::string>() : std::vector(hosts.begin(), hosts.end());
}

LineSurvey lineSurveyOf(std::string_view text) {
    LineSurvey survey{.hosts = hostsIn(text)};
    survey.inEveryLine = survey.hosts;
    Sighting sighting;
    while (!text.empty()) {
        sighting.find(takeLine(text), survey.hosts);
        if (!sighting.mentions().empty()) {
            survey.mostMentions = std::max(survey.mostMentions, sighting.mentions().size());
            survey.mostClocks = std::max(survey.mostClocks, sighting.clocks().size());
            std::erase_if(survey.inEveryLine, [&](const std::string& host) {
                return std::ranges::count(sighting.mentions(), host, &Sighting::Mention::host) == 0;
            });
        }
    }
    return survey;
}

/// The places that differ among so many items, the likeliest first.
std::span<const int> placesAmong(std::size_t items, std::span<const int, 4> likeliest) {
    return likeliest.first(items > 2 ? likeliest.size() : items);
}

} // namespace

std::vector<LogLayout> oneLineLayouts(const LogSample& sample) {
    static constexpr std::array hostPlaces{0, -1, 1, -2};
    static constexpr std::array clockPlaces{-1, 0, 1, -2};
    const LineSurvey survey = lineSurveyOf(sample.text);
    std::vector<LineRoles> hostRoles;
    if (survey.mostMentions > 1) {
        for (const int place : placesAmong(survey.mostMentions, hostPlaces)) {
            hostRoles.push_back({.hostPlace = place});
        }
        for (const std::string& host :
             std::span(survey.inEveryLine).first(std::min<std::size_t>(survey.inEveryLine.size(), 3))) {
            hostRoles.push_back({.onlyHost = host});
        }
    }
    // The nearest comes after the first, since a sentence names its subject before its peer.
    hostRoles.emplace(hostRoles.begin() + (hostRoles.empty() ? 0 : 1));
    std::vector<LogLayout> layouts;
    for (const int clockPlace : placesAmong(survey.mostClocks, clockPlaces)) {
        for (LineRoles roles : hostRoles) {
            roles.clockPlace = clockPlace;
            roles.hosts = survey.hosts;
            addBothWays(layouts, sample, [&](bool followsCounters) {
                roles.followsCounters = followsCounters;
                return oneLineLayout(roles);
            });
        }
    }
    return layouts;
}

} // namespace lightcone
