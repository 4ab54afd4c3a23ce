#include "window/common/appearance.h"

#include "diagram/scene/typeface.h"

#include <QApplication>
#include <QFile>
#include <QSettings>
#include <QStyle>

namespace lightcone {
namespace {

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.ink, theme.panel, theme.paper, theme.border, theme.border, theme.ink, theme.ink, theme.paper,
                     theme.panel);
    palette.setColor(QPalette::ButtonText, theme.ink);
    palette.setColor(QPalette::Highlight, theme.before);
    palette.setColor(QPalette::HighlightedText, theme.paper);
    palette.setColor(QPalette::PlaceholderText, theme.lane);
    palette.setColor(QPalette::Link, theme.before);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, theme.lane);
    }
    return palette;
}

QString styleSheetOf(const Theme& theme) {
    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, colour] : std::initializer_list<std::pair<const char*, QColor>>{
             {"@paper", theme.paper},
             {"@panel", theme.panel},
             {"@border", theme.border},
             {"@lane", theme.lane},
             {"@muted", theme.muted},
             {"@ink", theme.ink},
             {"@accent", theme.before},
             {"@wash", theme.tint(theme.before, 0.14F)},
             {"@good", theme.after},
             {"@danger", theme.danger},
         }) {
        sheet.replace(name, colour.name());
    }
    for (const int points : {9, 11, 12}) {
        sheet.replace('@' + QString::number(points) + "pt", QString::number(points * textScale()) + "pt");
    }
    return sheet;
}

} // namespace

Appearance& Appearance::instance() {
    static Appearance only;
    return only;
}

void Appearance::install() {
    QApplication::setStyle("Fusion");
    usualPointSize_ = std::max(QApplication::font().pointSizeF(), usualPointSize_);
    const QSettings settings;
    preferences_ = {.isDark = settings.value("dark").toBool(),
                    .isStill = settings.value("still").toBool(),
                    .textPercent = std::clamp(settings.value("textSize").toInt(), Preferences::textSizes.front(),
                                              Preferences::textSizes.back())};
    apply();
    // The first style sheet brings the system's own fonts for menus, tips and lists back. This drops them again.
    QApplication::setFont(QApplication::font());
}

void Appearance::prefer(const Preferences& wanted) {
    if (preferences_ != wanted) {
        preferences_ = wanted;
        QSettings settings;
        settings.setValue("dark", wanted.isDark);
        settings.setValue("still", wanted.isStill);
        settings.setValue("textSize", wanted.textPercent);
        apply();
    }
}

void Appearance::apply() {
    QFont font = QApplication::font();
    font.setFamilies(typeface::families());
    font.setPointSizeF(usualPointSize_ * textScale());
    QApplication::setFont(font);
    QApplication::setEffectEnabled(Qt::UI_General, !preferences_.isStill);
    QApplication::setPalette(paletteOf(currentTheme()));
    qApp->setStyleSheet(styleSheetOf(currentTheme()));
    emit changed();
}

const Theme& currentTheme() {
    return preferences().isDark ? Theme::dark() : Theme::light();
}

} // namespace lightcone
