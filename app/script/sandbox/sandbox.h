#pragma once

#include "base/fault.h"
#include "script/sandbox/meter.h"

#include <functional>
#include <lua.hpp>
#include <set>

namespace lightcone::script {

/// Something to do in a sandbox. It starts from an image, so it can be done again to see where it goes wrong.
struct Task {
    const Heap::Image* image = nullptr; ///< With none, it starts from an empty Lua state.
    Heap::Blocks blocks = Heap::Blocks::Unlisted;
    std::uint64_t workDone = 0;
    std::function<void()> run;
    /// Refuses what `run` has left, if that is amiss. It changes nothing in Lua, as it may be called at any moment.
    std::function<void()> check;
};

/// A Lua state with limits, whose every failure is a fault at a line.
class Sandbox {
public:
    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox() = default;

    static Sandbox& of(lua_State* lua) { return **static_cast<Sandbox**>(lua_getextraspace(lua)); }

    [[nodiscard]] lua_State* lua() const { return lua_; }
    [[nodiscard]] const Heap& heap() const { return heap_; }
    Meter& meter() { return meter_; }

    /// Throws `FaultError`, whose line is 0 only if no line of the script has run.
    void perform(const Task& task);
    /// Up to its fault, if it has one.
    std::set<int> linesRunBy(const Task& task);

    /// Pushes the source as a function, from within a task.
    void compile(std::string_view source);

    /// The task has failed in a way that the script may not catch.
    [[nodiscard]] bool isDoomed() const { return fault_ || heap_.isExhausted(); }
    /// Fails the task, at the line that is running unless the fault has one.
    void doom(Fault fault);

private:
    /// Called before each instruction, with how many have run.
    using Tracer = std::function<void(std::uint64_t, lua_Debug&)>;

    static constexpr int instructionsATick = 100;

    std::optional<Fault> attempt(const Task& task, const Tracer* tracer = nullptr);
    void tick();
    [[nodiscard]] int runningLine() const;
    int lineOfExhaustion(const Task& task);
    int lineThatCauses(const Task& task, const Cause& cause);
    bool checkFinds(const Task& task, const Cause& cause);

    static int enter(lua_State* lua);
    static int noteError(lua_State* lua);
    static void onInstructions(lua_State* lua, lua_Debug* activation);

    Heap heap_;
    Meter meter_{heap_};
    lua_State* lua_;
    const Task* task_ = nullptr;
    const Tracer* tracer_ = nullptr;
    std::uint64_t instructions_ = 0;
    std::optional<Fault> fault_;
};

inline void spend(lua_State* lua, std::uint64_t units) {
    Sandbox::of(lua).meter().spend(units);
}

/// A function for scripts to call, which may `refuse`.
template <lua_CFunction function>
int guarded(lua_State* lua) {
    try {
        return function(lua);
    } catch (const FaultError& error) {
        Sandbox::of(lua).doom(error.fault);
    }
    lua_pushnil(lua);
    return lua_error(lua);
}

} // namespace lightcone::script
