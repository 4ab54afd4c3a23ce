#include "analysis/message_kinds.h"
#include "window/common/widgets.h"
#include "window/styling/style_choices.h"
#include "window/styling/style_tool.h"

#include <QMenu>

namespace lightcone {
namespace {

/// The declared kinds, and those in use as they are drawn now, so that a change to one leaves the others as they look.
std::vector<MessageKind> settledKinds(const Analysis& analysis) {
    std::vector<MessageKind> kinds = analysis.trace().preamble().kinds;
    for (const MessageKind& used : analysis.get<MessageKinds>().used()) {
        if (const auto declared = std::ranges::find(kinds, used.name, &MessageKind::name); declared != kinds.end()) {
            *declared = used;
        } else {
            kinds.push_back(used);
        }
    }
    return kinds;
}

void giveKind(Editor& editor, const std::vector<MessageId>& messages, const std::string& name) {
    intents::Restyle intent;
    for (const MessageId message : messages) {
        intent.messages[message] = {.kind = name, .pin = editor.state().trace().look(message).pin};
    }
    editor.perform(intent);
}

void changeKind(Editor& editor, const std::string& name, const std::function<void(MessageKind&)>& alter) {
    std::vector<MessageKind> kinds = settledKinds(editor.state().analysis());
    alter(*std::ranges::find(kinds, name, &MessageKind::name));
    editor.perform(intents::Restyle{.kinds = std::move(kinds)});
}

void offerKindStyles(QMenu& menu, Editor& editor, const MessageKind& kind) {
    const QString name = forMenu(fromUtf8(kind.name));
    offerColours(*menu.addMenu(fill(Tr::tr("Colour of “%1”"), name)), kind.colour, [&editor, kind](Colour colour) {
        changeKind(editor, kind.name, [&](MessageKind& declared) { declared.colour = colour; });
    });
    offerLines(*menu.addMenu(fill(Tr::tr("Line of “%1”"), name)), kind.line, [&editor, kind](LineStyle line) {
        changeKind(editor, kind.name, [&](MessageKind& declared) { declared.line = line; });
    });
    menu.addAction(Tr::tr("Its words in the legend..."), [&editor, kind] {
        const std::string_view language = currentLanguage().code;
        if (const auto words = askForWords(Tr::tr("Kind of message"), Tr::tr("Its words"), kind.title.in(language))) {
            changeKind(editor, kind.name,
                       [&](MessageKind& declared) { declared.title = kind.title.retyped(language, *words); });
        }
    });
}

} // namespace

void offerKinds(QMenu& menu, Editor& editor, const std::vector<MessageId>& messages) {
    constexpr std::size_t mostOffered = 30;
    const Analysis& analysis = editor.state().analysis();
    const MessageKind* current = analysis.get<MessageKinds>().of(messages.front());
    if (analysis.trace().enactment() && current != nullptr) {
        offerKindStyles(menu, editor, *current); // The protocol says which kind it is.
        return;
    }
    offerChoice(menu, Tr::tr("No kind"), current == nullptr, [&editor, messages] { giveKind(editor, messages, {}); });
    const std::vector<MessageKind> kinds = settledKinds(analysis);
    for (const MessageKind& kind : std::span(kinds).first(std::min(kinds.size(), mostOffered))) {
        offerChoice(menu, forMenu(fromUtf8(kind.name)), current != nullptr && current->name == kind.name,
                    [&editor, messages, name = kind.name] { giveKind(editor, messages, name); });
    }
    menu.addAction(Tr::tr("New kind..."), [&editor, messages] {
        const std::string_view label = editor.state().trace().label(messages.front(), currentLanguage().code);
        if (const auto name = askForWords(Tr::tr("Kind of message"), Tr::tr("Its name"), label);
            name && !name->empty()) {
            giveKind(editor, messages, *name);
        }
    });
    if (current != nullptr) {
        menu.addSeparator();
        offerKindStyles(menu, editor, *current);
    }
}

} // namespace lightcone
