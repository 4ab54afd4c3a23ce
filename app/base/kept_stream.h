#pragma once

#include <QString>

#include <chrono>
#include <memory>
#include <span>

namespace lightcone {

/// All that has come through a pipe so far, kept in a temporary file so that it can be read again and again.
/// A thread of its own drains the pipe, so the writer never waits. Any thread may use it.
class KeptStream {
public:
    /// Standard input, as "-", or a named pipe.
    static bool suits(const QString& path);

    explicit KeptStream(const QString& path);

    [[nodiscard]] qint64 size() const;
    /// The writer has closed the pipe, and the size is final.
    [[nodiscard]] bool hasEnded() const;
    void awaitEnd(std::chrono::milliseconds patience) const;
    /// It ended early, as the pipe could not be read or the disk is full.
    [[nodiscard]] bool hasFailed() const;
    /// Returns how many bytes it got, or -1.
    [[nodiscard]] qint64 fetch(qint64 from, std::span<char> bytes) const;

private:
    struct Store;
    std::shared_ptr<Store> store_;
};

} // namespace lightcone
