#pragma once

#include "base/fault.h"
#include "base/tr.h"
#include "diagram/draw/highlight.h"
#include "diagram/layout/layout.h"
#include "document/origin.h"
#include "document/selection.h"
#include "import/reading.h"
#include "notation/manuscript.h"

#include <lightcone/causality/cut.h>
#include <lightcone/trace/history.h>

#include <QObject>

namespace lightcone {

/// Typed text that is no trace yet.
struct Draft {
    QString text;
    Fault fault;
};

/// The open trace: its file, its history, its layout and what is selected in it.
class Document : public QObject {
    Q_OBJECT
public:
    /// Tells one state of the trace and its text from every other.
    using Revision = std::uint64_t;
    enum class Undo : std::uint8_t { Apart, WithTheLast };

    explicit Document(QObject* parent = nullptr, Density density = Density::Roomy);

    /// Starts afresh. With no path, the first save asks for one.
    void load(Reading reading, const QString& path = {});
    /// The slow part of `load`, which any thread may do.
    static LayoutPtr firstLayoutOf(const Execution& execution, Density density = Density::Roomy);
    void load(Reading reading, Origin origin, LayoutPtr layout);
    /// Starts afresh from work that was never saved.
    void recover(Reading reading, Origin origin);
    /// Takes what its files now hold as one step of undo.
    void reload(Reading reading, Origin origin, AnalysisPtr analysis);
    /// Fails while there is a draft.
    Fallible<void> save(const QString& path);
    [[nodiscard]] const Origin& origin() const { return origin_; }
    [[nodiscard]] QString path() const { return origin_.path(); }
    [[nodiscard]] const Provenance& provenance() const { return *history_.current().provenance; }
    /// The name of its file or of the one it was imported from, or else its title.
    [[nodiscard]] QString name() const;
    /// Its name without an ending, for the files made from it.
    [[nodiscard]] QString stem() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] Revision revision() const { return history_.current().revision; }
    [[nodiscard]] bool hasUnsavedEdits() const { return revision() != savedRevision_; }
    /// Closing it would lose something.
    [[nodiscard]] bool isModified() const { return hasUnsavedEdits() || isFileGone_; }
    void setFileGone(bool gone);

    /// The text that was last read or typed. It shares its ids with the trace.
    [[nodiscard]] const ManuscriptPtr& manuscript() const { return history_.current().manuscript; }
    /// The trace has been edited on the diagram since then.
    [[nodiscard]] bool isDrawnOn() const { return history_.current().isDrawnOn; }
    /// The trace as text: as it was typed, or else as it would be saved.
    [[nodiscard]] ManuscriptPtr listing() const;
    [[nodiscard]] const std::optional<Draft>& draft() const { return history_.current().draft; }
    /// Makes the trace what the text says. If that has an error, it is kept as the draft and the trace stays.
    void rewrite(const QString& text, Undo undo = Undo::Apart);

    /// What is shown: the preview if there is one.
    [[nodiscard]] const LayoutPtr& layout() const { return shown_; }
    [[nodiscard]] const Analysis& analysis() const { return *shown_->analysis; }
    /// What edits start from, which a preview leaves alone.
    [[nodiscard]] const LayoutPtr& settled() const { return settled_; }
    [[nodiscard]] const Execution& execution() const { return settled_->analysis->execution(); }
    [[nodiscard]] const Trace& trace() const { return execution().trace(); }
    /// What is shown between previews: the settled layout, unless something is supposed.
    [[nodiscard]] const LayoutPtr& resting() const { return resting_; }
    [[nodiscard]] bool isPreviewing() const { return shown_ != resting_; }
    /// Shows the trace under other tick rules, without editing it.
    void suppose(std::optional<Ticks> ticks);

    /// Lays an execution out so that it differs from `from` only where it must.
    [[nodiscard]] LayoutPtr layoutOf(Execution execution, const Layout& from) const;
    /// Makes the edit one step of undo, called `change`. If it failed, says why by `refused` and returns false.
    bool commit(Phrase change, const Result<Execution>& edit);
    void preview(LayoutPtr layout);
    void commitPreview(Phrase change);
    void cancelPreview();

