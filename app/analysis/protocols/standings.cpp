#include "analysis/protocols/standings.h"

#include "analysis/protocols/breaches.h"
#include "base/tr.h"

#include <algorithm>
#include <array>

namespace lightcone {
namespace {

struct PropertyMeaning {
    std::string_view problem;
    std::string_view property;
    Phrase words = nullptr;
};

QString meaningOf(const protocol::ProblemKind& problem, const protocol::Property& property) {
    static const auto meanings = std::to_array<PropertyMeaning>({
        {"multicast", "once", [] { return Tr::tr("Nothing is delivered twice."); }},
        {"multicast", "fifo", [] { return Tr::tr("A sender’s messages keep their order."); }},
        {"multicast", "causal", [] { return Tr::tr("A cause is delivered before its effect."); }},
        {"multicast", "total", [] { return Tr::tr("All deliver in the same order."); }},
        {"multicast", "all-delivered", [] { return Tr::tr("In the end, all have every message."); }},
        {"snapshot", "conserved", [] { return Tr::tr("A snapshot counts every token once."); }},
        {"snapshot", "finishes", [] { return Tr::tr("In the end, every snapshot is done."); }},
        {"mutex", "exclusion", [] { return Tr::tr("No two are inside at once."); }},
        {"mutex", "all-served", [] { return Tr::tr("In the end, every request has entered."); }},
        {"election", "agreement", [] { return Tr::tr("In the end, all name one live leader."); }},
        {"commit", "agreement", [] { return Tr::tr("No two decide differently."); }},
        {"commit", "validity", [] { return Tr::tr("A commit needs a yes from all."); }},
        {"commit", "all-decide", [] { return Tr::tr("In the end, whoever voted yes has decided."); }},
        {"consensus", "one-leader", [] { return Tr::tr("A term has at most one leader."); }},
        {"consensus", "agreement", [] { return Tr::tr("All commit the same value at an index."); }},
    });
    const auto* const found = std::ranges::find_if(meanings, [&](const PropertyMeaning& meaning) {
        return meaning.problem == problem.name && meaning.property == property.name;
    });
    return found != meanings.end() ? found->words() : QString();
}

/// `standing`, broken as the whole run shows it.
Standing withBreach(Standing standing, const Analysis& analysis, const protocol::Breach& breach, bool isFinal) {
    const protocol::Enactment& enactment = *analysis.trace().enactment();
    standing.kind = Standing::Kind::Broken;
    standing.reason = describe(breach, enactment.scenario);
    standing.played = isFinal ? analysis.timeline().events().size() : 0;
    for (const std::size_t step : breach.steps) {
        if (const EventId event = enactment.events[step]) {
            standing.events.push_back(event);
            standing.played = std::max<std::size_t>(standing.played, analysis.timeline().rank(event) + 1);
        }
    }
    return standing;
}

} // namespace

QString Standing::heading() const {
    switch (kind) {
    case Kind::Holds: return "✓ " + fill(Tr::tr("%1: %2"), name, Tr::tr("holds"));
    case Kind::HoldsSoFar: return "✓ " + fill(Tr::tr("%1: %2"), name, Tr::tr("holds so far"));
    case Kind::Broken: return "✗ " + fill(Tr::tr("%1: %2"), name, Tr::tr("broken"));
    case Kind::NotJudged: break;
    }
    return "? " + fill(Tr::tr("%1: %2"), name, Tr::tr("not judged"));
}

std::vector<Standing> standingsOf(const Analysis& analysis, std::optional<std::size_t> played) {
    const auto& enactment = analysis.trace().enactment();
    if (!enactment) {
        return {};
    }
    const std::size_t all = analysis.timeline().events().size();
    const std::size_t shown = played.value_or(all);
    std::vector<Standing> standings;
    for (const protocol::PropertyVerdict& verdict : enactment->run.verdicts) {
        const protocol::Property& property = *verdict.property;
        Standing standing{.name = fromUtf8(property.name),
                          .isPromised = std::ranges::count(enactment->claims.promises, property.name) > 0,
                          .meaning = meaningOf(*enactment->claims.problem, property)};
        if (!verdict.isJudged || (property.isFinal && shown < all)) {
            standing.kind = Standing::Kind::NotJudged;
        } else if (shown < all) {
            standing.kind = Standing::Kind::HoldsSoFar;
        }
        if (verdict.breach) {
            if (Standing broken = withBreach(standing, analysis, *verdict.breach, property.isFinal);
                broken.played <= shown) {
                standing = std::move(broken);
            }
        }
        standings.push_back(std::move(standing));
    }
    return standings;
}

std::vector<Standing> newlyBroken(const Analysis& analysis, std::size_t played) {
    std::vector<Standing> standings = standingsOf(analysis, played);
    std::erase_if(standings, [played](const Standing& standing) {
        return standing.kind != Standing::Kind::Broken || standing.played != played;
    });
    return standings;
}

} // namespace lightcone
