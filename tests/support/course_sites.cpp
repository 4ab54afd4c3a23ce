#include "support/course_sites.h"

#include "support/traces.h"

#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamReader>

#include <deque>
#include <zip.h>

namespace lightcone::testing {
namespace {

void siteNeeds(bool holds, const QString& what) {
    if (!holds) {
        throw std::runtime_error("The site needs " + what.toStdString());
    }
}

struct SiteNode {
    QString name;
    QXmlStreamAttributes attributes;
    QString text; ///< Its descendants' too.
    std::vector<const SiteNode*> descendants;

    [[nodiscard]] QString attribute(const QString& key) const { return attributes.value(key).toString(); }
    [[nodiscard]] std::vector<const SiteNode*> all(const QString& tag) const {
        std::vector<const SiteNode*> found = descendants;
        std::erase_if(found, [&](const SiteNode* node) { return node->name != tag; });
        return found;
    }
    [[nodiscard]] const SiteNode& first(const QString& tag) const {
        const std::vector<const SiteNode*> found = all(tag);
        siteNeeds(!found.empty(), tag + " in " + name);
        return *found.front();
    }
    [[nodiscard]] QStringList texts(const QString& tag) const {
        QStringList texts;
        for (const SiteNode* node : all(tag)) {
            texts << node->text.simplified();
        }
        texts.removeAll(QString());
        return texts;
    }
};

/// The root comes first.
std::deque<SiteNode> siteNodesOf(const QByteArray& xml) {
    std::deque<SiteNode> nodes;
    std::vector<SiteNode*> open;
    QXmlStreamReader reader(xml);
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isStartElement()) {
            nodes.push_back({.name = reader.name().toString(), .attributes = reader.attributes()});
            std::ranges::for_each(open, [&](SiteNode* above) { above->descendants.push_back(&nodes.back()); });
            open.push_back(&nodes.back());
        } else if (reader.isEndElement()) {
            open.pop_back();
        } else if (reader.isCharacters()) {
            std::ranges::for_each(open, [&](SiteNode* above) { above->text += reader.text(); });
        }
    }
    siteNeeds(!reader.hasError(), "well-formed XML: " + reader.errorString());
    return nodes;
}

std::deque<SiteNode> siteHtmlOf(const QString& html) {
    static const QStringList allowed = QString("body div p span strong br img details summary ul li").split(' ');
    std::deque<SiteNode> nodes = siteNodesOf("<body>" + html.toUtf8() + "</body>");
    for (const SiteNode& node : nodes) {
        siteNeeds(allowed.contains(node.name), "no tag " + node.name);
    }
    return nodes;
}

/// Also what decoding its references once makes of it.
QString shownOnSite(const QString& html) {
    const std::deque<SiteNode> nodes = siteHtmlOf(html);
    siteNeeds(nodes.size() == 1, "no markup in " + html);
    return nodes.front().text;
}

void showOnSite(SiteQuestion& question, const QString& html, const QString& feedback,
                const QHash<QString, QByteArray>& filesByAddress) {
    const std::deque<SiteNode> nodes = siteHtmlOf(html);
    const SiteNode& body = nodes.front();
    siteNeeds(body.all("img").size() == 1, "one figure");
    question.figure = QImage::fromData(filesByAddress.value(body.first("img").attribute("src")), "png");
    siteNeeds(!question.figure.isNull(), "the figure's file");
    question.alt = body.first("img").attribute("alt");
    question.description = body.texts("li");
    question.paragraphs = body.texts("p");
    question.feedback = siteHtmlOf(feedback).front().texts("p");
}

SiteField clozeFieldOf(const QString& type, const QString& alternatives) {
    static const QHash<QString, SiteField::Kind> kinds{{"NUMERICAL", SiteField::Kind::MoodleNumber},
                                                       {"MULTICHOICE", SiteField::Kind::One},
                                                       {"MULTICHOICE_V", SiteField::Kind::One},
                                                       {"MULTIRESPONSE", SiteField::Kind::Many}};
    static const QRegularExpression divider(R"((?<!\\)~)");
    static const QRegularExpression feedbackOrShare(R"((?<!\\)#|^%)");
    siteNeeds(kinds.contains(type), "a known field, not " + type);
    SiteField field{.kind = kinds[type]};
    for (const QString& alternative : alternatives.split(divider)) {
        siteNeeds(!alternative.contains(feedbackOrShare), "an answer alone in " + alternative);
        field.isRight.push_back(alternative.startsWith('='));
        const QString decoded = shownOnSite(alternative.mid(field.isRight.back() ? 1 : 0));
        field.options << shownOnSite(QString(decoded).replace("\\}", "}").replace("\\#", "#"));
    }
    siteNeeds(std::ranges::count(field.isRight, true) > 0, "a right answer");
    siteNeeds(field.kind == SiteField::Kind::MoodleNumber || field.options.size() > 1, "two choices");
    return field;
}

