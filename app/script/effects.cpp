#include "script/effects.h"

#include "base/strings.h"
#include "script/sandbox/atoms.h"
#include "script/sandbox/sandbox.h"
#include "script/script_faults.h"

#include <algorithm>
#include <utility>

namespace lightcone::script {
namespace {

[[noreturn]] void refuseHandler(lua_State* lua, const QString& table, int name) {
    refuse(faults::NoHandler{.name = table + (lua_type(lua, name) == LUA_TSTRING
                                                  ? '.' + describe(lua, name).mid(1).chopped(1)
                                                  : '[' + describe(lua, name) + ']')});
}

QString usageOfReport(const char* function, const protocol::CallForm& form) {
    QStringList parts{'"' + fromUtf8(form.name) + '"'};
    for (const protocol::CallParameter& parameter : form.parameters) {
        QStringList choices;
        for (const std::string_view choice : parameter.choices) {
            choices << '"' + fromUtf8(choice) + '"';
        }
        parts << (choices.isEmpty() ? fromUtf8(parameter.name) : choices.join(" | "));
    }
    return function + ('(' + parts.join(", ") + ')');
}

} // namespace

template <void (Effects::*function)()>
int Effects::call(lua_State* lua) {
    Effects& self = *static_cast<Effects*>(lua_touserdata(lua, lua_upvalueindex(1)));
    if (!self.isInHandler_) {
        refuse(faults::OutsideHandler{.name = lua_tostring(lua, lua_upvalueindex(2))});
    }
    (self.*function)();
    return 0;
}

void Effects::install() {
    const auto define = [&](const char* name, lua_CFunction function) {
        lua_pushlightuserdata(lua_, this);
        lua_pushstring(lua_, name);
        lua_pushcclosure(lua_, function, 2);
        setGlobal(lua_, name);
    };
    define("send", guarded<call<&Effects::send>>);
    define("broadcast", guarded<call<&Effects::broadcast>>);
    define("output", guarded<call<&Effects::output>>);
    define("hint", guarded<call<&Effects::hint>>);
    define("set_timer", guarded<call<&Effects::setTimer>>);
    define("cancel_timer", guarded<call<&Effects::cancelTimer>>);
}

void Effects::start(std::size_t process) {
    isInHandler_ = true;
    process_ = process;
    made_.clear();
}

std::vector<protocol::Effect> Effects::take() {
    return {std::move_iterator(made_.begin()), std::move_iterator(made_.end())};
}

void Effects::send() {
    const std::vector<protocol::Participant>& processes = scenario_->processes;
    const std::int64_t number = wholeAt(lua_, 1).value_or(0);
    if (number < 1 || std::cmp_greater(number, processes.size())) {
        refuse(faults::SendToNobody{.to = describe(lua_, 1), .count = processes.size()});
    }
    const std::size_t to = number - 1;
    if (!scenario_->connects({.from = process_, .to = to})) {
        refuse(faults::NoLink{.from = fromUtf8(processes[process_].name), .to = fromUtf8(processes[to].name)});
    }
    protocol::Send message = messageAt(2);
    message.to = to;
    add(std::move(message), 0);
}

void Effects::broadcast() {
    protocol::Send message = messageAt(1);
    spend(lua_, scenario_->processes.size());
    for (message.to = 0; message.to < scenario_->processes.size(); ++message.to) {
        if (message.to != process_ && scenario_->connects({.from = process_, .to = message.to})) {
            add(message, message.body.size());
        }
    }
}

void Effects::output() {
    add(protocol::Output{.call = report("output", declarations_->claims.problem->outputs)}, 0);
}

void Effects::hint() {
    add(protocol::Hint{.call = report("hint", declarations_->claims.problem->hints)}, 0);
}

void Effects::setTimer() {
    std::string name = timerName();
    const Millis delay = wholeAt(lua_, 2).value_or(-1);
    if (delay < 0 || delay > limits::time.max) {
        refuse(faults::BadDelay{.most = limits::time.max});
    }
    add(protocol::SetTimer{.name = std::move(name), .delay = delay}, 0);
}

void Effects::cancelTimer() {
    add(protocol::CancelTimer{.name = timerName()}, 0);
}

protocol::Send Effects::messageAt(int kind) {
    const std::string_view name = atomAt(lua_, kind).text;
    if (!std::ranges::binary_search(declarations_->claims.kinds, name, std::less<>())) {
        refuseHandler(lua_, "receive", kind);
    }
    return {.kind = std::string(name), .body = lua_isnoneornil(lua_, kind + 1) ? "" : packer_->pack(kind + 1, "body")};
}

protocol::Call Effects::report(const char* function, const std::vector<protocol::CallForm>& forms) {
    constexpr int mostArguments = 8;
    constexpr std::uint64_t unitsAReport = 400; // It is judged, drawn and printed later.
    spend(lua_, unitsAReport);
    const int count = std::min(lua_gettop(lua_), mostArguments);
    protocol::Call call{.name = std::string(atomAt(lua_, 1).text)};
    bool isPlain = true;
    for (int index = 2; index <= count; ++index) {
        if (const std::optional<std::int64_t> number = wholeAt(lua_, index)) {
            call.arguments.emplace_back(*number);
        } else {
            const Atom word = atomAt(lua_, index);
            spend(lua_, word.text.size());
            isPlain = isPlain && word.type == Atom::Type::String;
            call.arguments.emplace_back(std::string(word.text));
        }
    }
    const auto form = std::ranges::find(forms, call.name, &protocol::CallForm::name);
    if (isPlain && form != forms.end() && protocol::fits(call, *form, scenario_->processes.size())) {
        return call;
    }
    QStringList given;
    for (int index = 1; index <= count; ++index) {
        given << describe(lua_, index);
    }
    QStringList usages;
    for (const protocol::CallForm& offered : forms) {
        usages << usageOfReport(function, offered);
    }
    refuse(faults::WrongReport{.call = function + ('(' + given.join(", ") + ')'),
                               .problem = fromUtf8(declarations_->claims.problem->name),
                               .forms = usages.join(", ")});
}

std::string Effects::timerName() {
    const std::string_view name = atomAt(lua_, 1).text;
    if (!declarations_->timers.contains(name)) {
        refuseHandler(lua_, "timer", 1);
    }
    return std::string(name);
}

void Effects::add(protocol::Effect effect, std::size_t bytes) {
    constexpr std::uint64_t unitsAnEffect = 40;
    if (made_.size() == most) {
        refuse(faults::TooManyEffects{.most = most});
    }
    spend(lua_, unitsAnEffect + (bytes / Meter::bytesAUnit));
    made_.push_back(std::move(effect));
}

} // namespace lightcone::script