    /// What undo would take back and redo would do again, or null.
    [[nodiscard]] Phrase undoable() const { return history_.current().change; }
    [[nodiscard]] Phrase redoable() const { return history_.canRedo() ? history_.next()->change : nullptr; }
    void undo();
    void redo();

    [[nodiscard]] const Clocks& clocks() const { return settled_->clocks; }
    void setClocks(Clocks clocks);
    /// Gives back the room that labels no longer need.
    void tidy() { setClocks(clocks()); }

    /// Moving the focus to an event that it leaves out lifts it.
    [[nodiscard]] const Filter& filter() const { return settled_->sieve.filter(); }
    void setFilter(const Filter& filter);
    /// Everything is in sight, and an edit is quick enough to follow the pointer.
    [[nodiscard]] bool isDrawable() const;

    [[nodiscard]] const Selection& selection() const { return selection_; }
    [[nodiscard]] const Highlight& highlight() const { return highlight_; }
    void select(Selection selection);
    void focusOn(Focus focus) {
        select({.picked = selection_.picked, .focus = focus, .isConcealed = selection_.isConcealed});
    }
    /// As a click on the event does.
    void pick(EventId event);
    /// While predicting, picks are concealed until `reveal`.
    [[nodiscard]] bool isPredicting() const { return isPredicting_; }
    void setPredicting(bool predicting);
    /// Returns false if nothing was concealed.
    bool reveal();

    [[nodiscard]] std::optional<Cut> cut() const;
    /// By its last events inside, so that it follows edits.
    void setCut(std::optional<std::vector<EventId>> frontier);

signals:
    /// Another trace has been loaded.
    void replaced();
    /// By any step of its history. A step to another manuscript keeps no ids.
    void edited(const lightcone::AnalysisPtr& before, bool keepsIds);
    /// The layout or the selection, for whatever reason.
    void changed();
    void saved();
    /// Something has been done that leaves no mark on the diagram.
    void announced(lightcone::Phrase words);
    void refused(const lightcone::Problem& problem);
    /// Something that nobody asked for has gone wrong.
    void failed(lightcone::Phrase headline, const lightcone::Fault& fault);

private:
    struct Snapshot {
        Trace trace;
        std::shared_ptr<const TimeAxis> axis;
        ManuscriptPtr manuscript = std::make_shared<const Manuscript>();
        std::shared_ptr<const Provenance> provenance = std::make_shared<const Provenance>();
        bool isDrawnOn = false;
        std::optional<Draft> draft;
        Phrase change = nullptr;
        Revision revision = 0;
    };

    void push(Phrase change, LayoutPtr layout);
    void pushText(Phrase change, Reading reading, AnalysisPtr analysis, Undo undo);
    void record(Snapshot snapshot, Undo undo);
    void restore(const ManuscriptPtr& left);
    /// Of a trace that takes the settled one's place, with the clocks and the bookmarks carried over to it.
    LayoutPtr successor(AnalysisPtr analysis, const TimeAxis* base, bool keepsIds);
    [[nodiscard]] LayoutOptions optionsFrom(const TimeAxis* base) const {
        return {.base = base, .density = density_, .filter = filter()};
    }

    void settle(LayoutPtr layout);
    void show(LayoutPtr layout);

    void updateHighlight();

    Density density_;
    Origin origin_;
    bool isFileGone_ = false;
    History<Snapshot> history_{Snapshot{}};
    Revision lastRevision_ = 0;
    Revision savedRevision_ = 0;
    LayoutPtr settled_;
    LayoutPtr resting_;
    LayoutPtr shown_;
    std::optional<Ticks> supposed_;
    std::optional<std::vector<EventId>> cutFrontier_;
    bool isPredicting_ = false;
    Selection selection_;
    Highlight highlight_;
};

} // namespace lightcone
