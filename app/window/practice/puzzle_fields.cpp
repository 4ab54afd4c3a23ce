#include "window/practice/puzzle_fields.h"

#include "window/common/widgets.h"

#include <QRandomGenerator>
#include <QSpinBox>

namespace lightcone {

QComboBox* makeSourceBox() {
    return makeComboBox("source", [] { return QStringList{Tr::tr("A generated trace"), Tr::tr("The open trace")}; });
}

QSpinBox* makeSpinBox(const char* name, Range range, std::int64_t value) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(static_cast<int>(range.min), static_cast<int>(range.max));
    box->setValue(static_cast<int>(value));
    box->setKeyboardTracking(false);
    return box;
}

std::uint64_t randomSeed() {
    constexpr qint64 least = 1'000'000;
    // With room above it, so that the seed on the last sheet's key can be typed in too.
    return static_cast<std::uint64_t>(
        QRandomGenerator::global()->bounded(least, static_cast<qint64>(WorksheetOrder::seedRange.max) - least));
}

PuzzleFields::PuzzleFields(std::uint64_t firstSeed, PuzzleSize firstSize)
    : seed(makeSpinBox("seed", WorksheetOrder::seedRange, static_cast<std::int64_t>(firstSeed))),
      processes(makeSpinBox("processes", PuzzleSize::processRange, static_cast<std::int64_t>(firstSize.processes))),
      events(makeSpinBox("events", PuzzleSize::eventRange, static_cast<std::int64_t>(firstSize.events))) {}

void PuzzleFields::setSizable(bool isSizable) const {
    processes->setEnabled(isSizable);
    events->setEnabled(isSizable);
}

PuzzleSize PuzzleFields::size() const {
    return {.processes = static_cast<std::size_t>(processes->value()),
            .events = static_cast<std::size_t>(events->value())};
}

std::uint64_t PuzzleFields::seedValue() const {
    return static_cast<std::uint64_t>(seed->value());
}

} // namespace lightcone
