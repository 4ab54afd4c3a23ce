#pragma once

#include "window/common/widgets.h"

#include <QComboBox>
#include <QFormLayout>

namespace lightcone {

/// Rows that each pick one of the trace's conventions from a list.
class PreambleChoices : public QWidget {
public:
    explicit PreambleChoices(Editor& editor) : editor_(&editor), form_(new QFormLayout(this)) {
        form_->setContentsMargins({});
    }

    /// `items` are in the order of the enumeration `preamble.*Group.*Field`.
    template <auto Group, auto Field>
    void add(const char* name, Phrase title, QStringList (*items)()) {
        QComboBox* box = makeComboBox(name, items);
        addRow(*form_, title, box);
        connect(box, &QComboBox::currentIndexChanged, this, [this](int index) {
            auto group = editor_->state().trace().preamble().*Group;
            group.*Field = static_cast<std::remove_reference_t<decltype(group.*Field)>>(index);
            editor_->perform(intentFor(group));
        });
        updates_.emplace_back([this, box] {
            const QSignalBlocker blocker(box);
            box->setCurrentIndex(std::to_underlying(editor_->state().trace().preamble().*Group.*Field));
        });
    }

    void refresh() {
        for (const auto& update : updates_) {
            update();
        }
    }

private:
    static Intent intentFor(const Rules& rules) { return intents::SetRules{.rules = rules}; }
    static Intent intentFor(const Notation& notation) { return intents::SetNotation{.notation = notation}; }

    Editor* editor_;
    QFormLayout* form_;
    std::vector<std::function<void()>> updates_;
};

} // namespace lightcone
