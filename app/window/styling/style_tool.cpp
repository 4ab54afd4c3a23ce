#include "window/styling/style_tool.h"

#include <QMenu>

namespace lightcone {

void StyleTool::fillMenu(QMenu& menu, const Hit& hit) {
    Editor& editor = view_->editor();
    if (!editor.isEditable()) {
        return;
    }
    menu.addSeparator();
    if (const auto* event = std::get_if<EventId>(&hit)) {
        const std::vector<EventId> events = view_->state().selection().groupOf(*event);
        offerEventStyles(*menu.addMenu(Tr::tr("Style")), editor, events);
        std::vector<MessageId> sent;
        for (const EventId sender : events) {
            std::ranges::copy(view_->state().execution().order().sends(sender), std::back_inserter(sent));
        }
        if (!sent.empty()) {
            offerKinds(*menu.addMenu(Tr::tr("Kind of message")), editor, sent);
        }
    } else if (const auto* arrow = std::get_if<Arrow>(&hit)) {
        offerKinds(*menu.addMenu(Tr::tr("Kind of message")), editor, {arrow->message});
        if (MessageLook look = view_->state().trace().look(arrow->message); look.pin) {
            look.pin.reset();
            menu.addAction(Tr::tr("Unpin the label"), [&editor, message = arrow->message, look] {
                editor.perform(intents::Restyle{.messages = {{message, look}}});
            });
        }
    } else {
        offerFigureStyles(menu, editor);
    }
}

} // namespace lightcone
