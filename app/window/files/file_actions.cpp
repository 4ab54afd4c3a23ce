#include "window/files/file_actions.h"

#include "base/kept_stream.h"
#include "import/import_faults.h"
#include "import/log/log_faults.h"
#include "import/log/printouts/printout_faults.h"
#include "window/common/dialogs.h"
#include "window/common/widgets.h"
#include "window/files/loader.h"
#include "window/files/pattern_dialog.h"
#include "window/files/protocol_examples.h"
#include "window/marking/marking_dialog.h"
#include "window/view/diagram_view.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QDropEvent>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QToolBar>

namespace lightcone {
namespace {

QStringList recentFiles() {
    return QSettings().value("recent").toStringList();
}

void rememberRecent(const QString& path) {
    constexpr qsizetype mostRecent = 10;
    if (!path.isEmpty()) {
        QStringList files = recentFiles();
        files.removeAll(path);
        files.prepend(path);
        QSettings().setValue("recent", files.mid(0, mostRecent));
        rememberFolderOf(path);
    }
}

Reading blankReading() {
    Trace trace;
    for (const char* name : {"A", "B", "C"}) {
        trace.addProcess(name);
    }
    return {.execution = Execution::of(trace).value()};
}

/// Files if it names any, else its text.
Source sourceIn(const QMimeData& data) {
    Source source;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            source.paths << url.toLocalFile();
        }
    }
    return !data.hasUrls() && data.hasText() ? Source{.paths = {Tr::tr("Pasted text")}, .text = data.text().toUtf8()}
                                             : source;
}

/// Says why the source did not open. Returns true if the user has changed how it is to be read.
bool askForAnotherReading(Source& source, const Fault& fault, QWidget* parent) {
    const bool canReadAgain = source.canBeReadAgain();
    const auto* unread = fault.cause.as<faults::NotALog>();
    const bool hasLines = unread != nullptr && !unread->pattern.isEmpty();
    if (canReadAgain && (hasLines || fault.cause.is<faults::CorrectionUnmet>())) {
        return MarkingDialog::ask(source, fault, parent);
    }
    const bool patternMayHelp = canReadAgain && fault.cause.is<faults::PatternMatchesNothing, faults::PatternTooSlow>();
    return showFault(parent, Tr::tr("The file could not be opened."), fault,
                     patternMayHelp ? Tr::tr("Give a pattern...") : QString()) &&
           PatternDialog::ask(source, parent);
}

} // namespace

FileActions::FileActions(const Shell& shell) : QObject(shell.window), shell_(shell) {
    QWidget* window = shell.window;
    QAction* create = makeAction(
        window, "new", [] { return Tr::tr("New &diagram"); }, {QKeySequence::New},
        [this] { startFrom(blankReading()); });
    QAction* open = makeAction(
        window, "open", [] { return Tr::tr("&Open..."); }, {QKeySequence::Open},
        [this] { this->open({.paths = askForFilesToOpen(shell_.window)}); });
    QAction* save =
        makeAction(window, "save", [] { return Tr::tr("&Save"); }, {QKeySequence::Save}, [this] { this->save(); });
    setButtonText(create, [] { return Tr::tr("New"); });
    setButtonText(open, [] { return Tr::tr("Open"); });
    setButtonText(save, [] { return Tr::tr("Save"); });
    shell.toolBar->addActions({create, open, save});

    QMenu* fresh = addMenu(shell.fileMenu, [] { return Tr::tr("&New"); });
    fresh->addAction(create);
    QMenu* protocols = addMenu(fresh, [] { return Tr::tr("&Protocol"); });
    protocols->setObjectName("newProtocol");
    offerProtocolExamples(*protocols, [this](Reading example) { startFrom(std::move(example)); });
    shell.fileMenu->addAction(open);
    addOpenActions();
    QMenu* recent = addMenu(shell.fileMenu, [] { return Tr::tr("Open &recent"); });
    recent->setObjectName("recent");
    connect(shell.fileMenu, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    shell.fileMenu->addActions({save, makeAction(
                                          window, "saveAs", [] { return Tr::tr("Save &As..."); },
                                          {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [this] { saveAs(); })});
    shell.fileMenu->addSeparator();

    window->setAcceptDrops(true);
    window->installEventFilter(this);
    keepCurrent(*shell.state, this, [this] { updateTitle(); });
    connect(shell.document, &Document::fileChanged, this, &FileActions::updateTitle);
    connect(shell.document, &Document::saved, this, &FileActions::updateTitle);
    connect(shell.document, &Document::saved, this, [this] { rememberRecent(shell_.document->path()); });
}

void FileActions::addOpenActions() {
    QWidget* window = shell_.window;
    shell_.fileMenu->addActions({
        makeAction(
            window, "openFolder", [] { return Tr::tr("Open a &folder of logs..."); }, {},
            [this] { open({.paths = askForFolder(shell_.window)}); }),
        makeAction(
            window, "openWithPattern", [] { return Tr::tr("Open a log with a &pattern..."); }, {},
            [this] { openWithPattern({.paths = askForFilesToOpen(shell_.window)}); }),
        makeAction(
            window, "paste", [] { return Tr::tr("Open from the clip&board"); }, {QKeySequence::Paste},
            [this] {
                const QMimeData* data = QApplication::clipboard()->mimeData();
                open(data != nullptr ? sourceIn(*data) : Source());
            }),
    });
}

void FileActions::updateTitle() const {
    shell_.window->setWindowTitle(shell_.document->name().replace("[*]", "[*][*]") + "[*] – Lightcone");
    shell_.window->setWindowModified(shell_.document->isModified());
}

void FileActions::fillRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : recentFiles()) {
        const QFileInfo file(path);
        menu.addAction(forMenu(file.fileName()) + "  –  " + forMenu(QDir::toNativeSeparators(file.path())),
                       [this, path] { open({.paths = {path}}); });
    }
    menu.setEnabled(!menu.isEmpty());
}

