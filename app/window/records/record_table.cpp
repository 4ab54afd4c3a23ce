#include "window/records/record_table.h"

#include "analysis/records.h"
#include "diagram/scene/painter.h"
#include "window/common/appearance.h"
#include "window/common/plain_tip.h"
#include "window/common/widgets.h"
#include "window/records/record_header.h"
#include "window/records/record_tool.h"

#include <QCoreApplication>
#include <QMenu>
#include <QPainter>
#include <QPointer>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolButton>

namespace lightcone {
namespace {

/// Leads the eye along the row under the pointer, whichever side that is on.
void addHoverBand(Scene& scene, const Layout& layout, EventId event, const Viewport& viewport) {
    if (event) {
        scene.add(Box{.rect = rowRect(layout, event, viewport), .fill = faded(currentTheme().ink, 0.07)});
    }
}

class HoverBandTool final : public Tool {
public:
    HoverBandTool(DiagramView& view, const RecordTable& table) : view_(&view), table_(&table) {}

    void decorate(Scene& scene, const Pointer* /*hover*/) const override {
        addHoverBand(scene, *view_->state().layout(), table_ ? table_->hovered() : EventId(), view_->visible());
    }

private:
    DiagramView* view_;
    QPointer<const RecordTable> table_;
};

} // namespace

RecordTable::RecordTable(DiagramView& view, QWidget* parent)
    : QAbstractScrollArea(parent), view_(&view), viewViewport_(view.viewport()),
      header_(new RecordHeader(view.state(), this)), chooser_(new QToolButton(this)) {
    setObjectName("recordTable");
    setFrameShape(QFrame::NoFrame);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Or its coming would move the columns.
    horizontalScrollBar()->setSingleStep(40);

    auto* menu = new QMenu(chooser_);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        header_->fillMenu(*menu);
    });
    chooser_->setObjectName("chooseColumns");
    chooser_->setText("+");
    chooser_->setMenu(menu);
    chooser_->setPopupMode(QToolButton::InstantPopup);
    chooser_->setFocusPolicy(Qt::NoFocus); // The View menu has the same for the keyboard.
    keepWorded(this, [this] {
        setAccessibleName(Tr::tr("Records"));
        chooser_->setToolTip(Tr::tr("Choose the fields to show as columns"));
        chooser_->setAccessibleName(chooser_->toolTip());
    });

    view.addTool<HoverBandTool>(*this);
    view.viewport()->installEventFilter(this);
    connect(&view, &DiagramView::cameraMoved, this, &RecordTable::followView); // As it does after any change.
    connect(&view, &DiagramView::restaged, viewport(), qOverload<>(&QWidget::update));
    connect(header_, &RecordHeader::columnsChanged, this, [this] {
        horizontalScrollBar()->setRange(0, std::max(0, header_->length() - header_->width()));
        horizontalScrollBar()->setPageStep(header_->width());
        viewport()->update();
    });
    connect(header_, &RecordHeader::fieldAdded, this, [this](int section) {
        const int end = header_->sectionPosition(section) + header_->sectionSize(section);
        horizontalScrollBar()->setValue(std::max(horizontalScrollBar()->value(), end - header_->width()));
    });
    followView();
}

