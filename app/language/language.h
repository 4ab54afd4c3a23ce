#pragma once

#include <QObject>

#include <span>
#include <string_view>

namespace lightcone {

struct Language {
    std::string_view code;
    const char* ownName;
    const char* locale;
};

std::span<const Language> languages();
/// By a code or a locale name such as "vi_VN". Null if it is not one of ours.
const Language* findLanguage(const QString& name);
/// The first of the system's languages that is one of ours, else English.
const Language& systemLanguage();

const Language& currentLanguage();
/// It must be one of `languages()`, not a copy.
void useLanguage(const Language& language);

class LanguageSwitch : public QObject {
    Q_OBJECT
public:
    static LanguageSwitch& instance();

signals:
    void switched();
};

/// Runs `setWords` now, and after every switch of language for as long as `owner` lives.
template <class SetWords>
void keepWorded(QObject* owner, SetWords setWords) {
    setWords();
    QObject::connect(&LanguageSwitch::instance(), &LanguageSwitch::switched, owner, std::move(setWords));
}

} // namespace lightcone
