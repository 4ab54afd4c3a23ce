#pragma once

#include "import/reader.h"
#include "import/warnings.h"

#include <functional>

namespace lightcone {

/// A sequence diagram in a text, not yet read.
struct FoundDiagram {
    qsizetype opening = 0;
    /// Throws `FaultError`.
    std::function<Execution(const QString& file, Warnings& warnings)> read;
};

/// One language for sequence diagrams. A page of Markdown may hold diagrams in several.
struct Dialect {
    QStringList endings;
    Certainty (*claim)(const QString& start);
    /// `isOwn` says that the file has one of the endings. Throws `FaultError` if all that it finds is of another kind.
    std::vector<FoundDiagram> (*find)(const QString& text, bool isOwn);
};

Dialect mermaidDialect();
Dialect plantUmlDialect();

} // namespace lightcone
