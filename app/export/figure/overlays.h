#pragma once

#include <QStringList>

#include <vector>

namespace lightcone {

/// Merges the slides of a Beamer frame, so that a command which stays from one to the next is written once.
class Overlays {
public:
    /// Its commands, each ending in a line break. They keep their order, and so what covers what.
    void addSlide(const QStringList& commands);
    /// The commands under `\only`. What the last slide shows stays, in case the frame goes on.
    [[nodiscard]] QString tex() const;

private:
    struct Showing {
        QString command;
        int first = 0; ///< Slides count from 1.
        int last = 0;
    };

    std::vector<Showing> showings_;
    int slides_ = 0;
};

} // namespace lightcone
