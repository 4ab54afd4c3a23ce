#include "window/common/widgets.h"

#include "window/common/appearance.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTabWidget>

namespace lightcone {
namespace {

template <class Parent>
QMenu* addMenuTo(Parent* parent, Phrase title) {
    QMenu* menu = parent->addMenu(QString());
    keepWorded(menu, [=] { menu->setTitle(title()); });
    return menu;
}

} // namespace

QAction* makeAction(QWidget* owner, const char* name, Phrase text, const QList<QKeySequence>& shortcuts,
                    std::function<void()> run) {
    auto* action = new QAction(owner);
    action->setObjectName(name);
    action->setShortcuts(shortcuts);
    action->setShortcutVisibleInContextMenu(true);
    keepWorded(action, [=] { action->setText(text()); });
    QObject::connect(action, &QAction::triggered, owner, std::move(run));
    return action;
}

void setButtonText(QAction* action, Phrase text) {
    keepWorded(action, [=] {
        action->setIconText(text());
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        action->setToolTip(keys.isEmpty() ? text() : text() + "   " + keys);
    });
}

void confineShortcuts(QAction* action, QWidget* widget) {
    action->setShortcutContext(Qt::WidgetShortcut);
    widget->addAction(action);
}

QMenu* addMenu(QMenuBar* bar, Phrase title) {
    return addMenuTo(bar, title);
}

QMenu* addMenu(QMenu* menu, Phrase title) {
    return addMenuTo(menu, title);
}

void addPanel(const Shell& shell, QWidget* panel, Phrase title, bool (*isNeeded)(const Shell& shell)) {
    QTabWidget* panels = shell.panels;
    auto* scroller = new QScrollArea;
    scroller->setWidget(panel);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::TabFocus);
    const int index = panels->addTab(scroller, QString());
    keepWorded(panels, [=] {
        panels->setTabText(index, title());
        scroller->setAccessibleName(title());
    });
    if (isNeeded != nullptr) {
        const auto update = [=] {
            if (const bool needed = isNeeded(shell); needed != panels->isTabVisible(index)) {
                panels->setCurrentIndex(panels->currentIndex() == index ? 0 : panels->currentIndex());
                panels->setTabVisible(index, needed);
                panels->setTabEnabled(index, needed); // Or the arrow keys would still reach it.
            }
        };
        keepCurrent(*shell.state, panels, update);
    }
}

QPushButton* makeButton(const char* name, Phrase text, std::function<void()> run) {
    auto* button = new QPushButton;
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    keepWorded(button, [=] { button->setText(text()); });
    QObject::connect(button, &QPushButton::clicked, button, std::move(run));
    return button;
}

QCheckBox* makeCheckBox(const char* name, Phrase text) {
    auto* box = new QCheckBox;
    box->setObjectName(name);
    keepWorded(box, [=] { box->setText(text()); });
    return box;
}

QComboBox* makeComboBox(const char* name, QStringList (*items)()) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->addItems(items());
    keepWorded(box, [=] {
        for (int index = 0; const QString& item : items()) {
            box->setItemText(index++, item);
        }
    });
    return box;
}

void addRow(QFormLayout& form, Phrase title, QWidget* field) {
    auto* label = new TextLabel(title, "");
    label->setWordWrap(false);
    label->setBuddy(field);
    form.addRow(label, field);
    nameParts(field, title);
}

void nameParts(QWidget* field, Phrase title) {
    for (QWidget* part : field->findChildren<QWidget*>(Qt::FindDirectChildrenOnly) + QWidgetList{field}) {
        keepWorded(part, [=] { part->setAccessibleName(title()); });
    }
}

TextLabel::TextLabel(const char* name, const char* role) {
    setObjectName(name);
    setProperty("role", role);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
}

TextLabel::TextLabel(Phrase text, const char* role) : TextLabel("", role) {
    keepWorded(this, [this, text] { setText(text()); });
}

void TextLabel::setWords(const QString& words) {
    setText(breakable(words));
    // Showing a widget that has no parent yet would open it as a window.
    if (words.isEmpty() || parentWidget() != nullptr) {
        setVisible(!words.isEmpty());
    }
}

QSize TextLabel::sizeHint() const {
    return wordWrap() ? minimumSizeHint() + QSize(160, 0) : QLabel::sizeHint();
}

QSize TextLabel::minimumSizeHint() const {
    return wordWrap() ? QSize(40, fontMetrics().height()) : QLabel::minimumSizeHint();
}

int TextLabel::heightForWidth(int width) const {
    if (measuredText_ != text()) {
        measuredText_ = text();
        heights_.clear();
    }
    if (!heights_.contains(width)) {
        heights_.insert(width, QLabel::heightForWidth(width));
    }
    return heights_.value(width);
}

void TextLabel::changeEvent(QEvent* event) {
    heights_.clear();
    QLabel::changeEvent(event);
}

void PlainEditor::insertFromMimeData(const QMimeData* source) {
    if (source != nullptr && source->hasText()) {
        QPlainTextEdit::insertFromMimeData(source);
    }
}

bool asksForMenu(const QKeyEvent& event) {
    return event.key() == Qt::Key_Menu || event.keyCombination() == (Qt::SHIFT | Qt::Key_F10);
}

QString forMenu(const QString& words) {
    constexpr qsizetype longest = 60;
    return printable(words.size() > longest ? words.first(longest) + "…" : words).replace('&', "&&");
}

QString breakable(const QString& words) {
    // After a sign if there is one, so that the names in a call or a path stay whole.
    static const QRegularExpression longRun(
        R"((?=[^\s\p{Han}]{22})([^\s\p{Han}]{5,17}[(,/@:]|[^\s\p{Han}]{18})(?=[^\s\p{Han}\p{M}]{4}))");
    return QString(words).replace(longRun, QStringLiteral("\\1\u200B"));
}

} // namespace lightcone
