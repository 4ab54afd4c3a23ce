#pragma once

#include "cli/command.h"

namespace lightcone {

/// `--clocks` and `--format`.
void declareEventList(QCommandLineParser& parser);

/// Prints events with their stamps, as those options ask.
class EventList {
public:
    explicit EventList(const QCommandLineParser& parser);

    /// `file` is named if a clock does not suit the trace.
    void print(const Analysis& analysis, std::span<const EventId> events, const QString& file) const;

private:
    QString format_;
    Clocks clocks_;
};

} // namespace lightcone
