#include "support/growing_files.h"

#include <QFile>

namespace lightcone::testing {

void appendTo(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    const bool isWritten = file.open(QIODevice::Append) && file.write(bytes) == bytes.size();
    if (!isWritten) {
        qFatal("cannot append to %s", qPrintable(path));
    }
}

QByteArray countingLog(const QString& host, int first, int last) {
    QByteArray text;
    for (int counter = first; counter <= last; ++counter) {
        text += QString("%1 {\"%1\":%2}\n%1 step %2\n").arg(host).arg(counter).toUtf8();
    }
    return text;
}

} // namespace lightcone::testing
