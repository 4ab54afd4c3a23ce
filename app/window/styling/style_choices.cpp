#include "window/styling/style_choices.h"

#include "base/strings.h"
#include "base/tr.h"
#include "diagram/draw/styles.h"
#include "diagram/scene/painter.h"
#include "window/common/appearance.h"

#include <QApplication>
#include <QInputDialog>
#include <QMenu>
#include <QPainter>

namespace lightcone {
namespace {

constexpr int sampleSide = 24;
constexpr QPointF sampleCentre(sampleSide / 2.0, sampleSide / 2.0);

QIcon iconOfSample(const Scene& scene) {
    constexpr int density = 2;
    QPixmap pixmap(density * sampleSide, density * sampleSide);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.scale(density, density);
    paint(painter, scene);
    painter.end();
    return pixmap;
}

/// `titles` are in the order of the enumeration.
template <class Style, class Draw>
void offerSamples(QMenu& menu, const QStringList& titles, Style current, const std::function<void(Style)>& choose,
                  Draw draw) {
    for (qsizetype index = 0; index < titles.size(); ++index) {
        const auto style = static_cast<Style>(index);
        offerChoice(menu, titles[index], style == current, [choose, style] { choose(style); });
        Scene sample;
        draw(sample, style);
        menu.actions().back()->setIcon(iconOfSample(sample));
    }
}

} // namespace

void offerChoice(QMenu& menu, const QString& text, bool isCurrent, const std::function<void()>& choose) {
    QAction* action = menu.addAction(text, choose);
    action->setCheckable(true);
    action->setChecked(isCurrent);
    QFont font = menu.font();
    font.setBold(isCurrent); // A sample takes the place of the tick.
    action->setFont(font);
}

void offerColours(QMenu& menu, Colour current, const std::function<void(Colour)>& choose) {
    offerSamples(menu,
                 {Tr::tr("Automatic"), Tr::tr("Blue"), Tr::tr("Orange"), Tr::tr("Green"), Tr::tr("Purple"),
                  Tr::tr("Red"), Tr::tr("Teal"), Tr::tr("Brown"), Tr::tr("Grey")},
                 current, choose, [](Scene& sample, Colour colour) {
                     styles::addMarker(sample, sampleCentre, {.colour = colour}, currentTheme());
                 });
}

void offerShapes(QMenu& menu, EventShape current, const std::function<void(EventShape)>& choose) {
    offerSamples(
        menu, {Tr::tr("Dot"), Tr::tr("Ring"), Tr::tr("Square"), Tr::tr("Diamond"), Tr::tr("Triangle"), Tr::tr("Star")},
        current, choose, [](Scene& sample, EventShape shape) {
            styles::addMarker(sample, sampleCentre, {.shape = shape}, currentTheme());
        });
}

void offerLines(QMenu& menu, LineStyle current, const std::function<void(LineStyle)>& choose) {
    offerSamples(menu,
                 {Tr::tr("Automatic"), Tr::tr("Solid"), Tr::tr("Dashed"), Tr::tr("Dotted"), Tr::tr("Dashes and dots"),
                  Tr::tr("Thick"), Tr::tr("Double"), Tr::tr("Thin")},
                 current, choose, [](Scene& sample, LineStyle line) {
                     styles::addLine(sample,
                                     QPolygonF({QPointF(0, sampleCentre.y()), QPointF(sampleSide, sampleCentre.y())}),
                                     line, currentTheme().ink, currentTheme());
                 });
}

std::optional<std::string> askForWords(const QString& title, const QString& prompt, std::string_view given) {
    QInputDialog dialog(QApplication::activeWindow());
    dialog.setWindowTitle(title);
    dialog.setLabelText(prompt);
    dialog.setTextValue(fromUtf8(given));
    dialog.resize(380, dialog.sizeHint().height());
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    return normalised(printable(dialog.textValue()).trimmed()).toStdString();
}

} // namespace lightcone
