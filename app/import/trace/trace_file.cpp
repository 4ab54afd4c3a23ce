#include "base/file_faults.h"
#include "base/paths.h"
#include "base/strings.h"
#include "import/line_reader.h"
#include "import/log/advice/pieces.h"
#include "import/log/log_faults.h"
#include "import/reader.h"
#include "notation/reading/syntax_faults.h"
#include "notation/reading/trace_reader.h"
#include "script/scripts.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace lightcone {
namespace {

Certainty claimTrace(const Sample& sample) {
    static const QRegularExpression version(R"(\A(\s*#.*\n)*\s*lightcone\h+\d+\h*(#|$))",
                                            QRegularExpression::CaseInsensitiveOption |
                                                QRegularExpression::MultilineOption);
    return fromUtf8(sample.text.substr(0, 1U << 16U)).contains(version) ? Certainty::ByOpening : Certainty::LastResort;
}

Reading readTraceFile(const Source& source, QIODevice& file, const Progress& /*progress*/) {
    const std::string sample = sampleOf(file);
    try {
        const QString folder = source.text ? QString() : QFileInfo(anchoredPath(source.paths.front())).path();
        return Reading::of(orThrow(readTrace(wholeText(file), source.dataType, protocolLoader(folder))));
    } catch (FaultError& error) {
        // Nothing says that it was meant as a trace.
        if (QFileInfo(source.paths.front()).suffix().toLower() != "lightcone" && error.fault.place.line == 1 &&
            (error.fault.cause.is<faults::UnknownStatement, faults::NotText>() || clockLikesIn(sample).size() > 1)) {
            error.fault.cause = faults::NotALog{};
        }
        throw;
    }
}

} // namespace

Reader traceReader() {
    return {.ownEndings = {"lightcone"}, .claim = claimTrace, .read = readTraceFile};
}

} // namespace lightcone
