#include "analysis/course_rules.h"
#include "analysis/protocols/assumptions.h"
#include "base/tr.h"
#include "diagram/draw/compose.h"
#include "diagram/layout/layout_builder.h"
#include "diagram/layout/obstacles.h"
#include "diagram/layout/row_layout.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace lightcone {
namespace {

/// One way of spacing a diagram, and what came of it.
struct Attempt {
    std::shared_ptr<Layout> layout;
    Spacing spacing;
    TimeAxis axis;
    std::vector<Trouble> troubles;

    [[nodiscard]] auto crossings() const {
        return std::ranges::count_if(troubles,
                                     [](const Trouble& trouble) { return trouble.cost >= penalty::crossing; });
    }
    /// Its faults and its size on one scale, so that a leader is worth a little room and a crossing a lot.
    [[nodiscard]] double badness() const {
        const Extent extent = layout->bounds.extent();
        // Depth costs more in a long diagram, all of which it makes deeper.
        double sum = extent.along + (std::max(1.2, extent.along / 600) * extent.across);
        for (const Trouble& trouble : troubles) {
            sum += 0.8 * trouble.cost;
        }
        return sum;
    }
};

/// Room that might help a label: before its early time, before its late one, and between the lanes.
struct Remedy {
    double early = 0;
    double late = 0;
    double widening = 0;
};

constexpr std::array remedies{Remedy{.early = 26},
                              Remedy{.late = 26},
                              Remedy{.widening = 20},
                              Remedy{.early = 30, .late = 30},
                              Remedy{.early = 70},
                              Remedy{.late = 70},
                              Remedy{.early = 60, .late = 60, .widening = 24}};

/// Beyond this, a frame has no time to weigh each label's places, and they stay in their bands and corridors.
Search searchFor(const Sieve& sieve) {
    constexpr std::size_t mostEvents = 700;
    constexpr std::size_t mostLanes = 64;
    std::size_t shown = 0;
    for (const std::size_t lane : sieve.lanes()) {
        shown += sieve.eventsOn(lane).size();
    }
    return shown <= mostEvents && sieve.lanes().size() <= mostLanes ? Search::All : Search::AuthorsOnly;
}

/// An edit must reach the next frame; opening or exporting may take a few.
std::size_t mostWorkFor(const Layout& layout, const LayoutOptions& options) {
    return 120'000 + (options.base == nullptr ? 3000 * layout.events.size() : 0);
}

/// Finds a spacing in which the labels have room.
class Fitter {
public:
    Fitter(const AnalysisPtr& analysis, const Clocks& clocks, const LayoutOptions& options, double widthInEms)
        : measured_(blank(analysis, clocks, options, widthInEms)), density_(options.density),
          search_(searchFor(measured_->sieve)), routes_(*measured_),
          bands_(measureBlocks(*measured_, routes_, search_, options.measured)),
          mostWork_(options.isFleeting ? 0 : mostWorkFor(*measured_, options)) {}

    /// Beyond the search's reach it lays out in place, so it can be called only once.
    Attempt fit(const TimeAxis* base) {
        const Execution& execution = measured_->analysis->execution();
        const AxisStyle style = execution.trace().preamble().notation.axis;
        const auto events = execution.timeline().events();
        if (base != nullptr && (style == AxisStyle::Elastic || events.empty() ||
                                base->at(execution.timeline().time(events.front())).enter >= 0)) {
            return improve(*base, style);
        }
        const TimeAxis natural = TimeAxis::natural(execution);
        if (style == AxisStyle::Elastic) {
            return improve(natural, style);
        }
        // A little longer than the labels need, so that most can stay beside their events.
        Layout elastic = *measured_;
        build(elastic, routes_, bands_, {.base = &natural, .density = density_, .search = Search::AuthorsOnly});
        return improve(TimeAxis::uniform(execution, std::max(elastic.bounds.to.along - 120, 480.0)), style);
    }

private:
    static std::shared_ptr<Layout> blank(const AnalysisPtr& analysis, const Clocks& clocks,
                                         const LayoutOptions& options, double widthInEms) {
        auto layout = std::make_shared<Layout>();
        layout->projection.direction = analysis->trace().preamble().notation.direction;
        layout->analysis = analysis;
        layout->clocks = clocks;
        layout->sieve = Sieve(*analysis, options.filter);
        layout->widthInEms = widthInEms;
        return layout;
    }

