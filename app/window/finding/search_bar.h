#pragma once

#include "analysis/query/match_memory.h"

#include <QFutureWatcher>
#include <QTimer>
#include <QWidget>

#include <stop_token>

class QCheckBox;

namespace lightcone {

class DiagramView;
class QueryField;
class TextLabel;

/// Matches a query as the user types, marks the matches or shows only them, and steps through them.
/// A long run is matched on a worker.
class SearchBar : public QWidget {
    Q_OBJECT
public:
    explicit SearchBar(DiagramView& view);
    Q_DISABLE_COPY_MOVE(SearchBar)
    ~SearchBar() override;

    void begin();
    void step(bool backwards);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void end();
    /// Empty while the bar is closed.
    [[nodiscard]] QString query() const;
    /// Null until the query has been matched in the trace as it now is.
    [[nodiscard]] MatchMemory::Outcome outcome() const;
    void restart();
    void search();
    void showMatches();
    void goToMatch(const EventSet& matches, bool backwards);
    /// For when something else has lifted it.
    void followFilter();
    void showCount();

    DiagramView* view_;
    QueryField* field_;
    QCheckBox* filters_;
    TextLabel* count_;
    QFutureWatcher<void> worker_;
    std::stop_source stop_;
    QTimer patience_;
    QString filtering_;                ///< The query that this bar last put in the filter.
    std::optional<bool> dueBackwards_; ///< A step that waits for the worker.
};

} // namespace lightcone
