#include "support/driver.h"
#include "support/suite.h"
#include "support/traces.h"
#include "window/files/figure_preview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSlider>
#include <QTemporaryDir>

namespace lightcone::testing {

class ExportDialogTest : public QObject {
    Q_OBJECT

    static FigurePreview::Made previewIn(const QWidget& dialog) {
        const auto* preview = dialog.findChild<FigurePreview*>();
        return QTest::qWaitFor([&] { return !preview->isBusy(); }, 60'000) ? preview->made() : FigurePreview::Made();
    }

private slots:
    static void theFileIsWhatThePreviewShowsForTheLastChoice() {
        const QTemporaryDir folder;
        const Driver driver(cart);
        QSizeF previewed;
        const Answers answers({[&](QWidget& dialog) {
                                   for (const int fit : {1, 3, 2}) {
                                       dialog.findChild<QComboBox*>("fit")->setCurrentIndex(fit);
                                   }
                                   previewed = previewIn(dialog).value().value.at(0).frame.size();
                                   clicking("Export...")(dialog);
                               },
                               choosingFile(folder.filePath("slide"))});
        driver.use("export");
        QCOMPARE(previewed.width() * 3, previewed.height() * 4);
        QCOMPARE(QImage(folder.filePath("slide.png")).size(), previewed.toSize() * 2);
    }

    static void slidesAndAnAnimationAreOfferedWithTheChoicesThatCount() {
        const QTemporaryDir folder;
        const Driver driver(cart);
        QSizeF previewed;
        for (const char* format : {"PowerPoint (.pptx)", "GIF"}) {
            const Answers answers({[&](QWidget& dialog) {
                                       dialog.findChild<QComboBox*>("format")->setCurrentText(format);
                                       dialog.findChild<QCheckBox*>("everyStep")->click();
                                       const std::vector<Figure> steps = previewIn(dialog).value().value;
                                       previewed = steps.at(0).frame.size();
                                       const bool offersFit = dialog.findChild<QComboBox*>("fit")->isEnabled();
                                       clicking("Export...")(dialog);
                                       QVERIFY(!offersFit && steps.size() == 7);
                                   },
                                   choosingFile(folder.filePath("talk"))});
            driver.use("export");
        }
        QVERIFY(contentsOf(folder.filePath("talk.pptx")).contains("ppt/slides/slide7.xml"));
        QCOMPARE(QImage(folder.filePath("talk.gif")).size(), previewed.toSize() * 2);
    }

    static void stepsCanBeLeafedThroughAndWrittenAsOverlays() {
        const QTemporaryDir folder;
        const Driver driver(cart);
        const Answers answers({[&](QWidget& dialog) {
                                   auto* overlays = dialog.findChild<QCheckBox*>("overlays");
                                   const bool wasOffered = overlays->isVisible();
                                   dialog.findChild<QComboBox*>("format")->setCurrentText("TikZ (.tex)");
                                   dialog.findChild<QCheckBox*>("everyStep")->click();
                                   overlays->click();
                                   const std::size_t steps = previewIn(dialog).value().value.size();
                                   const auto* slider = dialog.findChild<QSlider*>("previewStep");
                                   const bool leafs = slider->isVisible() && slider->maximum() == 6;
                                   clicking("Export...")(dialog);
                                   QVERIFY(!wasOffered && leafs && steps == 7);
                               },
                               choosingFile(folder.filePath("talk"))});
        driver.use("export");
        QVERIFY(contentsOf(folder.filePath("talk.tex")).contains("\\only<7->"));
    }
};

LIGHTCONE_SUITE(ExportDialogTest)

} // namespace lightcone::testing

#include "export_test.moc"
