#include "export/slides/gif_encoder.h"

#include "base/fault.h"
#include "base/file_faults.h"

#include <array>
#include <gif_lib.h>

namespace lightcone {
namespace {

void requireGif(int status) {
    if (status != GIF_OK) {
        throw FaultError({.cause = faults::WriteFailed{}});
    }
}

int appendGifBytes(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<QByteArray*>(file->UserData)->append(QByteArrayView(bytes, count));
    return count;
}

void askToLoop(GifFileType* file) {
    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    requireGif(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE));
    requireGif(EGifPutExtensionBlock(file, application.size(), application.data()));
    requireGif(EGifPutExtensionBlock(file, forEver.size(), forEver.data()));
    requireGif(EGifPutExtensionTrailer(file));
}

} // namespace

GifEncoder::GifEncoder(QSize size, GifPalette palette)
    : palette_(std::move(palette)), asBefore_(palette_.colours().size()), shown_(size, QImage::Format_Grayscale8),
      file_(EGifOpen(&bytes_, appendGifBytes, nullptr), [](GifFileType* file) { EGifCloseFile(file, nullptr); }) {
    if (!file_ || shown_.isNull()) {
        throw std::bad_alloc();
    }
    shown_.fill(asBefore_);
    std::array<GifColorType, GifPalette::mostColours + 1> table{};
    std::ranges::transform(palette_.colours(), table.begin(), [](QRgb colour) {
        return GifColorType{static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                            static_cast<GifByteType>(qBlue(colour))};
    });
    const int bits = GifBitSize(asBefore_ + 1);
    const ColorMapObject map{.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = table.data()};
    EGifSetGifVersion(file_.get(), true);
    requireGif(EGifPutScreenDesc(file_.get(), size.width(), size.height(), 8, 0, &map));
    askToLoop(file_.get());
}

GifEncoder::Patch GifEncoder::patchOf(const QImage& picture, const QRect& changed) {
    const qsizetype width = changed.width();
    std::vector<std::uint8_t> wide(width * changed.height(), asBefore_);
    Patch patch;
    for (int y = 0; y < changed.height(); ++y) {
        const auto* colours = reinterpret_cast<const QRgb*>(picture.constScanLine(changed.y() + y)) + changed.x();
        std::uint8_t* shown = shown_.scanLine(changed.y() + y) + changed.x();
        std::uint8_t* row = wide.data() + (y * width);
        int first = changed.width();
        int last = -1;
        for (int x = 0; x < width; ++x) {
            if (const std::uint8_t index = palette_.indexOf(colours[x]); index != shown[x]) {
                shown[x] = row[x] = index;
                first = std::min(first, x);
                last = x;
            }
        }
        patch.rect |= last >= 0 ? QRect(first, y, last - first + 1, 1) : QRect();
    }
    for (int y = patch.rect.top(); y <= patch.rect.bottom(); ++y) {
        const auto start = wide.begin() + (y * width) + patch.rect.x();
        patch.pixels.insert(patch.pixels.end(), start, start + patch.rect.width());
    }
    patch.rect.translate(changed.topLeft());
    return patch;
}

void GifEncoder::add(const QImage& picture, const QRect& changed, std::chrono::milliseconds time) {
    if (Patch patch = patchOf(picture, changed); !patch.pixels.empty()) {
        writeWaiting();
        waiting_ = std::move(patch);
    }
    waiting_.time += time;
}

void GifEncoder::writeWaiting() {
    constexpr std::int64_t longestDelay = 65'535;
    if (waiting_.pixels.empty()) {
        return;
    }
    const GraphicsControlBlock control{
        .DisposalMode = DISPOSE_DO_NOT,
        .DelayTime = static_cast<int>(std::min<std::int64_t>(waiting_.time.count() / 10, longestDelay)),
        .TransparentColor = asBefore_};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    requireGif(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    const QRect& rect = waiting_.rect;
    requireGif(EGifPutImageDesc(file_.get(), rect.x(), rect.y(), rect.width(), rect.height(), false, nullptr));
    requireGif(EGifPutLine(file_.get(), waiting_.pixels.data(), static_cast<int>(waiting_.pixels.size())));
}

QByteArray GifEncoder::finish() && {
    writeWaiting();
    file_.reset(); // Closing writes the trailer.
    return std::move(bytes_);
}

} // namespace lightcone
