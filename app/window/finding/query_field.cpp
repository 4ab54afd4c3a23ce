#include "window/finding/query_field.h"

#include "analysis/query/field_sample.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStringListModel>

namespace lightcone {

QueryField::QueryField(const ViewState& state, const char* name)
    : state_(&state), note_(new TextLabel("", "alarm")), choices_(new QStringListModel(this)),
      completer_(new QCompleter(choices_, this)) {
    setObjectName(name);
    note_->setObjectName(objectName() + "Note");
    note_->setParent(this); // Until a layout takes it.
    note_->hide();
    completer_->setWidget(this);
    completer_->setMaxVisibleItems(10);
    typing_.setSingleShot(true);
    typing_.setInterval(200);
    connect(&typing_, &QTimer::timeout, this, &QueryField::settle);
    connect(this, &QLineEdit::textChanged, this, [this] {
        faults_.clear(); // Their places are stale. The note stays until the pause, or it would flicker.
        typing_.start();
    });
    connect(this, &QLineEdit::textEdited, this, [this] { offerCompletions(false); });
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, &QueryField::complete);
    connect(&LanguageSwitch::instance(), &LanguageSwitch::switched, this, [this] { showFaults(faults_); });
}

void QueryField::setQuery(const QString& query) {
    setText(query);
    settle();
}

void QueryField::settle() {
    const bool wasTyping = typing_.isActive();
    typing_.stop();
    const bool isBlank = text().trimmed().isEmpty();
    const std::optional<QueryFault> fault = isBlank ? std::nullopt : misreadingOf(text());
    if (fault) {
        // A term that is being completed is not wrong yet.
        showFaults(isOffering() ? std::vector<QueryFault>() : std::vector{*fault});
    } else if (wasTyping && (isBlank || text() != query_)) {
        showFaults({});
    } else if (wasTyping) {
        showFaults(outcomeFaults_); // It is back at what was matched.
    }
    if (const QString read = isBlank || fault ? QString() : text(); read != query_) {
        query_ = read;
        outcomeFaults_.clear();
        emit queryChanged(query_);
    } else if (wasTyping && isBlank) {
        emit cleared();
    }
}

void QueryField::showOutcome(const std::expected<Matches, QueryFault>& outcome) {
    outcomeFaults_ = outcome ? outcome->warnings : std::vector{outcome.error()};
    if (text() == query_) {
        showFaults(outcomeFaults_);
    }
}

void QueryField::showFaults(std::vector<QueryFault> faults) {
    faults_ = std::move(faults);
    const QString cause = faults_.empty() ? QString() : faults_.front().fault.cause.sentence();
    note_->setWords(cause);
    setAccessibleDescription(cause);
    update();
}

bool QueryField::isOffering() const {
    return completer_->popup()->isVisible();
}

void QueryField::offerCompletions(bool isAskedFor) {
    const QString typed = text().left(cursorPosition());
    const auto [start, choices] = completionsAfter(typed, state_->committed()->analysis->get<FieldSample>());
    const QString begun = typed.sliced(start);
    const bool wantsValue = !begun.isEmpty() || typed.endsWith('=');
    const bool isInWord = cursorPosition() < text().size() && text().at(cursorPosition()).isLetterOrNumber();
    if (choices.isEmpty() || choices == QStringList{begun} || (!isAskedFor && (!wantsValue || isInWord))) {
        completer_->popup()->hide();
        return;
    }
    completedFrom_ = start;
    choices_->setStringList(choices);
    const QAbstractItemView* list = completer_->popup();
    const int room = list->sizeHintForColumn(0) + list->verticalScrollBar()->sizeHint().width() + 24;
    const int left = std::max(0, cursorRect().left() - fontMetrics().horizontalAdvance(begun));
    completer_->complete(QRect(left, 0, std::clamp(room, 140, 600), height()));
}

void QueryField::complete(const QString& choice) {
    completer_->popup()->hide();
    const int start = static_cast<int>(completedFrom_);
    setSelection(start, cursorPosition() - start);
    insert(choice);
    if (!choice.endsWith('=')) {
        completer_->popup()->hide(); // Longer values that start with it are not wanted.
        settle();
    }
}

bool QueryField::event(QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key != nullptr && key->key() == Qt::Key_Tab && isOffering()) {
        complete(choices_->stringList().value(std::max(0, completer_->popup()->currentIndex().row())));
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusOut && !isOffering()) {
        settle();
    }
    return QLineEdit::event(event);
}

void QueryField::keyPressEvent(QKeyEvent* event) {
    const bool enters = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    const QModelIndex chosen = completer_->popup()->currentIndex();
    if (enters && isOffering() && chosen.isValid()) {
        complete(chosen.data().toString());
    } else if (event->key() == Qt::Key_Escape && isOffering()) {
        completer_->popup()->hide();
        settle();
    } else if (event->key() == Qt::Key_Down || event->keyCombination() == (Qt::CTRL | Qt::Key_Space)) {
        offerCompletions(true);
    } else {
        if (enters) {
            completer_->popup()->hide();
            settle();
        }
        const int cursor = cursorPosition();
        const QString before = text();
        QLineEdit::keyPressEvent(event);
        if (cursor != cursorPosition() && before == text()) {
            completer_->popup()->hide(); // Its choices were for another place.
        }
    }
}

void QueryField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    const QFontMetricsF metrics(font());
    const std::u32string characters = text().toStdU32String();
    const double origin = cursorRect().center().x() + 1 - metrics.horizontalAdvance(text().left(cursorPosition()));
    const auto leftOf = [&](qsizetype index) {
        return origin + metrics.horizontalAdvance(QString::fromStdU32String(characters.substr(0, index)));
    };
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(rect().adjusted(3, 0, -3, 0));
    painter.setPen(QPen(currentTheme().danger, 1.3));
    for (const auto& [fault, length] : faults_) {
        const int from = std::max(0, qRound(leftOf(fault.place.column - 1)));
        const int to = std::min(width(), std::max(from + 8, qRound(leftOf(fault.place.column - 1 + length))));
        QPolygonF wave;
        for (int x = from; x <= to; x += 2) {
            wave << QPointF(x, cursorRect().bottom() - ((x - from) % 4) + 0.5);
        }
        painter.drawPolyline(wave);
    }
}

} // namespace lightcone
