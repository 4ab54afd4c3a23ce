#pragma once

#include "diagram/draw/highlight.h"
#include "document/arranger.h"
#include "document/bookmarks.h"

#include <lightcone/causality/cut.h>

#include <QObject>

namespace lightcone {

struct Sequel;

/// Work to be done with a followed log's next analysis, on a worker and before that is shown.
using Errands = std::vector<std::function<void(const AnalysisPtr&)>>;

enum class Change : std::uint16_t {
    Replaced = 1U << 0U,   ///< Another document has been loaded.
    Edited = 1U << 1U,     ///< The trace, by any step of its history.
    Renumbered = 1U << 2U, ///< With `Edited`: it was read from another text, and keeps no ids.
    Text = 1U << 3U,       ///< The text, or whether it may be edited, but not the trace.
    Layout = 1U << 4U,
    Selection = 1U << 5U, ///< Or whether picks are concealed.
    Cut = 1U << 6U,
    Spotlight = 1U << 7U,
    Followed = 1U << 8U, ///< With `Renumbered`: the same log, as its files now have it. Nobody asked for that.
};
Q_DECLARE_FLAGS(Changes, Change)

/// How a document is being looked at. None of it is saved, and none of it is a step of undo.
/// Whatever runs out of memory here has changed nothing.
class ViewState : public QObject {
    Q_OBJECT
public:
    explicit ViewState(Density density);

    /// What is shown: the preview if there is one.
    [[nodiscard]] const LayoutPtr& layout() const { return now_.shown; }
    [[nodiscard]] const Analysis& analysis() const { return *layout()->analysis; }
    /// Of the document's own trace, which neither a preview nor a supposition touches.
    [[nodiscard]] const LayoutPtr& committed() const { return now_.committed; }
    [[nodiscard]] const Execution& execution() const { return committed()->analysis->execution(); }
    [[nodiscard]] const Trace& trace() const { return execution().trace(); }
    /// The committed layout, unless something is supposed.
    [[nodiscard]] const LayoutPtr& withoutPreview() const { return now_.withoutPreview; }
    [[nodiscard]] bool isPreviewing() const { return layout() != withoutPreview(); }
    /// What is shown has the committed trace's ids, as all but the preview of another run has.
    [[nodiscard]] bool showsSameIds() const { return !now_.parked; }
    /// Shows the trace under other tick rules, without editing it.
    void suppose(std::optional<Ticks> ticks);
    /// For whatever takes the committed trace's place.
    [[nodiscard]] Arranger arranger() const { return {.replaced = committed(), .density = density_, .query = query_}; }

    [[nodiscard]] const Clocks& clocks() const { return committed()->clocks; }
    void setClocks(const Clocks& clocks);
    [[nodiscard]] Arrangement arrangement() const { return committed()->arrangement(); }
    /// Clocks that the user has not chosen become those that suit it.
    void setArrangement(Arrangement arrangement);
    /// Lays the trace out again from another spacing of its times.
    void setSpacing(const TimeAxis& spacing);
    /// Gives back the room that labels no longer need.
    void tidy() { setClocks(clocks()); }

    /// Moving the focus to an event that it leaves out lifts it.
    [[nodiscard]] const Filter& filter() const { return committed()->sieve.filter(); }
    void setFilter(const Filter& filter);
    /// Everything is in sight, and an edit is quick enough to follow the pointer.
    [[nodiscard]] bool isDrawable() const;

    [[nodiscard]] const Selection& selection() const { return now_.selection; }
    [[nodiscard]] const Highlight& highlight() const { return now_.highlight; }
    void select(Selection selection);
    void focusOn(Focus focus);
    /// As a click on the event does.
    void pick(EventId event);
    /// While predicting, picks are concealed until `reveal`.
    [[nodiscard]] bool isPredicting() const { return isPredicting_; }
    void setPredicting(bool predicting);
    void reveal();

    /// The events that stand out, by the committed ids: an answer's if there is one, else the query's matches, else
    /// null.
    [[nodiscard]] const EventSetPtr& spotlight() const { return answer_ ? answer_ : matches_; }
    [[nodiscard]] bool hasAnswer() const { return answer_ != nullptr; }
    /// Null, or the path that the answer follows.
    [[nodiscard]] const std::shared_ptr<const Chain>& trail() const { return trail_; }
    /// For an answer. It lasts until the trace or the query changes; null ends it sooner.
    void setSpotlight(EventSetPtr events, std::shared_ptr<const Chain> trail = nullptr);
    /// That of the query bar. Nothing is matched here: its matches stand out once the `MatchMemory` has them.
    [[nodiscard]] const QString& query() const { return query_; }
    void setQuery(const QString& query);

    [[nodiscard]] std::optional<Cut> cut() const;
    /// By its last events inside, so that it follows edits.
    void setCut(std::optional<std::vector<EventId>> frontier);

    /// Runs `update` after each change of that kind, for as long as `owner` lives.
    template <class Update>
    void on(Change kind, const QObject* owner, Update update) const {
        connect(this, &ViewState::changed, owner, [kind, update](Changes what) {
            if (what.testFlag(kind)) {
                update();
            }
        });
    }

signals:
    /// Once for each action. `before` is the committed trace as it was.
    void changed(lightcone::Changes what, const lightcone::AnalysisPtr& before);
    /// A followed log is about to be looked at. If `Change::Followed` comes before this does again, they have been run.
    void gatheringErrands(lightcone::Errands& errands);

private:
    friend class Editor;

    /// Worked out in full before it is shown, so that showing it cannot fail half way.
    struct Frame {
        LayoutPtr committed;
        LayoutPtr withoutPreview;
        LayoutPtr shown;
        std::shared_ptr<const TimeAxis> spacing; ///< As the last edit left it, whatever the language since.
        std::optional<Ticks> supposed;
        std::optional<std::vector<EventId>> cutFrontier;
        Selection selection;
        Highlight highlight;
        std::optional<Bookmarks> parked; ///< The selection and the cut by the committed ids, while others are shown.
    };

    [[nodiscard]] Frame opening(const LayoutPtr& layout) const;
    [[nodiscard]] Frame following(LayoutPtr layout, bool keepsIds, const std::optional<Focus>& focus) const;
    /// As `following`, but with what the sequel has worked out, if that still holds.
    [[nodiscard]] Frame continuedBy(const Sequel& sequel) const;
    [[nodiscard]] Frame withCommitted(Frame frame, LayoutPtr layout) const;
    [[nodiscard]] static Frame withShown(Frame frame, LayoutPtr layout);
    /// The committed trace, with its filter and arrangement.
    [[nodiscard]] LayoutPtr laidOutAgain(const Clocks& clocks, const TimeAxis* spacing) const;
    [[nodiscard]] LayoutPtr filtered(const Layout& layout, const Filter& filter) const;
    /// The present one, with the selection and the cut as they are in the committed trace.
    [[nodiscard]] Frame unparked() const;
    void preview(LayoutPtr layout, bool keepsIds);
    void show(Frame frame, Changes what = {});
    void recallMatches();

    Density density_;
    Frame now_;
    bool isPredicting_ = false;
    QString query_;
    EventSetPtr matches_;
    EventSetPtr answer_;
    std::shared_ptr<const Chain> trail_;
};

} // namespace lightcone
