#include "window/files/loader.h"

#include "import/import_faults.h"

#include <QProgressBar>
#include <QProgressDialog>
#include <QThreadPool>
#include <QTimer>

#include <atomic>
#include <future>

namespace lightcone {
namespace {

/// Shared with the worker, which may outlive a cancelled wait.
struct LoadJob {
    std::atomic<double> fraction = 0;
    std::atomic<bool> isCancelled = false;
    std::promise<Fallible<Loaded>> result;

    Fallible<Loaded> run(const Source& source, const Arranger& arranger) {
        return loadSource(source, arranger, [this](double read) {
            fraction = read;
            return !isCancelled;
        });
    }
};

} // namespace

Fallible<Loaded> loadWithProgress(const Source& source, const Arranger& arranger, QWidget* parent) {
    using namespace std::chrono_literals;
    const auto job = std::make_shared<LoadJob>();
    std::future<Fallible<Loaded>> result = job->result.get_future();
    QThreadPool::globalInstance()->start(
        [job, source, arranger] { job->result.set_value(job->run(source, arranger)); });
    const auto isDone = [&](auto patience) { return result.wait_for(patience) == std::future_status::ready; };
    if (!isDone(150ms)) {
        constexpr int readingShare = 60;
        QProgressDialog dialog(Tr::tr("Reading..."), Tr::tr("Cancel"), 0, 100, parent);
        dialog.setWindowTitle("Lightcone");
        dialog.setMinimumWidth(360);
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
            // Arranging takes about as long as reading, and gives no word on its way.
            const int step = qRound(job->fraction * readingShare);
            dialog.setLabelText(step < readingShare ? Tr::tr("Reading...") : Tr::tr("Arranging the events..."));
            dialog.findChild<QProgressBar*>()->setRange(0, step < 0 || step >= readingShare ? 0 : readingShare);
            dialog.findChild<QProgressBar*>()->setValue(step);
            if (isDone(0ms)) {
                dialog.accept();
            }
        });
        poll.start(10ms);
        if (dialog.exec() != QDialog::Accepted) {
            job->isCancelled = true;
            return std::unexpected(Fault{.cause = faults::Cancelled{}});
        }
    }
    return result.get();
}

} // namespace lightcone
