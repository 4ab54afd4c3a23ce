#include "import/source.h"

#include "base/files.h"
#include "base/kept_stream.h"
#include "base/paths.h"

#include <QBuffer>
#include <QDir>

namespace lightcone {
namespace {

/// The first bytes of something that has at least so many, and may be growing.
class FirstBytes final : public QIODevice {
public:
    using Fetch = std::function<qint64(qint64 from, std::span<char> bytes)>;

    FirstBytes(qint64 length, Fetch fetch) : length_(length), fetch_(std::move(fetch)) {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    [[nodiscard]] qint64 size() const override { return length_; }

protected:
    qint64 readData(char* data, qint64 most) override {
        const qint64 wanted = std::min(most, length_ - pos());
        const qint64 got = wanted > 0 ? fetch_(pos(), {data, static_cast<std::size_t>(wanted)}) : 0;
        return got == wanted ? got : -1;
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    qint64 length_;
    Fetch fetch_;
};

} // namespace

QStringList filesOf(const Source& source) {
    if (!source.snapshot.files.isEmpty()) {
        return source.snapshot.files;
    }
    if (source.text || source.stream) {
        return source.paths;
    }
    QStringList files;
    for (const QString& path : source.paths) {
        const QStringList names =
            path.isEmpty() ? QStringList() : QDir(resolvedPath(path)).entryList(QDir::Files, QDir::Name);
        for (const QString& name : names) {
            files << path + (path.endsWith('/') ? "" : "/") + name;
        }
        if (names.isEmpty()) {
            files << path;
        }
    }
    return distinctFiles(files);
}

std::unique_ptr<QIODevice> openFileOf(const Source& source, const QString& file) {
    const QHash<QString, qint64>& lengths = source.snapshot.lengths;
    if (source.text) {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(*source.text);
        buffer->open(QIODevice::ReadOnly);
        return buffer;
    }
    if (source.stream) {
        return std::make_unique<FirstBytes>(lengths.value(file, source.stream->size()),
                                            std::bind_front(&KeptStream::fetch, source.stream));
    }
    if (!lengths.contains(file)) {
        return orThrow(openFile(file));
    }
    return std::make_unique<FirstBytes>(
        lengths[file], [whole = std::shared_ptr(orThrow(openFile(file)))](qint64 from, std::span<char> bytes) {
            return whole->seek(from) ? whole->read(bytes.data(), std::ssize(bytes)) : -1;
        });
}

} // namespace lightcone