void FileActions::open(const Source& source) {
    if (!source.paths.isEmpty() && mayDiscard()) {
        load(source);
    }
}

void FileActions::openWithPattern(Source source) {
    if (!source.paths.isEmpty() && PatternDialog::ask(source, shell_.window)) {
        open(source);
    }
}

void FileActions::load(const Source& source) const {
    Source wanted = source;
    if (source.paths.size() == 1 && !source.text && !source.stream && KeptStream::suits(source.paths.front())) {
        using namespace std::chrono_literals;
        wanted.stream = std::make_shared<const KeptStream>(source.paths.front());
        wanted.stream->awaitEnd(200ms); // What comes all at once opens as a file does.
    }
    Fallible<Loaded> loaded = loadWithProgress(wanted, {}, shell_.window);
    while (!loaded && !loaded.error().cause.is<faults::Cancelled>()) {
        if (!askForAnotherReading(wanted, loaded.error(), shell_.window)) {
            return;
        }
        loaded = loadWithProgress(wanted, {}, shell_.window);
    }
    if (loaded) {
        const QStringList paths = loaded->origin.source().paths;
        shell_.editor->load(std::move(*loaded));
        rememberRecent(paths.size() == 1 && !wanted.stream ? paths.front() : QString());
    }
}

void FileActions::startFrom(Reading reading) {
    if (mayDiscard()) {
        shell_.editor->load(std::move(reading));
    }
}

bool FileActions::save() {
    if (!shell_.document->path().isEmpty() && shell_.document->origin().isStale() &&
        !confirm(shell_.window,
                 fill(Tr::tr("Another program has changed “%1”. Replace its changes?"), shell_.document->name()))) {
        return false;
    }
    return shell_.document->path().isEmpty() ? saveAs() : saveTo(shell_.document->path());
}

bool FileActions::saveAs() {
    const QString path = askForFileToWrite(shell_.window, Tr::tr("Save As"), shell_.document->stem() + ".lightcone");
    return !path.isEmpty() && saveTo(path);
}

bool FileActions::saveTo(const QString& path) const {
    shell_.view->finishTyping();
    Fallible<void> saved = shell_.document->save(path);
    if (!saved && saved.error().cause.is<faults::ScriptInTheWay>()) {
        const std::optional<ScriptFiles::Clash> clash = settleClash(path, saved.error());
        if (!clash) {
            return false;
        }
        saved = shell_.document->save(path, *clash);
    }
    if (!saved) {
        showFault(shell_.window, Tr::tr("The trace could not be saved."), saved.error());
    } else if (shell_.document->faultyText()) {
        shell_.editor->notices().announce([] { return Tr::tr("The text was saved as it is, with its error."); });
    }
    return saved.has_value();
}

std::optional<ScriptFiles::Clash> FileActions::settleClash(const QString& path, const Fault& clash) const {
    QMessageBox box(QMessageBox::Question, "Lightcone",
                    clash.cause.sentence() + "\n\n" + Tr::tr("To keep both, the script is saved under another name."),
                    QMessageBox::Cancel, shell_.window);
    box.setTextFormat(Qt::PlainText);
    QPushButton* both = box.addButton(Tr::tr("Keep both"), QMessageBox::AcceptRole);
    const QPushButton* replace = box.addButton(Tr::tr("Replace that file"), QMessageBox::DestructiveRole);
    box.setDefaultButton(both);
    box.exec();
    if (box.clickedButton() == both) {
        shell_.editor->renameScriptFor(folderOf(path));
        return ScriptFiles::Clash::Refuse;
    }
    return box.clickedButton() == replace ? std::optional(ScriptFiles::Clash::Replace) : std::nullopt;
}

bool FileActions::mayDiscard() {
    shell_.view->finishTyping();
    if (!shell_.document->isModified()) {
        return true;
    }
    QMessageBox box(QMessageBox::Question, "Lightcone",
                    fill(Tr::tr("Save the changes to “%1”?"), shell_.document->name()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, shell_.window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileActions::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Close && !mayDiscard()) {
        event->ignore();
        return true;
    }
    auto* drop = dynamic_cast<QDropEvent*>(event);
    if (drop == nullptr || sourceIn(*drop->mimeData()).paths.isEmpty()) {
        return false;
    }
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop) {
        // Later, so that a question from us does not hold up the program that it was dragged from.
        QTimer::singleShot(0, this, [this, source = sourceIn(*drop->mimeData())] { open(source); });
    }
    return true;
}

} // namespace lightcone
