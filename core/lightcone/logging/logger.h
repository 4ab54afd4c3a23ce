#pragma once

#include <lightcone/logging/log_text.h>

#include <iosfwd>
#include <mutex>

namespace lightcone {

/// A stream of records that Lightcone and ShiViz open. Any number of loggers and threads may share it.
class LogStream {
public:
    /// Writes the header that ShiViz needs. `out` must outlive it, and its state tells of a failed write.
    explicit LogStream(std::ostream& out);

private:
    friend class Logger;
    void write(std::string_view record);

    std::mutex mutex_;
    std::ostream* out_;
};

/// One host's vector clock, which writes a record at each event. Many threads may use it at once.
class Logger {
public:
    /// The stream must outlive it. Each host of a run needs a name of its own.
    Logger(LogStream& stream, std::string_view host) : stream_(&stream), host_(logging::hostName(host)) {}

    /// A local event.
    void tick(std::string_view label);
    /// Returns the stamp to put into the message: one line of JSON.
    [[nodiscard]] std::string send(std::string_view label);
    /// Merges a message's stamp. Returns false, and neither logs nor changes anything, if that is no stamp or counts
    /// more of this host's events than there have been.
    [[nodiscard]] bool receive(std::string_view label, std::string_view stamp);

private:
    /// The caller holds the lock, so that records are written in the order of their counters.
    std::string record(std::string_view label);

    LogStream* stream_;
    std::string host_;
    std::mutex mutex_;
    logging::NamedClock clock_;
};

} // namespace lightcone
