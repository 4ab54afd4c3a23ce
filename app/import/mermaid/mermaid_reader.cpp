#include "base/files.h"
#include "base/strings.h"
#include "import/import_faults.h"
#include "import/mermaid/mermaid_faults.h"
#include "import/mermaid/mermaid_text.h"
#include "import/reader.h"
#include "import/warnings.h"
#include "notation/reading/scanner.h"
#include "notation/reading/syntax_faults.h"
#include "notation/trace_faults.h"

#include <QRegularExpression>

namespace lightcone {
namespace {

QRegularExpression anyCase(const char* pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

const QRegularExpression& opening() {
    static const QRegularExpression pattern = anyCase(R"(^[\h>]*(?:%%\{.*\}%%\h*)?sequenceDiagram(?=\h*(?:$|;|%%)))");
    return pattern;
}

class MermaidParser {
public:
    MermaidParser(const QString& text, const Source& source) : text_(&text), source_(&source) {}

    Reading parse() && {
        static const QRegularExpression fence = anyCase(R"(^[\h>]*(```|~~~|:::\h*$|</(div|pre)>))");
        QList<QRegularExpressionMatch> diagrams;
        for (const QRegularExpressionMatch& match : opening().globalMatch(*text_)) {
            diagrams << match;
        }
        const int run = std::max(source_->run, 1);
        if (run > diagrams.size()) {
            throw ReadError(0, diagrams.isEmpty() ? Cause(faults::NoDiagram{})
                                                  : faults::NoSuchRun{.run = run, .runs = diagrams.size()});
        }
        const qsizetype start = diagrams[run - 1].capturedEnd();
        const qsizetype end = text_->indexOf(fence, start);
        readFrontMatter(diagrams[run - 1].capturedStart());
        isQuoted_ = diagrams[run - 1].captured().contains('>');
        if (diagrams.size() > 1 && source_->run == 0) {
            offset_ = diagrams.front().capturedStart();
            warn(faults::OtherDiagrams{.diagrams = diagrams.size(), .shown = 1});
        }
        readStatements(start, std::min(end < 0 ? text_->size() : end,
                                       run < diagrams.size() ? diagrams[run].capturedStart() : text_->size()));
        return {.execution = finish(),
                .provenance = {.source = *source_,
                               .runs = static_cast<int>(diagrams.size()),
                               .warnings = std::move(warnings_).list(source_->paths.front())}};
    }

private:
    void warn(const Cause& cause) {
        warnings_.add(cause.kind(), [&] {
            return Warning{.fault = {.cause = cause,

                                     .place = placeOf(*text_, offset_),
                                     .file = source_->paths.front()},
                           .event = lastEvent_};
        });
    }

    void readFrontMatter(qsizetype end) {
        static const QRegularExpression title = anyCase(
            R"re(^\h*---\n(?:(?!---|```).*\n)*?\h*title:\h*"?(.*?)"?\h*\n(?:(?!---|```).*\n)*\h*---\s*(?:%%.*\s*)*\z)re");
        trace_.preamble().title = Text::plain(title.match(text_->first(end).right(4000)).captured(1).toStdString());
    }

    /// A statement ends at a line break or a bare `;`, and a bare `#` drops the rest of its line.
    void readStatements(qsizetype start, qsizetype end) {
        static const QRegularExpression piece = anyCase(
            R"([\s;]*+(?:%%\{[\s\S]*?\}%%|(?:%%|#).*|accDescr\h*\{[^}]*\}|(?:accTitle|accDescr|links?|properties|details)\h*[:\h](?![^:\n]*->).*|)"
            R"(((?:@\{[^}]*\}|#\w+;|[^#;\n])++)(?:#.*)?|\z))");
        static const QRegularExpression quoteMarks(R"(^\h*\K>)", QRegularExpression::MultilineOption);
        QString body = text_->sliced(start, end - start);
        for (const QRegularExpressionMatch& match :
             piece.globalMatch(isQuoted_ ? body.replace(quoteMarks, " ") : body)) {
            if (match.hasCaptured(1)) {
                offset_ = start + match.capturedStart(1);
                readStatement(match.captured(1).trimmed());
            }
        }
    }

    void readStatement(const QString& statement) {
        static const QRegularExpression participant =
            anyCase(R"(^(?:create\s+)?(?:participant|actor)\s+(.+?)\s*(@\{[^}]*\})?(?:\s+as\s+(.*))?\z)");
        static const QRegularExpression note = anyCase(R"(^note\s+(?:left\s+of|right\s+of|over)\s+([^:]+):(.*)\z)");
        static const QRegularExpression message = anyCase(
            R"(^([^:<>]+?)\s*(?:\(\)\s*)?(<<--?>>|--?(?:>>?|x|\)|\|[\\/]|\\\\|//)|(?:[\\/]\||//|\\\\)--?)\s*(?:\(\)\s*)?[+-]?\s*([^:<>]+?)\s*:(.*)\z)");
        static const QRegularExpression block =
            anyCase(R"(^(loop|opt|break|rect|box|alt|par|par_over|critical|else|and|option|end)(?![\w-]))");
        static const QRegularExpression title = anyCase(R"(^title(?::|\s)(.*)\z)");
        static const QRegularExpression idle = anyCase(R"(^(?:(?:activate|deactivate|destroy)\s|autonumber\b))");
        QRegularExpressionMatch match;
        const auto is = [&](const QRegularExpression& form) { return (match = form.match(statement)).hasMatch(); };
        if (is(participant)) {
            static const QRegularExpression alias(R"re(alias["']?\s*:\s*["']([^"']*))re");
            shownNames_[processOf(match.captured(1))] =
                fromMermaidText(match.hasCaptured(3) ? match.captured(3) : alias.match(match.captured(2)).captured(1));
        } else if (is(note)) {
            addNote(match.captured(1).split(','), textOf(match.captured(2)));
        } else if (is(block)) {
            followBlock(match.captured(1).toLower());
        } else if (is(title)) {
            trace_.preamble().title = textOf(match.captured(1));
        } else if (is(message)) {
            addMessage(match.captured(1), match.captured(2).toLower(), match.captured(3), textOf(match.captured(4)));
        } else if (!is(idle)) {
            throw ReadError(offset_, faults::BadMermaid{.statement = statement.left(60)});
        }
    }

    static Text textOf(const QString& text) { return Text::plain(fromMermaidText(text).toStdString()); }

    ProcessId processOf(const QString& id) {
        const std::string name = normalName(id.trimmed());
        if (const ProcessId known = trace_.findProcess(name)) {
            return known;
        }
        if (name.empty() || trace_.laneCount() == limits::processes) {
            throw ReadError(offset_, name.empty() ? Cause(faults::ExpectedName{}) : faults::TraceTooLarge{});
        }
        shownNames_.append({});
        return trace_.addProcess(name);
    }

    void addNote(const QStringList& ids, const Text& text) {
        const ProcessId first = processOf(ids.front());
        if (std::ranges::count_if(ids, [&](const QString& id) { return processOf(id) != first; }) == 0) {
            trace_.setLabel(lastEvent_ = trace_.addEvent(first), text);
            return;
        }
        remarks_[lastEvent_].push_back({.text = text});
        warn(faults::SharedNote{});
    }

    void addMessage(const QString& left, const QString& arrow, const QString& right, const Text& text) {
        ProcessId from = processOf(left);
        ProcessId to = processOf(right);
        if (!arrow.startsWith('-') && !arrow.startsWith('<')) {
            std::swap(from, to);
        }
        lastEvent_ = trace_.addEvent(from);
        if (from == to && !arrow.endsWith('x')) {
            trace_.setLabel(lastEvent_, text);
            return;
        }
        const MessageId message = trace_.addMessage(lastEvent_);
        trace_.setLabel(message, text);
        if (arrow.endsWith('x')) {
            trace_.setHeading(message, to);
        } else {
            trace_.addReceipt(message, lastEvent_ = trace_.addEvent(to));
        }
        if (arrow.startsWith('<')) {
            warn(faults::TwoHeads{});
        }
    }

    void followBlock(const QString& keyword) {
        const bool continues = keyword == "else" || keyword == "and" || keyword == "option" || keyword == "end";
        if (continues && blocks_.isEmpty()) {
            throw ReadError(offset_, faults::BadMermaid{.statement = keyword});
        }
        if (keyword == "end") {
            blocks_.removeLast();
        } else if (!continues) {
            blocks_.append({keyword, offset_});
        }
        if (keyword == "alt" || keyword.startsWith("par") || keyword == "critical") {
            warn(faults::BranchesInOrder{.keyword = keyword});
        } else if (keyword == "loop" || keyword == "opt" || keyword == "break") {
            warn(faults::LoopOnce{.keyword = keyword});
        }
    }

    Execution finish() {
        for (const auto& [keyword, offset] : blocks_) {
            offset_ = offset;
            warn(faults::OpenBlock{.keyword = keyword});
        }
        // Two participants may show the same name, which two processes may not have.
        QStringList taken;
        for (const ProcessId process : trace_.processes()) {
            const QString id = fromUtf8(trace_.process(process).name);
            QString name =
                normalised(shownNames_[process].simplified().isEmpty() ? id : shownNames_[process].simplified());
            while (taken.contains(name)) {
                name += " (" + id + ')';
            }
            trace_.setName(process, taken.emplace_back(name).toStdString());
        }
        for (auto& [event, remarks] : remarks_) {
            // An opening would hide the diagram behind the first step of a walkthrough.
            const EventId owner = event || trace_.eventCount() == 0 ? event : EventId(0);
            remarks.insert(remarks.begin(), trace_.remarks(owner).begin(), trace_.remarks(owner).end());
            trace_.setRemarks(owner, std::move(remarks));
        }
        const Result<Execution> execution = Execution::of(trace_);
        if (!execution || trace_.laneCount() == 0) {
            throw ReadError(offset_, execution ? Cause(faults::NoDiagram{}) : faults::TraceTooLarge{});
        }
        return *execution;
    }

    const QString* text_;
    const Source* source_;
    qsizetype offset_ = 0;
    bool isQuoted_ = false;
    Trace trace_;
    Table<ProcessId, QString> shownNames_;
    EventId lastEvent_;
    std::map<EventId, std::vector<Remark>, std::greater<>> remarks_; ///< The opening's come first.
    QList<std::pair<QString, qsizetype>> blocks_;
    Warnings warnings_;
};

Claim claimMermaid(const Sample& sample) {
    return fromUtf8(sample.text.substr(0, 1U << 16U)).contains(opening()) ? Claim::ByOpening : Claim::None;
}

Reading readMermaid(const Source& source, QIODevice& file, const Progress& /*progress*/) {
    const QString text = wholeText(file);
    try {
        return MermaidParser(text, source).parse();
    } catch (ReadError& error) {
        error.fault.place = placeOf(text, error.offset);
        throw FaultError(error.fault);
    }
}

} // namespace

Reader mermaidReader() {
    return {.ownEndings = {"mmd", "mermaid", "md"}, .claim = claimMermaid, .read = readMermaid};
}

} // namespace lightcone
