#include "export/slides/animation.h"

#include "diagram/scene/prose.h"
#include "export/export_faults.h"
#include "export/figure/step_figures.h"
#include "export/slides/gif_encoder.h"
#include "export/slides/repainter.h"
#include "export/slides/storyboard.h"

namespace lightcone {
namespace {

using std::chrono::milliseconds;

constexpr double filmMargin = 12;
/// About as wide as a README shows it.
constexpr Venue filmVenue{.slide = {.size = {936, 720}, .leastType = 8}, .isFilled = false, .showsMotion = true};

/// The takes of an animation, and where they stand in its picture.
struct Film {
    std::vector<Take> takes;
    std::vector<Scene> captions;
    QRectF room;
    QSizeF size;

    [[nodiscard]] Scene sceneOf(std::size_t index, const Theme& theme, double progress = 1) const {
        Take take = takes[index];
        if (take.staging.playhead) {
            take.staging.playhead->progress = progress;
        }
        // What is said of an event waits until the event is there.
        if (progress < Playhead::arrival) {
            take.staging = {.playhead = take.staging.playhead};
        }
        Scene scene = take.sceneIn(room, theme);
        std::ranges::copy(captions[index].items, std::back_inserter(scene.items));
        return scene;
    }
};

Exported<Film> filmOf(const ExportJob& job) {
    constexpr double narrowestNarration = 560;
    constexpr int longestSide = 6000;
    auto [takes, warnings] = takesOfSteps(job, stepsToShow(job), filmVenue);
    const QSizeF room = takes.front().size().expandedTo({job.hasEveryStep ? narrowestNarration : 0, 0});
    Film film{.takes = std::move(takes), .room = {QPointF(filmMargin, filmMargin), room}};
    film.captions.resize(film.takes.size());
    double bottom = film.room.bottom();
    for (std::size_t index = 0; job.hasEveryStep && index < film.takes.size(); ++index) {
        Prose prose(film.captions[index], *job.theme, film.room.bottomLeft() + QPointF(6, 4), room.width() - 12);
        addNarration(prose, film.takes[index].said, index, film.takes.size(), *job.theme);
        bottom = std::max(bottom, prose.bottom());
    }
    film.size = QSizeF(std::ceil(film.room.right() + filmMargin), std::ceil(bottom + filmMargin));
    if (const QSize pixels = (film.size * job.scale).toSize();
        std::max(pixels.width(), pixels.height()) > longestSide) {
        throw FaultError({.cause = faults::AnimationTooLarge{
                              .width = pixels.width(), .height = pixels.height(), .limit = longestSide}});
    }
    return {.value = std::move(film), .warnings = std::move(warnings)};
}

milliseconds timeToRead(const Take& take) {
    constexpr milliseconds glance(350);
    constexpr milliseconds perLetter(50);
    constexpr milliseconds toThink(3000);
    milliseconds time = glance + (take.step.asks() ? toThink : milliseconds());
    for (const QChar letter : take.said.headline + take.said.details.join(QString()) + take.said.remark) {
        time += perLetter * (letter.script() == QChar::Script_Han ? 3 : 1);
    }
    return time;
}

/// The moments of a step's motion at which something moves: its messages arrive, then its own leave.
std::vector<double> momentsOf(const Take& take, int framesPerFlight) {
    if (!take.step.isFirstSight || !take.step.event) {
        return {};
    }
    const CausalOrder& order = take.layout->analysis->order();
    const bool receives = !order.receives(take.step.event).empty();
    const bool sends = !order.sends(take.step.event).empty();
    std::vector<double> moments;
    for (int frame = receives ? 1 : framesPerFlight; frame < (sends ? 2 : 1) * framesPerFlight; ++frame) {
        moments.push_back(Playhead::arrival * frame / framesPerFlight);
    }
    return moments;
}

} // namespace

Exported<QByteArray> writeGif(const ExportJob& job) {
    constexpr milliseconds flight(480);
    constexpr milliseconds poster(500);
    constexpr milliseconds rest(3000);
    const auto [film, warnings] = filmOf(job);
    std::vector<Scene> stills;
    stills.reserve(film.takes.size());
    for (std::size_t index = 0; index < film.takes.size(); ++index) {
        stills.push_back(film.sceneOf(index, *job.theme));
    }
    const QSize pixels = (film.size * job.scale).toSize().expandedTo({1, 1});
    Repainter screen(pixels, job.scale, job.theme->paper);
    GifEncoder gif(pixels, GifPalette(stills, job.theme->paper));
    const auto addFrame = [&](Scene scene, milliseconds time) {
        const QRect changed = screen.show(std::move(scene));
        gif.add(screen.picture(), changed, time);
    };

    // A program that does not play it shows the first frame, which without narration would be empty lanes.
    if (!job.hasEveryStep) {
        addFrame(stills.back(), poster);
    }
    const int framesPerFlight = film.takes.size() <= 24 ? 12 : 6;
    for (std::size_t index = 0; index < film.takes.size(); ++index) {
        for (const double moment : momentsOf(film.takes[index], framesPerFlight)) {
            addFrame(film.sceneOf(index, *job.theme, moment), flight / framesPerFlight);
        }
        addFrame(stills[index], timeToRead(film.takes[index]));
    }
    addFrame(stills.back(), rest);
    return {.value = std::move(gif).finish(), .warnings = warnings};
}

Fallible<Exported<std::vector<Figure>>> previewAnimation(const ExportJob& job) {
    return attempt([&] {
        const auto [film, warnings] = filmOf(job);
        Exported<std::vector<Figure>> made{.warnings = warnings};
        for (std::size_t index = 0; index < film.takes.size(); ++index) {
            made.value.push_back({.scene = film.sceneOf(index, *job.theme),
                                  .frame = {QPointF(), film.size},
                                  .background = job.theme->paper,
                                  .scale = job.scale});
        }
        return made;
    });
}

} // namespace lightcone
