#pragma once

#include <lightcone/trace/units.h>

#include <QtGlobal>

#include <optional>
#include <vector>

namespace lightcone {

/// Follows the counters in one file, to see whether it holds several runs end to end.
class RestartWatch {
public:
    /// Returns whether the host is back at its first counter, 0 or 1, after having moved on. Hosts are numbered from 0.
    /// Hearing a record twice changes nothing.
    bool hear(std::size_t host, Count counter, qsizetype line);

    [[nodiscard]] bool isEmpty() const { return firstLine_ == 0; }
    /// The line where the second run begins. Nothing if some host carried on instead, as when another crashes, or if
    /// only a few lines were printed again.
    [[nodiscard]] std::optional<qsizetype> restart() const;

private:
    struct Counters {
        bool isHeard = false;
        Count first = 0;
        Count last = 0;
        std::optional<Count> before; ///< Its last in the run before.
    };

    std::vector<Counters> hosts_;
    qsizetype firstLine_ = 0;
    qsizetype restartLine_ = 0;
    qsizetype lastLine_ = 0;
    bool carriesOn_ = false;
};

} // namespace lightcone
