#include "export/figure/sheet_page.h"

#include "analysis/marks.h"
#include "base/tr.h"
#include "diagram/draw/compose.h"
#include "diagram/scene/prose.h"
#include "language/language.h"

#include <algorithm>

namespace lightcone::paper {
namespace {

QRectF printedPartOf(const QRectF& page) {
    return page.adjusted(52, 48, -52, -48);
}

} // namespace

QRectF bodyOf(const QRectF& page) {
    constexpr double headHeight = 56;
    return printedPartOf(page).adjusted(0, headHeight, 0, 0);
}

double scaleIn(const Scene& scene, const QRectF& room) {
    return std::min({largestDiagram, room.width() / scene.bounds().width(), room.height() / scene.bounds().height()});
}

Scene lineOf(double size, std::vector<Run> runs) {
    return {{Words::at({}, Qt::AlignLeft, size, std::move(runs))}};
}

void addLine(Scene& scene, const Scene& line, const QRectF& room) {
    scene.addFitted(line, {room.topLeft(), QSizeF(std::min(line.bounds().width(), room.width()), room.height())});
}

Scene diagramOf(const AnalysisPtr& analysis, const std::optional<Cut>& cut, QSizeF room) {
    const LayoutPtr layout =
        layOut(analysis, {}, {.density = Density::Compact, .aspect = room.width() / room.height()});
    return compose(*layout, {.cut = cut, .judgesCut = false}, Theme::print());
}

Figure headedPage(const QRectF& frame, const Head& head) {
    const QRectF printed = printedPartOf(frame);
    const bool isKey = head.copy == Copy::Key;
    Figure page{.frame = frame, .background = Qt::white, .title = isKey ? Tr::tr("Answer key") : Tr::tr("Worksheet")};
    Prose title(page.scene, Theme::print(), printed.topLeft(), printed.width());
    title.add(fill("%1 %2", page.title, head.number), 21, Qt::black, typeface::Weight::Bold);
    addLine(page.scene, lineOf(11, {{.words = head.topic, .colour = Theme::print().muted}}),
            {printed.left(), title.bottom() + 2, printed.width(), 16});
    const QString corner = isKey ? fill(Tr::tr("%1: %2"), Tr::tr("Seed"), head.seed)
                                 : fill(Tr::tr("%1: %2"), Tr::tr("Name", "of a student"), QString(38, '_'));
    page.scene.add(Words::at(printed.topRight() + QPointF(0, 8), Qt::AlignRight | Qt::AlignTop, 14,
                             {{.words = corner, .colour = Qt::black}}));
    return page;
}

QString topicOf(const Analysis& analysis, const QString& usual) {
    const QString title = printable(fromUtf8(analysis.trace().preamble().title.in(currentLanguage().code)));
    return title.isEmpty() ? usual : title;
}

std::vector<PrintedQuestion> printedQuestions(const Tasks& tasks, const Analysis& analysis, Copy copy) {
    std::vector<PrintedQuestion> questions;
    for (const auto& task : tasks) {
        const Task::Printed printed = task->printed(analysis);
        if (questions.empty() || questions.back().prompt != printed.prompt) {
            questions.push_back({.prompt = printed.prompt});
        }
        PrintedQuestion& question = questions.back();
        const QString blank = copy == Copy::Key ? marks::strong(printed.solution) : QString(printed.blankLength, '_');
        // A line may break between two blanks, but not between a blank and its events.
        question.blanks += QString(question.tasks.empty() ? 0 : 14, ' ') +
                           QString(printed.before).replace(u' ', QChar::Nbsp) + blank +
                           QString(printed.after).replace(u' ', QChar::Nbsp);
        question.tasks.push_back(task);
    }
    return questions;
}

} // namespace lightcone::paper
