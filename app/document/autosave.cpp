#include "document/autosave.h"

#include "base/file_faults.h"
#include "base/files.h"
#include "notation/reading/trace_reader.h"
#include "notation/writing/trace_writer.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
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

} // namespace

Backup::Backup() : Backup(backupFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")) {}

Backup::Backup(QString path) : path_(std::move(path)), lock_(std::make_unique<QLockFile>(path_ + ".lock")) {
    lock_->setStaleLockTime(0); // A lock lapses with its program, never with age.
}

std::vector<Backup> Backup::abandoned() {
    std::vector<Backup> found;
    for (const QFileInfo& file : backupFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        if (Backup backup(file.filePath()); backup.lock_->tryLock(0) && QFileInfo::exists(backup.path_)) {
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

Fallible<void> Backup::write(const QByteArray& bytes) {
    if (!QDir().mkpath(QFileInfo(path_).path()) || (!lock_->isLocked() && !lock_->tryLock(0))) {
        return std::unexpected(Fault{.cause = faults::CannotWrite{}, .file = path_});
    }
    return writeFile(path_, bytes);
}

Fallible<void> Backup::restore(Document& document) const {
    const QJsonObject kept = readBackup(path_);
    Fallible<Manuscript> manuscript = readTrace(kept["text"].toString());
    if (!manuscript) {
        return std::unexpected(Fault{.cause = faults::CannotRead{}, .file = path_});
    }
    document.recover(Reading::of(std::move(*manuscript)),
                     Origin({.paths = {kept["path"].toString()}}, false, kept["fingerprint"].toString()));
    if (kept.contains("draft")) {
        document.rewrite(kept["draft"].toString());
    }
    return {};
}

void Backup::remove() const {
    QFile::remove(path_);
    lock_->unlock();
}

Autosave::Autosave(Document& document) : QObject(&document), document_(&document) {
    using namespace std::chrono_literals;
    writer_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    delay_.setInterval(1s);
    connect(&delay_, &QTimer::timeout, this, &Autosave::backUp);
    connect(&document, &Document::changed, this, &Autosave::follow);
    connect(&document, &Document::saved, this, &Autosave::follow);
}

Autosave::~Autosave() {
    writer_.waitForDone();
    backup_.remove();
}

void Autosave::follow() {
    if (!document_->isModified()) {
        delay_.stop();
        if (std::exchange(kept_, std::nullopt)) {
            writer_.start([this] { backup_.remove(); });
        }
    } else if (kept_ != document_->revision() && !delay_.isActive()) {
        delay_.start(); // Not restarted by further edits, or steady work would never be backed up.
    }
}

void Autosave::backUp() {
    if (writer_.activeThreadCount() > 0) {
        delay_.start();
        return;
    }
    QJsonObject record{
        {"name", document_->name()}, {"path", document_->path()}, {"fingerprint", document_->origin().fingerprint()}};
    if (const std::optional<Draft>& draft = document_->draft()) {
        record.insert("draft", draft->text);
    }
    kept_ = document_->revision();
    delay_.stop();
    writer_.start([this, record, execution = document_->execution(), manuscript = document_->manuscript()]() mutable {
        record.insert("text", writeTrace(execution, *manuscript));
        const Fallible<void> written = backup_.write(QJsonDocument(record).toJson());
        hasFailed_ = !written;
        if (!written) {
            QMetaObject::invokeMethod(this, [this, fault = written.error()] {
                emit document_->failed([] { return Tr::tr("Unsaved work could not be backed up."); }, fault);
            });
        }
    });
}

Fallible<void> Autosave::adopt(const Backup& abandoned) {
    const Fallible<void> restored = abandoned.restore(*document_);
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
