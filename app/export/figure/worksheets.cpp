#include "export/figure/worksheets.h"

#include "analysis/marks.h"
#include "analysis/practice/exercises.h"
#include "base/files.h"
#include "base/paths.h"
#include "base/tr.h"
#include "diagram/draw/compose.h"
#include "diagram/scene/prose.h"

#include <QFileInfo>

#include <set>

namespace lightcone {
namespace {

constexpr QRectF a4(0, 0, 793.7, 1122.5);
constexpr QRectF printedArea = a4.adjusted(52, 48, -52, -48);

/// One generated trace and its questions, which prints with or without the answers.
class Sheet {
public:
    Sheet(const Execution& puzzle, std::size_t number, std::uint64_t seed)
        : analysis_(analyse(puzzle)), number_(number), seed_(seed) {
        Staging staging{.judgesCut = false};
        for (const ExerciseKind& kind : exerciseKinds()) {
            for (const auto& task : kind.pose(puzzle, kind.perSheet, seed)) {
                tasks_.push_back(task);
                staging.cut = staging.cut ? staging.cut : task->setup().cut;
            }
        }
        diagram_ = compose(*layOut(analysis_, {}, {.density = Density::Compact}), staging, Theme::print());
    }

    [[nodiscard]] Figure page(bool withAnswers) const {
        Figure figure{
            .frame = a4, .background = Qt::white, .title = withAnswers ? Tr::tr("Answer key") : Tr::tr("Worksheet")};
        Scene& scene = figure.scene;
        Prose head(scene, Theme::print(), printedArea.topLeft(), printedArea.width());
        head.add(fill("%1 %2", figure.title, number_), 21, Qt::black, typeface::Weight::Bold);
        head.add(fill(Tr::tr("Logical clocks · seed %1"), seed_), 11, Theme::print().muted);
        if (!withAnswers) {
            scene.add(Words::at(printedArea.topRight() + QPointF(0, 12), Qt::AlignRight | Qt::AlignTop, 14,
                                {{.words = fill(Tr::tr("%1: %2"), Tr::tr("Name", "of a student"), QString(38, '_')),
                                  .colour = Qt::black}}));
        }
        // A diagram whose time runs up or down is tall, and takes the left of the page instead of its top.
        const bool across = analysis_->trace().preamble().notation.direction == TimeDirection::Right;
        const QRectF body(printedArea.left(), head.bottom() + 10, printedArea.width(), 730);
        const QRectF picture(body.topLeft(), across ? QSizeF(body.width(), 410) : QSizeF(430, body.height()));
        const QRectF used = scene.addFitted(diagram_, picture);
        const QRectF table = across ? QRectF(QPointF(body.left(), used.bottom() + 14), body.bottomRight())
                                    : body.adjusted(picture.width() + 14, 0, 0, 0);
        const double tableEnd = addStampTable(scene, table, across ? 3 : 1, withAnswers);
        addQuestions(scene, std::max(tableEnd, used.bottom()) + 14, withAnswers);
        return figure;
    }

private:
    /// Returns where it ends.
    double addStampTable(Scene& scene, QRectF room, std::size_t groups, bool withAnswers) const {
        Prose prompt(scene, Theme::print(), room.topLeft(), room.width());
        prompt.add("1. " + Tr::tr("Give each event’s Lamport stamp (L) and vector stamp (V)."), 14, Qt::black);
        room.setTop(prompt.bottom() + 4);
        const std::size_t events = analysis_->trace().eventCount();
        const std::size_t rows = (events + groups - 1) / groups;
        const double height = std::min(34.0, room.height() / static_cast<double>(rows));
        const double pitch = (room.width() + 10) / static_cast<double>(groups);
        std::size_t index = 0;
        for (const ProcessId process : analysis_->trace().processes()) {
            for (const EventId event : analysis_->trace().process(process).events) {
                const std::size_t group = index / rows;
                const QPointF corner(static_cast<double>(group) * pitch, static_cast<double>(index++ % rows) * height);
                addStampRow(scene, {room.topLeft() + corner, QSizeF(pitch - 10, height)}, event, withAnswers);
            }
        }
        return room.top() + (static_cast<double>(rows) * height);
    }

