#include "export/figure/booklet.h"

#include "base/tr.h"
#include "diagram/scene/prose.h"

#include <algorithm>

namespace lightcone {
namespace {

/// Something that is never split between pages, drawn down from y = 0.
struct PageBlock {
    Scene scene;
    double height = 0;
};

PageBlock proseBlock(const QString& marked, double size, double indent, double spaceAfter) {
    const QRectF body = paper::bodyOf(paper::a4);
    PageBlock block;
    Prose prose(block.scene, Theme::print(), {body.left() + indent, 0}, body.width() - indent);
    prose.add(marked, size, Qt::black);
    block.height = prose.bottom() + spaceAfter;
    return block;
}

/// Lines of blanks, far enough apart for handwriting.
PageBlock writingBlock(const QString& blanks) {
    constexpr double leading = 9;
    PageBlock block;
    const PageBlock close = proseBlock(blanks, 14, 0, 0);
    for (const Item& item : close.scene.items) {
        const Scene line{{item}};
        block.height += leading;
        block.scene.addFitted(line, line.bounds().translated(0, block.height));
    }
    block.height += close.height;
    return block;
}

PageBlock stacked(PageBlock upper, const PageBlock& lower) {
    upper.scene.addFitted(lower.scene, lower.scene.bounds().translated(0, upper.height));
    upper.height += lower.height;
    return upper;
}

/// Fills pages from the top down.
class PageFlow {
public:
    /// A section starts a new page if it does not fit on this one, so that questions stay beside their figure.
    void addSection(const std::vector<PageBlock>& blocks) {
        constexpr double ruleGap = 22;
        double height = 0;
        for (const PageBlock& block : blocks) {
            height += block.height;
        }
        if (top_ + ruleGap + height > body_.bottom()) {
            turn(paper::a4);
        } else {
            // A band, since a line would be taken for one to write on.
            pages_.back().scene.add(
                Box{.rect = {body_.left(), top_ + 4, body_.width(), 4}, .fill = QColor(Qt::lightGray).lighter(115)});
            top_ += ruleGap;
        }
        for (const PageBlock& block : blocks) {
            if (top_ > body_.top() && top_ + block.height > body_.bottom()) {
                turn(paper::a4);
            }
            pages_.back().scene.addFitted(block.scene, block.scene.bounds().translated(0, top_));
            top_ += block.height;
        }
    }
    void addSideways(const Scene& diagram) {
        turn(paper::a4.transposed());
        pages_.back().scene.addFitted(diagram, paper::bodyOf(pages_.back().frame), paper::largestDiagram);
        top_ = body_.bottom();
    }
    std::vector<Figure> take() { return std::move(pages_); }

private:
    void turn(const QRectF& frame) {
        pages_.push_back({.frame = frame});
        top_ = body_.top();
    }

    QRectF body_ = paper::bodyOf(paper::a4);
    double top_ = body_.bottom();
    std::vector<Figure> pages_;
};

/// `number` is that of the question before, and is counted on.
void addQuestionBlocks(std::vector<PageBlock>& blocks, const Section& section, paper::Copy copy, int& number) {
    constexpr double indent = 18;
    const bool isKey = copy == paper::Copy::Key;
    for (const Section::Part& part : section.parts) {
        for (const auto& [prompt, blanks, tasks] : paper::printedQuestions(part.tasks, *section.analysis, copy)) {
            ++number;
            blocks.push_back(stacked(proseBlock(asText(number) + ". " + prompt, isKey ? 12.5 : 14, 0, 2),
                                     isKey ? proseBlock(blanks, 13, indent, 2) : writingBlock(blanks)));
            for (const auto& task : isKey ? tasks : Tasks()) {
                const QStringList steps = task->workedAnswer(*section.analysis);
                blocks.push_back(proseBlock(steps.join(tasks.size() > 1 ? "    " : "\n"), 11, indent, 1));
            }
            std::erase_if(blocks, [](const PageBlock& block) { return block.scene.items.empty(); });
            blocks.back().height += isKey ? 8 : 12;
        }
    }
}

} // namespace

Booklet::Booklet(const Variant& variant) : variant_(&variant) {
    for (const Section& section : variant.sections) {
        drawings_.push_back(drawingOf(section.figure(false), section.cut()));
    }
}

/// In the least room that leaves it readable.
Booklet::Drawing Booklet::drawingOf(const AnalysisPtr& figure, const std::optional<Cut>& cut) {
    constexpr double perLane = 82;
    constexpr double tallest = 700;
    const Trace& trace = figure->trace();
    const bool isWide = trace.preamble().notation.direction == TimeDirection::Right;
    const double width = paper::bodyOf(paper::a4).width();
    const double usual = isWide ? std::min(tallest, perLane * static_cast<double>(trace.laneCount())) : tallest / 2;
    Drawing drawing{.figure = figure, .room = {width, usual}};
    drawing.scene = paper::diagramOf(figure, cut, drawing.room);
    const QSizeF size = drawing.scene.bounds().size();
    constexpr double comfortable = 0.75;
    drawing.room.setHeight(std::clamp(size.height() * comfortable, usual, tallest));
    constexpr double smallest = 0.5; // Below this it is worth a page of its own, turned sideways.
    if (isWide && width / size.width() < smallest) {
        drawing.room = paper::bodyOf(paper::a4.transposed()).size();
    }
    return drawing;
}

std::vector<Figure> Booklet::pages(std::size_t number, paper::Copy copy) const {
    const QRectF body = paper::bodyOf(paper::a4);
    PageFlow flow;
    int question = 0;
    for (std::size_t index = 0; const Section& section : variant_->sections) {
        const Drawing& asked = drawings_[index];
        ++index;
        const AnalysisPtr figure = copy == paper::Copy::Key ? section.figure(true) : asked.figure;
        const Drawing& drawing = figure == asked.figure ? asked : drawingOf(figure, section.cut());
        std::vector<PageBlock> blocks;
        if (drawing.room.width() > body.width()) {
            flow.addSideways(drawing.scene);
        } else {
            PageBlock& block = blocks.emplace_back();
            block.height = block.scene.addFitted(drawing.scene, {QPointF(body.left(), 0), drawing.room}).bottom() +
                           paper::sectionGap;
        }
        addQuestionBlocks(blocks, section, copy, question);
        flow.addSection(blocks);
    }

    std::vector<Figure> pages = flow.take();
    const QString topic = paper::topicOf(*variant_->sections.front().analysis, {});
    for (std::size_t page = 0; page < pages.size(); ++page) {
        const QString place = fill(Tr::tr("Page %1 of %2"), page + 1, pages.size());
        Figure headed = paper::headedPage(pages[page].frame, {.number = number,
                                                              .seed = variant_->seed,
                                                              .topic = topic.isEmpty() ? place : topic + " · " + place,
                                                              .copy = copy});
        std::ranges::move(pages[page].scene.items, std::back_inserter(headed.scene.items));
        pages[page] = std::move(headed);
    }
    return pages;
}

} // namespace lightcone
