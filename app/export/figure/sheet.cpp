#include "export/figure/sheet.h"

#include "base/tr.h"
#include "diagram/scene/prose.h"

#include <algorithm>

namespace lightcone {
namespace {

constexpr double groupGap = 10;
constexpr double cellType = 13;

} // namespace

Sheet::Sheet(const Section& section, const ExerciseKind* exercise, std::uint64_t seed, Length length)
    : section_(section), analysis_(section.analysis), exercise_(exercise), seed_(seed) {
    for (const Section::Part& part : section.parts) {
        if (!part.kind->isTabulated) {
            tasks_.insert(tasks_.end(), part.tasks.begin(), part.tasks.end());
        }
    }
    measureColumns();

    // The diagram gets what the questions and the table leave, which is the same on the sheet and on its key.
    Scene trial;
    const double questions = std::max(addQuestions(trial, 0, Copy::Student), addQuestions(trial, 0, Copy::Key));
    const QRectF body = paper::bodyOf(paper::a4).adjusted(0, 0, 0, -questions - paper::sectionGap);
    const bool isWide = analysis_->trace().preamble().notation.direction == TimeDirection::Right;
    divide(body, isWide);
    diagram_ = diagramFor(picture_.size(), Copy::Student);

    constexpr double leastReadable = 0.62; // Names come out at about 6 points.
    if (length == Length::AsNeeded && paper::scaleIn(diagram_, picture_) < leastReadable) {
        ownPage_ = isWide ? paper::a4.transposed() : paper::a4;
        picture_ = paper::bodyOf(*ownPage_);
        table_ = body;
        diagram_ = diagramFor(picture_.size(), Copy::Student);
    } else if (isWide) {
        table_.setTop(picture_.top() + (diagram_.bounds().height() * paper::scaleIn(diagram_, picture_)) +
                      paper::sectionGap);
    }
}

void Sheet::divide(const QRectF& body, bool isWide) {
    constexpr double widestLane = 130;
    const double lanes = widestLane * static_cast<double>(analysis_->trace().laneCount());
    if (!hasTable()) {
        picture_ = {body.topLeft(), QSizeF(body.width(), isWide ? std::min(body.height(), lanes) : body.height())};
    } else if (isWide) {
        const double table = std::min(24 + (26 * static_cast<double>(rowsIn(body.width()))), body.height() * 0.7);
        picture_ = {body.topLeft(), QSizeF(body.width(), std::min(body.height() - table - paper::sectionGap, lanes))};
        table_ = body.adjusted(0, picture_.height() + paper::sectionGap, 0, 0);
    } else {
        // A diagram whose time runs up or down is tall, and takes the left of the page instead of its top.
        const double table = std::clamp(nameWidth_ + lamportWidth_ + vectorWidth_, 220.0, body.width() / 2);
        picture_ = body.adjusted(0, 0, -table - paper::sectionGap, 0);
        table_ = body.adjusted(body.width() - table, 0, 0, 0);
    }
}

Scene Sheet::diagramFor(QSizeF room, Copy copy) const {
    return paper::diagramOf(section_.figure(copy == Copy::Key), section_.cut(), room);
}

QString Sheet::stampOf(EventId event, const char* clock) const {
    return findClock(clock)->column(*analysis_).text(event);
}

void Sheet::measureColumns() {
    const auto widen = [](double& width, const QString& words, double padding, double most) {
        width = std::max(width, std::min(typeface::width(words, typeface::Weight::Bold, cellType) + padding, most));
    };
    for (const EventId event : analysis_->timeline().events()) {
        widen(nameWidth_, analysis_->nameOf(event), 12, 130);
        widen(lamportWidth_, stampOf(event, "lamport"), 28, 110);
        widen(vectorWidth_, stampOf(event, "vector"), 36, 400);
    }
}

std::size_t Sheet::groupsIn(double width) const {
    const double fitting = (width + groupGap) / (nameWidth_ + lamportWidth_ + vectorWidth_ + groupGap);
    return std::max<std::size_t>(1, static_cast<std::size_t>(fitting));
}

std::size_t Sheet::rowsIn(double width) const {
    return (analysis_->trace().eventCount() + groupsIn(width) - 1) / groupsIn(width);
}

std::vector<Figure> Sheet::pages(std::size_t number, Copy copy) const {
    std::vector<Figure> pages{headedPage(ownPage_.value_or(paper::a4), number, copy)};
    // Without a table to hold them, the answers are drawn in.
    const Scene diagram = copy == Copy::Key && !hasTable() ? diagramFor(picture_.size(), copy) : diagram_;
    double end = pages.back().scene.addFitted(diagram, picture_, paper::largestDiagram).bottom();
    if (ownPage_) {
        pages.push_back(headedPage(paper::a4, number, copy));
        end = 0;
    }
    Scene& scene = pages.back().scene;
    end = std::max(end, hasTable() ? addStampTable(scene, table_, copy) : paper::bodyOf(paper::a4).top());
    addQuestions(scene, end + paper::sectionGap, copy);
    return pages;
}

Figure Sheet::headedPage(const QRectF& frame, std::size_t number, Copy copy) const {
    const QString usual = exercise_ != nullptr ? exercise_->title() : Tr::tr("Logical clocks");
    return paper::headedPage(
        frame, {.number = number, .seed = seed_, .topic = paper::topicOf(*analysis_, usual), .copy = copy});
}

double Sheet::addStampTable(Scene& scene, QRectF room, Copy copy) const {
    Prose prompt(scene, Theme::print(), room.topLeft(), room.width());
    prompt.add("1. " + Tr::tr("Give each event’s Lamport stamp (L) and vector stamp (V)."), 14, Qt::black);
    room.setTop(prompt.bottom() + 4);
    const std::size_t rows = rowsIn(room.width());
    const double height = std::min(34.0, room.height() / static_cast<double>(rows));
    const double pitch = (room.width() + groupGap) / static_cast<double>(groupsIn(room.width()));
    std::size_t index = 0;
    for (const ProcessId process : analysis_->trace().processes()) {
        for (const EventId event : analysis_->trace().process(process).events) {
            const std::size_t group = index / rows;
            const QPointF corner(static_cast<double>(group) * pitch, static_cast<double>(index % rows) * height);
            addStampRow(scene, {room.topLeft() + corner, QSizeF(pitch - groupGap, height)}, event, copy);
            ++index;
        }
    }
    return room.top() + (static_cast<double>(rows) * height);
}

void Sheet::addStampRow(Scene& scene, const QRectF& row, EventId event, Copy copy) const {
    const double lineHeight = std::min(17.0, row.height() - 1);
    const auto cell = [&](double from, double to, const QString& lead, const QString& answer) {
        const QRectF rect(row.left() + from, row.top(), to - from, row.height());
        scene.add(Box{.rect = rect, .stroke = {.colour = Theme::print().lane, .width = 0.8}});
        paper::addLine(
            scene,
            paper::lineOf(cellType, {{.words = lead, .colour = Theme::print().muted},
                                     {.words = answer, .weight = typeface::Weight::Bold, .colour = Qt::black}}),
            {rect.left() + 5, rect.center().y() - (lineHeight / 2), rect.width() - 8, lineHeight});
    };
    const auto answer = [&](const char* clock) { return copy == Copy::Key ? stampOf(event, clock) : QString(); };
    cell(0, nameWidth_, {}, analysis_->nameOf(event));
    cell(nameWidth_, nameWidth_ + lamportWidth_, "L ", answer("lamport"));
    cell(nameWidth_ + lamportWidth_, row.width(), "V ", answer("vector"));
}

double Sheet::addQuestions(Scene& scene, double top, Copy copy) const {
    Prose prose(scene, Theme::print(), {paper::bodyOf(paper::a4).left(), top}, paper::bodyOf(paper::a4).width());
    int number = hasTable() ? 1 : 0;
    for (const paper::PrintedQuestion& question : paper::printedQuestions(tasks_, *analysis_, copy)) {
        ++number;
        prose.add(asText(number) + ". " + question.prompt, 14, Qt::black);
        prose.skip(8);
        prose.add(question.blanks, 14, Qt::black);
        prose.skip(12);
    }
    return prose.bottom();
}

} // namespace lightcone
