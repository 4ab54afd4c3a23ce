#pragma once

#include "import/sequence/sequence_events.h"
#include "import/warnings.h"

namespace lightcone {

/// Makes an execution of a sequence diagram's statements, whichever dialect they were written in.
class SequenceBuilder {
public:
    /// How a dialect writes words.
    struct Escapes {
        sequence::Coding fromText;
        sequence::Coding fromName;
        QStringView beforeStamps; ///< What follows it in a marked note is derived, and is not read.
    };

    /// Offsets count in `body`, which starts at `origin` in the file. Texts and names come in the dialect's escapes.
    SequenceBuilder(Escapes escapes, QString body, Place origin, QString file, Warnings& warnings);
    Q_DISABLE_COPY_MOVE(SequenceBuilder)
    ~SequenceBuilder() = default;

    /// `readStatements` calls the functions below, and both may throw `ReadError`. Throws `FaultError`.
    Execution build(const std::function<void()>& readStatements);

    /// Says where the next statement is. Unless it stands beside the last, the slanted arrows above it have arrived.
    void moveTo(qsizetype offset, bool isBeside = false);
    void warn(const Cause& cause, qsizetype offset);

    void setTitle(const QString& words) { trace_.preamble().title = Text::plain(words.toStdString()); }
    void addComment(const QString& comment);
    [[nodiscard]] bool isParticipant(const QString& id) const;
    /// The first use declares it.
    ProcessId participant(const QString& id, const QString& shownName = {});
    /// Lower ones stand further left. The usual one is 0.
    void setOrder(ProcessId process, int order) { orders_[process] = order; }
    void addNote(const QStringList& ids, const QString& text);
    /// An end with no process is outside the diagram.
    void addArrow(SequenceEvents::Arrow arrow, bool hasTwoHeads = false);

    [[nodiscard]] qsizetype openBlocks() const { return blocks_.size(); }
    void openBlock(const QString& keyword);
    void closeBlock() { blocks_.removeLast(); }

private:
    [[nodiscard]] Place placeAt(qsizetype offset) const;
    void nameProcesses();
    void orderProcesses();
    Execution finish();

    Escapes escapes_;
    QString body_;
    Place origin_;
    QString file_;
    Warnings* warnings_;
    qsizetype offset_ = 0;
    Trace trace_;
    SequenceEvents events_;
    QHash<QString, ProcessId> ids_;
    Table<ProcessId, QString> shownNames_;
    std::map<ProcessId, int> orders_;
    std::map<EventId, std::vector<Remark>> remarks_; ///< The opening's come last.
    QList<std::pair<QString, qsizetype>> blocks_;
    bool hasLegend_ = false;
    std::optional<sequence::Mark> mark_; ///< For the next note or arrow.
};

} // namespace lightcone
