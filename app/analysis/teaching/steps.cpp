#include "analysis/teaching/steps.h"

#include "analysis/clocks/vector_column.h"
#include "analysis/marks.h"
#include "analysis/protocols/doings.h"
#include "analysis/teaching/quotes.h"
#include "analysis/verdicts/cut_verdict.h"
#include "analysis/verdicts/scoreboard.h"
#include "analysis/verdicts/verdict.h"
#include "base/tr.h"
#include "language/language.h"

namespace lightcone {
namespace {

/// A note shares its event's step, but a question or an answer needs the class's whole attention.
std::size_t sharedRemarks(std::span<const Remark> remarks) {
    return !remarks.empty() && remarks.front().kind == RemarkKind::Note ? 1 : 0;
}

QString shownText(const Text& text) {
    QStringList lines = fromUtf8(text.in(currentLanguage().code)).split('\n');
    std::ranges::transform(lines, lines.begin(), printable);
    return lines.join('\n');
}

std::vector<EventId> namedBy(const Remark& remark, const Analysis& analysis, std::size_t played) {
    std::vector<EventId> events;
    if (remark.referents) {
        for (const auto& [name, event] : *remark.referents) {
            if (analysis.trace().has(event) && analysis.timeline().rank(event) < played) {
                events.push_back(event);
            }
        }
    }
    return events;
}

/// What the remark puts on the diagram, in a few words.
QString findingOf(const Analysis& analysis, const Remark& remark) {
    if (remark.compared.size() == 2) {
        const Verdict verdict = judge(analysis, remark.compared.front(), remark.compared.back());
        return fill(Tr::tr("%1: %2"), verdict.formula, verdict.title);
    }
    if (!remark.cut.empty()) {
        const CutVerdict verdict = judge(analysis, Cut::through(analysis.order(), remark.cut));
        return fill(Tr::tr("%1: %2"), verdict.vector, verdict.title);
    }
    return {};
}

} // namespace

Steps::Steps(const Analysis& analysis) : analysis_(&analysis), size_(analysis.timeline().events().size() + 1) {
    for (const auto& [event, remarks] : analysis.trace().remarks()) {
        pauses_.push_back({.played = event ? analysis.timeline().rank(event) + 1 : 0,
                           .length = remarks.size() - sharedRemarks(remarks)});
    }
    std::ranges::sort(pauses_, {}, &Pause::played);
    std::size_t extra = 0;
    for (Pause& pause : pauses_) {
        pause.index = pause.played + extra;
        extra += pause.length;
    }
    size_ += extra;
}

std::size_t Steps::indexOf(std::size_t played) const {
    const auto next = std::ranges::lower_bound(pauses_, played, {}, &Pause::played);
    const Pause last = next == pauses_.begin() ? Pause{} : *std::prev(next);
    return last.index + last.length + (played - last.played);
}

Step Steps::operator[](std::size_t index) const {
    const auto next = std::ranges::upper_bound(pauses_, index, {}, &Pause::index);
    const Pause last = next == pauses_.begin() ? Pause{} : *std::prev(next);
    const std::size_t since = index - last.index;
    const std::size_t further = since <= last.length ? since : 0;
    Step step{.played = last.played + since - std::min(since, last.length), .isFirstSight = further == 0};
    step.event = step.played > 0 ? analysis_->timeline().events()[step.played - 1] : EventId();
    const auto remarks = analysis_->trace().remarks(step.event);
    if (const std::size_t number = further + sharedRemarks(remarks); number > 0) {
        step.remark = &remarks[number - 1];
        step.named = namedBy(*step.remark, *analysis_, step.played);
    }
    return step;
}

namespace {

/// What an event is and does, when a walkthrough first comes to it.
Narration introduce(const Analysis& analysis, const Step& step, const Clocks& clocks, bool withheld) {
    const bool isScenario = analysis.trace().enactment() != nullptr;
    Narration narration{.headline = isScenario ? occasionOf(analysis, step.event) : summaryOf(analysis, step.event)};
    // An author's note says what matters of the step, and needs the room.
    if (isScenario && !withheld && step.remark == nullptr) {
        narration.details = doingsOf(analysis, step.event);
    }
    for (const ClockKind* clock : clocks) {
        narration.details << fill(Tr::tr("%1: %2"), clock->title(),
                                  withheld ? "?" : clock->column(analysis).arithmetic(step.event));
    }
    return narration;
}

} // namespace

Narration narrate(const Analysis& analysis, const Step& step, const Clocks& clocks, bool withheld) {
    Narration narration;
    if (step.isFirstSight && step.event) {
        narration = introduce(analysis, step, clocks, withheld);
    } else if (step.isFirstSight) {
        const Text& title = analysis.trace().preamble().title;
        narration.headline = title.empty() ? Tr::tr("Nothing has happened yet.") : shownText(title);
    } else if (step.remark->kind != RemarkKind::Note) {
        narration.headline = step.asks() ? Tr::tr("Question") : Tr::tr("Answer");
    }
    if (withheld) {
        narration.remark = Tr::tr("What do you predict? The next click shows it.");
    } else if (step.remark != nullptr) {
        narration.remark = wordsOf(analysis, *step.remark);
        if (const QString finding = step.asks() ? QString() : findingOf(analysis, *step.remark); !finding.isEmpty()) {
            narration.details << finding;
        }
        if (!step.asks() && step.remark->compared.size() == 2) {
            narration.details << briefScores(analysis, step.remark->compared.front(), step.remark->compared.back(),
                                             clocks);
        }
        if (step.remark->outdated) {
            narration.remark.prepend(marks::strong(Tr::tr("[May be out of date]")) + ' ');
        }
    }
    return narration;
}

Narration narrate(const Analysis& analysis, EventId a, EventId b, bool withheld, const Clocks& clocks) {
    if (withheld) {
        return {.headline = analysis.nameOf(a) + " ? " + analysis.nameOf(b),
                .remark = Tr::tr("What do you predict? The next click shows it.")};
    }
    const Verdict verdict = judge(analysis, a, b);
    const auto& vectors = analysis.get<VectorColumn>();
    return {.headline = fill(Tr::tr("%1: %2"), verdict.formula, verdict.title),
            .details = QStringList{fill("V(%1) = %2", analysis.nameOf(a), vectors.text(a)),
                                   fill("V(%1) = %2", analysis.nameOf(b), vectors.text(b))} +
                       briefScores(analysis, a, b, clocks),
            .remark =
                paragraphOf({verdict.reason, verdict.chain.isEmpty() ? verdict.vectors : verdict.chain.join("; ")})};
}

} // namespace lightcone
