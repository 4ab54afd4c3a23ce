#pragma once

#include "script/declarations.h"
#include "script/sandbox/packing.h"

namespace lightcone::script {

/// `send`, `broadcast`, `output`, `hint`, `set_timer` and `cancel_timer`: all that a script can do to the world.
class Effects {
public:
    static constexpr std::size_t most = 10'000;

    Effects(lua_State* lua, const protocol::Scenario& scenario, const Declarations& declarations, Packer& packer)
        : lua_(lua), scenario_(&scenario), declarations_(&declarations), packer_(&packer) {}

    /// Makes them globals.
    void install();
    /// A handler of that process is about to run. Until one has, they are all refused.
    void start(std::size_t process);
    std::vector<protocol::Effect> take();

private:
    template <void (Effects::*function)()>
    static int call(lua_State* lua);

    void send();
    void broadcast();
    void output();
    void hint();
    void setTimer();
    void cancelTimer();

    protocol::Send messageAt(int kind);
    protocol::Call report(const char* function, const std::vector<protocol::CallForm>& forms);
    std::string timerName();
    void add(protocol::Effect effect, std::size_t bytes);

    lua_State* lua_;
    const protocol::Scenario* scenario_;
    const Declarations* declarations_;
    Packer* packer_;
    bool isInHandler_ = false;
    std::size_t process_ = 0;
    std::vector<protocol::Effect> made_;
};

} // namespace lightcone::script
