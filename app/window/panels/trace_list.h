#pragma once

#include "import/reading.h"

#include <QTreeView>

namespace lightcone {

/// The traces of a file of spans, to choose one from. It hides unless there are several.
class TraceList : public QTreeView {
    Q_OBJECT
public:
    TraceList();

    void present(const Provenance& provenance);

signals:
    /// From 1.
    void chosen(int run);

private:
    class Model;
    Model* model_;
};

} // namespace lightcone
