#include "base/strings.h"
#include "script/effects.h"
#include "script/library/library.h"
#include "script/sandbox/atoms.h"
#include "script/sandbox/inventory.h"
#include "script/sandbox/sandbox.h"
#include "script/script_faults.h"
#include "script/scripts.h"

#include <QRegularExpression>

#include <algorithm>

namespace lightcone {
namespace script {
namespace {

using protocol::Stimulus;

/// Where a fault belongs that is about no line, such as a missing handler.
qsizetype lineOfProblem(const std::string& source) {
    static const QRegularExpression setting(R"(^[ \t]*problem\s*=)", QRegularExpression::MultilineOption);
    const QString text = fromUtf8(source);
    return 1 + text.first(std::max<qsizetype>(text.indexOf(setting), 0)).count('\n');
}

/// The script's top level runs once for each process. Each call then starts from an image of the heap as that left it.
class LuaProtocol final : public protocol::Protocol {
public:
    LuaProtocol(protocol::Script script, const protocol::Scenario& scenario)
        : script_(std::move(script)),
          scenario_{.processes = scenario.processes, .links = scenario.links, .flaws = scenario.flaws} {
        perform({.run = [this] { compile(); }});
        const Heap::Image compiled = sandbox_.heap().save();
        for (std::size_t process = 0; process < std::max<std::size_t>(scenario_.processes.size(), 1); ++process) {
            addProcess(process, compiled);
        }
    }

    [[nodiscard]] const protocol::Claims& claims() const override { return declarations_.claims; }

    protocol::Reaction react(std::size_t process, const protocol::Memory& memory, const Stimulus& stimulus) override {
        const Request request{.process = process, .memory = &memory, .stimulus = &stimulus};
        perform(taskFor(request));
        return {.memory = std::move(remembered_), .effects = effects_.take(), .work = sandbox_.meter().work()};
    }

    std::set<int> linesRun(std::size_t process, const protocol::Memory& memory, const Stimulus& stimulus) {
        const Request request{.process = process, .memory = &memory, .stimulus = &stimulus};
        return sandbox_.linesRunBy(taskFor(request));
    }

private:
    struct Process {
        Heap::Image image;
        Inventory inventory;
    };

    struct Request {
        std::size_t process = 0;
        const protocol::Memory* memory = nullptr;
        const Stimulus* stimulus = nullptr;
    };

    void perform(const Task& task) {
        try {
            sandbox_.perform(task);
        } catch (FaultError& error) {
            Fault& fault = error.fault;
            fault.file =
                fromUtf8(script_.path.empty() ? script_.name + (script_.isBuiltIn ? ".lua" : "") : script_.path);
            fault.place.line = fault.place.line > 0 ? fault.place.line : lineOfProblem(script_.text);
            throw;
        }
    }

    void compile() {
        openLibrary(lua_);
        effects_.install();
        for (const char* name : {"input", "receive", "timer", "state", "disk"}) {
            lua_newtable(lua_);
            setGlobal(lua_, name);
        }
        lua_newtable(lua_);
        for (const std::string& flaw : scenario_.flaws) {
            pushText(lua_, flaw);
            lua_pushboolean(lua_, 1);
            lua_rawset(lua_, -3);
        }
        setGlobal(lua_, "flaw");
        const Fallible<void> compiled = attempt([&] { sandbox_.compile(withLengthsAsPowers(script_.text)); });
        if (!compiled) {
            sandbox_.compile(script_.text); // Its message quotes what the author wrote.
            orThrow(compiled);
        }
        lua_setfield(lua_, LUA_REGISTRYINDEX, "script");
    }

    /// All the processes' top levels share the limit of one call.
    void addProcess(std::size_t process, const Heap::Image& compiled) {
        Declarations own;
        perform({.image = &compiled,
                 .blocks = Heap::Blocks::Listed,
                 .workDone = sandbox_.meter().work(),
                 .run = [&] { runTopLevel(process); },
                 .check = [&] { own = readDeclarations(lua_); }});
        perform({.workDone = sandbox_.meter().work(), .run = [this] {
                     spend(lua_, sandbox_.heap().used() / Meter::bytesAUnit);
                     blankMemory();
                 }});
        Process& added = processes_.emplace_back(Process{.image = sandbox_.heap().save()});
        perform({.workDone = sandbox_.meter().work(), .run = [&] { added.inventory = Inventory(lua_); }});
        if (process == 0) {
            declarations_.claims = own.claims;
        }
        // A script may give a handler to only some processes.
        std::vector<std::string> kinds;
        std::ranges::set_union(declarations_.claims.kinds, own.claims.kinds, std::back_inserter(kinds));
        declarations_.claims.kinds = std::move(kinds);
        declarations_.timers.merge(own.timers);
    }

