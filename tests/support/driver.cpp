#include "support/driver.h"

#include "language/language.h"
#include "notation/writing/trace_writer.h"
#include "support/traces.h"
#include "window/common/appearance.h"
#include "window/common/side_tabs.h"
#include "window/records/record_table.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>
#include <QTextDocumentFragment>
#include <QToolButton>

namespace lightcone::testing {
namespace {

std::vector<Words> wordsOn(const Scene& scene) {
    std::vector<Words> lines;
    for (const Item& item : scene.items) {
        if (const auto* words = std::get_if<Words>(&item)) {
            lines.push_back(*words);
        }
    }
    return lines;
}

} // namespace

QPoint ViewDriver::onLane(std::size_t lane, double along) const {
    return view_->pixelOf({.along = along, .across = state().layout()->lanes.at(lane)}).toPoint();
}

QPoint ViewDriver::onEvent(const QString& name) const {
    return view_->pixelOf(state().layout()->centre(eventIn(state().analysis().execution(), name))).toPoint();
}

QPoint ViewDriver::onName(std::size_t lane) const {
    return view_->camera().toPixel(plateRect(*state().layout(), lane, view_->visible()).center()).toPoint();
}

QPoint ViewDriver::onWords(const QString& words) const {
    const std::vector<Words> lines = wordsOn(view_->scene());
    const auto found = std::ranges::find(lines, words, &Words::text);
    if (found == lines.end()) {
        qFatal("“%s” is not drawn", qUtf8Printable(words));
    }
    return view_->camera().toPixel(found->rect.center()).toPoint();
}

void ViewDriver::click(QPoint at) const {
    QTest::mouseClick(view_->viewport(), Qt::LeftButton, {}, at);
    QApplication::processEvents();
}

void ViewDriver::doubleClick(QPoint at) const {
    click(at);
    QTest::mouseDClick(view_->viewport(), Qt::LeftButton, {}, at);
    release(at);
}

void ViewDriver::hold(const QList<QPoint>& path, Qt::KeyboardModifiers modifiers) const {
    QTest::mousePress(view_->viewport(), Qt::LeftButton, modifiers, path.front());
    for (const QPoint point : path.mid(1)) {
        QMouseEvent move(QEvent::MouseMove, point, view_->viewport()->mapToGlobal(point), Qt::NoButton, Qt::LeftButton,
                         modifiers);
        QApplication::sendEvent(view_->viewport(), &move);
    }
}

void ViewDriver::release(QPoint at, Qt::KeyboardModifiers modifiers) const {
    QTest::mouseRelease(view_->viewport(), Qt::LeftButton, modifiers, at);
    QApplication::processEvents();
}

void ViewDriver::drag(const QList<QPoint>& path, Qt::KeyboardModifiers modifiers) const {
    hold(path, modifiers);
    release(path.back(), modifiers);
}

void ViewDriver::press(const QList<QKeyCombination>& keys) const {
    for (const QKeyCombination key : keys) {
        QTest::keyClick(view_->window()->windowHandle(), key.key(), key.keyboardModifiers());
        QApplication::processEvents();
    }
}

void ViewDriver::choose(QPoint at, const QString& item) const {
    QContextMenuEvent event(QContextMenuEvent::Mouse, at, view_->viewport()->mapToGlobal(at));
    QApplication::sendEvent(view_->viewport(), &event);
    for (const QString& part : item.split(" > ")) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const QList<QAction*> actions = menu != nullptr ? menu->actions() : QList<QAction*>();
        const auto found = std::ranges::find(
            actions, part, [](const QAction* action) { return action->text().remove('&').section('\t', 0, 0); });
        if (found == actions.end()) {
            qFatal("no menu item “%s”", qUtf8Printable(part));
        }
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
        if (!item.endsWith(part)) {
            QTRY_VERIFY((*found)->menu()->isVisible());
        }
        QApplication::processEvents();
    }
}

void ViewDriver::enter(const char* field, const QString& text) const {
    auto* line = find<QLineEdit>(field);
    line->setFocus();
    line->selectAll();
    QTest::keyClicks(line, text);
    press({Qt::Key_Return});
}

QStringList ViewDriver::drawn() const {
    QStringList lines;
    std::ranges::transform(wordsOn(view_->scene()), std::back_inserter(lines), &Words::text);
    return lines;
}

QStringList ViewDriver::listed() const {
    QStringList cells;
    std::ranges::transform(wordsOn(find<RecordTable>("recordTable")->scene()), std::back_inserter(cells), &Words::text);
    return cells;
}

