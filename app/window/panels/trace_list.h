#pragma once

#include "document/editor.h"

#include <QTreeView>

namespace lightcone {

class FileActions;

/// The traces of a file of spans, to choose one from. It hides unless there are several.
class TraceList : public QTreeView {
    Q_OBJECT
public:
    TraceList(Editor& editor, FileActions& files);

private:
    class Model;

    void present(const Provenance& provenance);

    Model* model_;
};

} // namespace lightcone
