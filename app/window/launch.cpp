#include "window/launch.h"

#include "diagram/scene/typeface.h"
#include "import/open.h"
#include "window/common/appearance.h"
#include "window/files/recovery.h"
#include "window/main_window.h"
#include "window/menus/language_actions.h"

#include <QApplication>

namespace lightcone {

void prepareApplication(const Language* language) {
    QApplication::setDesktopFileName("lightcone");
    QApplication::setWindowIcon(QIcon(":/icons/lightcone.png"));
    typeface::loadShippedFonts();
    useLanguage(language != nullptr ? *language : rememberedLanguage());
    Appearance::instance().install();
}

int runWindows(const Source& source, const Language* language) {
    prepareApplication(language);
    const auto newWindow = [] {
        auto* window = new MainWindow;
        window->setAttribute(Qt::WA_DeleteOnClose);
        window->show();
        return window;
    };
    MainWindow* first = newWindow();
    MainWindow* unused = first;
    const auto next = [&] { return unused != nullptr ? std::exchange(unused, nullptr) : newWindow(); };
    for (const Source& document : documentsIn(source)) {
        next()->open(document);
    }
    offerRecovery(first, [&]() -> Autosave& { return next()->autosave(); });
    return QApplication::exec();
}

} // namespace lightcone
