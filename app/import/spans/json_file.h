#pragma once

#include "base/fault.h"

#include <QIODevice>

#include <string>
#include <vector>

namespace lightcone::spans {

/// A whole file as UTF-8, with the room after it that simdjson needs.
class JsonFile {
public:
    /// Throws `FaultError`.
    JsonFile(QString name, QIODevice& device);

    [[nodiscard]] std::string_view text() const { return text_; }
    [[nodiscard]] bool holds(const char* at) const;
    /// `at` points into the text, or at its end.
    [[nodiscard]] Fault faultAt(const char* at, Cause cause);

private:
    [[nodiscard]] Place advanced(Place place, std::size_t from, std::size_t to) const;

    QString name_;
    QByteArray bytes_;
    std::string_view text_;
    std::vector<Place> milestones_{{.line = 1, .column = 1}}; ///< At even steps, so that no place is counted from afar.
};

} // namespace lightcone::spans
