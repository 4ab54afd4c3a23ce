#pragma once

#include "base/tr.h"

#include <expected>
#include <memory>
#include <typeindex>

namespace lightcone {

/// A whole number of any type, as a detail of a fault.
struct Number {
    Number() = default;
    Number(std::integral auto number) : value(static_cast<qint64>(number)) {}

    qint64 value = 0;
};

inline QString asText(Number number) {
    return QString::number(number.value);
}

/// A struct of `faults`: named details, and the sentence that they make.
template <class Facts>
concept Sayable = requires(const Facts& facts) {
    { facts.words() } -> std::same_as<QString>;
};

/// What went wrong, kept as facts so that it is worded in whatever language is current when it is shown.
/// Each reader and writer declares its own kinds, in the namespace `faults`.
class Cause {
public:
    Cause() = default;
    template <Sayable Facts>
    Cause(Facts facts)
        : facts_(std::make_shared<const Facts>(std::move(facts))), kind_(typeid(Facts)),
          say_([](const void* kept) { return static_cast<const Facts*>(kept)->words(); }) {}

    [[nodiscard]] std::type_index kind() const { return kind_; }
    /// It is of one of those kinds.
    template <Sayable... Facts>
    [[nodiscard]] bool is() const {
        return ((kind_ == typeid(Facts)) || ...);
    }
    /// Null if it is of another kind.
    template <Sayable Facts>
    [[nodiscard]] const Facts* as() const {
        return is<Facts>() ? static_cast<const Facts*>(facts_.get()) : nullptr;
    }
    /// On one line, whatever users' words it quotes.
    [[nodiscard]] QString sentence() const;

private:
    std::shared_ptr<const void> facts_;
    std::type_index kind_ = typeid(void);
    QString (*say_)(const void* facts) = nullptr;
};

/// A line and a column in characters, from 1. Zeros mean the whole file.
struct Place {
    qsizetype line = 0;
    qsizetype column = 0;
};

/// A cause with its place: an error, or a warning about something that was done all the same.
struct Fault {
    Cause cause;
    Place place;
    QString file;
};

template <class Value>
using Fallible = std::expected<Value, Fault>;

/// Carries a fault out of the depths of a reader or a writer, as far as `attempt`.
struct FaultError : std::exception {
    explicit FaultError(Fault why) : fault(std::move(why)) {}

    Fault fault;
};

namespace faults {

struct OutOfMemory {
    static QString words() { return Tr::tr("There is not enough memory for this. Nothing was changed."); }
};

} // namespace faults

/// The value, or else throws its fault.
template <class Value>
Value orThrow(Fallible<Value> outcome) {
    if (!outcome) {
        throw FaultError(std::move(outcome.error()));
    }
    if constexpr (!std::is_void_v<Value>) {
        return std::move(*outcome);
    }
}

/// What `work()` returns, or the fault that it throws. Running out of memory is one too.
/// A fault that names no file is given `file`.
template <class Work>
auto attempt(Work work, const QString& file = {}) -> Fallible<decltype(work())> {
    try {
        if constexpr (std::is_void_v<decltype(work())>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (FaultError& error) {
        error.fault.file = error.fault.file.isEmpty() ? file : error.fault.file;
        return std::unexpected(error.fault);
    } catch (const std::bad_alloc&) {
        return std::unexpected(Fault{.cause = faults::OutOfMemory{}, .file = file});
    }
}

inline std::unexpected<Fault> failure(Cause cause, QString file = {}) {
    return std::unexpected(Fault{.cause = std::move(cause), .file = std::move(file)});
}

} // namespace lightcone
