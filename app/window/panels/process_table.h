#pragma once

#include "document/editor.h"

#include <QTableWidget>

namespace lightcone {

/// A row for each process, and a column for each of some of its clocks' settings, edited in place.
class ProcessTable : public QTableWidget {
    Q_OBJECT
public:
    struct Column {
        Phrase title;
        QString (*show)(const Trace& trace, const ClockSettings& clocks);
        Fallible<void> (*read)(const QString& typed, const Analysis& analysis, ClockSettings& clocks);
        int width = 56;
    };

    ProcessTable(Editor& editor, std::vector<Column> columns);

    void refresh();

signals:
    /// Where the typed value is and why it was not taken; empty once one is.
    void complained(const QString& words);

private:
    void take(int row, int column);

    Editor* editor_;
    std::vector<Column> columns_;
};

} // namespace lightcone
