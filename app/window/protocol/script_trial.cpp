#include "window/protocol/script_trial.h"

#include "analysis/protocols/breaches.h"
#include "import/import_faults.h"
#include "notation/reading/trace_reader.h"
#include "script/scripts.h"

#include <algorithm>
#include <atomic>
#include <future>

namespace lightcone {
namespace faults {

struct RunGrowsWild {
    Number limit;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The run was stopped after %1 steps and messages. Do its messages ever end?"), limit);
    }
};

} // namespace faults

namespace {

/// Gives up between two steps once it is told to, or has made more steps and messages than it may.
class TetheredProtocol final : public protocol::Protocol {
public:
    TetheredProtocol(std::unique_ptr<protocol::Protocol> inner, const std::atomic<bool>& stops, std::size_t limit)
        : inner_(std::move(inner)), stops_(&stops), limit_(limit) {}

    [[nodiscard]] const protocol::Claims& claims() const override { return inner_->claims(); }
    protocol::Reaction react(std::size_t process, const protocol::Memory& memory,
                             const protocol::Stimulus& stimulus) override {
        if (*stops_) {
            throw FaultError({.cause = faults::Cancelled{}});
        }
        protocol::Reaction reaction = inner_->react(process, memory, stimulus);
        made_ +=
            1 + static_cast<std::size_t>(std::ranges::count_if(reaction.effects, [](const protocol::Effect& effect) {
                return std::holds_alternative<protocol::Send>(effect);
            }));
        if (made_ > limit_) {
            throw FaultError({.cause = faults::RunGrowsWild{.limit = limit_}});
        }
        return reaction;
    }

private:
    std::unique_ptr<protocol::Protocol> inner_;
    const std::atomic<bool>* stops_;
    std::size_t limit_;
    std::size_t made_ = 0;
};

std::optional<Fault> rehearse(const protocol::Script& script, const QString& text, const std::atomic<bool>& stops,
                              std::size_t limit) {
    const ProtocolLoader loader{.find = [&](const protocol::Script& /*named*/) { return script; },
                                .load =
                                    [&](const protocol::Script& found, const protocol::Scenario& scenario) {
                                        return std::make_unique<TetheredProtocol>(loadProtocol(found, scenario), stops,
                                                                                  limit);
                                    }};
    const Fallible<Manuscript> read = attempt([&] { return orThrow(readTrace(text, {}, loader)); });
    if (!read) {
        // A fault that names no file is the scenario's, which is found before anything runs.
        const Fault& fault = read.error();
        const bool isScripts = !fault.file.isEmpty() || fault.cause.is<faults::RunGrowsWild, faults::OutOfMemory>();
        return isScripts ? std::optional(fault) : std::nullopt;
    }
    const auto& tried = read->execution.trace().enactment();
    if (!tried || tried->run.ending != protocol::Run::Ending::TooLong) {
        return std::nullopt;
    }
    return limitReachedBy(*tried).transform([](const Cause& cause) { return Fault{.cause = cause}; });
}

} // namespace

struct ScriptTrial::Job {
    std::atomic<bool> isAbandoned = false;
    std::promise<std::optional<Fault>> promise;
    std::future<std::optional<Fault>> outcome = promise.get_future();
};

ScriptTrial::ScriptTrial(QObject* parent) : QObject(parent) {
    thread_.setMaxThreadCount(1); // Or each key could start another endless loop.
}

ScriptTrial::~ScriptTrial() {
    abandon();
}

void ScriptTrial::start(const protocol::Script& script, const Document& document, std::chrono::milliseconds patience) {
    // What passes is run again and laid out at each key, so it must not be much larger than what is there.
    constexpr std::size_t usualLimit = 50'000;
    const std::size_t limit = std::max(usualLimit, 4 * document.trace().eventCount());
    const std::optional<FaultyText>& faulty = document.faultyText();
    const QString text = faulty ? faulty->text : document.listing()->text;
    abandon();
    job_ = std::make_shared<Job>();
    const bool isFree = thread_.activeThreadCount() == 0;
    thread_.start([this, job = job_, script, text, limit] {
        job->promise.set_value(rehearse(script, text, job->isAbandoned, limit));
        QMetaObject::invokeMethod(this, &ScriptTrial::report, Qt::QueuedConnection);
    });
    if (isFree) {
        job_->outcome.wait_for(patience);
        report();
    }
}

void ScriptTrial::abandon() {
    thread_.clear();
    if (job_) {
        job_->isAbandoned = true;
        job_.reset();
    }
}

void ScriptTrial::report() {
    if (job_ && job_->outcome.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        const std::optional<Fault> fault = std::exchange(job_, nullptr)->outcome.get();
        emit finished(fault);
    }
}

} // namespace lightcone
