#include "window/lattice/lattice_view.h"

#include "analysis/verdicts/cut_verdict.h"
#include "diagram/lattice/lattice_scene.h"
#include "diagram/scene/painter.h"
#include "language/language.h"
#include "window/common/appearance.h"
#include "window/common/plain_tip.h"
#include "window/lattice/lattice_session.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyle>

namespace lightcone {

LatticeView::LatticeView(LatticeSession& session, Use use) : session_(&session), use_(use) {
    setObjectName(use == Use::InPanel ? "lattice" : "largeLattice");
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
    horizontalScrollBar()->setSingleStep(20);
    verticalScrollBar()->setSingleStep(20);
    connect(&session, &LatticeSession::rebuilt, this, [this] {
        current_ = hovered_ = {};
        layOut();
    });
    connect(&session, &LatticeSession::changed, this, &LatticeView::followSession);
    keepStyled(this, [this] { layOut(); });
    keepWorded(this, [this] { setAccessibleName(Tr::tr("Lattice of cuts")); });
    followSession();
}

void LatticeView::layOut() {
    constexpr int tallestInPanel = 300;
    layout_.reset();
    viewport()->update();
    const std::optional<lattice::Graph>& graph = session_->graph();
    if (!graph) {
        return;
    }
    // Room for both scroll bars is left whether they show or not, or each could call for another layout.
    const int bar = style()->pixelMetric(QStyle::PM_ScrollBarExtent);
    const int frame = 2 * frameWidth();
    const QSizeF room(width() - frame - bar, (use_ == Use::InPanel ? scaled(tallestInPanel) : height() - frame - bar));
    zoom_ = textScale();
    if (use_ == Use::Alone) {
        // As large as keeps the counts, and everything in sight.
        for (const double larger : {1.25, 1.5, 2.0, 2.5}) {
            const LatticeLayout tried(*graph, room / (larger * textScale()));
            const bool fits = tried.size.height() * larger * textScale() <= room.height() + 1;
            zoom_ = fits && !tried.labels[LatticeLayout::NodeId(0)].isEmpty() ? larger * textScale() : zoom_;
        }
    }
    const QSize whole = (layout_.emplace(*graph, room / zoom_).size * zoom_).toSize();
    if (use_ == Use::InPanel) {
        const int sideways = whole.width() > room.width() + 1 ? bar : 0;
        setFixedHeight(std::min(whole.height(), scaled(tallestInPanel)) + frame + sideways);
    }
    const QSize seen = viewport()->size();
    horizontalScrollBar()->setRange(0, whole.width() - seen.width());
    horizontalScrollBar()->setPageStep(seen.width());
    verticalScrollBar()->setRange(0, whole.height() - seen.height());
    verticalScrollBar()->setPageStep(seen.height());
    reveal(current_);
}

void LatticeView::followSession() {
    const std::optional<lattice::Graph>& graph = session_->graph();
    const std::optional<Cut>& cut = session_->cut();
    const LatticeLayout::NodeId node = graph && cut ? graph->find(*cut) : LatticeLayout::NodeId();
    if (node != current_) {
        current_ = node;
        reveal(node);
    }
    beforeAside_.reset();
    setAccessibleDescription(wordsFor(node));
    viewport()->update();
}

void LatticeView::reveal(LatticeLayout::NodeId node) {
    if (!node || !layout_) {
        return;
    }
    const int margin = scaled(40);
    const auto bring = [margin](QScrollBar& bar, int place, int extent) {
        bar.setValue(bar.value() + std::min(0, place - margin) + std::max(0, place + margin - extent));
    };
    bring(*horizontalScrollBar(), pixelOf(node).x(), viewport()->width());
    bring(*verticalScrollBar(), pixelOf(node).y(), viewport()->height());
}

QPointF LatticeView::origin() const {
    const QSizeF spare = (QSizeF(viewport()->size()) - (layout_ ? layout_->size * zoom_ : QSizeF())).expandedTo({0, 0});
    return {(spare.width() / 2) - horizontalScrollBar()->value(), (spare.height() / 2) - verticalScrollBar()->value()};
}

QPoint LatticeView::pixelOf(LatticeLayout::NodeId node) const {
    return layout_ ? (origin() + (layout_->places[node] * zoom_)).toPoint() : QPoint();
}

LatticeLayout::NodeId LatticeView::nodeAt(QPointF pixel) const {
    return layout_ ? layout_->at((pixel - origin()) / zoom_) : LatticeLayout::NodeId();
}

QString LatticeView::wordsFor(LatticeLayout::NodeId node) const {
    const std::optional<lattice::Graph>& graph = session_->graph();
    if (!node || !graph) {
        return {};
    }
    const Cut& cut = graph->nodes()[node].cut;
    QStringList lines{judge(session_->analysis(), cut).vector};
    if (const std::vector<bool>& holds = session_->answer().holds; !holds.empty()) {
        lines << (holds[node.index()] ? Tr::tr("The condition holds here.")
                                      : Tr::tr("The condition does not hold here."));
    }
    return (lines + holdingsAt(session_->analysis(), *session_->variables(), cut)).join('\n');
}

bool LatticeView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const QPoint at = static_cast<QHelpEvent*>(event)->pos();
        showPlainTip(*viewport(), at, wordsFor(nodeAt(at)));
        return true;
    }
    if (event->type() == QEvent::Leave) {
        hovered_ = {};
        viewport()->update();
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void LatticeView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), currentTheme().paper);
    const std::optional<lattice::Graph>& graph = session_->graph();
    if (!graph || !layout_) {
        return;
    }
    painter.translate(origin());
    painter.scale(zoom_, zoom_);
    const LatticeMarks marks{.path = graph->pathOf(session_->order()),
                             .holds = session_->answer().holds,
                             .current = current_,
                             .hovered = hovered_};
    paint(painter, latticeScene(*graph, *layout_, marks, currentTheme()));
}

