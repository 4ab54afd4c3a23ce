#pragma once

#include "analysis/checking/inspection.h"

#include <lightcone/causality/chain.h>

#include <functional>

namespace lightcone {

/// One entry in the list of an answer, in the current language.
struct AnswerRow {
    /// How its events are shown when it is chosen.
    enum class Showing : std::uint8_t { Picked, AsShape };

    QString identity; ///< Tells it from its neighbours, in a longer reading of the log too.
    QString heading;
    QString body;
    std::vector<EventId> events; ///< None for a mere remark.
    Showing showing = Showing::Picked;
    std::function<std::vector<AnswerRow>()> parts; ///< Null unless it opens.
};

/// What a question comes to. There may be millions of rows, so each is worded only when it is listed.
struct QuestionAnswer {
    QString verdict;
    QString details;
    std::size_t rowCount = 0;
    std::function<AnswerRow(std::size_t)> rowAt;
    std::shared_ptr<const EventSet> lit; ///< What stands out on the diagram, if anything does.
    InspectionPtr inspection;            ///< Findings to mark there, if any.
    std::shared_ptr<const Chain> trail;  ///< A path to trace there, if any.
};

} // namespace lightcone
