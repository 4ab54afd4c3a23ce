#include "window/scenario/scenario_gestures.h"

#include "diagram/draw/shapes.h"
#include "language/faults.h"
#include "window/common/appearance.h"

#include <cmath>

namespace lightcone {
namespace {

constexpr double reachOfLine = 26;

} // namespace

Millis roundTimeAt(const Layout& layout, double along) {
    constexpr double coarsest = 12;
    const Millis grain = 10 * layout.axis->scale() <= coarsest ? 10 : 1;
    const Millis time = std::clamp<Millis>(layout.axis->timeAt(along), 0, limits::time.max - grain);
    return (time + (grain / 2)) / grain * grain;
}

void RerunGesture::aim(const std::optional<Intent>& intent, const std::vector<Millis>& gist) {
    if (gist != gist_) {
        gist_ = gist;
        intent_ = intent;
        Editor& editor = view_->editor();
        aimed_ = intent ? editor.sketch(*intent) : editor.unchanged();
        editor.preview(aimed_);
    }
}

void RerunGesture::finish() {
    if (intent_) {
        view_->editor().perform(*intent_);
    }
}

void RerunGesture::advise(Point tip, QString advice) {
    tip_ = tip;
    advice_ = std::move(advice);
}

void RerunGesture::decorate(Scene& scene) const {
    const QPointF tip = view_->visible().projection.map(tip_);
    if (aimed_) {
        view_->addTip(scene, tip, advice_, currentTheme().muted);
    } else {
        shapes::addCross(scene, tip, currentTheme().danger);
        view_->addTip(scene, tip, sentenceOf(aimed_.error()), currentTheme().danger);
    }
}

TimingDrag::TimingDrag(DiagramView& view, EventId event, const Pointer& start) : RerunGesture(view), event_(event) {
    const Point centre = view.state().committed()->centre(event);
    grip_ = {.along = start.point.along - centre.along, .across = start.point.across - centre.across};
    view.state().focusOn(event);
}

void TimingDrag::move(const Pointer& pointer) {
    const double line = start().centre(event_).across;
    // Taken by its shaft, an arrow keeps its line while the pointer is as far from that as it was, or nearer.
    const double away = pointer.point.across - line;
    const bool isOnLine =
        std::min(grip_.across, 0.0) - reachOfLine <= away && away <= std::max(grip_.across, 0.0) + reachOfLine;
    if (const std::optional<std::size_t> packet = enactment().stepOf(event_).packet; packet && !isOnLine) {
        aim(intents::Lose{.receipt = {.message = MessageId(*packet), .event = event_}}, {});
        advise(pointer.point, Tr::tr("release here to lose the message"));
        return;
    }
    const double along = pointer.point.along - grip_.along;
    const Millis time = roundTimeAt(start(), along);
    aim(intents::MoveEvent{.event = event_, .time = time}, {time});
    advise({.along = along, .across = line}, adviceAt(time));
}

QString TimingDrag::adviceAt(Millis time) const {
    const std::optional<std::size_t> index = enactment().stepOf(event_).packet;
    if (!index) {
        return fill(Tr::tr("at %1 ms"), time);
    }
    const protocol::Packet& packet = enactment().run.packets[*index];
    const Millis sent = enactment().run.steps[packet.sender].at;
    const auto now = std::ranges::find(shownRun().packets, packet.key, &protocol::Packet::key);
    const bool isHeldUp = now != shownRun().packets.end() && !now->receivers.empty() &&
                          shownRun().steps[now->receivers.front()].at > std::max(time, sent);
    return isHeldUp && enactment().channels() == protocol::Channels::Fifo
               ? Tr::tr("FIFO: it waits for the message before it")
               : fill(Tr::tr("takes %1 ms"), std::max<Millis>(time - sent, 0));
}

void DeliveryDrag::move(const Pointer& pointer) {
    const protocol::Packet& packet = enactment().run.packets[message_.index()];
    const std::size_t lane = packet.key.channel.to;
    const ProcessId process = start().analysis->trace().processes()[lane];
    if (std::abs(pointer.point.across - start().lanes[lane]) > reachOfLine) {
        aim(std::nullopt, {});
        advise(pointer.point,
               fill(Tr::tr("release on the line of %1 to deliver it"), start().analysis->names().of(process)));
        return;
    }
    const Millis sent = enactment().run.steps[packet.sender].at;
    const Millis time = std::max(roundTimeAt(start(), pointer.point.along), sent);
    aim(intents::Deliver{.message = message_, .to = edits::Spot{.process = process, .time = time}}, {time});
    advise(pointer.point, fill(Tr::tr("takes %1 ms"), time - sent));
}

void PartitionDrag::move(const Pointer& pointer) {
    const auto [first, last] =
        std::minmax({start().nearestLane(corner_.across), start().nearestLane(pointer.point.across)});
    const auto [from, to] = std::minmax({corner_.along, pointer.point.along});
    protocol::Partition partition{.from = roundTimeAt(start(), from), .to = roundTimeAt(start(), to)};
    for (std::size_t lane = first; lane <= last; ++lane) {
        partition.side.insert(lane);
    }
    covered_ = {.from = {.along = from, .across = start().lanes[first] - reachOfLine},
                .to = {.along = to, .across = start().lanes[last] + reachOfLine}};
    aim(intents::SetPartition{.index = enactment().scenario.partitions.size(), .partition = partition},
        {static_cast<Millis>(first), static_cast<Millis>(last), partition.from, partition.to});
    advise(pointer.point, fill(Tr::tr("Partition from %1 to %2 ms"), partition.from, partition.to));
}

void PartitionDrag::decorate(Scene& scene) const {
    scene.add(Box{.rect = view().visible().projection.map(covered_),
                  .stroke = {.colour = currentTheme().danger, .dashed = true},
                  .fill = faded(currentTheme().danger, 0.05)});
    RerunGesture::decorate(scene);
}

} // namespace lightcone
