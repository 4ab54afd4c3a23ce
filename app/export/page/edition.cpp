#include "export/page/edition.h"

#include "analysis/message_kinds.h"
#include "analysis/protocols/doings.h"
#include "analysis/teaching/mentions.h"
#include "analysis/verdicts/verdict.h"
#include "diagram/draw/spoken_event.h"
#include "diagram/draw/styles.h"
#include "export/figure/step_figures.h"
#include "export/page/html.h"
#include "export/page/pair_table.h"
#include "export/page/run_states.h"
#include "export/page/scene_album.h"
#include "language/language.h"

namespace lightcone {
namespace {

QJsonObject pageWords() {
    return {{"language", Tr::tr("Language")},
            {"lessons", Tr::tr("Lessons")},
            {"nextLesson", Tr::tr("Next lesson")},
            {"diagram", Tr::tr("Space-time diagram")},
            {"keys", Tr::tr("Arrow keys move between events. Enter picks one, and Escape clears the picks.")},
            {"fit", Tr::tr("Fit the whole diagram")},
            {"narration", Tr::tr("Narration")},
            {"back", Tr::tr("Back")},
            {"next", Tr::tr("Next")},
            {"reveal", Tr::tr("Show the answer")},
            {"again", Tr::tr("From the start")},
            {"step", Tr::tr("Step")},
            {"stepOf", Tr::tr("Step %1 of %2")},
            {"all", Tr::tr("All")},
            {"clear", Tr::tr("Clear the picks")},
            {"hint", Tr::tr("Tap an event to see its past and its future. Tap a second one to compare the two.")},
            {"second", Tr::tr("Tap a second event to compare the two.")},
            {"vectors", Tr::tr("What the vectors say")},
            {"lamport", Tr::tr("What Lamport says")},
            {"states", Tr::tr("States")},
            {"properties", Tr::tr("Properties")},
            {"logs", Tr::tr("Term and value. A solid box is committed.")},
            {"committed", Tr::tr("committed")},
            // These three go by `Relation`.
            {"titles", QJsonArray{titleOf(Relation::Before), titleOf(Relation::After), titleOf(Relation::Concurrent)}},
            {"counts", QJsonArray{Tr::tr("Events before %1: %2"), Tr::tr("Events after %1: %2"),
                                  Tr::tr("Events concurrent with %1: %2")}},
            {"stands", QJsonArray{Tr::tr("It happens before %1."), Tr::tr("It happens after %1."),
                                  Tr::tr("It is concurrent with %1.")}}};
}

QJsonArray jsonOfRect(const QRectF& rect) {
    const QRect whole = rect.toAlignedRect();
    return {whole.x(), whole.y(), whole.width(), whole.height()};
}

QString keywordOfStep(const Step& step) {
    if (step.remark == nullptr || step.remark->kind == RemarkKind::Note) {
        return "note";
    }
    return step.asks() ? "question" : "answer";
}

class EditionBuilder {
public:
    explicit EditionBuilder(const ExportJob& job)
        : job_(&job), analysis_(job.analysis.get()), layout_(pageLayoutOf(job)), usualSpots_(spotsOf(*layout_)) {}

    QJsonObject build() {
        static constexpr std::array directions{"right", "down", "up"};
        constexpr double margin = 8;
        QJsonArray steps;
        const auto& walk = analysis_->get<Steps>();
        for (std::size_t index = 0; index < walk.size(); ++index) {
            steps << stepOf(walk[index]);
        }
        steps << lastStep();
        const QJsonArray events = allEvents();
        const QJsonArray states = runStatesOf(*analysis_, pool_);
        const QJsonArray picked = ranksOf(job_->staging.highlight.picked);
        // As in the window, a trace with an opening is a lesson, and starts at its start.
        const bool startsAtStart = !analysis_->trace().remarks({}).empty() && picked.isEmpty();
        return {{"title", pageTitleOf(*analysis_)},
                {"words", pageWords()},
                {"time", directions.at(std::to_underlying(layout_->projection.direction))},
                {"frame", jsonOfRect(album_.bounds().adjusted(-margin, -margin, margin, margin))},
                {"names", jsonOfRect(album_.boundsOfNames())},
                {"key", keyOfKinds()},
                {"firstStep", startsAtStart ? 0 : steps.size() - 1},
                {"firstPicks", picked},
                {"steps", steps},
                {"events", events},
                {"states", states},
                {"shapes", album_.shapes()},
                {"scenes", album_.scenes()},
                {"pool", pool_.values()}};
    }

private:
    [[nodiscard]] QJsonArray ranksOf(const auto& events) const {
        QJsonArray ranks;
        for (const EventId event : events) {
            ranks << static_cast<int>(analysis_->timeline().rank(event));
        }
        return ranks;
    }

    [[nodiscard]] PartedScene sceneOf(const Layout& layout, Staging staging) const {
        staging.inspection = job_->staging.inspection;
        return composeInParts(layout, staging, *job_->theme);
    }

    int spotsOf(const Layout& layout) {
        QJsonArray spots;
        for (const EventId event : analysis_->timeline().events()) {
            const QPointF centre = layout.projection.map(layout.centre(event));
            spots.append(QJsonArray{std::round(centre.x() * 10) / 10, std::round(centre.y() * 10) / 10});
        }
        return pool_.addList(spots);
    }

