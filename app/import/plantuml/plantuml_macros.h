#pragma once

#include "import/plantuml/plantuml_page.h"

#include <QHash>
#include <QStringList>

#include <optional>

namespace lightcone {

/// How deep blocks, and macros that use macros, may nest.
inline constexpr int deepestPlantUml = 100;

/// The preprocessor's variables, `!define`s and procedures, all as text that stands in for a name.
class PlantUmlMacros {
public:
    /// `parameters` is what stands between the brackets, if there are any. The body may have several lines.
    void define(const QString& name, const std::optional<QString>& parameters, const QString& body);
    void undefine(const QString& name) { macros_.remove(name); }
    [[nodiscard]] bool has(const QString& name) const { return macros_.contains(name); }

    /// Replaces the macros that the line uses, but not yet those that they use. Nothing if it uses none.
    /// Throws `ReadError` once the diagram's macros have given too much.
    std::optional<QString> expandOnce(const PlantUmlLine& line);
    /// Throws `ReadError`.
    QString expand(PlantUmlLine line);

    /// The value of a number, a quoted string, a variable or strings joined by `+`.
    [[nodiscard]] std::optional<QString> valueOf(const QString& expression) const;
    /// Of such a value, or of two compared.
    [[nodiscard]] std::optional<bool> truthOf(const QString& condition) const;

private:
    struct Macro {
        std::optional<QStringList> parameters; ///< Each maybe with `= default`.
        QString body;
    };

    QString bodyFor(const Macro& macro, const QStringList& arguments, qsizetype offset);
    void spend(qsizetype characters, qsizetype offset);

    QHash<QString, Macro> macros_;
    qsizetype spent_ = 0;
};

} // namespace lightcone
