#pragma once

#include "language/language.h"

namespace lightcone {

/// While it lives, this thread words things in that language. Other threads, and so the window, notice nothing.
/// `useLanguage` must have been called once.
class LanguageScope {
public:
    explicit LanguageScope(const Language& language);
    Q_DISABLE_COPY_MOVE(LanguageScope)
    ~LanguageScope();

private:
    const Language* outer_;
};

} // namespace lightcone
