#pragma once

#include <lightcone/trace/records.h>

#include <array>
#include <chrono>
#include <deque>
#include <optional>
#include <string>
#include <vector>

/// OpenTelemetry's, Jaeger's and Zipkin's traces.
namespace lightcone::spans {

using Nanos = std::chrono::nanoseconds;
using Attribute = Records::Field;

enum class Kind : std::uint8_t { Internal, Server, Client, Producer, Consumer };
inline constexpr std::array kindNames{"internal", "server", "client", "producer", "consumer"};

/// What reported some spans.
struct Resource {
    std::string_view service;
    std::string_view instance; ///< Tells a service's instances apart; empty if nothing does.
    std::vector<Attribute> attributes;
};

struct Link {
    std::string_view trace; ///< Empty for the span's own.
    std::string_view span;
};

/// A span in any of the formats. Its words lie in the files' texts or in its `SpanSet`.
struct Span {
    std::string_view trace;
    std::string_view id;
    std::string_view parent;
    std::string_view name;
    std::optional<Nanos> start; ///< From 1970, by its own instance's clock.
    std::optional<Nanos> duration;
    Kind kind = Kind::Internal;
    bool isError = false;
    bool isShared = false; ///< A server that has its client's id.
    std::size_t resource = 0;
    std::vector<Link> links;
    std::vector<Attribute> attributes;
    const char* source = nullptr; ///< Where it stands in its file's text.
};

/// All that some files hold.
struct SpanSet {
    std::deque<Span> spans;
    std::deque<Resource> resources;
    std::deque<std::string> words; ///< Those that are not spelled in a file as they read.

    std::string_view keep(std::string text) { return words.emplace_back(std::move(text)); }
};

/// Ids are compared without their leading zeros, which Jaeger drops. An id of zeros alone names nothing.
constexpr std::string_view keyOf(std::string_view id) {
    return id.substr(std::min(id.size(), id.find_first_not_of('0')));
}

} // namespace lightcone::spans