    void addStampRow(Scene& scene, const QRectF& row, EventId event, bool withAnswers) const {
        const auto cell = [&](double from, double to, const QString& lead, const QString& answer) {
            const QRectF rect(row.left() + from, row.top(), to - from, row.height());
            scene.add(Box{.rect = rect, .stroke = {.colour = Theme::print().lane, .width = 0.8}});
            const Scene words{{Words::at({}, Qt::AlignLeft, 13,
                                         {{.words = lead, .colour = Theme::print().muted},
                                          {.words = answer, .weight = typeface::Weight::Bold, .colour = Qt::black}})}};
            const double width = std::min(words.bounds().width(), rect.width() - 8);
            scene.addFitted(words, {rect.left() + 5, rect.center().y() - 8.5, width, 17});
        };
        const auto answer = [&](const char* key) {
            return withAnswers ? findClock(key)->column(*analysis_).text(event) : QString();
        };
        cell(0, 36, {}, analysis_->nameOf(event));
        cell(36, 94, "L ", answer("lamport"));
        cell(94, row.width(), "V ", answer("vector"));
    }

    void addQuestions(Scene& scene, double top, bool withAnswers) const {
        std::vector<std::pair<QString, QStringList>> questions;
        for (const auto& task : tasks_) {
            const Task::Printed printed = task->printed(*analysis_);
            if (questions.empty() || questions.back().first != printed.prompt) {
                questions.emplace_back(printed.prompt, QStringList());
            }
            const QString blank = withAnswers ? marks::strong(printed.solution) : QString(printed.blankLength, '_');
            questions.back().second << printed.before + blank + printed.after;
        }
        Prose prose(scene, Theme::print(), {printedArea.left(), top}, printedArea.width());
        int number = 1;
        for (const auto& [prompt, blanks] : questions) {
            ++number;
            prose.add(asText(number) + ". " + prompt, 14, Qt::black);
            prose.skip(8);
            prose.add(blanks.join(QString(14, ' ')), 14, Qt::black);
            prose.skip(12);
        }
    }

    AnalysisPtr analysis_;
    std::size_t number_;
    std::uint64_t seed_;
    Tasks tasks_;
    Scene diagram_;
};

/// The same for two traces that differ only in how their messages are numbered.
QString fingerprintOf(const Execution& puzzle) {
    const VectorStamps stamps = VectorStamps::standard(puzzle);
    QString print;
    for (const ProcessId process : puzzle.trace().processes()) {
        for (const EventId event : puzzle.trace().process(process).events) {
            for (std::size_t lane = 0; lane < stamps.width(); ++lane) {
                print += asText(stamps.entry(event, lane)) + ',';
            }
        }
        print += ';';
    }
    return print;
}

} // namespace

Worksheets makeWorksheets(const WorksheetOrder& order) {
    Worksheets pages;
    std::set<QString> seen;
    for (std::uint64_t seed = order.seed; pages.sheets.size() < order.count; ++seed) {
        const Execution puzzle = generatePuzzle(seed, order.size, order.course);
        if (seen.insert(fingerprintOf(puzzle)).second) {
            const Sheet sheet(puzzle, pages.sheets.size() + 1, seed);
            pages.sheets.push_back(sheet.page(false));
            pages.keys.push_back(sheet.page(true));
        }
    }
    return pages;
}

QString keyPathFor(const QString& path) {
    const QString ending = '.' + QFileInfo(path).suffix();
    return path.endsWith(ending) ? path.chopped(ending.size()) + "-key" + ending : path + "-key";
}

Fallible<void> exportWorksheets(const WorksheetOrder& order, const QString& sheetPath, const QString& keyPath) {
    return attempt(
        [&] {
            orThrow(checkOutputs({sheetPath, keyPath}, order.inputs));
            const Worksheets pages = makeWorksheets(order);
            orThrow(writeFile(sheetPath, orThrow(toPdf(pages.sheets))));
            orThrow(writeFile(keyPath, orThrow(toPdf(pages.keys))));
        },
        sheetPath);
}

} // namespace lightcone
