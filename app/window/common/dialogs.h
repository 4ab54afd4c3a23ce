#pragma once

#include "base/fault.h"

#include <QStringList>

#include <span>

class QWidget;

namespace lightcone {

/// `headline` says what could not be done; the fault says where and why.
/// With a `remedy`, a button offers it; returns whether that was chosen.
bool showFault(QWidget* parent, const QString& headline, const Fault& fault, const QString& remedy = {});
/// `headline` says what was done; the warnings say what it lacks. With none, nothing is shown.
void showWarnings(QWidget* parent, const QString& headline, std::span<const Fault> warnings);
/// Empty if the user cancels.
QStringList askForFilesToOpen(QWidget* parent);
/// One, or none if the user cancels.
QStringList askForFolder(QWidget* parent);
/// `suggestion` is a file name, whose ending is also added to a name typed without one. Empty if the user cancels.
QString askForFileToWrite(QWidget* parent, const QString& title, const QString& suggestion);
/// Asks, if any of the files exists, whether it may be replaced.
bool mayReplace(QWidget* parent, const QStringList& paths);
/// A question whose safe answer is no.
bool confirm(QWidget* parent, const QString& question);
/// Where the next file dialog starts.
void rememberFolderOf(const QString& path);

} // namespace lightcone
