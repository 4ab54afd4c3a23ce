#include "export/figure/overlays.h"

#include <QHash>

#include <algorithm>

namespace lightcone {

void Overlays::addSlide(const QStringList& commands) {
    QHash<QString, std::vector<std::size_t>> onLastSlide;
    for (std::size_t index = 0; index < showings_.size(); ++index) {
        if (showings_[index].last == slides_) {
            onLastSlide[showings_[index].command].push_back(index);
        }
    }
    ++slides_;
    std::vector<Showing> merged;
    std::size_t next = 0;
    const auto takeUpTo = [&](std::size_t end) {
        for (; next < end; ++next) {
            merged.push_back(std::move(showings_[next]));
        }
    };
    for (const QString& command : commands) {
        const std::vector<std::size_t>& places = onLastSlide[command];
        if (const auto place = std::ranges::lower_bound(places, next); place != places.end()) {
            takeUpTo(*place + 1);
            merged.back().last = slides_;
        } else {
            merged.push_back({.command = command, .first = slides_, .last = slides_});
        }
    }
    takeUpTo(showings_.size());
    showings_ = std::move(merged);
}

QString Overlays::tex() const {
    QString tex;
    for (auto run = showings_.begin(); run != showings_.end();) {
        const int first = run->first;
        const int last = run->last;
        QString commands;
        for (; run != showings_.end() && run->first == first && run->last == last; ++run) {
            commands += run->command;
        }
        const QString slides = QString::number(first) + '-' + (last == slides_ ? QString() : QString::number(last));
        tex += slides == "1-" ? commands : "  \\only<" + slides + ">{\n" + commands + "  }\n";
    }
    return tex;
}

} // namespace lightcone
