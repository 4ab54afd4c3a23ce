#pragma once

#include "document/editor.h"
#include "language/language.h"
#include "window/common/shell.h"

#include <QAction>
#include <QLabel>
#include <QPlainTextEdit>

#include <functional>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QMenu;
class QMenuBar;
class QPushButton;

/// Widgets and actions that keep their own words current.
namespace lightcone {

/// `name` is the object name, by which tests and style sheets find it.
QAction* makeAction(QWidget* owner, const char* name, Phrase text, const QList<QKeySequence>& shortcuts,
                    std::function<void()> run);
/// A shorter text for the action's button.
void setButtonText(QAction* action, Phrase text);
/// The shortcuts work only while `widget` itself has the focus, so they never take keys from a text field.
void confineShortcuts(QAction* action, QWidget* widget);
QMenu* addMenu(QMenuBar* bar, Phrase title);
QMenu* addMenu(QMenu* menu, Phrase title);
/// Adds a scrollable page to the side panel. With `isNeeded`, its tab is there only while that says so.
void addPanel(const Shell& shell, QWidget* panel, Phrase title, bool (*isNeeded)(const Shell& shell) = nullptr);
QPushButton* makeButton(const char* name, Phrase text, std::function<void()> run);

QCheckBox* makeCheckBox(const char* name, Phrase text);
QComboBox* makeComboBox(const char* name, QStringList (*items)());
void addRow(QFormLayout& form, Phrase title, QWidget* field);
/// For screen readers.
void nameParts(QWidget* field, Phrase title);

/// Wrapping plain text, which is never taken for markup. It hides while it is empty.
class TextLabel : public QLabel {
    Q_OBJECT
public:
    /// `role` picks its look in the style sheet.
    explicit TextLabel(const char* name, const char* role = "");
    TextLabel(Phrase text, const char* role);

    void setWords(const QString& words);
    // QLabel would lay its text out at many trial widths for these, on every change.
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void changeEvent(QEvent* event) override;

private:
    mutable QString measuredText_;
    mutable QHash<int, int> heights_;
};

/// Use it for any text that can be edited: Qt 6.4's own crashes on a paste from an empty clipboard.
class PlainEditor : public QPlainTextEdit {
public:
    using QPlainTextEdit::QPlainTextEdit;

protected:
    void insertFromMimeData(const QMimeData* source) override;
};

/// The Menu key or Shift+F10, for which Qt itself sends a context menu event only on some systems.
bool asksForMenu(const QKeyEvent& event);

/// Users' words, short enough for a menu and with no accidental mnemonic.
QString forMenu(const QString& words);
/// With places to break a line inside very long words.
QString breakable(const QString& words);

/// Runs `update` now and whenever the document or its view changes, which a switch of language also makes it do.
template <class Update>
void keepCurrent(const ViewState& state, QObject* owner, Update update) {
    update();
    QObject::connect(&state, &ViewState::changed, owner, update);
    QObject::connect(&LanguageSwitch::instance(), &LanguageSwitch::switched, owner, update);
}

} // namespace lightcone
