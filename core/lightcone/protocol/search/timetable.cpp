#include <lightcone/protocol/search/timetable.h>

#include <deque>

namespace lightcone::protocol::search {

Timetable::Timetable(std::size_t moments) : times_(moments), kept_(moments) {
    for (std::size_t moment = 1; moment < moments; ++moment) {
        kept_[0].push_back({.to = moment});
    }
}

void Timetable::keepIfPossible(const std::vector<Distance>& distances) {
    undo_.clear();
    std::size_t added = 0;
    bool isPossible = true;
    for (; isPossible && added < distances.size(); ++added) {
        isPossible = add(distances[added]);
    }
    for (; !isPossible && added > 0; --added) {
        kept_[distances[added - 1].from].pop_back();
    }
    for (; !isPossible && !undo_.empty(); undo_.pop_back()) {
        times_[undo_.back().first] = undo_.back().second;
    }
}

/// Puts off what must be put off. If that comes round to where the distance starts, it never ends.
bool Timetable::add(const Distance& distance) {
    kept_[distance.from].push_back(distance);
    for (std::deque<Distance> queue{distance}; !queue.empty(); queue.pop_front()) {
        const auto [from, to, least] = queue.front();
        if (times_[to] >= times_[from] + least) {
            continue;
        }
        if (to == distance.from) {
            return false;
        }
        undo_.emplace_back(to, times_[to]);
        times_[to] = times_[from] + least;
        queue.insert(queue.end(), kept_[to].begin(), kept_[to].end());
    }
    return true;
}

} // namespace lightcone::protocol::search
