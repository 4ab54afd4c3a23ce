#include "import/reader.h"

#include "base/files.h"

namespace lightcone {

std::span<const Reader> readers() {
    static const std::array all{traceReader(), spanReader(), logReader(), sequenceReader()};
    return all;
}

QString wholeText(QIODevice& file) {
    return orThrow(decodeText(orThrow(readAll(file))));
}

} // namespace lightcone