    Attempt attempt(const Spacing& spacing) {
        const auto layout = search_ == Search::All ? std::make_shared<Layout>(*measured_) : measured_;
        auto [axis, outcome] = build(*layout, routes_, bands_, spacing);
        work_ += outcome.work + (20 * layout->events.size());
        return {.layout = layout, .spacing = spacing, .axis = std::move(axis), .troubles = std::move(outcome.troubles)};
    }

    /// Those that an earlier layout put up with are left alone, or each edit would stretch the diagram anew.
    static std::vector<Trouble> freshTroubles(const Attempt& attempt) {
        std::vector<Trouble> fresh;
        std::ranges::copy_if(attempt.troubles, std::back_inserter(fresh), [&](const Trouble& trouble) {
            return !std::ranges::binary_search(attempt.spacing.base->room.crowded, trouble.early);
        });
        std::ranges::stable_sort(fresh, std::greater(), &Trouble::cost);
        return fresh;
    }

    static Spacing remedied(Spacing spacing, const Remedy& remedy, std::span<const Trouble> troubles) {
        std::map<Millis, double> pushes;
        for (const Trouble& trouble : troubles) {
            pushes[trouble.early] = std::max(pushes[trouble.early], remedy.early);
            pushes[trouble.late] = std::max(pushes[trouble.late], remedy.late);
        }
        for (const auto& [time, push] : pushes) {
            spacing.pushes[time] += push;
        }
        spacing.widening += remedy.widening;
        return spacing;
    }

    /// Room along time is kept only where it cured the trouble, if that is better than keeping it all.
    Attempt tried(const Spacing& spacing, const Remedy& remedy, std::vector<Trouble> troubles) {
        Attempt whole = attempt(remedied(spacing, remedy, troubles));
        std::map<Millis, double> left;
        for (const Trouble& trouble : whole.troubles) {
            left[trouble.early] = std::max(left[trouble.early], trouble.cost);
        }
        const std::size_t uncured = std::erase_if(troubles, [&](const Trouble& trouble) {
            return left[trouble.early] > trouble.cost - (penalty::leader / 2);
        });
        if (uncured == 0 || troubles.empty() || remedy.widening > 0) {
            return whole;
        }
        const Attempt part = attempt(remedied(spacing, remedy, troubles));
        return part.badness() < whole.badness() ? part : whole;
    }

    /// Tries the remedies in turn on every trouble at once, and once none helps, on the worst alone.
    Attempt improve(const TimeAxis& base, AxisStyle style) {
        Attempt best = attempt(
            {.base = &base, .style = style, .density = density_, .search = search_, .widening = base.room.widening});
        constexpr std::size_t mostAttempts = 21;
        std::size_t failures = 0;
        for (std::size_t round = 0; search_ == Search::All && round < mostAttempts && work_ < mostWork_; ++round) {
            std::vector<Trouble> troubles = freshTroubles(best);
            if (troubles.empty() || failures >= remedies.size() * std::min<std::size_t>(troubles.size(), 2)) {
                break;
            }
            troubles.resize(failures < remedies.size() ? troubles.size() : 1);
            const Remedy& remedy = remedies.at(round % remedies.size());
            ++failures;
            if (style == AxisStyle::ToScale && remedy.widening == 0) {
                continue;
            }
            if (Attempt next = tried(best.spacing, remedy, std::move(troubles)); next.badness() < best.badness() - 1) {
                best = std::move(next);
                failures = 0;
            }
        }
        finish(best);
        return best;
    }

