#include "script/sandbox/sandbox.h"

#include "base/strings.h"
#include "script/sandbox/atoms.h"
#include "script/script_faults.h"
#include "system/threads.h"

#include <QRegularExpression>

namespace lightcone::script {
namespace {

struct LuaMessage {
    int line = 0;
    QString words;
};

/// Of the error on top of the stack.
LuaMessage luaMessage(lua_State* lua) {
    constexpr std::size_t longest = 300;
    static const QRegularExpression place("^script:([0-9]{1,6}): ");
    const QString text = lua_isstring(lua, -1) != 0 ? fromUtf8(textAt(lua, -1).substr(0, longest))
                                                    : QString("error(%1)").arg(luaL_typename(lua, -1));
    const QRegularExpressionMatch match = place.match(text);
    return {.line = match.captured(1).toInt(), .words = text.mid(match.capturedLength())};
}

} // namespace

Sandbox::Sandbox() : lua_(lua_newstate(Heap::allocate, &heap_)) {
    *static_cast<Sandbox**>(lua_getextraspace(lua_)) = this;
    lua_gc(lua_, LUA_GCSTOP);
}

void Sandbox::perform(const Task& task) {
    std::optional<Fault> fault = attempt(task);
    if (!fault) {
        return;
    }
    if (fault->place.line == 0 && task.image != nullptr) {
        fault->place.line = heap_.isExhausted() ? lineOfExhaustion(task) : lineThatCauses(task, fault->cause);
    }
    throw FaultError(*fault);
}

std::set<int> Sandbox::linesRunBy(const Task& task) {
    std::set<int> lines;
    const Tracer note = [&](std::uint64_t /*done*/, lua_Debug& activation) {
        lua_getinfo(lua_, "l", &activation);
        lines.insert(activation.currentline);
    };
    attempt(task, &note);
    return lines;
}

void Sandbox::compile(std::string_view source) {
    const int status = luaL_loadbufferx(lua_, source.data(), source.size(), "=script", "t");
    if (status != LUA_OK) {
        const auto [line, words] = luaMessage(lua_);
        throw FaultError({.cause = faults::LuaSyntax{.message = words}, .place = {.line = std::max(line, 1)}});
    }
}

void Sandbox::doom(Fault fault) {
    if (!isDoomed()) {
        fault.place.line = fault.place.line > 0 ? fault.place.line : runningLine();
        fault_ = std::move(fault);
    }
}

std::optional<Fault> Sandbox::attempt(const Task& task, const Tracer* tracer) {
    const os::PlainLocale locale = os::usePlainLocale();
    if (task.image != nullptr) {
        heap_.restore(*task.image, task.blocks);
    }
    meter_.start(task.workDone);
    if (tracer != nullptr) {
        meter_.ignoreTime();
    }
    task_ = &task;
    tracer_ = tracer;
    instructions_ = 0;
    fault_.reset();
    lua_sethook(lua_, onInstructions, LUA_MASKCOUNT, tracer != nullptr ? 1 : instructionsATick);
    lua_pushcfunction(lua_, noteError);
    lua_pushcfunction(lua_, guarded<enter>);
    const int status = lua_pcall(lua_, 0, 0, 1);
    lua_settop(lua_, 0);
    if (!fault_ && (status != LUA_OK || heap_.isExhausted())) {
        return Fault{.cause =
                         faults::ScriptTooHungry{.total = Heap::capacity >> 20, .string = Heap::longestString >> 20}};
    }
    return fault_;
}

void Sandbox::tick() {
    constexpr int deepestCall = 10'000;
    // Looking takes as many steps as calls are deep, so it is done only once in as many instructions.
    if (lua_Debug call{}; instructions_ % deepestCall == 0 && lua_getstack(lua_, deepestCall, &call) != 0) {
        refuse(faults::ScriptTooDeep{});
    }
    meter_.spendInstructions(instructionsATick);
}

int Sandbox::runningLine() const {
    lua_Debug activation{};
    for (int level = 0; lua_getstack(lua_, level, &activation) != 0; ++level) {
        lua_getinfo(lua_, "l", &activation);
        if (activation.currentline > 0) {
            return activation.currentline;
        }
    }
    return 0;
}

/// Lua has unwound its stack by the time that it says it has no memory.
int Sandbox::lineOfExhaustion(const Task& task) {
    int line = 0;
    const std::uint64_t from = instructions_ - std::min<std::uint64_t>(instructions_, 1);
    const Tracer note = [&](std::uint64_t done, lua_Debug& activation) {
        if (done >= from && !heap_.isExhausted()) {
            lua_getinfo(lua_, "l", &activation);
            line = activation.currentline;
        }
    };
    attempt(task, &note);
    return line;
}

/// Runs the task several times, closing in on the instruction after which its check fails.
int Sandbox::lineThatCauses(const Task& task, const Cause& cause) {
    constexpr std::uint64_t checksARun = 16;
    const auto deadline = os::threadTime() + std::chrono::seconds(2);
    std::uint64_t sound = 0;
    std::uint64_t amiss = instructions_ + instructionsATick;
    std::uint64_t stride = 0;
    int line = 0;
    const Tracer narrow = [&](std::uint64_t done, lua_Debug& activation) {
        if (done < sound || isDoomed()) {
            return;
        }
        if (done == std::min(sound + stride, amiss)) {
            if (checkFinds(task, cause)) {
                refuse(cause);
            }
            sound = done;
        }
        lua_getinfo(lua_, "l", &activation);
        line = activation.currentline;
    };
    while (stride != 1 && sound < amiss && os::threadTime() < deadline) {
        stride = (amiss - sound + checksARun - 1) / checksARun;
        attempt(task, &narrow);
        amiss = std::min(amiss, instructions_);
    }
    return line;
}

bool Sandbox::checkFinds(const Task& task, const Cause& cause) {
    const Meter before = meter_;
    const int top = lua_gettop(lua_);
    const Fallible<void> outcome = task.check ? lightcone::attempt(std::cref(task.check)) : Fallible<void>();
    lua_settop(lua_, top);
    meter_ = before;
    return !outcome && outcome.error().cause.sentence() == cause.sentence();
}

int Sandbox::enter(lua_State* lua) {
    Sandbox& self = of(lua);
    self.task_->run();
    if (self.task_->check) {
        self.task_->check();
    }
    self.meter_.spendInstructions(instructionsATick / 2); // For those since the last tick.
    return 0;
}

int Sandbox::noteError(lua_State* lua) {
    if (Sandbox& self = of(lua); !self.isDoomed()) {
        // The line is the one that runs, whatever the script's own message says.
        const QString words = luaMessage(lua).words;
        const bool isTooDeep = words.startsWith("stack overflow") || words.startsWith("C stack overflow");
        self.doom({.cause = isTooDeep ? Cause(faults::ScriptTooDeep{}) : Cause(faults::LuaError{.message = words})});
    }
    return 1;
}

void Sandbox::onInstructions(lua_State* lua, lua_Debug* activation) {
    Sandbox& self = of(lua);
    try {
        if (self.tracer_ != nullptr) {
            (*self.tracer_)(self.instructions_, *activation);
        }
        self.instructions_ += self.tracer_ != nullptr ? 1 : instructionsATick;
        if (self.instructions_ % instructionsATick == 0) {
            self.tick();
        }
    } catch (const FaultError& error) {
        self.doom(error.fault);
    }
    if (self.isDoomed()) {
        lua_pushnil(lua);
        lua_error(lua);
    }
}

} // namespace lightcone::script
