#pragma once

#include "document/editor.h"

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
    /// Those of other machines that share this folder are among them, since nothing here can tell if they still run.
    static std::vector<Backup> abandoned();

    [[nodiscard]] const QString& path() const { return path_; }
    /// The document's.
    [[nodiscard]] QString name() const;
    [[nodiscard]] QDateTime time() const;
    /// The name of the machine that holds its lock, if that is another one.
    [[nodiscard]] std::optional<QString> otherMachine() const;

    Fallible<void> write(const QByteArray& bytes);
    /// Loads the work as unsaved changes to the file that it came from.
    Fallible<void> restore(Editor& editor) const;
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
    explicit Autosave(Editor& editor);
    Q_DISABLE_COPY_MOVE(Autosave)
    ~Autosave() override;

    /// Loads its work into the document, and removes it once that has a backup here.
    Fallible<void> adopt(const Backup& abandoned);

private:
    void follow();
    void backUp();

    Editor* editor_;
    Backup backup_;
    std::optional<Document::Revision> kept_; ///< What the backup holds, or is about to.
    std::atomic<bool> hasFailed_ = false;
    QTimer delay_;
    QThreadPool writer_; ///< One thread, so that writing and removing keep their order.
};

} // namespace lightcone
