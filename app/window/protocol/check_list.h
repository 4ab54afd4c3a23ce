#pragma once

#include "base/strings.h"

#include <QWidget>

class QCheckBox;

namespace lightcone {

template <class Names>
QStringList namesFrom(const Names& names) {
    QStringList list;
    for (const std::string& name : names) {
        list << fromUtf8(name);
    }
    return list;
}

/// A check box for each of some names that a script or a problem gives.
class CheckList : public QWidget {
    Q_OBJECT
public:
    explicit CheckList(const char* name);

    /// `words`, with %1 for the name, is a box's text.
    void present(const QStringList& names, const QStringList& checked, const QString& words = "%1");
    [[nodiscard]] QStringList checked() const;

signals:
    void clicked(const QString& name, bool isChecked);

private:
    QStringList names_;
    QList<QCheckBox*> boxes_; ///< Spare ones are hidden, since a box may be in the middle of its own click.
};

} // namespace lightcone
