#include "import/log/messages/evidence.h"

namespace lightcone {

NamedMessages::NamedMessages(LoggedClocks& clocks, std::span<const EventId> records, Naming naming)
    : naming_(std::move(naming)), mentions_(clocks.draft(), records, naming_),
      pairing_(pairMentions(mentions_, clocks)), hasVectors_(clocks.stamps() == Records::Stamps::Vector),
      receives_(pairing_.links.size() + pairing_.unsent.size()), paired_(pairing_.links.size()) {
    std::vector<bool> isReceived(mentions_.nameCount());
    for (const MessageMention& receive : mentions_.receives()) {
        isReceived[receive.name] = true;
    }
    for (std::size_t name = 1; naming_.givesNames() && name < isReceived.size(); ++name) {
        names_ += isReceived[name] && pairing_.sendsOfName[name] > 0 ? 1 : 0;
        lost_ += isReceived[name] ? 0 : 1;
    }
    weighLinks(clocks);
    if (hasVectors_ && naming_.place != Naming::Place::Groups) {
        weighOtherNews(clocks, records);
    }
}

void NamedMessages::weighLinks(LoggedClocks& clocks) {
    for (RecordLink& link : pairing_.links) {
        const LoggedClocks::Fit fit = clocks.fitOf(link.send, link.receive);
        silent_ += clocks.hasNews(link.receive) ? 0 : 1;
        if (fit == LoggedClocks::Fit::Exact) {
            ++exact_;
            continue;
        }
        const bool isWrong = fit == LoggedClocks::Fit::Wrong;
        wrong_ += isWrong ? 1 : 0;
        link.doubt += isWrong ? 2 : 0;
        firstMisfit_ = isWrong || hasVectors_ ? std::min(firstMisfit_, link.receive) : firstMisfit_;
        // Citing a local event is a slip in itself, and no sign of another message.
        const EventId source = clocks.sourceOf(link.receive);
        if (source && verbOf(clocks.draft().trace.label(source, {})) == Verb::Send) {
            ++elsewhere_;
            contradicted_ += isWrong ? 1 : 0;
        } else if (clocks.hasNews(link.receive)) {
            ++unexplained_;
        }
    }
}

void NamedMessages::weighOtherNews(LoggedClocks& clocks, std::span<const EventId> records) {
    enum class Part : std::uint8_t { Other, LostSend, UnsentReceive, Linked };
    Table<EventId, Part> parts(clocks.all().size());
    for (const MessageMention& send : mentions_.sends()) {
        parts[send.record] = Part::LostSend;
    }
    for (const MessageMention& receive : pairing_.unsent) {
        parts[receive.record] = Part::UnsentReceive;
    }
    std::vector<bool> isPaired(parts.size());
    for (const RecordLink& link : pairing_.links) {
        parts[link.send] = Part::Linked;
        isPaired[link.receive.index()] = true;
    }
    for (const EventId record : records) {
        if (!clocks.hasNews(record) || isPaired[record.index()]) {
            continue;
        }
        const EventId source = clocks.sourceOf(record);
        if (!source) {
            ++unexplained_;
        } else if (parts[record] == Part::UnsentReceive || parts[source] == Part::LostSend) {
            pairing_.links.push_back({.send = source, .receive = record, .doubt = 1});
            isPaired[record.index()] = true;
            ++unnamed_;
        } else {
            ++strays_;
        }
    }
    std::erase_if(pairing_.unsent, [&](const MessageMention& receive) { return isPaired[receive.record.index()]; });
}

bool NamedMessages::isContradicted() const {
    const bool seemsRight = unexplained_ == 0;
    return (seemsRight && (elsewhere_ > 0 || 3 * strays_ > paired_ + 2)) || 4 * contradicted_ > paired_ + 1;
}

bool NamedMessages::isCredible() const {
    const auto namesPeer = [](const MessageMention& mention) { return mention.peer || mention.isToMany; };
    const bool hasPeers =
        std::ranges::all_of(mentions_.sends(), namesPeer) || std::ranges::all_of(mentions_.receives(), namesPeer);
    const bool hasNames = names_ > 1 || (names_ == 1 && mentions_.sends().size() == lost_ + 1);
    const bool fits = 4 * wrong_ <= paired_ + 2;
    if (paired_ == 0 || 2 * paired_ < receives_ || isContradicted()) {
        return false;
    }
    if (naming_.place == Naming::Place::Stamp) {
        return fits && 2 * exact_ > paired_;
    }
    // With names, even a program that never merges is believed.
    return (hasNames && (fits || 4 * paired_ >= 3 * receives_)) || (hasPeers && fits && paired_ == receives_);
}

bool NamedMessages::isPlainAndTelling() const {
    const bool isPlain = paired_ == receives_ && unnamed_ == 0 && names_ + lost_ == mentions_.sends().size();
    return isPlain && isCredible() && (lost_ > 0 || silent_ > 0 || exact_ < paired_);
}

} // namespace lightcone
