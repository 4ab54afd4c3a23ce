#include "window/panels/panel.h"

#include "window/common/appearance.h"

namespace lightcone {

Panel::Panel(Editor& editor) : editor_(&editor), column_(new QVBoxLayout(this)) {
    column_->setContentsMargins(16, 14, 16, 14);
    column_->setSpacing(9);
    const auto refreshIfSeen = [this] {
        if (isVisible()) {
            refresh();
        }
    };
    connect(&state(), &ViewState::changed, this, refreshIfSeen);
    // A control goes back to what the document says, once it has finished with its own signal.
    connect(&editor.notices(), &Notices::refused, this, refreshIfSeen, Qt::QueuedConnection);
    connect(&Appearance::instance(), &Appearance::changed, this, refreshIfSeen);
}

void Panel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

} // namespace lightcone
