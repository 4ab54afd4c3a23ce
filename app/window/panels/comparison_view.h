#pragma once

#include <QWidget>

#include <map>
#include <string_view>

class QRadioButton;

namespace lightcone {

class Editor;
class TextLabel;

/// A table of the trace under every data type that fits its operations. A row's button switches to that type.
class ComparisonView : public QWidget {
    Q_OBJECT
public:
    explicit ComparisonView(Editor& editor);
    void refresh();

private:
    struct Row {
        QRadioButton* type = nullptr;
        TextLabel* finals = nullptr;
        TextLabel* lost = nullptr;
        TextLabel* siblings = nullptr;
    };

    Editor* editor_;
    std::map<std::string_view, Row> rows_;
};

} // namespace lightcone
