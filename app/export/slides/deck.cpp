#include "export/slides/deck.h"

#include "analysis/marks.h"
#include "analysis/teaching/quotes.h"
#include "base/strings.h"
#include "diagram/scene/prose.h"
#include "export/figure/step_figures.h"
#include "export/slides/storyboard.h"
#include "language/language.h"

#include <QTextBoundaryFinder>

namespace lightcone {
namespace {

constexpr double eightPoints = 8 * 96.0 / 72;

/// Returns the height that it takes.
double setInBand(Scene& scene, const BandText& text, const SlideBand& band, const Theme& theme) {
    Prose prose(scene, theme, band.rect.topLeft(), band.rect.width());
    prose.add(text.marked, text.size, theme.ink, band.weight);
    return prose.bottom() - band.rect.top();
}

BandText fittedToBand(const QString& marked, const SlideBand& band) {
    constexpr double smallest = 16;
    constexpr qsizetype moreThanFits = 1200;
    BandText text{.marked = marked.left(moreThanFits), .size = band.size};
    const auto overflows = [&] {
        Scene unused;
        return setInBand(unused, text, band, Theme::light()) > band.rect.height();
    };
    while (text.size > smallest && overflows()) {
        text.size -= 2;
    }
    while (overflows()) {
        QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, text.marked);
        letters.setPosition(text.marked.size() * 9 / 10);
        text.marked = text.marked.left(std::max<qsizetype>(0, letters.toPreviousBoundary())).trimmed() + u'…';
    }
    return text;
}

QRectF diagramRoom(bool hasTitle, bool hasCaption) {
    return {QPointF(titleBand.rect.left(), hasTitle ? titleBand.rect.bottom() : titleBand.rect.top()),
            QPointF(titleBand.rect.right(), hasCaption ? captionBand.rect.top() - 4 : numberBand.rect.top())};
}

Venue venueIn(const QRectF& room) {
    return {.slide = {.size = room.size(), .leastType = eightPoints}};
}

/// The class must see a question and its answer. A note is for the speaker to say.
QString slideCaptionOf(const Step& step, const Narration& said) {
    return step.remark != nullptr && step.remark->kind != RemarkKind::Note ? said.remark : said.details.join('\n');
}

QString speakersNotesOf(const Narration& said) {
    QStringList paragraphs = QStringList(said.headline) + said.details + QStringList(said.remark);
    paragraphs.removeAll(QString());
    return paragraphs.join('\n');
}

std::vector<Fault> addStepSlides(Deck& deck, const ExportJob& job) {
    const std::vector<Step> steps = stepsToShow(job);
    const QRectF room =
        diagramRoom(true, std::ranges::any_of(steps, [&](const Step& step) {
                        return !slideCaptionOf(step, narrate(*job.analysis, step, job.clocks)).isEmpty();
                    }));
    const auto [takes, warnings] = takesOfSteps(job, steps, venueIn(room));
    QString headline;
    for (const Take& take : takes) {
        // A further note has no headline of its own.
        const QString standing = deck.title.isEmpty() ? headline : deck.title;
        headline = take.step.isFirstSight ? take.said.headline : headline;
        deck.slides.push_back(
            {.title = fittedToBand(take.said.headline.isEmpty() ? standing : take.said.headline, titleBand),
             .diagram = take.sceneIn(room, *job.theme),
             .caption = fittedToBand(slideCaptionOf(take.step, take.said), captionBand),
             .notes = speakersNotesOf(take.said)});
    }
    return warnings;
}

/// What the author says of each event goes to the first slide that shows it.
void addRemarksAsNotes(Deck& deck, std::span<const Take> takes) {
    const Layout& layout = *takes.front().layout;
    const Analysis& analysis = *layout.analysis;
    std::vector<QStringList> notes(takes.size());
    const auto addRemarks = [&](EventId event, std::size_t slide) {
        for (const Remark& remark : analysis.trace().remarks(event)) {
            const QString words = wordsOf(analysis, remark);
            notes[slide] << (event ? fill(Tr::tr("%1: %2"), marks::strong(analysis.nameOf(event)), words) : words);
        }
    };
    addRemarks({}, 0);
    for (const EventId event : analysis.timeline().events()) {
        const auto shown = std::ranges::find_if(takes, [&](const Take& take) {
            return take.view.rect.contains(layout.projection.map(layout.centre(event)));
        });
        if (shown != takes.end() && layout.sieve.passes(event)) {
            addRemarks(event, shown - takes.begin());
        }
    }
    for (std::size_t slide = 0; slide < notes.size(); ++slide) {
        deck.slides[slide].notes = notes[slide].join('\n');
    }
}

std::vector<Fault> addWholeSlides(Deck& deck, const ExportJob& job) {
    const QRectF room = diagramRoom(!deck.title.isEmpty(), false);
    const auto [takes, warnings] = takesOfWhole(job, venueIn(room));
    const BandText title = fittedToBand(deck.title, titleBand);
    for (const Take& take : takes) {
        deck.slides.push_back({.title = title, .diagram = take.sceneIn(room, *job.theme)});
    }
    addRemarksAsNotes(deck, takes);
    return warnings;
}

QString describedForSlides(const Analysis& analysis) {
    QStringList names;
    for (const ProcessId process : analysis.trace().processes()) {
        names << analysis.nameOf(process);
    }
    return fill(Tr::tr("A space-time diagram of %1."), listOf(names));
}

} // namespace

Exported<Deck> deckOf(const ExportJob& job) {
    Deck deck{.title = printable(fromUtf8(job.analysis->trace().preamble().title.in(currentLanguage().code))),
              .description = describedForSlides(*job.analysis),
              .theme = job.theme};
    std::vector<Fault> warnings = job.hasEveryStep ? addStepSlides(deck, job) : addWholeSlides(deck, job);
    return {.value = std::move(deck), .warnings = std::move(warnings)};
}

Fallible<Exported<std::vector<Figure>>> previewDeck(const ExportJob& job) {
    return attempt([&] {
        auto [deck, warnings] = deckOf(job);
        Exported<std::vector<Figure>> made{.warnings = std::move(warnings)};
        for (DeckSlide& slide : deck.slides) {
            setInBand(slide.diagram, slide.title, titleBand, *job.theme);
            setInBand(slide.diagram, slide.caption, captionBand, *job.theme);
            made.value.push_back(
                {.scene = std::move(slide.diagram), .frame = {QPointF(), slideSize}, .background = job.theme->paper});
        }
        return made;
    });
}

} // namespace lightcone
