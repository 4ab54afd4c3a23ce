#pragma once

#include "document/origin.h"
#include "document/script_files.h"
#include "document/version.h"

#include <lightcone/trace/history.h>

#include <QObject>

namespace lightcone {

/// What is saved: a trace or its text, its history and its file. Its `Editor` changes it.
class Document : public QObject {
    Q_OBJECT
public:
    /// Tells one state of the trace and its text from every other.
    using Revision = std::uint64_t;
    enum class Undo : std::uint8_t { Apart, WithTheLast };

    /// The oldest steps are forgotten once history takes more bytes than this, but never the last one.
    static constexpr std::size_t historyBudget = 128'000'000;

    /// A user's script is saved beside it. Where some other file has the script's name, it fails with `ScriptInTheWay`
    /// and writes nothing, unless told to replace that.
    Fallible<void> save(const QString& path, ScriptFiles::Clash clash = ScriptFiles::Clash::Refuse);
    [[nodiscard]] const Origin& origin() const { return origin_; }
    [[nodiscard]] QString path() const { return origin_.path(); }
    [[nodiscard]] const Provenance& provenance() const { return *current().provenance; }
    /// The files that it was imported from, which nothing may replace. A pasted text is none.
    [[nodiscard]] QStringList importedFiles() const;
    /// Those, its own and its script's.
    [[nodiscard]] QStringList files() const;
    /// It is a log, and no copy has been asked for.
    [[nodiscard]] bool isReadOnly() const { return provenance().isLog && !isCopy_; }
    /// It is a log that is still tied to its files or its pipe.
    [[nodiscard]] bool isFollowable() const {
        return isReadOnly() && path().isEmpty() && !origin_.source().paths.isEmpty();
    }
    /// The name of its file or of the one it was imported from, or else its title.
    [[nodiscard]] QString name() const;
    /// Its name without an ending, for the files made from it.
    [[nodiscard]] QString stem() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] Revision revision() const { return history_.current().revision; }
    [[nodiscard]] bool hasUnsavedEdits() const { return revision() != savedRevision_; }
    /// Closing it would lose something.
    [[nodiscard]] bool isModified() const { return hasUnsavedEdits() || isFileGone_ || isScriptGone_; }
    void setFileGone(bool gone);
    void setScriptGone(bool gone);

    [[nodiscard]] const Execution& execution() const { return current().execution; }
    [[nodiscard]] const Trace& trace() const { return execution().trace(); }
    /// The text that was last read or typed. It shares its ids with the trace.
    [[nodiscard]] const ManuscriptPtr& manuscript() const { return current().manuscript; }
    /// The trace has been edited on the diagram since then.
    [[nodiscard]] bool isDrawnOn() const { return current().isDrawnOn; }
    /// The trace as text: as it was typed, or else as it would be saved.
    [[nodiscard]] ManuscriptPtr listing() const;
    [[nodiscard]] const std::optional<FaultyText>& faultyText() const { return current().faultyText; }

    /// The one that a scenario names, as it was last read or typed, even with an error. Null for any other document.
    [[nodiscard]] const ScriptPtr& script() const { return current().script; }
    /// The error in that script. The execution is then the last good run, or empty if there has been none.
    [[nodiscard]] std::optional<Fault> scriptFault() const;
    /// Where a user's script is saved. Empty if it has none, or no file yet.
    [[nodiscard]] QString scriptPath() const;
    [[nodiscard]] const ScriptFiles& scriptFiles() const { return scriptFiles_; }

    /// What undo would take back and redo would do again, or null.
    [[nodiscard]] Phrase undoable() const { return history_.canUndo() ? current().change : nullptr; }
    [[nodiscard]] Phrase redoable() const { return history_.canRedo() ? history_.next()->version.change : nullptr; }

signals:
    void saved();
    /// Its file has gone or come back, with no step of history.
    void fileChanged();

private:
    friend class Editor;

    struct Step {
        Version version;
        Revision revision = 0;
        std::size_t addedBytes = 0; ///< What it holds and the step before it does not.
    };

    [[nodiscard]] const Version& current() const { return history_.current().version; }
    // If either of these runs out of memory, it has changed nothing.
    void start(Version first, Origin origin);
    void push(Version version, Undo undo);
    /// A later reading of the log. History keeps only what the log was before it was last rewritten.
    void follow(Version version, bool isRewritten, Phrase rewriting);
    /// The current version is what those files hold.
    void matchFiles(Origin origin);
    void becomeCopy();

    Origin origin_;
    ScriptFiles scriptFiles_;
    bool isFileGone_ = false;
    bool isScriptGone_ = false;
    bool isCopy_ = false;
    History<Step> history_{Step{}};
    Revision lastRevision_ = 0;
    std::optional<Revision> savedRevision_ = 0;
};

} // namespace lightcone
