#pragma once

#include "export/figure/sheet_page.h"

namespace lightcone {

/// The usual sheet: one trace and its questions, set on A4, which prints with or without the answers.
class Sheet {
public:
    using Copy = paper::Copy;
    /// Whether a diagram that would be small beside its questions may take a page of its own.
    enum class Length : std::uint8_t { OnePage, AsNeeded };

    /// With no exercise it has a table of stamps, and all the exercises on clocks. One that is given must fit the
    /// puzzle.
    Sheet(const Section& section, const ExerciseKind* exercise, std::uint64_t seed, Length length);

    [[nodiscard]] std::vector<Figure> pages(std::size_t number, Copy copy) const;

private:
    [[nodiscard]] Figure headedPage(const QRectF& frame, std::size_t number, Copy copy) const;
    [[nodiscard]] Scene diagramFor(QSizeF room, Copy copy) const;
    /// Shares what the questions leave between the diagram and the table.
    void divide(const QRectF& body, bool isWide);
    [[nodiscard]] bool hasTable() const { return exercise_ == nullptr; }
    [[nodiscard]] QString stampOf(EventId event, const char* clock) const;
    void measureColumns();
    /// How many stamp rows stand side by side in that width, and so how many lie one below another.
    [[nodiscard]] std::size_t groupsIn(double width) const;
    [[nodiscard]] std::size_t rowsIn(double width) const;
    /// These two return where they end.
    double addStampTable(Scene& scene, QRectF room, Copy copy) const;
    double addQuestions(Scene& scene, double top, Copy copy) const;
    void addStampRow(Scene& scene, const QRectF& row, EventId event, Copy copy) const;

    Section section_;
    AnalysisPtr analysis_;
    const ExerciseKind* exercise_;
    std::uint64_t seed_;
    Tasks tasks_;
    double nameWidth_ = 36;
    double lamportWidth_ = 58;
    double vectorWidth_ = 110;
    Scene diagram_;
    std::optional<QRectF> ownPage_; ///< The diagram's, if it has one.
    QRectF picture_;
    QRectF table_;
};

} // namespace lightcone
