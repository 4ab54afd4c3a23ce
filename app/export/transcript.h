#pragma once

#include "base/fault.h"

#include <QIODevice>

namespace lightcone {

/// Takes a text as it is made, so that memory never holds all of it, and what could not be said in its format.
class Transcript {
public:
    explicit Transcript(QIODevice& device) : device_(&device) {}

    /// Throws `FaultError`.
    Transcript& operator<<(QByteArrayView bytes);
    void warn(Cause cause) { warnings_.push_back({.cause = std::move(cause)}); }
    /// Writes what is still held back, and returns the warnings. Throws `FaultError`.
    std::vector<Fault> finish() &&;

private:
    QIODevice* device_;
    QByteArray pending_;
    std::vector<Fault> warnings_;
};

} // namespace lightcone
