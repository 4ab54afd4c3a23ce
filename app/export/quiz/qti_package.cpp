#include "export/quiz/qti_package.h"

#include "base/tr.h"
#include "export/quiz/qti_item.h"
#include "export/quiz/question_html.h"
#include "export/zip.h"

#include <map>

namespace lightcone {
namespace {

using FilesByPath = std::map<QString, QByteArray>;

/// Canvas overwrites what it has imported under the same identifier, so only the same quiz may have it.
QString quizIdentifierOf(const QuestionBank& bank) {
    QString contents = bank.title;
    for (const QuestionPool& pool : bank.pools) {
        for (const BankQuestion& question : pool.questions) {
            contents += pool.title + question.name + question.picture.fileName + question.closed.prompt +
                        feedbackHtmlOf(question);
        }
    }
    return 'q' + digestOf(contents.toUtf8());
}

void addQuestionGroup(XmlTree& xml, const QuestionPool& pool, const QString& identifier) {
    xml.branch("section", {{"ident", identifier}, {"title", pool.title}}, [&] {
        xml.branch("selection_ordering", {},
                   [&] { xml.branch("selection", {}, [&] { xml.leaf("selection_number", {}, "1"); }); });
        for (std::size_t index = 0; index < pool.questions.size(); ++index) {
            addQtiItem(xml, pool.questions[index], fill("%1_%2", identifier, index + 1));
        }
    });
}

QByteArray qtiAssessmentOf(const QuestionBank& bank, const QString& identifier) {
    return XmlTree::document([&](XmlTree& xml) {
        xml.branch("questestinterop", {{"xmlns", "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"}}, [&] {
            xml.branch("assessment", {{"ident", identifier}, {"title", bank.title}}, [&] {
                xml.branch("section", {{"ident", "root_section"}}, [&] {
                    for (std::size_t index = 0; index < bank.pools.size(); ++index) {
                        addQuestionGroup(xml, bank.pools[index], fill("%1_%2", identifier, index + 1));
                    }
                });
            });
        });
    });
}

/// What QTI has no words for: it is a graded quiz, and stays unpublished until the teacher has seen it.
QByteArray canvasSettingsOf(const QuestionBank& bank, const QString& identifier) {
    return XmlTree::document([&](XmlTree& xml) {
        xml.branch("quiz", {{"identifier", identifier}, {"xmlns", "http://canvas.instructure.com/xsd/cccv1p0"}}, [&] {
            xml.leaf("title", {}, bank.title);
            xml.leaf("shuffle_answers", {}, "false");
            xml.leaf("quiz_type", {}, "assignment");
            xml.leaf("points_possible", {}, asText(bank.pools.size()));
            xml.leaf("available", {}, "false");
        });
    });
}

QByteArray qtiManifestOf(const QString& identifier, const ZipEntry& assessment, const ZipEntry& settings,
                         const FilesByPath& figures) {
    return XmlTree::document([&](XmlTree& xml) {
        const auto addResource = [&](const QString& name, const QString& type, const QString& path,
                                     const QStringList& needs) {
            xml.branch("resource", {{"identifier", identifier + name}, {"type", type}, {"href", path}}, [&] {
                xml.leaf("file", {{"href", path}});
                for (const QString& need : needs) {
                    xml.leaf("dependency", {{"identifierref", identifier + need}});
                }
            });
        };
        const auto addResources = [&] {
            addResource("", "imsqti_xmlv1p2", assessment.path, {"_settings", "_figures"});
            addResource("_settings", "associatedcontent/imscc_xmlv1p1/learning-application-resource", settings.path,
                        {});
            xml.branch("resource", {{"identifier", identifier + "_figures"}, {"type", "webcontent"}}, [&] {
                for (const auto& [path, bytes] : figures) {
                    xml.leaf("file", {{"href", path}});
                }
            });
        };
        xml.branch("manifest",
                   {{"identifier", identifier + "_manifest"}, {"xmlns", "http://www.imsglobal.org/xsd/imscp_v1p1"}},
                   [&] {
                       xml.leaf("organizations", {});
                       xml.branch("resources", {}, addResources);
                   });
    });
}

} // namespace

QByteArray toQtiPackage(const QuestionBank& bank) {
    FilesByPath figures;
    for (const QuestionPool& pool : bank.pools) {
        for (const BankQuestion& question : pool.questions) {
            figures.emplace(qtiFigureFolder + '/' + question.picture.fileName, question.picture.png);
        }
    }
    const QString identifier = quizIdentifierOf(bank);
    // At the top, a figure's path is the same from the assessment as from the package, which is how Canvas reads it.
    const ZipEntry assessment{.path = identifier + ".xml", .bytes = qtiAssessmentOf(bank, identifier)};
    // Canvas looks for them by this very path.
    const ZipEntry settings{.path = identifier + "/assessment_meta.xml", .bytes = canvasSettingsOf(bank, identifier)};
    std::vector<ZipEntry> entries{
        {.path = "imsmanifest.xml", .bytes = qtiManifestOf(identifier, assessment, settings, figures)},
        assessment,
        settings};
    for (const auto& [path, bytes] : figures) {
        entries.push_back({.path = path, .bytes = bytes});
    }
    return zipped(entries);
}

} // namespace lightcone
