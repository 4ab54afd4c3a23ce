#include "base/files.h"
#include "base/strings.h"
#include "import/import_faults.h"
#include "import/mermaid/mermaid_events.h"
#include "import/mermaid/mermaid_faults.h"
#include "import/mermaid/mermaid_page.h"
#include "import/mermaid/mermaid_statements.h"
#include "import/mermaid/mermaid_text.h"
#include "import/reader.h"
#include "import/warnings.h"
#include "notation/reading/scanner.h"
#include "notation/reading/syntax_faults.h"
#include "notation/trace_faults.h"

namespace lightcone {
namespace {

/// Reads one diagram's statements into a trace.
class MermaidParser {
public:
    MermaidParser(const QString& text, const MermaidSpan& span, QString file, Warnings& warnings)
        : body_(mermaidBodyOf(text, span)), origin_(placeOf(text, span.start)), file_(std::move(file)),
          warnings_(&warnings), events_(trace_, [this](const Cause& cause, qsizetype offset) { warn(cause, offset); }) {
        trace_.preamble().title = Text::plain(yamlValue(span.frontMatter, "title").toStdString());
    }
    Q_DISABLE_COPY_MOVE(MermaidParser)
    ~MermaidParser() = default;

    /// Throws `FaultError`.
    Execution parse() && {
        try {
            MermaidStatements statements(body_, [this](const QString& id) { return ids_.contains(normalised(id)); });
            for (auto statement = statements.next(); statement; statement = statements.next()) {
                offset_ = statement->offset;
                read(*statement);
            }
            return finish();
        } catch (ReadError& error) {
            error.fault.place = placeAt(error.offset);
            throw FaultError(error.fault);
        }
    }

private:
    using Kind = MermaidStatement::Kind;

    [[nodiscard]] Place placeAt(qsizetype offset) const {
        const Place within = placeOf(body_, offset);
        return {.line = origin_.line + within.line - 1,
                .column = within.line == 1 ? origin_.column + within.column - 1 : within.column};
    }

    void warn(const Cause& cause, qsizetype offset) {
        warnings_->add(cause.kind(), [&] {
            return Warning{.fault = {.cause = cause, .place = placeAt(offset), .file = file_}, .event = events_.last()};
        });
    }

    void read(const MermaidStatement& statement) {
        switch (statement.kind) {
        case Kind::Idle: break;
        case Kind::Comment: readComment(statement.text); break;
        case Kind::Title: trace_.preamble().title = textOf(statement.text); break;
        case Kind::Participant: declare(statement); break;
        case Kind::Note: addNote(statement); break;
        case Kind::Message: addMessage(statement); break;
        case Kind::Block: followBlock(statement.word); break;
        }
    }

    static Text textOf(const QString& text) { return Text::plain(fromMermaidText(text).toStdString()); }

    void readComment(const QString& comment) {
        hasLegend_ = hasLegend_ || mermaid::isLegend(comment);
        if (auto mark = hasLegend_ ? mermaid::Mark::in(comment) : std::nullopt) {
            mark_ = std::move(mark);
        }
    }

    ProcessId processOf(const QString& id) {
        const QString name = normalised(id);
        if (const ProcessId known = ids_.value(name)) {
            return known;
        }
        if (name.isEmpty() || trace_.laneCount() == limits::processes) {
            throw ReadError(offset_, name.isEmpty() ? Cause(faults::ExpectedName{}) : faults::TraceTooLarge{});
        }
        shownNames_.append(fromMermaidName(id));
        return *ids_.insert(name, trace_.addProcess(name.toStdString()));
    }

    void declare(const MermaidStatement& statement) {
        const ProcessId process = processOf(statement.ids.front());
        if (const QString shown = fromMermaidName(statement.text); !shown.isEmpty()) {
            shownNames_[process] = shown;
        }
    }

    void addNote(const MermaidStatement& note) {
        const std::optional<mermaid::Mark> mark = std::exchange(mark_, {});
        QList<ProcessId> processes;
        for (const QString& id : note.ids) {
            processes << processOf(id);
        }
        if (processes.count(processes.front()) < processes.size()) {
            remarks_[events_.last()].push_back({.text = textOf(note.text)});
            warn(faults::SharedNote{}, offset_);
        } else if (mark && mark->isEvent) {
            events_.addNote(processes.front(), note.text, *mark, offset_);
        } else {
            events_.addNote(processes.front(), note.text);
        }
    }

