#pragma once

#include <QListWidget>

namespace lightcone {

/// A list of paragraphs, each as tall as its words need at the list's width.
QListWidget* makeWrappingList(const QString& name);

} // namespace lightcone
