#pragma once

#include "analysis/protocols/standings.h"

#include <QWidget>

namespace lightcone {

class PropertyRow;

/// Each property with how it stands. A broken one is a button.
class PropertyList : public QWidget {
    Q_OBJECT
public:
    PropertyList();

    void present(const std::vector<Standing>& standings, const QString& lit);

signals:
    void chosen(const QString& property);

private:
    std::vector<PropertyRow*> rows_;
};

} // namespace lightcone
