#include "window/scenario/network_menu.h"

#include "window/common/widgets.h"
#include "window/scenario/intent_dialog.h"
#include "window/styling/style_choices.h"

#include <QListWidget>
#include <QMenu>

namespace lightcone {
namespace {

void askForPartition(DiagramView& view, std::size_t index, const protocol::Partition& given) {
    const Trace& trace = view.state().trace();
    IntentDialog dialog(view, Tr::tr("Partition"));
    auto* side = new QListWidget;
    for (std::size_t lane = 0; lane < trace.laneCount(); ++lane) {
        auto* item = new QListWidgetItem(printable(fromUtf8(trace.lane(lane).name)), side);
        item->setCheckState(given.side.contains(lane) ? Qt::Checked : Qt::Unchecked);
    }
    side->setCurrentRow(0);
    dialog.addField(Tr::tr("Cut off from the rest"), side);
    const auto from = dialog.addNumber(Tr::tr("From (ms)"), given.from);
    const auto to = dialog.addNumber(Tr::tr("Until (ms)"), given.to);
    dialog.ask([&] {
        protocol::Partition partition{.from = from(), .to = to()};
        for (int row = 0; row < side->count(); ++row) {
            if (side->item(row)->checkState() == Qt::Checked) {
                partition.side.insert(static_cast<std::size_t>(row));
            }
        }
        return intents::SetPartition{.index = index, .partition = partition};
    });
}

void offerPartitions(QMenu& menu, DiagramView& view, Millis at) {
    const protocol::Scenario& scenario = view.state().trace().enactment()->scenario;
    const protocol::Partition likely{
        .side = {0}, .from = at, .to = std::min(at + (5 * scenario.latency), limits::time.max)};
    menu.addAction(Tr::tr("Add a partition..."),
                   [&view, index = scenario.partitions.size(), likely] { askForPartition(view, index, likely); })
        ->setEnabled(scenario.processes.size() > 1);
    for (std::size_t index = 0; index < scenario.partitions.size(); ++index) {
        const protocol::Partition& partition = scenario.partitions[index];
        QMenu* own = menu.addMenu(fill(Tr::tr("Partition from %1 to %2 ms"), partition.from, partition.to));
        own->addAction(Tr::tr("Change it..."), [&view, index, partition] { askForPartition(view, index, partition); });
        own->addAction(Tr::tr("Remove it"),
                       [&view, index] { view.editor().perform(intents::SetPartition{.index = index}); });
    }
}

} // namespace

void offerNetwork(QMenu& menu, DiagramView& view, Millis at) {
    const protocol::Enactment& enactment = *view.state().trace().enactment();
    const auto offerSwitch = [&](const QString& text, bool isOn, const Intent& intent) {
        offerChoice(menu, text, isOn, [&view, intent] { view.editor().perform(intent); });
    };
    const bool isFifo = enactment.channels() == protocol::Channels::Fifo;
    offerSwitch(Tr::tr("FIFO channels"), isFifo,
                intents::SetChannels{.channels = isFifo ? protocol::Channels::Any : protocol::Channels::Fifo});
    for (const std::string& flaw : enactment.claims.flaws) {
        const bool isOn = enactment.scenario.flaws.contains(flaw);
        offerSwitch(fill(Tr::tr("Flaw “%1”"), forMenu(fromUtf8(flaw))), isOn,
                    intents::SetFlaw{.name = flaw, .isOn = !isOn});
    }
    offerPartitions(menu, view, at);
    menu.addAction(Tr::tr("Usual time of a message..."), [&view, given = enactment.scenario.latency] {
        IntentDialog dialog(view, Tr::tr("Scenario"));
        const auto latency = dialog.addNumber(Tr::tr("A message takes (ms)"), given);
        dialog.ask([&] { return intents::SetLatency{.latency = latency()}; });
    });
    menu.addAction(Tr::tr("End of the run..."), [&view, given = enactment.scenario.until] {
        IntentDialog dialog(view, Tr::tr("Scenario"));
        const auto until = dialog.addOptionalNumber(Tr::tr("Until (ms)"), given);
        dialog.ask([&] { return intents::SetUntil{.until = until()}; });
    });
}

} // namespace lightcone
