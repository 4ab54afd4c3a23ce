#pragma once

#include <QImage>
#include <QStringList>

#include <vector>

/// Models of Moodle and Canvas: what each shows of a file and how it marks. They share no code with the writers, and
/// throw `std::runtime_error` at whatever the site would refuse or lose.
namespace lightcone::testing {

struct SiteField {
    enum class Kind : std::uint8_t { MoodleNumber, CanvasText, One, Many };

    Kind kind = Kind::One;
    QStringList options;       ///< As a student reads them; for a typed field, the answers that the site knows.
    std::vector<bool> isRight; ///< For each option.

    /// From 0 to 1, for what was typed or the options that were chosen.
    [[nodiscard]] double mark(const QStringList& given) const;
};

struct SiteQuestion {
    static constexpr QChar box = u'▢';

    QString name;
    QImage figure;
    QString alt;
    QStringList description;
    QStringList paragraphs; ///< With a `box` for each field that stands in them.
    std::vector<SiteField> fields;
    QStringList feedback;

    /// From 0 to 1, for an answer to each field.
    [[nodiscard]] double mark(const QList<QStringList>& given) const;
};

/// A category of Moodle's, or a group of Canvas's that one question is drawn from.
struct SitePool {
    QString quiz;
    QString title;
    std::vector<SiteQuestion> questions;
};

std::vector<SitePool> importIntoMoodle(const QString& path);
std::vector<SitePool> importIntoCanvas(const QString& path);

} // namespace lightcone::testing
