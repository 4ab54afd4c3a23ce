#include <lightcone/logging/logger.h>

#include <algorithm>
#include <ostream>

namespace lightcone {

LogStream::LogStream(std::ostream& out) : out_(&out) {
    write(logging::header);
}

/// Flushed, since the last records before a crash matter most.
void LogStream::write(std::string_view record) {
    const std::scoped_lock lock(mutex_);
    out_->write(record.data(), static_cast<std::streamsize>(record.size())).flush();
}

void Logger::tick(std::string_view label) {
    const std::scoped_lock lock(mutex_);
    record(label);
}

std::string Logger::send(std::string_view label) {
    const std::scoped_lock lock(mutex_);
    return record(label);
}

bool Logger::receive(std::string_view label, std::string_view stamp) {
    const std::optional<logging::NamedClock> carried = logging::clockIn(stamp);
    if (!carried) {
        return false;
    }
    const std::scoped_lock lock(mutex_);
    if (carried->contains(host_) && carried->at(host_) > clock_[host_]) {
        return false;
    }
    for (const auto& [host, count] : *carried) {
        clock_[host] = std::max(clock_[host], count);
    }
    record(label);
    return true;
}

std::string Logger::record(std::string_view label) {
    ++clock_[host_];
    std::string stamp = logging::stampOf(clock_);
    stream_->write(host_ + ' ' + stamp + '\n' + logging::labelLine(label) + '\n');
    return stamp;
}

} // namespace lightcone
