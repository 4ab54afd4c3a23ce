#pragma once

#include "document/author.h"
#include "document/document.h"
#include "document/loading.h"
#include "document/notices.h"
#include "document/view_state.h"

namespace lightcone {

struct Standpoint;

/// What an intent would make of the document, laid out but not yet done.
struct Proposal {
    LayoutPtr layout;
    ManuscriptPtr manuscript; ///< Null unless the text was changed to bring it about.
    std::optional<Focus> focus;
    Phrase change = nullptr; ///< Null if it changes nothing.
};

/// What a backup holds besides the last text that had no error.
struct Draft {
    std::optional<QString> text;            ///< Set if there was an error, in this or in the script.
    ScriptPtr script;                       ///< The user's own.
    std::optional<std::string> savedScript; ///< What its file held.
};

/// The one way to change a document, and to keep its view in step. An action is worked out in full before anything
/// is changed, and then signalled once. One that is refused, or runs out of memory, says so by a notice.
class Editor : public QObject {
    Q_OBJECT
public:
    explicit Editor(QObject* parent = nullptr, Density density = Density::Roomy);

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] ViewState& state() { return state_; }
    [[nodiscard]] const ViewState& state() const { return state_; }
    [[nodiscard]] Notices& notices() { return notices_; }

    /// Starts afresh. With no path, the first save asks for one.
    void load(Reading reading, const QString& path = {});
    void load(Loaded loaded);
    /// Starts afresh from work that was never saved.
    Fallible<void> recover(Reading reading, Origin origin, const Draft& draft);
    /// Takes what its files now hold as one step of undo.
    void reload(Loaded loaded);
    /// For making a `Sequel`, which `follow` shows at once if nothing has been laid out since. That is no step of undo.
    [[nodiscard]] Standpoint standpoint();
    void follow(const Sequel& sequel);
    /// Takes what the script's file now holds as one step of undo, and keeps the scenario as it is.
    void reloadScript();
    /// Makes a log editable, and parts it from its files. A scenario of a built-in protocol names a copy of that
    /// instead, which the document holds until it is saved.
    void editCopy();
    /// Gives the user's script a name that no file in that folder has.
    void renameScriptFor(const QString& folder);
    /// Puts another scenario, with that script, in this one's place as one step of undo.
    void openCounterexample(const QString& scenario, const protocol::Script& script);

    /// Whether events can be changed at all.
    [[nodiscard]] bool isEditable() const { return !authorOf(document_).objection(); }
    /// Says why they cannot.
    void explainRefusal();
    /// One step of undo. Returns false if it was refused.
    bool perform(const Intent& intent);

    /// The document as it is, for a gesture to start from.
    [[nodiscard]] Proposal unchanged() const { return {.layout = state_.committed()}; }
    [[nodiscard]] Fallible<Proposal> propose(const Intent& intent) const { return propose(intent, unchanged()); }
    /// On top of another proposal; the two are then one step of undo.
    [[nodiscard]] Fallible<Proposal> propose(const Intent& intent, const Proposal& first) const;
    /// The same in haste, for one frame of a drag. It is to be previewed, and proposed in full at the end.
    [[nodiscard]] Fallible<Proposal> sketch(const Intent& intent) const;
    /// Shows it. A refusal shows the document as it is.
    void preview(const Fallible<Proposal>& proposal);
    void cancelPreview();
    /// Does it, or says why not and returns false.
    bool commit(const Fallible<Proposal>& proposal);

    /// Makes the trace what the text says. If that has an error, the text is kept and the trace stays.
    void rewrite(const QString& text, Document::Undo undo = Document::Undo::Apart);
    void undo();
    void redo();

private:
    template <class Work>
    bool reporting(Work work);
    [[nodiscard]] Fallible<Proposal> arrange(const Intent& intent, const Proposal& first, bool isFleeting) const;
    void start(Loaded loaded, bool isSaved);
    /// `own` stands in for the file of its name.
    void reread(const QString& text, ScriptPtr own, Phrase change, Document::Undo undo);
    void travel(const Document::Step* target, void (History<Document::Step>::*step)());

    Document document_;
    ViewState state_;
    Notices notices_;
};

} // namespace lightcone