void RecordTable::followView() {
    // The table's bar scrolls both, at the far side of the two.
    view_->setVerticalScrollBarPolicy(rows() != nullptr ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    if (rows() == nullptr) {
        return;
    }
    const QScopedValueRollback following(isFollowing_, true);
    const QScrollBar& bar = *view_->verticalScrollBar();
    verticalScrollBar()->setRange(bar.minimum(), bar.maximum());
    verticalScrollBar()->setPageStep(bar.pageStep());
    verticalScrollBar()->setSingleStep(bar.singleStep());
    verticalScrollBar()->setValue(bar.value());
    header_->setStride(rowStride(view_->visible()));
    placeHeader();
    const auto event = view_->state().selection().focused<EventId>();
    if (hasFocus()) {
        setAccessibleDescription(event ? describeRecord(view_->state().analysis(), event) : QString());
    }
    viewport()->update();
}

/// As high as the hosts' names beside it.
void RecordTable::placeHeader() {
    const int height =
        rows() != nullptr ? qRound(-view_->state().layout()->bounds.from.along * view_->visible().zoom) : 0;
    if (height != viewportMargins().top()) {
        setViewportMargins(0, height, 0, 0);
    }
    const int side = scaled(24);
    header_->setGeometry(0, 0, std::max(0, viewport()->width() - side), height);
    chooser_->setGeometry(header_->width(), 0, side, height);
}

Viewport RecordTable::visible() const {
    Viewport seen = view_->visible();
    seen.rect = {QPointF(0, seen.rect.top()) +
                     (QPointF(horizontalScrollBar()->value(), viewportMargins().top()) / seen.zoom),
                 QSizeF(viewport()->size()) / seen.zoom};
    return seen;
}

EventId RecordTable::eventAt(QPointF pixel) const {
    if (rows() == nullptr || pixel.y() < 0) {
        return {};
    }
    const Viewport seen = visible();
    const double along = seen.projection.unmap(seen.rect.topLeft() + (pixel / seen.zoom)).along;
    const Layout& layout = *view_->state().layout();
    const double reach = static_cast<double>(rowStride(seen)) * Rows::pitch / 2;
    const std::vector<EventId> listed = listedRecords(layout, view_->state().highlight(), seen);
    const auto found = std::ranges::find_if(
        listed, [&](EventId event) { return std::abs(layout.centre(event).along - along) <= reach; });
    return found != listed.end() ? *found : EventId();
}

EventId RecordTable::hovered() const {
    return pointerHeight_ ? eventAt({0, *pointerHeight_}) : EventId();
}

Scene RecordTable::scene() const {
    if (rows() == nullptr) {
        return {};
    }
    const Layout& layout = *view_->state().layout();
    const Viewport seen = visible();
    Scene scene = composeRecords(layout, view_->staging(), currentTheme(), seen, header_->placed());
    addHoverBand(scene, layout, hovered(), seen);
    for (const EventId event : view_->state().selection().group) {
        if (const QRectF row = rowRect(layout, event, seen); layout.sieve.passes(event) && row.intersects(seen.rect)) {
            scene.add(lightcone::Box{.rect = row, .fill = faded(currentTheme().before, 0.18)});
        }
    }
    if (const auto event = view_->state().selection().focused<EventId>(); event && layout.sieve.passes(event)) {
        scene.add(lightcone::Box{.rect = rowRect(layout, event, seen).adjusted(1, 0, -1, 0),
                                 .stroke = {.colour = currentTheme().before, .width = 1.5, .dashed = !hasFocus()}});
    }
    return scene;
}

void RecordTable::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), currentTheme().paper);
    const Viewport seen = visible();
    painter.scale(seen.zoom, seen.zoom);
    painter.translate(-seen.rect.topLeft());
    const Fallible<void> painted = attempt([&] { paint(painter, scene()); });
    painter.resetTransform();
    if (!painted) {
        painter.setPen(currentTheme().danger);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, painted.error().cause.sentence());
    } else if (hasFocus() && !view_->state().selection().focused<EventId>()) {
        painter.setPen(QPen(currentTheme().before, 2));
        painter.drawRect(viewport()->rect().adjusted(1, 1, -1, -1));
    }
}

void RecordTable::notePointer(const QEvent& event, int top) {
    if (event.type() == QEvent::MouseMove || event.type() == QEvent::Leave) {
        const EventId before = hovered();
        const auto* move = dynamic_cast<const QMouseEvent*>(&event);
        pointerHeight_ = move != nullptr ? std::optional(move->position().y() - top) : std::nullopt;
        if (hovered() != before) {
            viewport()->update();
            view_->viewport()->update();
        }
    }
}

