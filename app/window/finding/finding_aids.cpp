#include "window/finding/finding_aids.h"

#include "diagram/draw/shapes.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"
#include "window/finding/overview_strip.h"
#include "window/finding/search_bar.h"
#include "window/view/diagram_view.h"

#include <QBoxLayout>
#include <QMainWindow>
#include <QMenu>

namespace lightcone {
namespace {

/// Rings the matches in view.
class MatchMarker final : public Tool {
public:
    MatchMarker(DiagramView& view, const SearchBar& search) : view_(&view), search_(&search) {}

    void decorate(Scene& scene, const Pointer* /*hover*/) const override {
        constexpr int mostMarked = 200;
        const Layout& layout = *view_->state().layout();
        const Viewport view = view_->visible();
        for (int marked = 0; const EventId event : search_->matches()) {
            if (!layout.analysis->trace().has(event) || !layout.sieve.passes(event)) {
                continue;
            }
            if (const QPointF centre = view.projection.map(layout.centre(event));
                view.rect.contains(centre) && ++marked <= mostMarked) {
                scene.add(Box::circle(centre, shapes::ringRadius - 1, {.colour = currentTheme().flash, .width = 4}));
            }
        }
    }

private:
    DiagramView* view_;
    const SearchBar* search_;
};

} // namespace

void addFindingAids(const Shell& shell) {
    auto* search = new SearchBar(*shell.view);
    shell.belowView->insertWidget(0, search);
    shell.belowView->addWidget(new OverviewStrip(*shell.view, shell.belowView->parentWidget()));
    shell.view->addTool<MatchMarker>(*search);
    QObject::connect(search, &SearchBar::matchesChanged, shell.view->viewport(), qOverload<>(&QWidget::update));
    shell.editMenu->addSeparator();
    shell.editMenu->addActions({
        makeAction(
            shell.window, "find", [] { return Tr::tr("&Find..."); }, {Qt::CTRL | Qt::Key_F},
            [search] { search->begin(); }),
        makeAction(
            shell.window, "nextMatch", [] { return Tr::tr("Find &next"); }, {Qt::Key_F3},
            [search] { search->step(false); }),
        makeAction(
            shell.window, "previousMatch", [] { return Tr::tr("Find pre&vious"); }, {Qt::SHIFT | Qt::Key_F3},
            [search] { search->step(true); }),
    });
}

} // namespace lightcone
