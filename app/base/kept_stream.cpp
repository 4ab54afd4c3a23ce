#include "base/kept_stream.h"

#include "base/files.h"
#include "system/descriptors.h"

#include <QFile>

#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <thread>

namespace lightcone {

struct KeptStream::Store {
    Store() {
        const int nameless = os::openNameless();
        hasFailed = nameless < 0 || !file.open(nameless, QIODevice::ReadWrite, QFile::AutoCloseHandle);
    }

    void append(std::span<const char> bytes) {
        const std::scoped_lock writing(mutex);
        // Just past the limit is enough for a reader to refuse it.
        if (!hasFailed && size <= largestLogInMiB << 20) {
            hasFailed =
                !file.seek(size) || file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes) || !file.flush();
            size += hasFailed ? 0 : std::ssize(bytes);
        }
    }

    void end(bool isWhole) {
        const std::scoped_lock writing(mutex);
        hasFailed = hasFailed || !isWhole;
        isClosed = true;
        ended.notify_all();
    }

    /// What comes when nobody wants it any more is dropped.
    static void drain(const QString& path, const std::weak_ptr<Store>& store) {
        QFile pipe(path);
        const bool isOpen = path == "-" ? pipe.open(0, QIODevice::ReadOnly) : pipe.open(QIODevice::ReadOnly);
        std::string block(1U << 16U, '\0');
        qint64 got = isOpen ? 1 : -1;
        while (got > 0) {
            // Qt's own reading would wait until the block was full.
            got = os::readSome(pipe.handle(), block);
            if (const std::shared_ptr<Store> kept = got > 0 ? store.lock() : nullptr) {
                kept->append(std::span(block).first(static_cast<std::size_t>(got)));
            }
        }
        if (const std::shared_ptr<Store> kept = store.lock()) {
            kept->end(got == 0);
        }
    }

    std::mutex mutex;
    std::condition_variable ended;
    QFile file;
    qint64 size = 0;
    bool isClosed = false;
    bool hasFailed = false;
};

bool KeptStream::suits(const QString& path) {
    std::error_code error;
    return path == "-" || std::filesystem::is_fifo(path.toStdU16String(), error);
}

KeptStream::KeptStream(const QString& path) : store_(std::make_shared<Store>()) {
    // Never joined, since nothing portable can interrupt its wait for the writer.
    std::thread(Store::drain, path, std::weak_ptr(store_)).detach();
}

qint64 KeptStream::size() const {
    const std::scoped_lock reading(store_->mutex);
    return store_->size;
}

bool KeptStream::hasEnded() const {
    const std::scoped_lock reading(store_->mutex);
    return store_->isClosed || store_->hasFailed;
}

void KeptStream::awaitEnd(std::chrono::milliseconds patience) const {
    std::unique_lock reading(store_->mutex);
    store_->ended.wait_for(reading, patience, [this] { return store_->isClosed; });
}

bool KeptStream::hasFailed() const {
    const std::scoped_lock reading(store_->mutex);
    return store_->hasFailed;
}

qint64 KeptStream::fetch(qint64 from, std::span<char> bytes) const {
    const std::scoped_lock reading(store_->mutex);
    return store_->file.seek(from) ? store_->file.read(bytes.data(), std::ssize(bytes)) : -1;
}

} // namespace lightcone
