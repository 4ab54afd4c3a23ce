#pragma once

#include "base/fault.h"
#include "import/plantuml/plantuml_macros.h"

#include <functional>

namespace lightcone {

/// Obeys a diagram's `!` lines and gives the others, with their macros replaced. It never reads another file.
class PlantUmlPreprocessor {
public:
    using Warn = std::function<void(const Cause& cause, qsizetype offset)>;

    PlantUmlPreprocessor(const std::vector<PlantUmlLine>& lines, Warn warn);

    /// Nothing at the end. Throws `ReadError`.
    std::optional<PlantUmlLine> next();
    /// Whether a file was left out above, which may have defined macros.
    [[nodiscard]] bool lacksFile() const { return lacksFile_; }

private:
    struct Waiting {
        PlantUmlLine line;
        int depth = 0; ///< How many macros it came through.
    };
    struct Condition {
        qsizetype offset = 0;
        bool holds = false;
        bool isSettled = false; ///< No later branch counts.
    };

    Waiting take();
    [[nodiscard]] bool isSkipping() const { return !conditions_.empty() && !conditions_.back().holds; }
    void putBack(const QString& expansion, const Waiting& call);
    void obey(const PlantUmlLine& line);
    void branch(const QString& keyword, const PlantUmlLine& rest);
    bool holds(const QString& keyword, const PlantUmlLine& condition);
    void define(const QString& keyword, const PlantUmlLine& rest);
    QString bodyOf(const QString& keyword, qsizetype offset);
    void assign(const QString& name, const PlantUmlLine& value);

    std::vector<Waiting> waiting_; ///< The next is the last.
    Warn warn_;
    PlantUmlMacros macros_;
    std::vector<Condition> conditions_;
    bool lacksFile_ = false;
};

} // namespace lightcone