SiteQuestion moodleQuestionOf(const SiteNode& node) {
    static const QRegularExpression cloze(R"(\{\d*:([A-Z_]+):(.+?)(?<!\\)\})");
    siteNeeds(node.attribute("type") == "cloze", "a Cloze question");
    SiteQuestion question{.name = node.first("name").first("text").text};
    QString html = node.first("questiontext").first("text").text;
    for (auto match = cloze.match(html); match.hasMatch(); match = cloze.match(html)) {
        question.fields.push_back(clozeFieldOf(match.captured(1), match.captured(2)));
        html.replace(match.capturedStart(), match.capturedLength(), SiteQuestion::box);
    }
    siteNeeds(!html.contains("{#") && html.count("@@PLUGINFILE@@") == 1, "its placeholders to itself");
    const SiteNode& file = node.first("questiontext").first("file");
    const QString address = "@@PLUGINFILE@@" + file.attribute("path") + file.attribute("name");
    showOnSite(question, html, node.first("generalfeedback").first("text").text,
               {{address, QByteArray::fromBase64(file.text.toLatin1())}});
    return question;
}

QHash<QString, QByteArray> unzippedForSite(const QString& path) {
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
        zip_open(path.toUtf8().constData(), ZIP_RDONLY | ZIP_CHECKCONS, nullptr), zip_discard);
    siteNeeds(archive != nullptr, "a zip archive");
    QHash<QString, QByteArray> files;
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive.get(), 0); ++index) {
        zip_stat_t facts;
        zip_stat_index(archive.get(), index, 0, &facts);
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive.get(), index, 0),
                                                                      zip_fclose);
        QByteArray bytes(static_cast<qsizetype>(facts.size), '\0');
        siteNeeds(zip_fread(file.get(), bytes.data(), facts.size) == bytes.size(), "whole files");
        files[facts.name] = bytes;
    }
    return files;
}

/// The options that raise the score. For a menu, Canvas sees only those that add to it.
QSet<QString> canvasRightLabelsOf(const SiteNode& item, bool mustAdd) {
    QSet<QString> labels;
    for (const SiteNode* condition : item.all("respcondition")) {
        const std::vector<const SiteNode*> scores = condition->all("setvar");
        if (scores.empty() || scores[0]->text.toDouble() <= 0 || (mustAdd && scores[0]->attribute("action") != "Add")) {
            continue;
        }
        for (const QString& label : condition->texts("varequal")) {
            if (!condition->texts("not").contains(label)) {
                labels << label;
            }
        }
    }
    return labels;
}

SiteField canvasFieldOf(const SiteNode& response, SiteField::Kind kind, const QSet<QString>& rightLabels) {
    SiteField field{.kind = kind};
    for (const SiteNode* label : response.all("response_label")) {
        siteNeeds(label->first("mattext").attribute("texttype") == "text/plain", "plain options");
        field.options << label->first("mattext").text.trimmed();
        field.isRight.push_back(kind == SiteField::Kind::CanvasText || rightLabels.contains(label->attribute("ident")));
    }
    return field;
}

SiteQuestion canvasQuestionOf(const SiteNode& item, const QHash<QString, QByteArray>& files) {
    static const QHash<QString, SiteField::Kind> kinds{
        {"fill_in_multiple_blanks_question", SiteField::Kind::CanvasText},
        {"multiple_dropdowns_question", SiteField::Kind::One},
        {"multiple_choice_question", SiteField::Kind::One},
        {"multiple_answers_question", SiteField::Kind::Many}};
    const QString type = item.texts("fieldentry").value(item.texts("fieldlabel").indexOf("question_type"));
    siteNeeds(kinds.contains(type), "a known type, not " + type);
    const bool isMenus = type == "multiple_dropdowns_question";
    SiteQuestion question{.name = item.attribute("title")};
    // Its sanitiser decodes references before any blank is sought.
    QString html =
        QString(item.first("presentation").first("mattext").text).replace("&#91;", "[").replace("&#93;", "]");
    siteNeeds(html.size() <= 16'384, "a shorter text");
    for (const SiteNode* response : item.all("response_lid")) {
        question.fields.push_back(canvasFieldOf(*response, kinds[type], canvasRightLabelsOf(item, isMenus)));
        if (isMenus || kinds[type] == SiteField::Kind::CanvasText) {
            const QString blank = '[' + response->attribute("ident").remove("response_") + ']';
            siteNeeds(html.contains(blank), "the blank " + blank);
            html.replace(html.indexOf(blank), blank.size(), SiteQuestion::box);
        }
    }
    const SiteNode& feedback = item.first("itemfeedback");
    siteNeeds(feedback.attribute("ident") == item.first("displayfeedback").attribute("linkrefid") &&
                  feedback.attribute("ident") == "general_fb",
              "feedback for every answer");
    showOnSite(question, html, feedback.first("mattext").text, files);
    return question;
}

/// Canvas leaves out a file that the manifest does not list.
QHash<QString, QByteArray> listedFilesOf(const SiteNode& manifest, const QHash<QString, QByteArray>& files) {
    QHash<QString, QByteArray> listed;
    for (const SiteNode* file : manifest.all("file")) {
        siteNeeds(files.contains(file->attribute("href")), file->attribute("href"));
        listed[file->attribute("href")] = files[file->attribute("href")];
    }
    return listed;
}

} // namespace

