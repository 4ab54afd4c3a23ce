#include "base/strings.h"
#include "import/log/header.h"
#include "import/log/layout_choice.h"
#include "import/log/log_intake.h"
#include "import/log/printouts/printouts.h"
#include "import/reader.h"
#include "notation/reading/trace_reader.h"

namespace lightcone {
namespace {

bool isTrace(std::string_view text) {
    constexpr std::size_t longest = 1U << 16U;
    return text.size() <= longest && readTrace(fromUtf8(text));
}

Certainty claimLog(const Sample& sample) {
    const bool hasEnding = sample.ending == "log" || sample.ending == "jsonl" || sample.ending == "json";
    if (headerOf(sample.text).line > 0) {
        return Certainty::ByOpening;
    }
    if (chooseLayout(sample.text).layout) {
        return hasEnding ? Certainty::ByOpening : Certainty::ByContent;
    }
    if (sample.ending == "log") {
        return Certainty::ByLooseEnding;
    }
    // A trace's labels may count as a printout's clocks do, and JSON of no other known kind may be a printout.
    if (const auto printout = printouts::choosePrintout({{.text = sample.text}}); printout && !isTrace(sample.text)) {
        return std::holds_alternative<printouts::JsonFraming>(printout->wording.framing) ? Certainty::ByOneLine
                                                                                         : Certainty::ByLooseEnding;
    }
    return hasEnding ? Certainty::ByLooseEnding : Certainty::None;
}

} // namespace

Reader logReader() {
    return {.readsRuns = true,
            .takesPatterns = true,
            .resumes = true,
            .claim = claimLog,
            .read =
                [](const Source& source, QIODevice& first, const Progress& progress) {
                    const QStringList files = filesOf(source);
                    return readLog(source, files, LogPlan::of(source, files, first), first, progress);
                },
            .readEvery =
                [](const Source& source, QIODevice& first, const Progress& progress) {
                    const QStringList files = filesOf(source);
                    return readEveryRunOfLog(source, files, LogPlan::of(source, files, first), first, progress);
                }};
}

} // namespace lightcone
