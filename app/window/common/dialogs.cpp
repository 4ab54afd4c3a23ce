#include "window/common/dialogs.h"

#include "base/paths.h"
#include "base/tr.h"
#include "language/faults.h"
#include "language/language.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

namespace lightcone {
namespace {

QStringList runFileDialog(QFileDialog& dialog) {
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    // Qt's dialog drops a typed `link/..` unread, and so would name another file.
    const auto* typed = dialog.findChild<QLineEdit*>("fileNameEdit");
    const bool climbs = typed != nullptr && typed->text().contains("/../") && !typed->text().startsWith('~');
    QStringList paths = climbs ? QStringList(dialog.directory().filePath(typed->text())) : dialog.selectedFiles();
    rememberFolderOf(paths.value(0));
    return paths;
}

void prepare(QFileDialog& dialog, const QString& title) {
    // The desktop's own dialog speaks the desktop's language.
    dialog.setOption(QFileDialog::DontUseNativeDialog, &currentLanguage() != &systemLanguage());
    dialog.setWindowTitle(title);
    dialog.resize(780, 480);
    dialog.setDirectory(QSettings().value("folder", QDir::homePath()).toString());
}

} // namespace

bool showFault(QWidget* parent, const QString& headline, const Fault& fault, const QString& remedy) {
    QMessageBox box(QMessageBox::Warning, "Lightcone", headline + "\n\n" + messageOf(fault), QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.setEscapeButton(QMessageBox::Ok);
    const QAbstractButton* offer = remedy.isEmpty() ? nullptr : box.addButton(remedy, QMessageBox::ActionRole);
    box.exec();
    return offer != nullptr && box.clickedButton() == offer;
}

void showWarnings(QWidget* parent, const QString& headline, std::span<const Fault> warnings) {
    QStringList paragraphs{headline};
    std::ranges::transform(warnings, std::back_inserter(paragraphs), sentenceOf);
    if (!warnings.empty()) {
        QMessageBox box(QMessageBox::Information, "Lightcone", paragraphs.join("\n\n"), QMessageBox::Ok, parent);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
}

QStringList askForFilesToOpen(QWidget* parent) {
    QFileDialog dialog(parent);
    prepare(dialog, Tr::tr("Open"));
    dialog.setFileMode(QFileDialog::ExistingFiles);
    dialog.setNameFilters(
        {Tr::tr("Traces, logs and sequence diagrams") +
             " (*.lightcone *.log *.txt *.json *.jsonl *.mmd *.puml *.plantuml *.pu *.iuml *.wsd *.md)",
         Tr::tr("All files (*)")});
    return runFileDialog(dialog);
}

QStringList askForFolder(QWidget* parent) {
    QFileDialog dialog(parent);
    prepare(dialog, Tr::tr("Open"));
    dialog.setFileMode(QFileDialog::Directory);
    return runFileDialog(dialog);
}

QString askForFileToWrite(QWidget* parent, const QString& title, const QString& suggestion) {
    const QString ending = QFileInfo(suggestion).suffix();
    QFileDialog dialog(parent);
    prepare(dialog, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite); // It would ask before the name is final.
    dialog.setNameFilter(
        fill(Tr::tr("%1 files (*.%2)"), ending == "lightcone" ? "Lightcone" : ending.toUpper(), ending));
    dialog.setDefaultSuffix(ending);
    dialog.selectFile(QString(suggestion).replace('/', '-').replace('\\', '-'));
    QString path = runFileDialog(dialog).value(0);
    // The dialog takes the 2 of "week1.2" for an ending.
    static const QRegularExpression realEnding(R"(\.[A-Za-z]{3,9}$)");
    if (!path.isEmpty() && !path.contains(realEnding)) {
        path += '.' + ending;
    }
    return !path.isEmpty() && mayReplace(parent, {path}) ? path : QString();
}

bool confirm(QWidget* parent, const QString& question) {
    QMessageBox box(QMessageBox::Warning, "Lightcone", question, QMessageBox::Yes | QMessageBox::No, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

bool mayReplace(QWidget* parent, const QStringList& paths) {
    QStringList existing;
    for (const QString& path : paths) {
        if (QFileInfo::exists(resolvedPath(path))) {
            existing << QFileInfo(path).fileName();
        }
    }
    return existing.isEmpty() || confirm(parent, fill(Tr::tr("Replace %1?"), listOf(existing)));
}

void rememberFolderOf(const QString& path) {
    QSettings().setValue("folder", QFileInfo(anchoredPath(path)).path());
}

} // namespace lightcone
