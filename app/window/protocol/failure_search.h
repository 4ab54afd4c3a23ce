#pragma once

#include "base/fault.h"

#include <lightcone/protocol/enactment.h>
#include <lightcone/protocol/search/search.h>

#include <QFutureWatcher>
#include <QThreadPool>

namespace lightcone {

/// Searches on a thread and with a protocol of its own, so it shares nothing with the document.
class FailureSearch : public QObject {
    Q_OBJECT
public:
    explicit FailureSearch(QObject* parent);
    Q_DISABLE_COPY_MOVE(FailureSearch)
    ~FailureSearch() override;

    void start(const protocol::Enactment& enactment, protocol::SearchRequest request);
    /// It soon finishes, with what it has covered.
    void cancel();
    /// It stops, and is never heard of again.
    void abandon();
    [[nodiscard]] bool isRunning() const { return progress_ != nullptr; }
    [[nodiscard]] protocol::Effort effort() const;
    /// Once it has finished.
    [[nodiscard]] Fallible<protocol::SearchResult> result() const { return watcher_.result(); }

signals:
    void finished();

private:
    struct Progress;

    void report();

    std::shared_ptr<Progress> progress_; ///< Of the search that is waited for.
    QFutureWatcher<Fallible<protocol::SearchResult>> watcher_;
    QThreadPool thread_;
};

} // namespace lightcone
