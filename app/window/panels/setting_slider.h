#pragma once

#include "document/editor.h"

#include <QWidget>

class QLineEdit;
class QSlider;

namespace lightcone {

/// Sets one number of one process's physical clock. A drag restamps as it goes, and is one step of undo.
class SettingSlider : public QWidget {
    Q_OBJECT

public:
    struct Setting {
        const char* name;
        std::int64_t ClockSettings::* field;
        Range typed;
        std::int64_t furthestStop;
    };

    SettingSlider(Editor& editor, const Setting& setting);

    void present(ProcessId process);

signals:
    /// Why the typed value was not taken.
    void complained(const QString& words);

private:
    [[nodiscard]] Intent with(std::int64_t value) const;
    void slideTo(int stop);
    void release();
    void takeTyped();

    Editor* editor_;
    Setting setting_;
    ProcessId process_;
    std::vector<std::int64_t> stops_;
    std::optional<Fallible<Proposal>> held_; ///< While the slider is down and has moved.
    QSlider* slider_;
    QLineEdit* field_;
};

} // namespace lightcone
