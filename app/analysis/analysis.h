#pragma once

#include "base/strings.h"
#include "language/own_words.h"
#include "notation/names.h"

#include <lightcone/causality/execution.h>

#include <QStringList>

#include <mutex>
#include <typeindex>

namespace lightcone {

/// An execution and whatever has been worked out from it. Nothing is computed until it is asked for.
class Analysis {
public:
    explicit Analysis(Execution execution) : execution_(std::move(execution)), names_(execution_.trace()) {}
    Q_DISABLE_COPY_MOVE(Analysis)
    ~Analysis() = default;

    [[nodiscard]] const Execution& execution() const { return execution_; }
    [[nodiscard]] const Trace& trace() const { return execution_.trace(); }
    [[nodiscard]] const CausalOrder& order() const { return execution_.order(); }
    [[nodiscard]] const Timeline& timeline() const { return execution_.timeline(); }
    [[nodiscard]] const Names& names() const { return names_; }

    /// The name as it is shown to people.
    template <class Key>
    [[nodiscard]] QString nameOf(Key id) const {
        return printable(names_.of(id));
    }
    [[nodiscard]] QString nameOf(ProcessId id) const { return printable(fromUtf8(shownName(trace(), id))); }
    template <class Keys>
    [[nodiscard]] QStringList namesOf(const Keys& ids) const {
        QStringList names;
        for (const auto id : ids) {
            names << nameOf(id);
        }
        return names;
    }
    [[nodiscard]] QString laneName(std::size_t lane) const { return nameOf(trace().processes()[lane]); }

    /// `Derived(*this)`, made once, whichever threads ask. Making one does not hold up those who ask for another.
    template <class Derived>
    [[nodiscard]] const Derived& get() const {
        const Make make = [](const Analysis& analysis) -> std::shared_ptr<const void> {
            return std::make_shared<const Derived>(analysis);
        };
        return *static_cast<const Derived*>(derive(typeid(Derived), make));
    }
    /// Makes now, on this thread, whatever the window's thread has asked of the other and so will ask of this one.
    void prepareLike(const Analysis& other) const;

private:
    using Make = std::shared_ptr<const void> (*)(const Analysis&);

    struct Slot {
        std::mutex mutex;
        std::shared_ptr<const void> value;
        Make askedByWindow = nullptr;
    };

    const void* derive(std::type_index type, Make make) const;

    Execution execution_;
    Names names_;
    mutable std::mutex mutex_;
    mutable std::map<std::type_index, Slot> derived_;
};

using AnalysisPtr = std::shared_ptr<const Analysis>;

inline AnalysisPtr analyse(Execution execution) {
    return std::make_shared<const Analysis>(std::move(execution));
}

} // namespace lightcone
