#pragma once

#include "analysis/clocks/clock_column.h"
#include "diagram/layout/layout.h"
#include "diagram/scene/typeface.h"

namespace lightcone {

/// What the labels of a diagram say. Layout measures these words and the scene draws the same ones.
/// A caption's words are valid until the next call.
class Labels {
public:
    static constexpr double nameSize = 13.5;
    static constexpr double stampSize = 14.5;
    static constexpr double stampHeight = stampSize * typeface::lineSpacing;

    static constexpr QSizeF sketchSize{64, 26};
    static constexpr double sketchHeight = sketchSize.height() + 4;

    /// `sieve`, if given, says which events stand for a run.
    Labels(const Analysis& analysis, const Clocks& clocks, const Sieve* sieve = nullptr);
    explicit Labels(const Layout& layout) : Labels(*layout.analysis, layout.clocks, &layout.sieve) {
        widthInEms_ = layout.widthInEms;
    }

    /// With brief labels, only a message with something to say has one.
    [[nodiscard]] bool isLabelled(MessageId message) const;

    typeface::Caption of(ProcessId process);
    typeface::Caption of(EventId event);
    typeface::Caption of(MessageId message);
    typeface::Caption of(const Annotation& annotation);
    /// With a line more for each thing that a shown clock finds wrong with it.
    typeface::Caption withObjections(MessageId message);
    [[nodiscard]] std::size_t stampCount() const { return clocks_->size(); }
    /// Of all the stamps and their sketches.
    [[nodiscard]] double stampsHeight() const { return stampsHeight_; }
    /// Of the line that every event has for its name, if names are shown.
    [[nodiscard]] double nameHeight() const { return names_ == NameStyle::All ? nameSize * typeface::lineSpacing : 0; }
    const StampText& stamp(EventId event, std::size_t row);
    QSizeF stampsExtent(EventId event);

private:
    struct Measured {
        std::size_t shape = 0;
        double width = 0;
    };
    const Analysis* analysis_;
    const Clocks* clocks_;
    const Sieve* sieve_;
    bool isBrief_;
    NameStyle names_;
    double widthInEms_ = Layout::usualWidthInEms;
    std::vector<const ClockColumn*> columns_;
    std::vector<Measured>
        lastMeasured_; ///< For each lane and clock. Along a lane, most stamps are as wide as the last.
    double stampsHeight_ = 0;
    std::string_view language_;
    std::string lostSuffix_;
    std::string words_;
    std::string actions_;
    StampText stamp_;
};

/// Nothing at all, if it has no words.
QSizeF sizeOf(const typeface::Caption& caption);
double widthOf(const StampText& stamp);

} // namespace lightcone
