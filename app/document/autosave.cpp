#include "document/autosave.h"

#include "base/file_faults.h"
#include "base/files.h"
#include "base/strings.h"
#include "notation/reading/trace_reader.h"
#include "notation/writing/trace_writer.h"
#include "script/scripts.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QSysInfo>
#include <QUuid>

namespace lightcone {

namespace {

QDir backupFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/unsaved";
}

QJsonObject readBackup(const QString& path) {
    QFile file(path);
    return QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).object();
}

std::optional<QString> textIn(const QJsonValue& value) {
    return value.isString() ? std::optional(value.toString()) : std::nullopt;
}

void keepScript(QJsonObject& record, const QString& key, const protocol::Script& script) {
    if (!script.isBuiltIn) {
        record.insert(key, QJsonObject{{"name", fromUtf8(script.name)}, {"text", fromUtf8(script.text)}});
    }
}

ScriptPtr scriptIn(const QJsonValue& kept) {
    const protocol::Script script{.name = kept["name"].toString().toStdString(),
                                  .isBuiltIn = false,
                                  .text = kept["text"].toString().toStdString()};
    return kept.isObject() ? std::make_shared<const protocol::Script>(script) : nullptr;
}

} // namespace

Backup::Backup() : Backup(backupFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")) {}

Backup::Backup(QString path) : path_(std::move(path)), lock_(std::make_unique<QLockFile>(path_ + ".lock")) {
    lock_->setStaleLockTime(0); // A lock lapses with its program, never with age.
}

std::vector<Backup> Backup::abandoned() {
    std::vector<Backup> found;
    for (const QFileInfo& file : backupFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        Backup backup(file.filePath());
        const bool isTaken = backup.lock_->tryLock(0);
        if ((isTaken || backup.otherMachine()) && QFileInfo::exists(backup.path_)) {
            found.push_back(std::move(backup));
        }
    }
    return found;
}

QString Backup::name() const {
    return readBackup(path_).value("name").toString(Tr::tr("Untitled"));
}

QDateTime Backup::time() const {
    return QFileInfo(path_).lastModified();
}

std::optional<QString> Backup::otherMachine() const {
    // A lock's lines: the process, the program, the machine's name and its id, which QLockFile does not give out.
    QFile file(lock_->fileName());
    const bool isOpen = file.open(QIODevice::ReadOnly);
    const QList<QByteArray> lines = isOpen ? file.readAll().split('\n') : QList<QByteArray>();
    const QString name = QString::fromUtf8(lines.value(2));
    const QByteArray id = lines.value(3);
    const QByteArray ownId = QSysInfo::machineUniqueId();
    const bool isOther =
        id.isEmpty() || ownId.isEmpty() ? !name.isEmpty() && name != QSysInfo::machineHostName() : id != ownId;
    return isOther ? std::optional(name) : std::nullopt;
}

Fallible<void> Backup::write(const QByteArray& bytes) {
    const bool hasFolder = QDir().mkpath(QFileInfo(path_).path());
    const bool isLocked = lock_->isLocked() || (hasFolder && lock_->tryLock(0));
    if (!hasFolder || !isLocked) {
        return std::unexpected(Fault{.cause = faults::CannotWrite{}, .file = path_});
    }
    return writeFile(path_, bytes);
}

Fallible<void> Backup::restore(Editor& editor) const {
    const QJsonObject kept = readBackup(path_);
    const ScriptPtr ran = scriptIn(kept["script"]);
    Fallible<Manuscript> manuscript =
        readTrace(kept["text"].toString(), {}, protocolLoader({}, ran ? std::optional(*ran) : std::nullopt));
    if (!manuscript) {
        return std::unexpected(Fault{.cause = faults::CannotRead{}, .file = path_});
    }
    return editor.recover(Reading::of(std::move(*manuscript)),
                          Origin({.paths = {kept["path"].toString()}}, false, kept["fingerprint"].toString()),
                          {.text = textIn(kept["draft"]),
                           .script = scriptIn(kept["draftScript"]),
                           .savedScript = textIn(kept["savedScript"]).transform(&QString::toStdString)});
}

void Backup::remove() const {
    QFile::remove(path_);
    if (otherMachine()) {
        QFile::remove(lock_->fileName());
    }
    lock_->unlock();
}

Autosave::Autosave(Editor& editor) : QObject(&editor), editor_(&editor) {
    using namespace std::chrono_literals;
    writer_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    delay_.setInterval(1s);
    connect(&delay_, &QTimer::timeout, this, &Autosave::backUp);
    connect(&editor.state(), &ViewState::changed, this, &Autosave::follow);
    connect(&editor.document(), &Document::fileChanged, this, &Autosave::follow);
    connect(&editor.document(), &Document::saved, this, &Autosave::follow);
}

Autosave::~Autosave() {
    writer_.waitForDone();
    backup_.remove();
}

void Autosave::follow() {
    if (!editor_->document().isModified()) {
        delay_.stop();
        if (kept_) {
            kept_.reset();
            writer_.start([this] { backup_.remove(); });
        }
    } else if (kept_ != editor_->document().revision() && !delay_.isActive()) {
        delay_.start(); // Not restarted by further edits, or steady work would never be backed up.
    }
}

void Autosave::backUp() {
    if (writer_.activeThreadCount() > 0) {
        delay_.start();
        return;
    }
    const Document& document = editor_->document();
    QJsonObject record{
        {"name", document.name()}, {"path", document.path()}, {"fingerprint", document.origin().fingerprint()}};
    if (const std::optional<FaultyText>& faulty = document.faultyText()) {
        record.insert("draft", faulty->text);
        keepScript(record, "draftScript", document.script() ? *document.script() : protocol::Script());
    }
    if (const auto& enactment = document.trace().enactment()) {
        keepScript(record, "script", enactment->script);
    }
    if (const std::optional<std::string> saved = document.scriptFiles().known(document.scriptPath())) {
        record.insert("savedScript", fromUtf8(*saved));
    }
    kept_ = document.revision();
    delay_.stop();
    writer_.start([this, record, execution = document.execution(), manuscript = document.manuscript()]() mutable {
        const Fallible<void> written = attempt([&] {
            record.insert("text", writeTrace(execution, *manuscript));
            orThrow(backup_.write(QJsonDocument(record).toJson()));
        });
        hasFailed_ = !written;
        if (!written) {
            QMetaObject::invokeMethod(this, [this, fault = written.error()] {
                editor_->notices().fail([] { return Tr::tr("Unsaved work could not be backed up."); }, fault);
            });
        }
    });
}

Fallible<void> Autosave::adopt(const Backup& abandoned) {
    const Fallible<void> restored = abandoned.restore(*editor_);
    if (restored) {
        writer_.waitForDone();
        backUp();
        writer_.waitForDone();
        if (!hasFailed_) {
            abandoned.remove();
        }
    }
    return restored;
}

} // namespace lightcone
