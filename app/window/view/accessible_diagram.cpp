#include "window/view/accessible_diagram.h"

#include "document/spoken.h"
#include "window/view/diagram_view.h"

#include <QAccessibleWidget>

#include <map>

namespace lightcone {

namespace {

/// A process, an event or a message. It holds an id, so it stays right through edits.
class AccessiblePart final : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessiblePart(DiagramView& view, Focus part) : view_(&view), part_(part) {}

    [[nodiscard]] const Focus& part() const { return part_; }

    bool isValid() const override {
        return Selection{.focus = part_}.within(view_->state().analysis().trace()).focus == part_;
    }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return parent()->window(); }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(view_); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override {
        if (!isValid() || (kind != QAccessible::Name && kind != QAccessible::Description)) {
            return {};
        }
        const Spoken spoken = speak(*view_->state().layout(), view_->staging(), part_);
        return kind == QAccessible::Name ? spoken.name : spoken.description;
    }

    QRect rect() const override {
        const std::optional<Point> point = isValid() ? view_->pointOf(part_) : std::nullopt;
        return point ? QRect(view_->viewport()->mapToGlobal(view_->pixelOf(*point).toPoint()) - QPoint(12, 12),
                             QSize(24, 24))
                     : QRect();
    }

    QAccessible::State state() const override {
        const Selection& selection = view_->state().selection();
        QAccessible::State state;
        state.focusable = 1;
        state.selectable = static_cast<quint64>(std::holds_alternative<EventId>(part_));
        state.focused = static_cast<quint64>(view_->hasFocus() && selection.focus == part_);
        state.selected = static_cast<quint64>(
            std::ranges::any_of(selection.picked, [this](EventId event) { return Focus(event) == part_; }));
        state.offscreen = static_cast<quint64>(!parent()->rect().intersects(rect()));
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this) : nullptr;
    }
    QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    QStringList keyBindingsForAction(const QString& /*name*/) const override { return {}; }

    void doAction(const QString& name) override {
        if (!isValid()) {
            return;
        }
        if (const auto* event = std::get_if<EventId>(&part_); event != nullptr && name == pressAction()) {
            view_->state().pick(*event);
        }
        view_->setFocus();
        view_->state().focusOn(part_);
        view_->revealFocus();
    }

private:
    DiagramView* view_;
    Focus part_;
};

/// Makes a part's interface only when it is asked for, since a log may have millions.
class AccessibleDiagram final : public QAccessibleWidget {
public:
    explicit AccessibleDiagram(DiagramView& view) : QAccessibleWidget(&view, QAccessible::List), view_(&view) {}
    Q_DISABLE_COPY_MOVE(AccessibleDiagram)

    ~AccessibleDiagram() override {
        for (const auto& [part, id] : made_) {
            QAccessible::deleteAccessibleInterface(id);
        }
    }

    int childCount() const override { return static_cast<int>(parts().size() + editors().size()); }

    QAccessibleInterface* child(int index) const override {
        const qsizetype count = std::ssize(parts());
        return index >= 0 && index < count ? interfaceOf(parts()[index])
                                           : QAccessible::queryAccessibleInterface(editors().value(index - count));
    }

    int indexOfChild(const QAccessibleInterface* child) const override {
        if (const auto* part = dynamic_cast<const AccessiblePart*>(child)) {
            const auto found = std::ranges::find(parts(), part->part());
            return found != parts().end() ? static_cast<int>(found - parts().begin()) : -1;
        }
        const qsizetype index = child != nullptr ? editors().indexOf(child->object()) : -1;
        return static_cast<int>(index < 0 ? index : std::ssize(parts()) + index);
    }

    QAccessibleInterface* focusChild() const override { return interfaceOf(view_->state().selection().focus); }

    QAccessibleInterface* childAt(int x, int y) const override {
        return interfaceOf(view_->subjectAt(view_->viewport()->mapFromGlobal(QPoint(x, y))));
    }

private:
    [[nodiscard]] QObjectList editors() const { return view_->viewport()->children(); }

    [[nodiscard]] const std::vector<Focus>& parts() const {
        if (const LayoutPtr& layout = view_->state().layout(); listed_.lock() != layout) {
            listed_ = layout;
            parts_ = readingOrder(*layout);
        }
        return parts_;
    }

    QAccessibleInterface* interfaceOf(const Focus& part) const {
        if (part != Focus() && !made_.contains(part)) {
            made_[part] = QAccessible::registerAccessibleInterface(new AccessiblePart(*view_, part));
        }
        return part != Focus() ? QAccessible::accessibleInterface(made_[part]) : nullptr;
    }

    DiagramView* view_;
    mutable std::weak_ptr<const Layout> listed_;
    mutable std::vector<Focus> parts_;
    mutable std::map<Focus, QAccessible::Id> made_;
};

QAccessibleInterface* interfaceFor(const QString& /*className*/, QObject* object) {
    auto* view = qobject_cast<DiagramView*>(object);
    return view != nullptr ? new AccessibleDiagram(*view) : nullptr;
}

} // namespace

void makeAccessible(DiagramView& view) {
    QAccessible::installFactory(interfaceFor);
    const auto announce = [&view, last = Selection()]() mutable {
        const Selection& now = view.state().selection();
        const Selection before = std::exchange(last, now);
        if (!QAccessible::isActive() || !view.hasFocus() || before == now) {
            return;
        }
        if (QAccessibleInterface* part = QAccessible::queryAccessibleInterface(&view)->focusChild()) {
            QAccessibleEvent event(part,
                                   before.focus != now.focus ? QAccessible::Focus : QAccessible::DescriptionChanged);
            QAccessible::updateAccessibility(&event);
        }
    };
    QObject::connect(&view.state(), &ViewState::changed, &view, announce);
}

} // namespace lightcone