bool RecordTable::eventFilter(QObject* watched, QEvent* event) {
    if (watched == viewViewport_) {
        notePointer(*event, viewportMargins().top());
    }
    return QAbstractScrollArea::eventFilter(watched, event);
}

bool RecordTable::viewportEvent(QEvent* event) {
    notePointer(*event, 0);
    if (const auto* help = dynamic_cast<QHelpEvent*>(event); help != nullptr && event->type() == QEvent::ToolTip) {
        const EventId record = eventAt(help->pos());
        showPlainTip(*viewport(), help->pos(), record ? tipOn(*view_, record) : QString());
        return true;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void RecordTable::resizeEvent(QResizeEvent* /*event*/) {
    placeHeader();
}

void RecordTable::scrollContentsBy(int /*dx*/, int dy) {
    if (dy != 0 && !isFollowing_) {
        view_->verticalScrollBar()->setValue(verticalScrollBar()->value());
    }
    header_->setOffset(horizontalScrollBar()->value());
    viewport()->update();
}

void RecordTable::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    if (std::abs(turn.x()) > std::abs(turn.y()) || event->modifiers().testFlag(Qt::ShiftModifier)) {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - turn.x() - turn.y());
        return;
    }
    QWheelEvent there({0, event->position().y() + viewportMargins().top()}, event->globalPosition(),
                      event->pixelDelta(), turn, event->buttons(), event->modifiers(), event->phase(),
                      event->inverted());
    QCoreApplication::sendEvent(view_->viewport(), &there);
}

void RecordTable::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    if (const EventId record = eventAt(event->position())) {
        view_->clickOn(record, event->modifiers());
    } else {
        view_->state().select({});
    }
}

EventId RecordTable::eventAfter(int key) const {
    if (rows() == nullptr || rows()->events().empty()) {
        return {};
    }
    const auto last = std::ssize(rows()->events()) - 1;
    const Area seen = visible().projection.unmap(visible().rect);
    const auto page = std::max<std::ptrdiff_t>(1, std::llround(seen.extent().along / Rows::pitch) - 2);
    const std::map<int, std::ptrdiff_t> steps{{Qt::Key_Up, -1},         {Qt::Key_Down, 1},     {Qt::Key_PageUp, -page},
                                              {Qt::Key_PageDown, page}, {Qt::Key_Home, -last}, {Qt::Key_End, last}};
    const auto step = steps.find(key);
    if (step == steps.end()) {
        return {};
    }
    const auto focused = view_->state().selection().focused<EventId>();
    const auto row = static_cast<std::ptrdiff_t>(focused ? rows()->rowOf(focused)
                                                         : rows()->rowAt(seen.from.along + (Rows::pitch / 2)));
    const bool entersAtTheTop = !focused && (key == Qt::Key_Up || key == Qt::Key_Down);
    return rows()->events()[std::clamp<std::ptrdiff_t>(row + (entersAtTheTop ? 0 : step->second), 0, last)];
}

void RecordTable::keyPressEvent(QKeyEvent* event) {
    ViewState& state = view_->state();
    const auto focused = state.selection().focused<EventId>();
    if (const EventId next = eventAfter(event->key())) {
        state.focusOn(next);
        view_->revealFocus();
    } else if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Escape) {
        QCoreApplication::sendEvent(view_, event); // These mean the same on both sides.
    } else if (asksForMenu(*event) && focused) {
        const int height = qRound(view_->pixelOf(state.layout()->centre(focused)).y());
        view_->showMenu(focused, mapToGlobal(QPoint(width() / 4, std::clamp(height, 0, this->height()))));
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void RecordTable::contextMenuEvent(QContextMenuEvent* event) {
    if (const EventId record = event->reason() == QContextMenuEvent::Mouse ? eventAt(event->pos()) : EventId()) {
        view_->showMenu(record, event->globalPos());
    }
}

} // namespace lightcone
