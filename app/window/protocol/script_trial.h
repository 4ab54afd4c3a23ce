#pragma once

#include "document/document.h"

#include <lightcone/protocol/enactment.h>

#include <QObject>
#include <QThreadPool>

#include <chrono>

namespace lightcone {

/// Runs a script on another thread before the document is given it, so that a wild one never holds up the window.
class ScriptTrial : public QObject {
    Q_OBJECT
public:
    explicit ScriptTrial(QObject* parent);
    Q_DISABLE_COPY_MOVE(ScriptTrial)
    ~ScriptTrial() override;

    /// Takes the place of the last trial. `finished` comes before this returns if it takes no longer than `patience`.
    void start(const protocol::Script& script, const Document& document, std::chrono::milliseconds patience);
    void abandon();
    [[nodiscard]] bool isRunning() const { return job_ != nullptr; }

signals:
    /// With what is wrong with the script, if anything is. A run that grows without end is wrong too.
    void finished(const std::optional<lightcone::Fault>& fault);

private:
    struct Job;

    void report();

    std::shared_ptr<Job> job_;
    QThreadPool thread_;
};

} // namespace lightcone