    void runTopLevel(std::size_t process) {
        const std::size_t count = scenario_.processes.size();
        const auto setNumber = [&](const char* name, auto number) {
            lua_pushinteger(lua_, static_cast<lua_Integer>(number));
            setGlobal(lua_, name);
        };
        const auto setOthers = [&](const char* name, auto channelWith) {
            lua_createtable(lua_, static_cast<int>(count), 0);
            lua_Integer found = 0;
            for (std::size_t other = 0; other < count; ++other) {
                if (other != process && scenario_.connects(channelWith(other))) {
                    ++found;
                    lua_pushinteger(lua_, static_cast<lua_Integer>(other) + 1);
                    lua_rawseti(lua_, -2, found);
                }
            }
            setGlobal(lua_, name);
        };
        setNumber("me", process + 1);
        setNumber("n", count);
        setNumber("tokens", process < count ? scenario_.processes[process].tokens : 0);
        setOthers("peers", [&](std::size_t other) { return protocol::Channel{.from = process, .to = other}; });
        setOthers("sources", [&](std::size_t other) { return protocol::Channel{.from = other, .to = process}; });
        lua_getfield(lua_, LUA_REGISTRYINDEX, "script");
        lua_call(lua_, 0, 0);
    }

    /// As `state` and `disk` are in every image. A number, because nil or a boolean leaves some of its bytes unset.
    void blankMemory() {
        for (const std::string_view name : {"state", "disk"}) {
            lua_pushinteger(lua_, 0);
            setGlobal(lua_, name);
        }
    }

    Task taskFor(const Request& request) {
        constexpr std::size_t bytesRestoredAUnit = 256;
        const Process& process = processes_[request.process];
        return {.image = &process.image,
                .workDone = process.image.liveSize / bytesRestoredAUnit,
                .run = [this, &request] { handle(request); },
                .check = [this, &process] { remember(process); }};
    }

    void handle(const Request& request) {
        const Stimulus& stimulus = *request.stimulus;
        effects_.start(request.process);
        packer_.unpack(request.memory->state);
        setGlobal(lua_, "state");
        packer_.unpack(request.memory->disk);
        setGlobal(lua_, "disk");
        switch (stimulus.kind) {
        case Stimulus::Kind::Start:
            if (pushGlobal(lua_, "start") != LUA_TNIL) {
                lua_call(lua_, 0, 0);
            }
            break;
        case Stimulus::Kind::Input:
            pushHandler("input", stimulus.name);
            std::ranges::for_each(stimulus.arguments, [&](const protocol::Argument& given) { pushArgument(given); });
            lua_call(lua_, static_cast<int>(stimulus.arguments.size()), 0);
            break;
        case Stimulus::Kind::Message:
            pushHandler("receive", stimulus.name);
            lua_pushinteger(lua_, static_cast<lua_Integer>(stimulus.from) + 1);
            packer_.unpack(stimulus.body);
            lua_call(lua_, 2, 0);
            break;
        case Stimulus::Kind::Timer:
            pushHandler("timer", stimulus.name);
            lua_call(lua_, 0, 0);
            break;
        }
    }

    void pushHandler(std::string_view table, const std::string& name) {
        pushGlobal(lua_, table);
        if (pushField(lua_, -1, name) != LUA_TFUNCTION) {
            refuse(faults::NoHandler{.name = fromUtf8(table) + '.' + fromUtf8(name)});
        }
    }

    void pushArgument(const protocol::Argument& argument) {
        if (const auto* word = std::get_if<std::string>(&argument)) {
            pushText(lua_, *word);
        } else {
            lua_pushinteger(lua_, std::get<std::int64_t>(argument));
        }
    }

    void remember(const Process& process) {
        pushGlobal(lua_, "state");
        pushGlobal(lua_, "disk");
        remembered_ = {.state = packer_.pack(-2, "state"), .disk = packer_.pack(-1, "disk")};
        blankMemory();
        const bool isUntouched = sandbox_.heap().hasVariablesOf(process.image);
        setGlobal(lua_, "disk");
        setGlobal(lua_, "state");
        if (const std::optional<QString> name =
                isUntouched ? std::nullopt : process.inventory.changeIn(Inventory(lua_))) {
            refuse(faults::RememberedOutside{.name = *name});
        }
    }

    protocol::Script script_;
    protocol::Scenario scenario_;
    Sandbox sandbox_;
    lua_State* lua_ = sandbox_.lua();
    Packer packer_{lua_};
    Declarations declarations_;
    Effects effects_{lua_, scenario_, declarations_, packer_};
    std::vector<Process> processes_;
    protocol::Memory remembered_;
};

} // namespace
} // namespace script

std::unique_ptr<protocol::Protocol> loadProtocol(const protocol::Script& script, const protocol::Scenario& scenario) {
    return std::make_unique<script::LuaProtocol>(script, scenario);
}

std::vector<int> linesRun(const protocol::Script& script, const protocol::Scenario& scenario, std::size_t process,
                          const protocol::Memory& memory, const protocol::Stimulus& stimulus) {
    const std::set<int> lines = attempt([&] {
                                    return script::LuaProtocol(script, scenario).linesRun(process, memory, stimulus);
                                }).value_or(std::set<int>());
    return {lines.begin(), lines.end()};
}

} // namespace lightcone
