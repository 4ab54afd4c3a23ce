#include "base/files.h"
#include "base/strings.h"
#include "import/import_faults.h"
#include "import/sequence/dialect.h"
#include "import/sequence/sequence_faults.h"

#include <QFileInfo>

#include <array>

namespace lightcone {
namespace {

const auto& dialects() {
    static const std::array all{mermaidDialect(), plantUmlDialect()};
    return all;
}

Certainty claimSequence(const Sample& sample) {
    const QString start = fromUtf8(sample.text.substr(0, 1U << 16U));
    Certainty claim = Certainty::None;
    for (const Dialect& dialect : dialects()) {
        claim = std::max(claim, dialect.claim(start));
    }
    return claim;
}

/// Dialect by dialect. An ending that names one rules out the others.
std::vector<FoundDiagram> diagramsIn(const QString& text, const QString& ending) {
    for (const Dialect& dialect : dialects()) {
        if (dialect.endings.contains(ending)) {
            return dialect.find(text, true);
        }
    }
    std::vector<FoundDiagram> diagrams;
    Fallible<void> outcome;
    for (const Dialect& dialect : dialects()) {
        if (const auto found = attempt([&] { return dialect.find(text, false); })) {
            diagrams.insert(diagrams.end(), found->begin(), found->end());
        } else {
            outcome = std::unexpected(found.error());
        }
    }
    if (diagrams.empty()) {
        orThrow(outcome);
    }
    return diagrams;
}

Reading readSequence(const Source& source, QIODevice& file, const Progress& /*progress*/) {
    const QString text = wholeText(file);
    const QString& path = source.paths.front();
    const std::vector<FoundDiagram> diagrams = diagramsIn(text, QFileInfo(path).suffix().toLower());
    const int runs = static_cast<int>(diagrams.size());
    const int run = std::max(source.run, 1);
    if (run > runs) {
        throw FaultError({.cause = runs == 0 ? Cause(faults::NoDiagram{}) : faults::NoSuchRun{.run = run, .runs = runs},
                          .place = placeOf(text, 0)});
    }
    Warnings warnings;
    if (runs > 1 && source.run == 0) {
        warnings.add<faults::OtherDiagrams>([&] {
            return Warning{.fault = {.cause = faults::OtherDiagrams{.diagrams = runs, .shown = 1},
                                     .place = placeOf(text, diagrams.front().opening),
                                     .file = path}};
        });
    }
    return {.execution = diagrams[run - 1].read(path, warnings),
            .provenance = {.source = source, .runs = runs, .warnings = std::move(warnings).list(path)}};
}

std::vector<Execution> readEverySequence(const Source& source, QIODevice& file, const Progress& /*progress*/) {
    const QString text = wholeText(file);
    const QString& path = source.paths.front();
    std::vector<Execution> executions;
    Warnings warnings;
    for (const FoundDiagram& diagram : diagramsIn(text, QFileInfo(path).suffix().toLower())) {
        executions.push_back(diagram.read(path, warnings));
    }
    if (executions.empty()) {
        throw FaultError({.cause = faults::NoDiagram{}, .place = placeOf(text, 0)});
    }
    return executions;
}

} // namespace

Reader sequenceReader() {
    QStringList endings{"md"};
    for (const Dialect& dialect : dialects()) {
        endings << dialect.endings;
    }
    return {.ownEndings = endings, .claim = claimSequence, .read = readSequence, .readEvery = readEverySequence};
}

} // namespace lightcone