void LatticeView::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void LatticeView::pick(LatticeLayout::NodeId node, const std::vector<EventId>& like) {
    if (const std::optional<lattice::Graph>& graph = session_->graph(); node && graph) {
        session_->pick(graph->nodes()[node].cut, like);
    }
}

void LatticeView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        pick(nodeAt(event->position()), session_->order());
    }
}

void LatticeView::mouseMoveEvent(QMouseEvent* event) {
    const LatticeLayout::NodeId node = nodeAt(event->position());
    if (node == hovered_) {
        return;
    }
    hovered_ = node;
    viewport()->setCursor(node ? Qt::PointingHandCursor : Qt::ArrowCursor);
    viewport()->update();
    if (event->buttons().testFlag(Qt::LeftButton)) {
        pick(node, session_->order());
    }
}

void LatticeView::stepAside(int step) {
    if (!current_ || !layout_) {
        session_->goTo(session_->position());
        return;
    }
    const std::vector<LatticeLayout::NodeId>& row = layout_->rows[session_->position()];
    const auto index = std::ranges::find(row, current_) - row.begin() + step;
    if (index >= 0 && index < std::ssize(row)) {
        std::vector<EventId> like = beforeAside_.value_or(session_->order());
        pick(row[index], like);
        beforeAside_ = std::move(like);
    }
}

void LatticeView::keyPressEvent(QKeyEvent* event) {
    const std::size_t position = session_->position();
    switch (event->key()) {
    case Qt::Key_Down: session_->goTo(position + 1); break;
    case Qt::Key_Up: session_->goTo(position - std::min<std::size_t>(position, 1)); break;
    case Qt::Key_Left: stepAside(-1); break;
    case Qt::Key_Right: stepAside(1); break;
    case Qt::Key_Home: session_->goTo(0); break;
    case Qt::Key_End: session_->goTo(session_->order().size()); break;
    case Qt::Key_Space: session_->togglePlaying(); break;
    default: event->ignore();
    }
}

} // namespace lightcone
