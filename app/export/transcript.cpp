#include "export/transcript.h"

#include "base/files.h"

namespace lightcone {

Transcript& Transcript::operator<<(QByteArrayView bytes) {
    constexpr qsizetype block = 1 << 16;
    pending_.append(bytes);
    if (pending_.size() >= block) {
        writeBytes(*device_, pending_);
        pending_.resize(0);
    }
    return *this;
}

std::vector<Fault> Transcript::finish() && {
    writeBytes(*device_, pending_);
    return std::move(warnings_);
}

} // namespace lightcone
