#include "window/protocol/property_list.h"

#include "window/common/appearance.h"
#include "window/common/widgets.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QPainter>
#include <QStyle>

namespace lightcone {

/// A button of wrapping labels, which looks and acts as one only while its property is broken.
class PropertyRow final : public QAbstractButton {
public:
    PropertyRow()
        : heading_(new TextLabel("standing")), promise_(new TextLabel("promise", "muted")),
          meaning_(new TextLabel("meaning", "muted")), reason_(new TextLabel("breach", "alarm")) {
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        promise_->setWordWrap(false);
        auto* top = new QHBoxLayout;
        top->addWidget(heading_, 1);
        top->addWidget(promise_);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(6, 2, 6, 3);
        column->setSpacing(0);
        column->addLayout(top);
        column->addWidget(meaning_);
        column->addWidget(reason_);
    }

    void present(const Standing& standing, bool isLit) {
        static const QStringList roles{"good", "good", "danger", "strong"};
        const bool wasLit = std::exchange(isLit_, isLit);
        const bool wasBroken = std::exchange(isBroken_, standing.kind == Standing::Kind::Broken);
        setObjectName(standing.name);
        heading_->setWords(standing.heading());
        promise_->setWords(standing.isPromised ? Tr::tr("promised") : Tr::tr("not promised"));
        meaning_->setWords(standing.meaning);
        reason_->setWords(isLit ? standing.reason : QString());
        setAccessibleName(standing.heading());
        setAccessibleDescription(paragraphOf({standing.meaning, standing.reason}));
        setToolTip(isBroken_ ? Tr::tr("Show the events that break it") : QString());
        setFocusPolicy(isBroken_ ? Qt::TabFocus : Qt::NoFocus);
        if (const QString& role = roles[std::to_underlying(standing.kind)]; heading_->property("role") != role) {
            heading_->setProperty("role", role);
            heading_->style()->polish(heading_);
        }
        if (wasLit != isLit_ || wasBroken != isBroken_) {
            setCursor(isBroken_ ? Qt::PointingHandCursor : Qt::ArrowCursor);
            update();
        }
    }

protected:
    [[nodiscard]] bool hitButton(const QPoint& point) const override { return isBroken_ && rect().contains(point); }

    void paintEvent(QPaintEvent* /*event*/) override {
        if (isBroken_) {
            const Theme& theme = currentTheme();
            const QColor border = isLit_ ? theme.danger : theme.border;
            QPainter painter(this);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(hasFocus() ? theme.before : border);
            painter.setBrush(isLit_ ? theme.tint(theme.danger, 0.08F) : theme.paper);
            painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        }
    }

private:
    TextLabel* heading_;
    TextLabel* promise_;
    TextLabel* meaning_;
    TextLabel* reason_;
    bool isBroken_ = false;
    bool isLit_ = false;
};

PropertyList::PropertyList() {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    // All are made now, so that Tab reaches them in their place.
    for (const protocol::ProblemKind& problem : protocol::problemKinds()) {
        while (rows_.size() < problem.properties.size()) {
            PropertyRow* row = rows_.emplace_back(new PropertyRow);
            column->addWidget(row);
            connect(row, &QAbstractButton::clicked, this, [this, row] { emit chosen(row->objectName()); });
        }
    }
}

void PropertyList::present(const std::vector<Standing>& standings, const QString& lit) {
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        rows_[index]->setVisible(index < standings.size());
        if (index < standings.size()) {
            rows_[index]->present(standings[index], standings[index].name == lit);
        } else {
            rows_[index]->setObjectName({});
        }
    }
}

} // namespace lightcone
