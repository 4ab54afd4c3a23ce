#pragma once

#include "base/fault.h"

/// Why something cannot be exported, or only in part.
namespace lightcone::faults {

struct UnknownEnding {
    QString known;
    [[nodiscard]] QString words() const { return fill(Tr::tr("The file name must end in one of these: %1."), known); }
};

struct UnheededOption {
    QString option;
    [[nodiscard]] QString words() const { return fill(Tr::tr("--%1 has no effect on this format."), option); }
};

struct FigureTooLarge {
    Number width;
    Number height;
    [[nodiscard]] QString words() const {
        return fill(
            Tr::tr("The figure would measure %1 × %2, too large for this format. Choose SVG or a smaller scale."),
            width, height);
    }
};

struct TooManySteps {
    Number steps;
    Number limit;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The walkthrough has %1 steps; at most %2 can be exported."), steps, limit);
    }
};

struct UnfitForSheet {
    Number events;
    Number processes;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("A worksheet takes a figure of 1 to %1 events, on at most %2 processes."), events,
                    processes);
    }
};

struct NothingToAsk {
    static QString words() { return Tr::tr("This trace has no question of that kind."); }
};

struct TooFewQuestions {
    Phrase kind = nullptr;
    Number found;
    [[nodiscard]] QString words() const {
        return found.value == 0 ? fill(Tr::tr("This trace has no question of the kind “%1”."), kind())
                                : fill(Tr::tr("This trace has only %2 of the kind “%1”."), kind(), found);
    }
};

struct KindsClash {
    Phrase one = nullptr;
    Phrase other = nullptr;
    [[nodiscard]] QString words() const {
        return fill(
            Tr::tr("“%1” and “%2” cannot be set on the same trace: one’s figure would give the other’s answer away."),
            one(), other());
    }
};

struct TooManyFigures {
    Number figures;
    Number limit;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("That would take %1 figures, and the limit is %2. Ask for fewer variants or questions."),
                    figures, limit);
    }
};

struct TooLongForCanvas {
    Number length;
    Number limit;
    [[nodiscard]] QString words() const {
        return fill(
            Tr::tr("A question would take %1 characters, and Canvas has room for %2. Shorten the figure’s names "
                   "and labels."),
            length, limit);
    }
};

struct BeyondTex {
    QString characters;
    [[nodiscard]] QString words() const {
        return fill(
            Tr::tr("LaTeX has no command for %1. Each prints as “?” unless you use XeLaTeX with a font that has it."),
            characters);
    }
};

struct TinyType {
    Number percent;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The diagram had to shrink to %1% of its size, so its words are hard to read. Show fewer "
                           "processes or clocks."),
                    percent);
    }
};

struct AnimationTooLarge {
    Number width;
    Number height;
    Number limit;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The animation would measure %1 × %2 pixels; a side may have %3. Choose a smaller scale."),
                    width, height, limit);
    }
};

struct PartOfFigure {
    QString first;
    QString last;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The whole diagram is too large for a figure, so this one shows the part from %1 to %2."),
                    first, last);
    }
};

} // namespace lightcone::faults
