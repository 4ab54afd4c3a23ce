#include "import/plantuml/plantuml_page.h"

#include <QRegularExpression>
#include <QStringTokenizer>

#include <optional>

namespace lightcone {
namespace {

/// Goes through a text line by line.
class PlantUmlPage {
public:
    explicit PlantUmlPage(bool isOwn) : isOwn_(isOwn) {
        if (isOwn) {
            implied_.emplace().isCertain = true;
        }
    }

    void read(PlantUmlLine line) {
        static const QRegularExpression fence(R"(^(>[\h>]*+)?(?:```++|~~~++)\h*+\{?\.?(\w*+)[^`]*+$)");
        static const QRegularExpression start(R"(^[@\\]start([a-z]++))", QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression end(R"(^[@\\]end[a-z]++)", QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression quoteMarks(R"(^>[\h>]*+)");
        if (const QRegularExpressionMatch match = fence.match(line.text); match.hasMatch() && !(isOwn_ && open_)) {
            passFence(match.captured(2).toLower(), match.hasCaptured(1), line.offset);
            return;
        }
        if (isQuoted_) {
            drop(line, quoteMarks.match(line.text).capturedLength());
        }
        dropComments(line);
        if (line.text.isEmpty()) {
            return;
        }
        if (const QRegularExpressionMatch match = start.match(line.text); match.hasMatch()) {
            implied_.reset();
            close();
            open_ = {.opening = line.offset, .kind = match.captured(1).toLower(), .isCertain = isAtStart_};
        } else if (line.text.contains(end)) {
            close();
        } else if (open_) {
            append(*open_, std::move(line));
        } else {
            isAtStart_ = isAtStart_ && line.text.startsWith('\'');
            if (implied_) {
                append(*implied_, std::move(line));
            }
        }
    }

    std::vector<PlantUmlSpan> spans() && {
        close();
        return std::move(spans_);
    }

private:
    static void drop(PlantUmlLine& line, qsizetype length) {
        while (length < line.text.size() && line.text.at(length).isSpace()) {
            ++length;
        }
        line.text.remove(0, length);
        line.offset += length;
    }

    static void append(PlantUmlSpan& span, PlantUmlLine line) {
        QString* last = span.lines.empty() ? nullptr : &span.lines.back().text;
        if (last != nullptr && last->endsWith('\\') && !last->endsWith("\\\\") && !last->startsWith('\'')) {
            last->chop(1);
            *last += line.text;
        } else {
            span.lines.push_back(std::move(line));
        }
    }

    /// As in PlantUML, a comment counts only at either end of a line. One that never ends is left for the parser.
    void dropComments(PlantUmlLine& line) {
        while (comment_ || line.text.startsWith("/'")) {
            const qsizetype end = line.text.indexOf("'/", comment_ ? 0 : 2);
            if (end < 0) {
                comment_ = comment_.value_or(line.offset);
                line.text.clear();
                return;
            }
            comment_.reset();
            drop(line, end + 2);
        }
        if (const qsizetype start = line.text.lastIndexOf("/'"); start > 0 && line.text.endsWith("'/")) {
            line.text = line.text.first(start).trimmed();
        }
    }

    void passFence(const QString& language, bool isQuoted, qsizetype offset) {
        close();
        isQuoted_ = isQuoted;
        isAtStart_ = true;
        if (language == "plantuml" || language == "puml" || language == "uml") {
            implied_ = {.opening = offset, .isCertain = true};
        }
    }

    void close() {
        std::optional<PlantUmlSpan>& span = open_ ? open_ : implied_;
        if (span && comment_) {
            span->lines.push_back({.text = "/'", .offset = *comment_});
        }
        if (span && (open_ || !span->lines.empty())) {
            spans_.push_back(std::move(*span));
        }
        open_.reset();
        implied_.reset();
        comment_.reset();
    }

    bool isOwn_;
    bool isAtStart_ = true;
    bool isQuoted_ = false;
    std::optional<qsizetype> comment_; ///< Where the one that is still open starts.
    std::optional<PlantUmlSpan> open_;
    std::optional<PlantUmlSpan> implied_; ///< What counts if no `@start` comes.
    std::vector<PlantUmlSpan> spans_;
};

} // namespace

std::vector<PlantUmlSpan> plantUmlSpansIn(const QString& text, bool isOwn) {
    PlantUmlPage page(isOwn);
    for (const QStringView line : qTokenize(text, u'\n')) {
        if (const QStringView trimmed = line.trimmed(); !trimmed.isEmpty()) {
            page.read({.text = trimmed.toString(), .offset = trimmed.data() - text.data()});
        }
    }
    return std::move(page).spans();
}

} // namespace lightcone