    /// A scene, with where its events stand and the rules that it is drawn by.
    QJsonObject viewOf(const Layout& layout, const Staging& staging) {
        return {{"scene", album_.add(sceneOf(layout, staging))},
                {"spots", &layout == layout_.get() ? usualSpots_ : spotsOf(layout)},
                {"legend", pool_.addText(layout.legend)}};
    }

    QJsonObject stepOf(const Step& step) {
        const LayoutPtr shown = layoutAt(layout_, step, Density::Compact);
        const Staging staging = stagingAt(*shown->analysis, step);
        const Narration said = narrate(*shown->analysis, step, job_->clocks);
        Mentions mentions = mentionsOf(*shown->analysis, step, said, job_->clocks);
        mentions.insert(staging.highlight.picked.begin(), staging.highlight.picked.end());
        QJsonObject made{{"played", static_cast<int>(step.played)},
                         {"kind", keywordOfStep(step)},
                         {"headline", said.headline},
                         {"details", QJsonArray::fromStringList(said.details)},
                         {"remark", said.remark},
                         {"mentions", ranksOf(mentions)},
                         {"view", viewOf(*shown, staging)}};
        if (staging.highlight.cones) {
            made["apex"] = static_cast<int>(analysis_->timeline().rank(staging.highlight.cones->apex()));
        }
        // A student's own picks take the place of whatever the narration has put on the diagram.
        if (shown != layout_ || staging.cut || !staging.highlight.picked.empty()) {
            made["bareView"] = viewOf(*layout_, {.playhead = staging.playhead});
        }
        return made;
    }

    QJsonObject lastStep() {
        return {{"played", static_cast<int>(analysis_->timeline().events().size())},
                {"kind", "note"},
                {"headline", Tr::tr("The whole diagram")},
                {"details", QJsonArray()},
                {"remark", ""},
                {"mentions", QJsonArray()},
                {"view", viewOf(*layout_, {})}};
    }

    QJsonObject eventOf(EventId event) {
        const Spoken spoken = spokenEvent(*layout_, {}, event);
        const bool isScenario = analysis_->trace().enactment() != nullptr;
        QStringList details = isScenario ? doingsOf(*analysis_, event) : QStringList();
        for (const ClockKind* clock : job_->clocks) {
            details << fill(Tr::tr("%1: %2"), clock->title(), clock->column(*analysis_).arithmetic(event));
        }
        QJsonObject made = pairsFrom(*analysis_, analysis_->timeline().rank(event), job_->clocks, pool_);
        made["lane"] = static_cast<int>(analysis_->order().lane(event));
        made["spoken"] = spoken.name;
        made["routes"] = spoken.description;
        made["summary"] = isScenario ? occasionOf(*analysis_, event) : summaryOf(*analysis_, event);
        made["details"] = QJsonArray::fromStringList(details);
        made["highlight"] = album_.addHighlight(sceneOf(*layout_, {.highlight = Highlight::of(*analysis_, {event})}));
        return made;
    }

    /// By rank. They are made lane by lane, since neighbours on a lane have much the same cones.
    QJsonArray allEvents() {
        std::vector<QJsonObject> byRank(analysis_->timeline().events().size());
        for (std::size_t lane = 0; lane < analysis_->trace().laneCount(); ++lane) {
            for (const EventId event : analysis_->trace().lane(lane).events) {
                byRank[analysis_->timeline().rank(event)] = eventOf(event);
            }
        }
        QJsonArray events;
        std::ranges::copy(byRank, std::back_inserter(events));
        return events;
    }

    /// What each kind of message looks like, narrow enough for a phone.
    [[nodiscard]] QString keyOfKinds() const {
        constexpr double width = 320;
        Scene scene;
        styles::addLegend(scene, analysis_->get<MessageKinds>().used(), width, *job_->theme);
        return scene.items.empty() ? QString() : inlineSvgOf(scene);
    }

    const ExportJob* job_;
    const Analysis* analysis_;
    LayoutPtr layout_;
    SceneAlbum album_;
    ValuePool pool_;
    int usualSpots_;
};

} // namespace

QJsonObject editionOf(const ExportJob& job) {
    return EditionBuilder(job).build();
}

LayoutPtr pageLayoutOf(const ExportJob& job) {
    constexpr double closing = 0.55;
    LayoutPtr natural = layOut(job.analysis, job.clocks, {.density = Density::Compact});
    if (natural->ruler) {
        return natural; // Drawn to scale, it cannot make room for one label alone.
    }
    TimeAxis closed = natural->axis->scaled(closing);
    closed.room = {.widening = natural->axis->room.widening};
    return layOut(job.analysis, job.clocks, {.base = &closed, .density = Density::Compact, .measured = natural.get()});
}

QString pageTitleOf(const Analysis& analysis) {
    const QString title = printable(fromUtf8(analysis.trace().preamble().title.in(currentLanguage().code)));
    return title.trimmed().isEmpty() ? Tr::tr("Space-time diagram") : title;
}

} // namespace lightcone
