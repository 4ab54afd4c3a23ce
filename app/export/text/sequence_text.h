#pragma once

#include "export/job.h"
#include "export/text/sequence_rows.h"
#include "export/transcript.h"
#include "import/sequence/sequence_marks.h"

namespace lightcone {

/// What a sequence diagram says of a trace, in plain words that a dialect's writer escapes, and the lines written.
class SequenceText {
public:
    struct Note {
        sequence::Mark mark;
        QString id;
        QString words;
        QString derived; ///< Its operations and stamps, if any.
    };
    struct Arrow {
        sequence::Mark mark;
        QString from;
        QString to;
        QString words;
    };

    SequenceText(const ExportJob& job, Transcript& out);

    [[nodiscard]] QString title() const;
    /// Their ids and names.
    [[nodiscard]] std::vector<std::pair<QString, QString>> participants() const;
    [[nodiscard]] Note noteOf(EventId event) const;
    [[nodiscard]] Arrow arrowOf(const SequenceRow& row) const;

    /// Throws `FaultError`.
    void writeLine(const QString& line);
    [[nodiscard]] qsizetype characters() const { return characters_; }
    /// Of what the trace has and a diagram has no place for.
    void warnOfLosses(const QString& dialect);

private:
    [[nodiscard]] QString stampsOf(EventId event) const;

    const Analysis* analysis_;
    Transcript* out_;
    std::vector<std::pair<std::string_view, const ClockColumn*>> columns_; ///< Behind their prefixes.
    qsizetype characters_ = 0;
    qint64 bytes_ = 0;
};

} // namespace lightcone