double SiteField::mark(const QStringList& given) const {
    double score = 0;
    for (qsizetype option = 0; option < options.size(); ++option) {
        bool isGiven = given.contains(options[option]);
        if (kind == Kind::MoodleNumber) {
            bool isNumber = false;
            const double number = given.value(0).remove(' ').replace(',', '.').toDouble(&isNumber);
            isGiven = isNumber && number == options[option].toDouble();
        } else if (kind == Kind::CanvasText) {
            isGiven = given.value(0).trimmed().toLower() == options[option].toLower();
        }
        const double penalty = kind == Kind::Many ? -1 : 0;
        if (isGiven) {
            score += isRight[option] ? 1 : penalty;
        }
    }
    return std::max(0.0, score) / (kind == Kind::Many ? static_cast<double>(std::ranges::count(isRight, true)) : 1);
}

double SiteQuestion::mark(const QList<QStringList>& given) const {
    siteNeeds(given.size() == std::ssize(fields), "an answer to each field");
    double sum = 0;
    for (qsizetype index = 0; index < given.size(); ++index) {
        sum += fields[index].mark(given[index]);
    }
    return sum / static_cast<double>(fields.size());
}

std::vector<SitePool> importIntoMoodle(const QString& path) {
    static const QRegularExpression loneSlash("(?<!/)/(?!/)");
    const std::deque<SiteNode> nodes = siteNodesOf(contentsOf(path));
    std::vector<SitePool> pools;
    for (const SiteNode* question : nodes.front().all("question")) {
        if (question->attribute("type") == "category") {
            const QStringList names = question->first("text").text.split(loneSlash).replaceInStrings("//", "/");
            siteNeeds(names.size() == 4 && names[1] == "top", "a category inside the quiz's own");
            pools.push_back({.quiz = shownOnSite(names[2]), .title = shownOnSite(names[3])});
        } else {
            siteNeeds(!pools.empty(), "a category first");
            pools.back().questions.push_back(moodleQuestionOf(*question));
        }
    }
    return pools;
}

std::vector<SitePool> importIntoCanvas(const QString& path) {
    const QHash<QString, QByteArray> zipped = unzippedForSite(path);
    const std::deque<SiteNode> manifest = siteNodesOf(zipped.value("imsmanifest.xml"));
    const QHash<QString, QByteArray> files = listedFilesOf(manifest.front(), zipped);
    const SiteNode& resource = manifest.front().first("resource");
    siteNeeds(resource.attribute("type") == "imsqti_xmlv1p2", "a QTI 1.2 resource");
    const std::deque<SiteNode> nodes = siteNodesOf(files.value(resource.first("file").attribute("href")));
    const SiteNode& assessment = nodes.front().first("assessment");
    const std::deque<SiteNode> settings =
        siteNodesOf(files.value(assessment.attribute("ident") + "/assessment_meta.xml"));
    std::vector<SitePool> pools;
    QSet<QString> identifiers;
    for (const SiteNode* group : assessment.first("section").all("section")) {
        siteNeeds(group->first("selection_number").text == "1", "one question from each group");
        pools.push_back({.quiz = settings.front().first("title").text, .title = group->attribute("title")});
        for (const SiteNode* item : group->all("item")) {
            siteNeeds(!identifiers.contains(item->attribute("ident")), "items with identifiers of their own");
            identifiers << item->attribute("ident");
            pools.back().questions.push_back(canvasQuestionOf(*item, files));
        }
    }
    return pools;
}

} // namespace lightcone::testing
