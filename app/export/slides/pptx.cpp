#include "export/slides/pptx.h"

#include "export/slides/pptx_parts.h"
#include "export/slides/pptx_text.h"
#include "export/zip.h"

namespace lightcone {
namespace {

struct PartLink {
    QString type;
    QString target; ///< From the folder of the part that it leaves.
};

PartLink officeLink(const QString& kind, const QString& target) {
    return {.type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/" + kind, .target = target};
}

/// A zip of XML parts, with the list of their types and the relationships between them.
class OfficePackage {
public:
    /// The links of a part are its relationships rId1, rId2, ...
    void add(const QString& path, const QString& type, const QString& xml, const QList<PartLink>& links = {}) {
        types_ += fill(R"(<Override PartName="/%1" ContentType="application/vnd.openxmlformats-%2+xml"/>)", path, type);
        entries_.push_back(entryOf(path, xml));
        if (!links.isEmpty()) {
            link(path.section(u'/', 0, -2) + "/_rels/" + path.section(u'/', -1) + ".rels", links);
        }
    }

    void link(const QString& path, const QList<PartLink>& links) {
        QString xml;
        for (qsizetype index = 0; index < links.size(); ++index) {
            xml += fill(R"(<Relationship Id="rId%1" Type="%2" Target="%3"/>)", index + 1, links[index].type,
                        links[index].target);
        }
        entries_.push_back(entryOf(
            path, fill(R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">%1)"
                       R"(</Relationships>)",
                       xml)));
    }

    QByteArray bytes() && {
        // Programs that tell a file's kind by its start look for this entry there.
        entries_.insert(entries_.begin(),
                        entryOf("[Content_Types].xml",
                                fill(R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">)"
                                     R"(<Default Extension="rels" )"
                                     R"(ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
                                     R"(<Default Extension="xml" ContentType="application/xml"/>%1</Types>)",
                                     types_)));
        return zipped(entries_);
    }

private:
    static ZipEntry entryOf(const QString& path, const QString& xml) {
        return {.path = path,
                .bytes = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n" + xml.toUtf8()};
    }

    QString types_;
    std::vector<ZipEntry> entries_;
};

constexpr qint64 masterId = 2'147'483'648; // The least that a master may have. Its layouts count on from it.

QString presentationType(const QString& kind) {
    return "officedocument.presentationml." + kind;
}

void addPresentation(OfficePackage& package, const Deck& deck) {
    constexpr std::size_t firstSlideId = 256;
    QList<PartLink> links{officeLink("slideMaster", "slideMasters/slideMaster1.xml"),
                          officeLink("notesMaster", "notesMasters/notesMaster1.xml"),
                          officeLink("theme", "theme/theme1.xml"), officeLink("presProps", "presProps.xml")};
    QString slides;
    for (std::size_t index = 0; index < deck.slides.size(); ++index) {
        links << officeLink("slide", fill("slides/slide%1.xml", index + 1));
        slides += fill(R"(<p:sldId id="%1" r:id="rId%2"/>)", firstSlideId + index, links.size());
    }
    const auto sizeXml = [](QSizeF size) {
        return fill(R"(cx="%1" cy="%2")", pptx::emus(size.width()), pptx::emus(size.height()));
    };
    const QString content =
        fill(R"(<p:sldMasterIdLst><p:sldMasterId id="%1" r:id="rId1"/></p:sldMasterIdLst>)"
             R"(<p:notesMasterIdLst><p:notesMasterId r:id="rId2"/></p:notesMasterIdLst>)"
             R"(<p:sldIdLst>%2</p:sldIdLst><p:sldSz %3/><p:notesSz %4/>%5)",
             masterId, slides, sizeXml(slideSize), sizeXml(pptx::notesSize), pptx::defaultTextStyleXml());
    package.add("ppt/presentation.xml", presentationType("presentation.main"), pptx::rootXml("presentation", content),
                links);
    package.add("ppt/presProps.xml", presentationType("presProps"), pptx::rootXml("presentationPr", {}));
}

/// Each master needs a theme of its own. Notes are for printing, so theirs is light.
void addMasters(OfficePackage& package, const Theme& theme) {
    package.add(
        "ppt/slideMasters/slideMaster1.xml", presentationType("slideMaster"), pptx::masterXml(theme, masterId + 1),
        {officeLink("slideLayout", "../slideLayouts/slideLayout1.xml"), officeLink("theme", "../theme/theme1.xml")});
    package.add("ppt/slideLayouts/slideLayout1.xml", presentationType("slideLayout"), pptx::layoutXml(),
                {officeLink("slideMaster", "../slideMasters/slideMaster1.xml")});
    package.add("ppt/notesMasters/notesMaster1.xml", presentationType("notesMaster"), pptx::notesMasterXml(),
                {officeLink("theme", "../theme/theme2.xml")});
    package.add("ppt/theme/theme1.xml", "officedocument.theme", pptx::themeXml(theme));
    package.add("ppt/theme/theme2.xml", "officedocument.theme", pptx::themeXml(Theme::light()));
}

void addSlideWithNotes(OfficePackage& package, const Deck& deck, std::size_t index) {
    const QString slide = fill("slides/slide%1.xml", index + 1);
    const QString notes = fill("notesSlides/notesSlide%1.xml", index + 1);
    package.add(
        "ppt/" + slide, presentationType("slide"), pptx::slideXml(deck, index),
        {officeLink("slideLayout", "../slideLayouts/slideLayout1.xml"), officeLink("notesSlide", "../" + notes)});
    package.add("ppt/" + notes, presentationType("notesSlide"), pptx::notesXml(deck.slides[index].notes),
                {officeLink("notesMaster", "../notesMasters/notesMaster1.xml"), officeLink("slide", "../" + slide)});
}

} // namespace

Exported<QByteArray> writePptx(const ExportJob& job) {
    const auto [deck, warnings] = deckOf(job);
    OfficePackage package;
    package.link("_rels/.rels",
                 {officeLink("officeDocument", "ppt/presentation.xml"),
                  {.type = "http://schemas.openxmlformats.org/package/2006/relationships/metadata/core-properties",
                   .target = "docProps/core.xml"}});
    addPresentation(package, deck);
    addMasters(package, *deck.theme);
    for (std::size_t index = 0; index < deck.slides.size(); ++index) {
        addSlideWithNotes(package, deck, index);
    }
    package.add("docProps/core.xml", "package.core-properties",
                fill(R"(<cp:coreProperties xmlns:dc="http://purl.org/dc/elements/1.1/" )"
                     R"(xmlns:cp="http://schemas.openxmlformats.org/package/2006/metadata/core-properties">)"
                     R"(<dc:title>%1</dc:title><dc:language>%2</dc:language></cp:coreProperties>)",
                     pptx::escaped(deck.title), pptx::currentLanguageTag()));
    return {.value = std::move(package).bytes(), .warnings = warnings};
}

} // namespace lightcone
