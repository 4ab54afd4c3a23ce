#pragma once

#include "window/main_window.h"
#include "window/view/diagram_view.h"

#include <QTimer>

namespace lightcone::testing {

/// Works a diagram view as a person does, by mouse and key events, and reads what it shows.
class ViewDriver {
public:
    explicit ViewDriver(DiagramView& view) : view_(&view) {}

    [[nodiscard]] DiagramView& view() const { return *view_; }
    [[nodiscard]] Editor& editor() const { return view_->editor(); }
    [[nodiscard]] ViewState& state() const { return view_->state(); }
    [[nodiscard]] Document& document() const { return view_->document(); }

    [[nodiscard]] QPoint onLane(std::size_t lane, double along) const;
    [[nodiscard]] QPoint onEvent(const QString& name) const;
    [[nodiscard]] QPoint onName(std::size_t lane) const;
    /// The middle of the drawn line of text that says exactly that.
    [[nodiscard]] QPoint onWords(const QString& words) const;

    void click(QPoint at) const;
    void doubleClick(QPoint at) const;
    /// Presses at the first point and moves through the others.
    void hold(const QList<QPoint>& path, Qt::KeyboardModifiers modifiers = {}) const;
    void release(QPoint at, Qt::KeyboardModifiers modifiers = {}) const;
    void drag(const QList<QPoint>& path, Qt::KeyboardModifiers modifiers = {}) const;
    /// To whichever widget has the focus, through the shortcut map.
    void press(const QList<QKeyCombination>& keys) const;
    /// Opens the context menu there and picks the item with that text. " > " leads into a submenu.
    void choose(QPoint at, const QString& item) const;

    /// Every line of text on the diagram.
    [[nodiscard]] QStringList drawn() const;
    /// Every cell in view of the table of records.
    [[nodiscard]] QStringList listed() const;
    /// The stamps drawn beside an event, top to bottom, with spaces between.
    [[nodiscard]] QString stampsOf(const QString& name) const;
    /// The visible label of that name in the view's window.
    [[nodiscard]] QString label(const char* name) const;

    template <class Widget>
    [[nodiscard]] Widget* find(const char* name) const {
        auto* found = view_->window()->findChild<Widget*>(name);
        if (found == nullptr) {
            qFatal("no widget or action %s", name);
        }
        return found;
    }
    /// The narration in sight, as plain text.
    [[nodiscard]] QString narration() const;
    void clickWidget(const char* name) const;
    /// Replaces what the field holds, and presses Enter.
    void enter(const char* field, const QString& text) const;
    void openPanel(const QString& title) const;
    /// Clicks the action's button if it has one in sight, else triggers it as its menu would.
    void use(const char* action) const;

private:
    DiagramView* view_;
};

/// The diagram of another window, such as Present, once that is active.
ViewDriver viewIn(QWidget* window);

struct WindowHolder {
    MainWindow window;
};

/// A shown, active main window in English with fresh settings.
class Driver : public WindowHolder, public ViewDriver {
public:
    /// With no text, it keeps the example.
    explicit Driver(const QString& trace = {});
    Q_DISABLE_COPY_MOVE(Driver)
    ~Driver();

    /// The trace's events and messages as a file would state them, without times, joined by "; ".
    [[nodiscard]] QString statements() const;
    void activate();
};

/// Answers the next modal dialogs, in order, as they appear.
class Answers {
public:
    explicit Answers(QList<std::function<void(QWidget&)>> answers);

    [[nodiscard]] bool allGiven() const { return answers_.isEmpty(); }

private:
    QList<std::function<void(QWidget&)>> answers_;
    QTimer timer_;
};

std::function<void(QWidget&)> clicking(const QString& buttonText);
/// Types into the dialog's fields in turn, and presses Enter.
std::function<void(QWidget&)> typing(const QStringList& texts);
std::function<void(QWidget&)> choosingFile(const QString& path);

} // namespace lightcone::testing
