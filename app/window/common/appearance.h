#pragma once

#include "diagram/scene/theme.h"

#include <QObject>

#include <array>

namespace lightcone {

struct Preferences {
    static constexpr std::array textSizes{100, 115, 130, 150, 175, 200};

    bool isDark = false;
    bool isStill = false; ///< Nothing glides, travels or fades.
    int textPercent = textSizes.front();

    bool operator==(const Preferences&) const = default;
};

/// The look of every window, remembered between launches.
class Appearance : public QObject {
    Q_OBJECT
public:
    static Appearance& instance();

    /// Gives the application its style, its font and the remembered theme.
    void install();
    [[nodiscard]] const Preferences& preferences() const { return preferences_; }
    void prefer(const Preferences& wanted);

signals:
    void changed();

private:
    void apply();

    Preferences preferences_;
    double usualPointSize_ = 10;
};

inline const Preferences& preferences() {
    return Appearance::instance().preferences();
}

const Theme& currentTheme();

inline double textScale() {
    return preferences().textPercent / 100.0;
}

/// A size that holds text, at the chosen size of text.
inline int scaled(int size) {
    return qRound(size * textScale());
}

/// Runs `update` now and whenever the look changes.
template <class Update>
void keepStyled(QObject* owner, Update update) {
    update();
    QObject::connect(&Appearance::instance(), &Appearance::changed, owner, update);
}

} // namespace lightcone
