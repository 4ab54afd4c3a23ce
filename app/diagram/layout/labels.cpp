#include "diagram/layout/labels.h"

#include "analysis/records.h"
#include "base/tr.h"
#include "language/language.h"

namespace lightcone {

namespace {

/// More events than this are too many to wrap labels for.
constexpr std::size_t mostInFullWords = 50'000;

std::string wordsOfBar(const Trace& trace, const Bar& bar, std::string_view language) {
    const auto detail = [&](std::size_t index) { return inOwnWords(trace, fromUtf8(bar.details[index])); };
    switch (bar.role) {
    case BarRole::Wanting: return Tr::tr("wanting").toStdString();
    case BarRole::Holding: return Tr::tr("inside").toStdString();
    case BarRole::Leading:
        return (bar.details.empty() ? Tr::tr("leader") : fill(Tr::tr("leader of term %1"), detail(0))).toStdString();
    case BarRole::HoldingBack:
        return (bar.details.size() > 1 ? fill(Tr::tr("%1 waits for %2"), detail(0), detail(1))
                                       : fill(Tr::tr("%1 waits its turn"), detail(0)))
            .toStdString();
    case BarRole::Down: return Tr::tr("crashed").toStdString();
    case BarRole::None: break;
    }
    return std::string(bar.label.in(language));
}

} // namespace

Labels::Labels(const Analysis& analysis, const Clocks& clocks, const Sieve* sieve)
    : analysis_(&analysis), clocks_(&clocks), sieve_(sieve),
      isBrief_(analysis.trace().preamble().notation.labels == LabelStyle::Brief ||
               analysis.order().sorted().size() > mostInFullWords),
      names_(analysis.trace().preamble().notation.names), lastMeasured_(clocks.size() * analysis.trace().laneCount()),
      language_(currentLanguage().code), lostSuffix_(Tr::tr(" (lost)", "after the name of a message").toStdString()) {
    for (const ClockKind* clock : clocks) {
        columns_.push_back(&clock->column(analysis));
        stampsHeight_ += stampHeight + (clock->hasSketch ? sketchHeight : 0);
    }
}

typeface::Caption Labels::of(ProcessId process) {
    return {.lead = shownName(analysis_->trace(), process), .size = 15, .widthInEms = 11};
}

typeface::Caption Labels::of(EventId event) {
    const Trace& trace = analysis_->trace();
    if (names_ == NameStyle::All) {
        // Beside its lane, an event's number says as much as its made name.
        words_ = isBrief_ && trace.name(event).empty() ? std::to_string(analysis_->order().position(event) + 1)
                                                       : analysis_->names().utf8(event);
    } else {
        words_ = names_ == NameStyle::Given ? trace.name(event) : std::string_view();
    }
    if (const std::size_t run = sieve_ != nullptr ? sieve_->runOf(event) : 1; run > 1) {
        words_ += (words_.empty() ? "+" : " +") + std::to_string(run - 1);
    }
    actions_ = trace.label(event, language_);
    if (trace.enactment() && !trace.preamble().words.empty()) {
        actions_ = inOwnWords(trace, fromUtf8(actions_)).toStdString(); // A run's labels are made of values.
    }
    for (const Operation& operation : trace.operations(event)) {
        actions_.append(actions_.empty() ? "" : " · ").append(wordsFor(inOwnWords(trace, operation)).toStdString());
    }
    return {.lead = words_, .rest = actions_, .size = nameSize, .widthInEms = widthInEms_, .isBrief = isBrief_};
}

bool Labels::isLabelled(MessageId message) const {
    const auto receivers = analysis_->order().receivers(message);
    const auto objects = [&](const ClockColumn* column) {
        return !column->objection(analysis_->order().sender(message), receivers.front()).isEmpty();
    };
    return !isBrief_ || receivers.empty() || !analysis_->trace().label(message, language_).empty() ||
           std::ranges::any_of(columns_, objects);
}

typeface::Caption Labels::of(MessageId message) {
    const Trace& trace = analysis_->trace();
    const std::string_view label = trace.label(message, language_);
    if (names_ == NameStyle::All) {
        words_ = analysis_->names().utf8(message);
    } else {
        words_ = names_ == NameStyle::Given && label.empty() ? trace.name(message) : std::string_view();
    }
    if (!label.empty()) {
        words_.append(words_.empty() ? "" : ": ").append(label);
    }
    // Where a kind says what the arrow is, its cross says enough.
    if (analysis_->order().receivers(message).empty() && (!words_.empty() || trace.look(message).kind.empty())) {
        words_ += std::string_view(lostSuffix_).substr(words_.empty() && lostSuffix_.starts_with(' ') ? 1 : 0);
    }
    return {.rest = words_, .size = 13, .widthInEms = widthInEms_, .isBrief = isBrief_};
}

typeface::Caption Labels::of(const Annotation& annotation) {
    const EventLook& look = analysis_->trace().look(annotation.event);
    switch (annotation.kind) {
    case Annotation::Kind::Bar: words_ = wordsOfBar(analysis_->trace(), look.bars[annotation.index], language_); break;
    case Annotation::Kind::Aside: words_ = look.asides[annotation.index].text.in(language_); break;
    case Annotation::Kind::Cut: words_ = look.cuts[annotation.index]; break;
    }
    return {.rest = words_, .size = nameSize, .widthInEms = std::min(widthInEms_, 13.0)};
}

typeface::Caption Labels::withObjections(MessageId message) {
    static constexpr std::array<EventId, 1> nobody{};
    typeface::Caption caption = of(message);
    const CausalOrder& order = analysis_->order();
    for (const ClockColumn* column : columns_) {
        for (const EventId receiver : order.receivers(message).empty() ? nobody : order.receivers(message)) {
            if (const QString objection = column->objection(order.sender(message), receiver); !objection.isEmpty()) {
                caption.rest = words_.append(words_.empty() ? "" : "\n").append(objection.toStdString());
                caption.isBrief = false;
                break;
            }
        }
    }
    return caption;
}

const StampText& Labels::stamp(EventId event, std::size_t row) {
    stamp_.clear();
    stamp_.words += (*clocks_)[row]->prefix;
    stamp_.ownStart = stamp_.ownEnd = stamp_.words.size(); // Measured apart from the rest, as it is drawn.
    columns_[row]->writeBrief(event, stamp_);
    return stamp_;
}

QSizeF Labels::stampsExtent(EventId event) {
    double widest = 0;
    for (std::size_t row = 0; row < stampCount(); ++row) {
        Measured& last = lastMeasured_[(analysis_->order().lane(event) * stampCount()) + row];
        if (const std::size_t shape = columns_[row]->shape(event); shape == 0 || shape != last.shape) {
            last = {.shape = shape, .width = widthOf(stamp(event, row))};
        }
        widest = std::max({widest, last.width, (*clocks_)[row]->hasSketch ? sketchSize.width() : 0});
    }
    return {widest, stampsHeight_};
}

QSizeF sizeOf(const typeface::Caption& caption) {
    return caption.lead.empty() && caption.rest.empty() ? QSizeF(0, 0) : typeface::extent(caption);
}

double widthOf(const StampText& stamp) {
    using enum typeface::Weight;
    const std::string_view words = stamp.words;
    return typeface::width(words.substr(0, stamp.ownStart), Regular, Labels::stampSize) +
           typeface::width(words.substr(stamp.ownStart, stamp.ownEnd - stamp.ownStart), Bold, Labels::stampSize) +
           typeface::width(words.substr(stamp.ownEnd), Regular, Labels::stampSize);
}

} // namespace lightcone