QString ViewDriver::stampsOf(const QString& name) const {
    const Layout& layout = *state().layout();
    const EventId event = eventIn(layout.analysis->execution(), name);
    const QRectF block = layout.projection.map(layout.areaOf(event, layout.events[event].stamps));
    QStringList stamps;
    for (const Words& words : wordsOn(view_->scene())) {
        if (block.contains(words.rect.center())) {
            stamps << words.text();
        }
    }
    return stamps.join(' ');
}

QString ViewDriver::label(const char* name) const {
    QApplication::processEvents();
    QStringList texts;
    for (const QLabel* label : view_->window()->findChildren<QLabel*>(name)) {
        if (label->isVisible() && label->window() == view_->window()) {
            texts << label->text().remove(QChar(0x200B));
        }
    }
    return texts.join('\n');
}

QString ViewDriver::narration() const {
    return QTextDocumentFragment::fromHtml(label("narration")).toPlainText().simplified();
}

void ViewDriver::clickWidget(const char* name) const {
    auto* widget = find<QWidget>(name);
    QTest::mouseClick(widget, Qt::LeftButton, {}, {8, widget->height() / 2});
    QApplication::processEvents();
}

void ViewDriver::openPanel(const QString& title) const {
    const auto* panels = find<SideTabs>("panels");
    QTabBar* bar = panels->tabBar();
    for (int tab = 0; tab < bar->count(); ++tab) {
        if (bar->tabText(tab) == title) {
            QTest::mouseClick(bar, Qt::LeftButton, {}, panels->placeOfTab(tab).center());
        }
    }
    QApplication::processEvents();
}

ViewDriver viewIn(QWidget* window) {
    window->activateWindow();
    if (!QTest::qWaitForWindowActive(window)) {
        qFatal("the window did not become active");
    }
    QApplication::processEvents();
    return ViewDriver(*window->findChild<DiagramView*>());
}

void ViewDriver::use(const char* action) const {
    auto* found = find<QAction>(action);
    for (QObject* object : found->associatedObjects()) {
        if (auto* button = qobject_cast<QToolButton*>(object); button != nullptr && button->isVisible()) {
            QTest::mouseClick(button, Qt::LeftButton);
            QApplication::processEvents();
            return;
        }
    }
    found->trigger();
    QApplication::processEvents();
}

Driver::Driver(const QString& trace) : ViewDriver(window.view()) {
    window.resize(1400, 860);
    window.show();
    activate();
    if (!trace.isEmpty()) {
        editor().load(readingOf(trace));
    }
}

Driver::~Driver() {
    useLanguage(languages().front());
    Appearance::instance().prefer({});
    QSettings().clear();
}

void Driver::activate() {
    viewIn(&window);
}

QString Driver::statements() const {
    static const QRegularExpression time(" at -?\\d+");
    static const QRegularExpression event("^\\S+:|^message");
    return writeTrace(document().execution()).remove(time).split('\n').filter(event).join("; ");
}

Answers::Answers(QList<std::function<void(QWidget&)>> answers) : answers_(std::move(answers)) {
    QObject::connect(&timer_, &QTimer::timeout, &timer_, [this] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (dialog != nullptr && !answers_.isEmpty() && !dialog->property("answered").toBool()) {
            dialog->setProperty("answered", true);
            // Not from this timer, which could not fire again while an answer waits in a dialog of its own.
            QTimer::singleShot(0, dialog, [dialog, answer = answers_.takeFirst()] { answer(*dialog); });
        }
    });
    timer_.start(5);
}

std::function<void(QWidget&)> clicking(const QString& buttonText) {
    return [buttonText](QWidget& dialog) {
        for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>()) {
            if (button->text().remove('&') == buttonText) {
                QTest::mouseClick(button, Qt::LeftButton);
                return;
            }
        }
        qFatal("no button “%s”", qUtf8Printable(buttonText));
    };
}

std::function<void(QWidget&)> typing(const QStringList& texts) {
    return [texts](QWidget& dialog) {
        const QList<QLineEdit*> fields = dialog.findChildren<QLineEdit*>();
        for (qsizetype index = 0; index < texts.size(); ++index) {
            fields[index]->selectAll();
            QTest::keyClicks(fields[index], texts[index]);
        }
        QTest::keyClick(fields.front(), Qt::Key_Return);
    };
}

std::function<void(QWidget&)> choosingFile(const QString& path) {
    return [path](QWidget& dialog) {
        auto* field = dialog.findChild<QLineEdit*>("fileNameEdit");
        field->setText(path);
        QTest::keyClick(field, Qt::Key_Return);
    };
}

} // namespace lightcone::testing
