#pragma once

#include "document/document.h"

#include <QDateTime>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace lightcone {

/// A file that holds one window's unsaved work. Only whoever has its lock may touch it.
class Backup {
public:
    /// One of its own, under a new name.
    Backup();
    /// Those whose programs have ended without closing them, newest first. No other program can take them meanwhile.
    static std::vector<Backup> abandoned();

    [[nodiscard]] const QString& path() const { return path_; }
    /// The document's.
    [[nodiscard]] QString name() const;
    [[nodiscard]] QDateTime time() const;

    Fallible<void> write(const QByteArray& bytes);
    /// Loads the work as unsaved changes to the file that it came from.
    Fallible<void> restore(Document& document) const;
    void remove() const;

private:
    explicit Backup(QString path);

    QString path_;
    std::unique_ptr<QLockFile> lock_;
};

/// Keeps a backup of the document while it is modified, and removes it when the document is saved or closed.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(Document& document);
    Q_DISABLE_COPY_MOVE(Autosave)
    ~Autosave() override;

    /// Loads its work into the document, and removes it once that has a backup here.
    Fallible<void> adopt(const Backup& abandoned);

private:
    void follow();
    void backUp();

    Document* document_;
    Backup backup_;
    std::optional<Document::Revision> kept_; ///< What the backup holds, or is about to.
    std::atomic<bool> hasFailed_ = false;
    QTimer delay_;
    QThreadPool writer_; ///< One thread, so that writing and removing keep their order.
};

} // namespace lightcone
