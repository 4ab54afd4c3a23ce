#include "language/language.h"

#include "base/strings.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

#include <array>

namespace lightcone {
namespace {

constexpr std::array allLanguages{
    Language{.code = "en", .ownName = "English", .locale = "en_US"},
    Language{.code = "vi", .ownName = "Tiếng Việt", .locale = "vi_VN"},
    Language{.code = "zh", .ownName = "中文", .locale = "zh_CN"},
};

const Language* languageInUse = allLanguages.data();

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
    return *languageInUse;
}

void useLanguage(const Language& language) {
    static QTranslator translator;
    languageInUse = &language;
    QLocale::setDefault(QLocale(language.locale));
    QCoreApplication::removeTranslator(&translator);
    // English is the source language, and has no catalogue.
    if (translator.load(":/translations/lightcone_" + fromUtf8(language.code))) {
        QCoreApplication::installTranslator(&translator);
    }
    emit LanguageSwitch::instance().switched();
}

LanguageSwitch& LanguageSwitch::instance() {
    static LanguageSwitch only;
    return only;
}

} // namespace lightcone
