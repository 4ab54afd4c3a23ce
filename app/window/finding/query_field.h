#pragma once

#include "analysis/query/matches.h"

#include <QLineEdit>
#include <QTimer>

class QCompleter;
class QStringListModel;

namespace lightcone {

class TextLabel;
class ViewState;

/// A line for a query. It completes the open document's fields and values, and underlines what is wrong.
/// It matches nothing itself.
class QueryField : public QLineEdit {
    Q_OBJECT
public:
    /// `name` is the object name, and its note's is that with `Note` after it.
    QueryField(const ViewState& state, const char* name);

    /// What was typed when the typing last paused; empty if that cannot be read.
    [[nodiscard]] const QString& query() const { return query_; }
    /// As if it was typed and entered.
    void setQuery(const QString& query);
    /// Reads what is typed now, without waiting for a pause. Enter does so too.
    void settle();

    /// Says what is underlined, and hides while nothing is. The owner puts it in a layout.
    [[nodiscard]] TextLabel* note() const { return note_; }
    /// What matching `query()` found amiss: its error, or else its warnings. It is shown until the text changes.
    void showOutcome(const std::expected<Matches, QueryFault>& outcome);

signals:
    /// `query()` has changed.
    void queryChanged(const QString& query);
    /// The text has become blank, though `query()` was empty already.
    void cleared();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showFaults(std::vector<QueryFault> faults);
    void offerCompletions(bool isAskedFor);
    void complete(const QString& choice);
    [[nodiscard]] bool isOffering() const;

    const ViewState* state_;
    TextLabel* note_;
    QStringListModel* choices_;
    QCompleter* completer_;
    qsizetype completedFrom_ = 0;
    QTimer typing_;
    QString query_;
    std::vector<QueryFault> faults_;
    std::vector<QueryFault> outcomeFaults_; ///< Of `query_`.
};

} // namespace lightcone
