#include "language/language.h"

#include "base/strings.h"
#include "language/language_scope.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

#include <array>
#include <utility>

namespace lightcone {
namespace {

constexpr std::array allLanguages{
    Language{.code = "en", .ownName = "English", .locale = "en_US"},
    Language{.code = "vi", .ownName = "Tiếng Việt", .locale = "vi_VN"},
    Language{.code = "zh", .ownName = "中文", .locale = "zh_CN"},
};

const Language* languageInUse = allLanguages.data();
thread_local const Language* languageInScope = nullptr;

/// Answers each thread from the catalogue of its current language.
class Catalogues final : public QTranslator {
public:
    Catalogues() {
        // English is the source language, and has no catalogue.
        for (const Language& language : languages().subspan(1)) {
            std::ignore = catalogues_.at(indexOf(language)).load(":/translations/lightcone_" + fromUtf8(language.code));
        }
    }

    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* comment, int count) const override {
        return catalogues_.at(indexOf(currentLanguage())).translate(context, source, comment, count);
    }

private:
    static std::size_t indexOf(const Language& language) { return &language - allLanguages.data(); }

    std::array<QTranslator, allLanguages.size()> catalogues_;
};

} // namespace

std::span<const Language> languages() {
    return allLanguages;
}

const Language* findLanguage(const QString& name) {
    static const QRegularExpression separator("[-_.]");
    const std::string code = name.section(separator, 0, 0).toLower().toStdString();
    const auto* const found = std::ranges::find(allLanguages, code, &Language::code);
    return found == allLanguages.end() ? nullptr : found;
}

const Language& systemLanguage() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (const Language* language = findLanguage(name)) {
            return *language;
        }
    }
    return allLanguages.front();
}

const Language& currentLanguage() {
    return languageInScope != nullptr ? *languageInScope : *languageInUse;
}

void useLanguage(const Language& language) {
    static Catalogues translator;
    languageInUse = &language;
    QLocale::setDefault(QLocale(language.locale));
    // Installing it anew tells Qt's own widgets of the switch.
    QCoreApplication::removeTranslator(&translator);
    QCoreApplication::installTranslator(&translator);
    emit LanguageSwitch::instance().switched();
}

LanguageScope::LanguageScope(const Language& language) : outer_(std::exchange(languageInScope, &language)) {}

LanguageScope::~LanguageScope() {
    languageInScope = outer_;
}

LanguageSwitch& LanguageSwitch::instance() {
    static LanguageSwitch only;
    return only;
}

} // namespace lightcone
