#pragma once

#include "notation/reading/look_clauses.h"

#include <lightcone/trace/operation.h>

#include <QStringList>

namespace lightcone {

/// A scenario's input or `event` statement, taken apart so that one clause can change and the rest stay as typed.
/// It must be one that the reader accepts.
class EventLine {
public:
    explicit EventLine(const QString& statement);

    [[nodiscard]] QString statement() const;
    /// An `event` statement with no clause, which says nothing.
    [[nodiscard]] bool isBare() const { return clauses_.empty(); }

    /// Of an input, its process. Of an `event` statement, the event.
    [[nodiscard]] const QString& subject() const { return subject_; }
    void setSubject(const QString& name);
    /// These three are for inputs.
    void setName(const QString& name);
    void setInput(const Operation& input);
    [[nodiscard]] Operation input() const;

    [[nodiscard]] bool isTimed() const { return !joined(Part::Time).isEmpty(); }
    void setTime(Millis time);
    [[nodiscard]] Text label() const;
    void setLabel(const Text& label);
    [[nodiscard]] PendingLook look() const;
    void setLook(const QStringList& clauses) { set(Part::Look, clauses); }

private:
    /// In the order in which new ones are put.
    enum class Part : std::uint8_t { Name, Label, Input, Time, Look };
    struct Clause {
        Part part = Part::Name;
        QString typed;
    };

    static Part skipClause(Scanner& scanner);
    [[nodiscard]] QString joined(Part part) const;
    void set(Part part, const QStringList& typed);

    bool isInput_ = false;
    QString subject_;
    QString head_;
    std::vector<Clause> clauses_;
};

} // namespace lightcone
