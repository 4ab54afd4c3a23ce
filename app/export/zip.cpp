#include "export/zip.h"

#include "base/fault.h"
#include "base/file_faults.h"

#include <zip.h>

namespace lightcone {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

void requireZip(bool hasWorked) {
    if (!hasWorked) {
        throw FaultError({.cause = faults::WriteFailed{}});
    }
}

ZipSource zipSourceOf(const QByteArray& bytes) {
    ZipSource source(zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr), zip_source_free);
    requireZip(source != nullptr);
    return source;
}

void addToZip(zip_t* archive, const ZipEntry& entry) {
    constexpr zip_uint16_t noon = 12U << 11U;
    constexpr zip_uint16_t firstOfJanuary1980 = (1U << 5U) | 1U;
    constexpr zip_uint32_t usualLevel = 6; // libzip's own choice is the slowest.
    const ZipSource source = zipSourceOf(entry.bytes);
    const zip_int64_t index = zip_file_add(archive, entry.path.toUtf8().constData(), source.get(), ZIP_FL_ENC_UTF_8);
    requireZip(index >= 0);
    zip_source_keep(source.get()); // The archive's share.
    requireZip(zip_file_set_dostime(archive, index, noon, firstOfJanuary1980, 0) == 0);
    requireZip(zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, usualLevel) == 0);
}

QByteArray bytesInZipSource(zip_source_t* source) {
    zip_stat_t facts;
    requireZip(zip_source_stat(source, &facts) == 0);
    QByteArray bytes(static_cast<qsizetype>(facts.size), Qt::Uninitialized);
    requireZip(zip_source_open(source) == 0);
    requireZip(zip_source_read(source, bytes.data(), facts.size) == bytes.size());
    return bytes;
}

} // namespace

QByteArray zipped(std::span<const ZipEntry> entries) {
    const QByteArray nothing;
    const ZipSource memory = zipSourceOf(nothing);
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive(zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr),
                                                           zip_discard);
    requireZip(archive != nullptr);
    zip_source_keep(memory.get()); // The archive's share.
    for (const ZipEntry& entry : entries) {
        addToZip(archive.get(), entry);
    }
    requireZip(zip_close(archive.get()) == 0);
    std::ignore = archive.release(); // Closing it has freed it.
    return bytesInZipSource(memory.get());
}

} // namespace lightcone