    void addMessage(const MermaidStatement& message) {
        const std::optional<mermaid::Mark> mark = std::exchange(mark_, {});
        MermaidEvents::Arrow arrow{.from = processOf(message.ids.front()),
                                   .to = processOf(message.ids.back()),
                                   .isLost = message.word.endsWith('x'),
                                   .text = message.text,
                                   .offset = offset_};
        if (message.word.endsWith('-')) { // Its half of a head is on the left.
            std::swap(arrow.from, arrow.to);
        }
        if (mark && !mark->isEvent) {
            events_.addArrow(arrow, *mark);
        } else {
            events_.addArrow(arrow);
        }
        if (message.word.startsWith('<') && arrow.from != arrow.to) {
            warn(faults::TwoHeads{}, offset_);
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
            warn(faults::BranchesInOrder{.keyword = keyword}, offset_);
        } else if (keyword == "loop" || keyword == "opt" || keyword == "break") {
            warn(faults::LoopOnce{.keyword = keyword}, offset_);
        }
    }

    /// Two participants may show the same name, which two processes may not have.
    void nameProcesses() {
        QSet<QString> taken;
        for (const ProcessId process : trace_.processes()) {
            const QString id = fromUtf8(trace_.process(process).name);
            QString name = normalised(shownNames_[process]);
            name = name.isEmpty() ? id : name;
            while (taken.contains(name)) {
                name += " (" + id + ')';
            }
            taken.insert(name);
            trace_.setName(process, name.toStdString());
        }
    }

    Execution finish() {
        events_.finish();
        for (const auto& [keyword, offset] : blocks_) {
            warn(faults::OpenBlock{.keyword = keyword}, offset);
        }
        nameProcesses();
        for (auto& [event, remarks] : remarks_) {
            // An opening would hide the diagram behind the first step of a walkthrough.
            const EventId owner = event || trace_.eventCount() == 0 ? event : EventId(0);
            remarks.insert(remarks.end(), trace_.remarks(owner).begin(), trace_.remarks(owner).end());
            trace_.setRemarks(owner, std::move(remarks));
        }
        if (trace_.laneCount() == 0 && !hasLegend_) {
            throw ReadError(offset_, faults::NoDiagram{});
        }
        const Result<Execution> execution = Execution::of(trace_);
        if (!execution) {
            throw ReadError(offset_, causeOf(execution.error(), trace_));
        }
        return *execution;
    }

    QString body_;
    Place origin_;
    QString file_;
    Warnings* warnings_;
    qsizetype offset_ = 0;
    Trace trace_;
    MermaidEvents events_;
    QHash<QString, ProcessId> ids_;
    Table<ProcessId, QString> shownNames_;
    std::map<EventId, std::vector<Remark>> remarks_; ///< The opening's come last.
    QList<std::pair<QString, qsizetype>> blocks_;
    bool hasLegend_ = false;
    std::optional<mermaid::Mark> mark_; ///< For the next note or arrow.
};

Claim claimMermaid(const Sample& sample) {
    Claim claim = Claim::None;
    for (const MermaidSpan& span : mermaidSpansIn(fromUtf8(sample.text.substr(0, 1U << 16U)))) {
        const bool isCertain =
            span.setting != MermaidSpan::Setting::Bare && span.setting != MermaidSpan::Setting::PlainFence;
        claim = std::max(claim, isCertain ? Claim::ByOpening : Claim::ByOneLine);
    }
    return claim;
}

Reading readMermaid(const Source& source, QIODevice& file, const Progress& /*progress*/) {
    const QString text = wholeText(file);
    const QString& path = source.paths.front();
    const std::vector<MermaidSpan> spans = mermaidSpansIn(text);
    const int runs = static_cast<int>(spans.size());
    const int run = std::max(source.run, 1);
    if (run > runs) {
        throw FaultError({.cause = runs == 0 ? Cause(faults::NoDiagram{}) : faults::NoSuchRun{.run = run, .runs = runs},
                          .place = placeOf(text, 0)});
    }
    Warnings warnings;
    if (runs > 1 && source.run == 0) {
        warnings.add<faults::OtherDiagrams>([&] {
            return Warning{.fault = {.cause = faults::OtherDiagrams{.diagrams = runs, .shown = 1},
                                     .place = placeOf(text, spans.front().opening),
                                     .file = path}};
        });
    }
    return {.execution = MermaidParser(text, spans[run - 1], path, warnings).parse(),
            .provenance = {.source = source, .runs = runs, .warnings = std::move(warnings).list(path)}};
}

} // namespace

Reader mermaidReader() {
    return {.ownEndings = {"mmd", "mermaid", "md"}, .claim = claimMermaid, .read = readMermaid};
}

} // namespace lightcone
