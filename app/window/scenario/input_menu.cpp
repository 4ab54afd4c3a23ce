#include "window/scenario/input_menu.h"

#include "notation/writing/scenario_spelling.h"
#include "window/common/widgets.h"
#include "window/scenario/intent_dialog.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>

namespace lightcone {
namespace {

using ParameterType = protocol::CallParameter::Type;

QString purposeOfInput(std::string_view name) {
    const std::map<std::string_view, QString> purposes{
        {"multicast", Tr::tr("Multicast a message")}, {"transfer", Tr::tr("Transfer tokens")},
        {"snapshot", Tr::tr("Start a snapshot")},     {"request", Tr::tr("Ask to enter")},
        {"elect", Tr::tr("Call an election")},        {"timeout", Tr::tr("Time out")},
        {"propose", Tr::tr("Propose a value")},       {"begin", Tr::tr("Begin the commit")},
        {"refuse", Tr::tr("Refuse to commit")},       {protocol::crashInput, Tr::tr("Crash")},
        {protocol::restartInput, Tr::tr("Restart")},
    };
    return purposes.contains(name) ? purposes.at(name) : fromUtf8(name);
}

/// The first of m1, m2, ... that no input has, for a parameter called m.
std::string unusedValue(const protocol::Scenario& scenario, const protocol::CallForm& form,
                        std::string_view parameter) {
    const std::string stem((parameter.size() == 1 ? parameter : form.name).substr(0, 1));
    for (int number = 1;; ++number) {
        const protocol::Argument value = stem + std::to_string(number);
        const auto hasIt = [&](const protocol::Input& input) {
            return std::ranges::count(input.call.arguments, value) > 0;
        };
        if (std::ranges::none_of(scenario.inputs, hasIt)) {
            return protocol::textOf(value);
        }
    }
}

std::int64_t nextPeer(const protocol::Scenario& scenario, std::size_t lane) {
    for (std::size_t step = 1; step < scenario.processes.size(); ++step) {
        if (const std::size_t peer = (lane + step) % scenario.processes.size();
            scenario.connects({.from = lane, .to = peer})) {
            return static_cast<std::int64_t>(peer + 1);
        }
    }
    return static_cast<std::int64_t>(lane + 1);
}

protocol::Call likelyCall(const protocol::Scenario& scenario, const protocol::CallForm& form, std::size_t lane) {
    protocol::Call call{.name = std::string(form.name)};
    for (const protocol::CallParameter& parameter : form.parameters) {
        if (parameter.type == ParameterType::Process) {
            call.arguments.emplace_back(nextPeer(scenario, lane));
        } else if (parameter.type == ParameterType::Value) {
            call.arguments.emplace_back(unusedValue(scenario, form, parameter.name));
        } else {
            call.arguments.emplace_back(parameter.name == "ms" ? 2 * protocol::Scenario::usualLatency : 1);
        }
    }
    return call;
}

bool isDownAt(const protocol::Run& run, std::size_t lane, Millis at) {
    bool isDown = false;
    for (const protocol::Step& step : run.steps) {
        if (step.process == lane && step.at <= at) {
            isDown = step.input && step.input->name == protocol::crashInput;
        }
    }
    return isDown;
}

std::function<protocol::Argument()> addArgument(IntentDialog& dialog, const protocol::Scenario& scenario,
                                                const protocol::CallParameter& parameter,
                                                const protocol::Argument& given) {
    if (parameter.type == ParameterType::Process) {
        auto* box = new QComboBox;
        for (const protocol::Participant& process : scenario.processes) {
            box->addItem(fromUtf8(process.name));
        }
        box->setCurrentIndex(static_cast<int>(std::get<std::int64_t>(given) - 1));
        dialog.addField(Tr::tr("Process"), box);
        return [box] { return protocol::Argument(std::int64_t{box->currentIndex()} + 1); };
    }
    if (parameter.type != ParameterType::Value) {
        return dialog.addNumber(fromUtf8(parameter.name), std::get<std::int64_t>(given));
    }
    auto* field = new QLineEdit(fromUtf8(protocol::textOf(given)));
    field->selectAll();
    dialog.addField(fromUtf8(parameter.name), field);
    return [field] { return protocol::Argument(normalName(printable(field->text().trimmed()))); };
}

void askForArguments(DiagramView& view, const protocol::Call& given,
                     const std::function<Intent(const protocol::Call&)>& intentFor) {
    const std::shared_ptr<const protocol::Enactment> enactment = view.state().trace().enactment();
    const protocol::CallForm& form = *enactment->claims.problem->findInput(given.name);
    IntentDialog dialog(view, purposeOfInput(form.name) + " · " + usageOf(form));
    std::vector<std::function<protocol::Argument()>> fields;
    fields.reserve(form.parameters.size());
    for (const protocol::CallParameter& parameter : form.parameters) {
        fields.push_back(addArgument(dialog, enactment->scenario, parameter, given.arguments[fields.size()]));
    }
    dialog.ask([&] {
        protocol::Call call{.name = given.name};
        for (const auto& field : fields) {
            call.arguments.push_back(field());
        }
        return intentFor(call);
    });
}

} // namespace

void offerInputs(QMenu& menu, DiagramView& view, std::size_t lane, Millis at) {
    const protocol::Enactment& enactment = *view.state().trace().enactment();
    const protocol::ProblemKind& problem = *enactment.claims.problem;
    const auto giving = [lane, at](const protocol::Call& call) -> Intent {
        return intents::GiveInput{.input = {.process = lane, .call = call, .at = at}};
    };
    const auto offer = [&](const protocol::Call& call) {
        menu.addAction(purposeOfInput(call.name) + '\t' + forMenu(spellCall(call, problem, enactment.scenario)),
                       [&view, intent = giving(call)] { view.editor().perform(intent); });
    };
    if (isDownAt(enactment.run, lane, at)) {
        offer({.name = std::string(protocol::restartInput)});
        return;
    }
    for (const protocol::CallForm& form : problem.inputs) {
        offer(likelyCall(enactment.scenario, form, lane));
    }
    offer({.name = std::string(protocol::crashInput)});
    menu.addSeparator();
    for (const protocol::CallForm& form : problem.inputs) {
        if (!form.parameters.empty()) {
            menu.addAction(usageOf(form) + "...", [&view, giving, call = likelyCall(enactment.scenario, form, lane)] {
                askForArguments(view, call, giving);
            });
        }
    }
}

bool changeInput(DiagramView& view, EventId event) {
    const protocol::Enactment& enactment = *view.state().trace().enactment();
    const std::optional<std::size_t> line = enactment.stepOf(event).line;
    const protocol::Call given = line ? enactment.scenario.inputs[*line].call : protocol::Call();
    if (!given.arguments.empty()) {
        askForArguments(view, given, [event](const protocol::Call& call) {
            return intents::ChangeInput{.event = event, .call = call};
        });
    }
    return !given.arguments.empty();
}

} // namespace lightcone
