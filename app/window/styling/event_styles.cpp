#include "window/common/widgets.h"
#include "window/styling/style_choices.h"
#include "window/styling/style_tool.h"

#include <QMenu>

namespace lightcone {
namespace {

/// Offers and makes changes to the looks of some events. It is copied into each item of the menu.
class EventStyler {
public:
    EventStyler(Editor& editor, std::vector<EventId> events) : editor_(&editor), events_(std::move(events)) {}

    void offerMarkers(QMenu& menu) const {
        offerColours(*menu.addMenu(Tr::tr("Colour")), look().colour,
                     [*this](Colour colour) { changeAll([=](EventLook& each) { each.colour = colour; }); });
        offerShapes(*menu.addMenu(Tr::tr("Shape")), look().shape,
                    [*this](EventShape shape) { changeAll([=](EventLook& each) { each.shape = shape; }); });
        for (const Turn turn : trace().enactment() ? std::vector<Turn>() : std::vector{Turn::Crash, Turn::Restart}) {
            const Turn toggled = look().turn == turn ? Turn::None : turn;
            offerChoice(menu, turn == Turn::Crash ? Tr::tr("Crashes here") : Tr::tr("Restarts here"),
                        look().turn == turn,
                        [*this, toggled] { changeAll([=](EventLook& each) { each.turn = toggled; }); });
        }
        if (std::ranges::any_of(events_, [this](EventId event) { return trace().look(event).pin.has_value(); })) {
            menu.addAction(Tr::tr("Unpin the label"),
                           [*this] { changeAll([](EventLook& each) { each.pin.reset(); }); });
        }
    }

    void offerBars(QMenu& menu) const {
        constexpr std::size_t mostEnds = 20;
        const Analysis& analysis = editor_->state().analysis();
        const auto later = std::span(trace().process(trace().processOf(events_.front())).events)
                               .subspan(analysis.order().position(events_.front()) + 1);
        QMenu* ends = menu.addMenu(Tr::tr("Add a bar from here"));
        for (std::size_t index = 0; index < later.size(); ++index) {
            if (const EventId until = later[index]; index < mostEnds || std::ranges::count(events_, until) > 0) {
                ends->addAction(fill(Tr::tr("To %1..."), forMenu(analysis.nameOf(until))),
                                [*this, until] { addBar(until); });
            }
        }
        ends->addAction(Tr::tr("To the end of the line..."), [*this] { addBar({}); });
        for (std::size_t index = 0; index < look().bars.size(); ++index) {
            const Bar& bar = look().bars[index];
            if (bar.role != BarRole::None) {
                continue;
            }
            QMenu* own = menu.addMenu(fill(Tr::tr("Bar “%1”"), shown(bar.label)));
            own->addAction(Tr::tr("Change its words..."), [*this, index, given = bar.label] {
                if (const std::optional<Text> label = retyped(given, Tr::tr("Bar"))) {
                    change([&](EventLook& first) { first.bars[index].label = *label; });
                }
            });
            offerColours(*own->addMenu(Tr::tr("Colour")), bar.colour, [*this, index](Colour colour) {
                change([&](EventLook& first) { first.bars[index].colour = colour; });
            });
            offerRemoval(*own, &EventLook::bars, index);
        }
    }

    void offerAsides(QMenu& menu) const {
        menu.addAction(Tr::tr("Add a note to the figure..."), [*this] {
            if (const std::optional<Text> text = retyped({}, Tr::tr("Note")); text && !text->empty()) {
                change([&](EventLook& first) { first.asides.push_back({.text = *text}); });
            }
        });
        for (std::size_t index = 0; index < look().asides.size(); ++index) {
            const Aside& aside = look().asides[index];
            QMenu* own = menu.addMenu(fill(Tr::tr("Note “%1”"), shown(aside.text)));
            own->addAction(Tr::tr("Change its words..."), [*this, index, given = aside.text] {
                if (const std::optional<Text> text = retyped(given, Tr::tr("Note"))) {
                    change([&](EventLook& first) { first.asides[index].text = *text; });
                }
            });
            if (aside.pin) {
                own->addAction(Tr::tr("Unpin the label"),
                               [*this, index] { change([&](EventLook& first) { first.asides[index].pin.reset(); }); });
            }
            offerRemoval(*own, &EventLook::asides, index);
        }
    }

private:
    [[nodiscard]] const Trace& trace() const { return editor_->state().trace(); }
    [[nodiscard]] const EventLook& look() const { return trace().look(events_.front()); }
    static QString shown(const Text& text) { return forMenu(fromUtf8(text.in(currentLanguage().code))); }

    static std::optional<Text> retyped(const Text& given, const QString& title) {
        const std::string_view language = currentLanguage().code;
        const std::optional<std::string> words = askForWords(title, Tr::tr("Its words"), given.in(language));
        return words ? std::optional(given.retyped(language, *words)) : std::nullopt;
    }

    void changeEach(std::span<const EventId> events, const std::function<void(EventLook&)>& alter) const {
        intents::Restyle intent;
        for (const EventId event : events) {
            alter(intent.events[event] = trace().look(event));
        }
        editor_->perform(intent);
    }
    void changeAll(const std::function<void(EventLook&)>& alter) const { changeEach(events_, alter); }
    void change(const std::function<void(EventLook&)>& alter) const { changeEach(std::span(events_).first(1), alter); }

    void addBar(EventId until) const {
        if (const std::optional<Text> label = retyped({}, Tr::tr("Bar"))) {
            change([&](EventLook& first) { first.bars.push_back({.label = *label, .until = until}); });
        }
    }

    template <class Part>
    void offerRemoval(QMenu& menu, std::vector<Part> EventLook::* parts, std::size_t index) const {
        menu.addAction(Tr::tr("Remove it"), [*this, parts, index] {
            change([&](EventLook& first) {
                (first.*parts).erase((first.*parts).begin() + static_cast<std::ptrdiff_t>(index));
            });
        });
    }

    Editor* editor_;
    std::vector<EventId> events_;
};

} // namespace

void offerEventStyles(QMenu& menu, Editor& editor, const std::vector<EventId>& events) {
    const EventStyler styler(editor, events);
    styler.offerMarkers(menu);
    menu.addSeparator();
    styler.offerBars(menu);
    styler.offerAsides(menu);
}

} // namespace lightcone
