#pragma once

#include "export/slides/gif_palette.h"

#include <QImage>

#include <chrono>
#include <memory>

struct GifFileType;

namespace lightcone {

/// Writes a looping GIF a frame at a time, each as the pixels that changed. Throws `FaultError`.
class GifEncoder {
public:
    GifEncoder(QSize size, GifPalette palette);
    Q_DISABLE_COPY_MOVE(GifEncoder)
    ~GifEncoder() = default;

    /// `picture` is opaque, and differs from the one before only inside `changed`.
    void add(const QImage& picture, const QRect& changed, std::chrono::milliseconds time);
    /// There must have been a frame.
    QByteArray finish() &&;

private:
    struct Patch {
        QRect rect;
        std::vector<std::uint8_t> pixels;
        std::chrono::milliseconds time{};
    };

    Patch patchOf(const QImage& picture, const QRect& changed);
    void writeWaiting();

    GifPalette palette_;
    std::uint8_t asBefore_;
    QImage shown_;  ///< As places in the palette.
    Patch waiting_; ///< Its time grows until something changes.
    QByteArray bytes_;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> file_;
};

} // namespace lightcone