    static void finish(Attempt& attempt) {
        Layout& layout = *attempt.layout;
        TimeAxis::Room& room = attempt.axis.room = {.widening = attempt.spacing.widening};
        std::ranges::transform(attempt.troubles, std::back_inserter(room.crowded), &Trouble::early);
        std::ranges::sort(room.crowded);
        layout.axis = std::make_shared<const TimeAxis>(std::move(attempt.axis));
        layout.legend = paragraphOf(describeLostAssumptions(layout.analysis->trace()) +
                                    describeRules(*layout.analysis) + describeClocks(*layout.analysis, layout.clocks) +
                                    describe(*layout.analysis, layout.sieve.filter()));
        const Scene legend = legendOf(layout, Theme::light());
        layout.legendHeight = legend.items.empty() ? 0 : Layout::legendGap + legend.bounds().height();
    }

    std::shared_ptr<Layout> measured_;
    Density density_;
    Search search_;
    Routes routes_;
    Bands bands_;
    std::size_t mostWork_;
    std::size_t work_ = 0;
};

/// How many times too long the framed figure is along time, for its depth across.
double excessOf(const Layout& layout, double aspect) {
    const QRectF frame = framing(layout, layout.projection);
    const double tooWide = frame.width() / frame.height() / aspect;
    return layout.projection.horizontal() ? tooWide : 1 / tooWide;
}

/// A figure that is too long first closes up and then spreads its lanes; one that is too short does the reverse.
TimeAxis reshaped(const Layout& layout, double excess, bool mayCloseUp, double leastWidening) {
    constexpr double mostWidening = 360;
    const double widening = layout.axis->room.widening;
    const bool scalesTime = excess > 1 ? mayCloseUp : widening <= leastWidening;
    TimeAxis axis = layout.axis->scaled(scalesTime ? std::clamp(std::pow(excess, -1.15), 0.4, 4.0) : 1);
    const double depth = layout.projection.extentOf(framing(layout, layout.projection).size()).across;
    const double gaps = std::max(static_cast<double>(layout.sieve.lanes().size()) - 1, 1.0);
    axis.room = {.widening = scalesTime ? widening
                                        : std::clamp(widening + ((excess - 1) * depth / gaps), leastWidening,
                                                     leastWidening + mostWidening)};
    return axis;
}

LayoutPtr shaped(Attempt best, LayoutOptions options, double aspect) {
    constexpr int rounds = 6;
    constexpr double nearEnough = 0.015;
    constexpr double narrowEms = 9;
    const auto errorOf = [&](const Attempt& attempt) { return std::abs(std::log(excessOf(*attempt.layout, aspect))); };
    const double leastWidening = best.spacing.widening;
    const auto crossings = best.crossings();
    LayoutPtr last = best.layout;
    const QRectF frame = framing(*last, last->projection);
    const double widthInEms = frame.width() > 1.5 * aspect * frame.height() ? narrowEms : last->widthInEms;
    options.measured = nullptr;
    for (int round = 0; round < rounds && errorOf(best) > nearEnough; ++round) {
        const TimeAxis base = reshaped(*last, excessOf(*last, aspect), round == 0 && !last->ruler, leastWidening);
        Attempt next = Fitter(last->analysis, last->clocks, options, widthInEms).fit(&base);
        last = next.layout;
        if (next.crossings() <= crossings && errorOf(next) < errorOf(best)) {
            best = std::move(next);
        }
    }
    return best.layout;
}

} // namespace

LayoutPtr layOut(const AnalysisPtr& analysis, const Clocks& clocks, const LayoutOptions& options) {
    if (options.arrangement == Arrangement::Rows) {
        return layOutInRows(analysis, clocks, options.filter);
    }
    const double widthInEms = options.measured != nullptr ? options.measured->widthInEms : Layout::usualWidthInEms;
    const TimeAxis* base = options.base != nullptr && options.base->room.isOfRows ? nullptr : options.base;
    Attempt natural = Fitter(analysis, clocks, options, widthInEms).fit(base);
    return options.aspect && *options.aspect > 0 ? shaped(std::move(natural), options, *options.aspect)
                                                 : natural.layout;
}

} // namespace lightcone
