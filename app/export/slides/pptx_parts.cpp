#include "export/slides/pptx_parts.h"

#include "base/tr.h"
#include "export/slides/pptx_shapes.h"
#include "export/slides/pptx_text.h"

namespace lightcone::pptx {
namespace {

/// A place that a master sets out, and that a layout and a slide inherit by its type and index.
struct Placeholder {
    int id = 0;
    Phrase name = nullptr;
    const char* key = nullptr;

    [[nodiscard]] QString xml(const QString& properties, const QString& text) const {
        return fill(R"(<p:sp><p:nvSpPr><p:cNvPr id="%1" name="%2"/><p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>)"
                    R"(<p:nvPr><p:ph %3/></p:nvPr></p:nvSpPr><p:spPr>%4</p:spPr>%5</p:sp>)",
                    id, escaped(name()), key, properties, text);
    }
    [[nodiscard]] QString holding(const QString& paragraphs) const {
        return xml({}, fill("<p:txBody><a:bodyPr/><a:lstStyle/>%1</p:txBody>", paragraphs));
    }
    [[nodiscard]] QString setOut(const QRectF& rect, const QString& anchor, const QString& paragraphs,
                                 const QString& style = {}) const {
        return xml(frameXml(rect),
                   fill(R"(<p:txBody><a:bodyPr wrap="square" lIns="0" tIns="0" rIns="0" bIns="0" anchor="%1">)"
                        R"(<a:normAutofit/></a:bodyPr><a:lstStyle>%2</a:lstStyle>%3</p:txBody>)",
                        anchor, style, paragraphs));
    }
    [[nodiscard]] QString prompt() const { return paragraphsXml(name()); }

    static QString frameXml(const QRectF& rect) {
        return placeXml(rect) + R"(<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>)";
    }
};

constexpr Placeholder titlePlace{.id = 2, .name = [] { return Tr::tr("Title"); }, .key = R"(type="title")"};
constexpr Placeholder captionPlace{.id = 3, .name = [] { return Tr::tr("Caption"); }, .key = R"(type="body" idx="1")"};
constexpr Placeholder numberPlace{
    .id = 4, .name = [] { return Tr::tr("Slide number"); }, .key = R"(type="sldNum" sz="quarter" idx="4")"};
constexpr Placeholder imagePlace{.id = 2, .name = [] { return Tr::tr("Slide"); }, .key = R"(type="sldImg" idx="2")"};
constexpr Placeholder notesPlace{
    .id = 3, .name = [] { return Tr::tr("Narration"); }, .key = R"(type="body" sz="quarter" idx="3")"};
constexpr int firstFreeId = 5;

constexpr auto paperBackground = R"(<p:bg><p:bgRef idx="1001"><a:schemeClr val="bg1"/></p:bgRef></p:bg>)";
constexpr auto inheritedColours = "<p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>";

bool hasDarkPaper(const Theme& theme) {
    return theme.paper.lightness() < theme.ink.lightness();
}

QString contentXml(const QString& shapes, const QString& background = {}, const QString& attributes = {}) {
    return fill(R"(<p:cSld%1>%2<p:spTree><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr>)"
                R"(<p:grpSpPr/>%3</p:spTree></p:cSld>)",
                attributes, background, shapes);
}

QString colourMapXml(bool isDark) {
    return fill(R"(<p:clrMap bg1="%1" tx1="%2" bg2="%3" tx2="%4" accent1="accent1" accent2="accent2" )"
                R"(accent3="accent3" accent4="accent4" accent5="accent5" accent6="accent6" hlink="hlink" )"
                R"(folHlink="folHlink"/>)",
                isDark ? "dk1" : "lt1", isDark ? "lt1" : "dk1", isDark ? "dk2" : "lt2", isDark ? "lt2" : "dk2");
}

QString levelXml(const SlideBand& band, const QString& alignment = "l", const QString& colour = "tx1") {
    return fill(
        R"(<a:lvl1pPr marL="0" indent="0" algn="%1" eaLnBrk="1" latinLnBrk="0"><a:buNone/>)"
        R"(<a:defRPr sz="%2" b="%3"><a:solidFill><a:schemeClr val="%4"/></a:solidFill>)"
        R"(<a:latin typeface="+mn-lt"/><a:ea typeface="+mn-ea"/><a:cs typeface="+mn-cs"/></a:defRPr></a:lvl1pPr>)",
        alignment, typeSize(band.size), band.weight == typeface::Weight::Bold ? 1 : 0, colour);
}

QString slideNumberXml(const QString& shown) {
    return fill(R"(<a:p><a:fld id="{4C1A7E52-6B0D-4F38-9A21-7D5E3C90B8F4}" type="slidenum"><a:rPr lang="%1"/>)"
                R"(<a:t>%2</a:t></a:fld></a:p>)",
                currentLanguageTag(), shown);
}

QString bandXml(const Placeholder& place, const BandText& text, const SlideBand& band) {
    return text.marked.isEmpty() ? QString()
                                 : place.holding(paragraphsXml(text.marked, text.size < band.size ? text.size : 0));
}

} // namespace

QString rootXml(const QString& name, const QString& content, const QString& attributes) {
    return fill(R"(<p:%1 xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" )"
                R"(xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" )"
                R"(xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main"%2>%3</p:%1>)",
                name, attributes, content);
}

QString themeXml(const Theme& theme) {
    const bool isDark = hasDarkPaper(theme);
    QString colours;
    for (const auto& [role, colour] : {std::pair("dk1", isDark ? theme.paper : theme.ink),
                                       {"lt1", isDark ? theme.ink : theme.paper},
                                       {"dk2", isDark ? theme.panel : theme.muted},
                                       {"lt2", isDark ? theme.muted : theme.panel},
                                       {"accent1", theme.before},
                                       {"accent2", theme.concurrent},
                                       {"accent3", theme.after},
                                       {"accent4", theme.cut},
                                       {"accent5", theme.danger},
                                       {"accent6", theme.lane},
                                       {"hlink", theme.before},
                                       {"folHlink", theme.cut}}) {
        colours += fill("<a:%1>%2</a:%1>", role, colourXml(colour));
    }
    // Office comes with these and not with Noto. Arial has all of Vietnamese, and runs a little narrower than Noto
    // Sans.
    const QString fonts =
        R"(<a:latin typeface="Arial"/><a:ea typeface="Microsoft YaHei"/><a:cs typeface="Arial"/>)"
        R"(<a:font script="Hans" typeface="Microsoft YaHei"/><a:font script="Viet" typeface="Arial"/>)";
    // A theme must have three of each style.
    const QString plain = R"(<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>)";
    return fill(R"(<a:theme xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" name="Lightcone">)"
                R"(<a:themeElements><a:clrScheme name="Lightcone">%1</a:clrScheme><a:fontScheme name="Lightcone">)"
                R"(<a:majorFont>%2</a:majorFont><a:minorFont>%2</a:minorFont></a:fontScheme>)"
                R"(<a:fmtScheme name="Lightcone"><a:fillStyleLst>%3</a:fillStyleLst><a:lnStyleLst>%4</a:lnStyleLst>)"
                R"(<a:effectStyleLst>%5</a:effectStyleLst><a:bgFillStyleLst>%3</a:bgFillStyleLst></a:fmtScheme>)"
                R"(</a:themeElements></a:theme>)",
                colours, fonts, plain.repeated(3), fill(R"(<a:ln w="19050">%1</a:ln>)", plain).repeated(3),
                QString("<a:effectStyle><a:effectLst/></a:effectStyle>").repeated(3));
}

QString masterXml(const Theme& theme, qint64 layoutId) {
    const QString shapes =
        titlePlace.setOut(titleBand.rect, "ctr", titlePlace.prompt()) +
        captionPlace.setOut(captionBand.rect, "t", captionPlace.prompt()) +
        numberPlace.setOut(numberBand.rect, "b", slideNumberXml("‹#›"), levelXml(numberBand, "r", "tx2"));
    return rootXml("sldMaster",
                   contentXml(shapes, paperBackground) + colourMapXml(hasDarkPaper(theme)) +
                       fill(R"(<p:sldLayoutIdLst><p:sldLayoutId id="%1" r:id="rId1"/></p:sldLayoutIdLst><p:txStyles>)"
                            R"(<p:titleStyle>%2</p:titleStyle><p:bodyStyle>%3</p:bodyStyle>)"
                            R"(<p:otherStyle>%3</p:otherStyle></p:txStyles>)",
                            layoutId, levelXml(titleBand), levelXml(captionBand)));
}

QString defaultTextStyleXml() {
    return fill(R"(<p:defaultTextStyle><a:defPPr><a:defRPr lang="%1"/></a:defPPr>%2</p:defaultTextStyle>)",
                currentLanguageTag(), levelXml(captionBand));
}

QString layoutXml() {
    const QString shapes = titlePlace.holding(titlePlace.prompt()) + captionPlace.holding(captionPlace.prompt()) +
                           numberPlace.holding(slideNumberXml("‹#›"));
    return rootXml("sldLayout",
                   contentXml(shapes, {}, fill(R"( name="%1")", escaped(Tr::tr("Diagram")))) + inheritedColours,
                   R"( preserve="1" userDrawn="1")");
}

QString notesMasterXml() {
    constexpr SlideBand notesBand{.rect = {72, 440, 576, 448}, .size = 16};
    const QString shapes = imagePlace.xml(Placeholder::frameXml({72, 72, 576, 324}), {}) +
                           notesPlace.setOut(notesBand.rect, "t", notesPlace.prompt());
    return rootXml("notesMaster", contentXml(shapes, paperBackground) + colourMapXml(false) +
                                      fill("<p:notesStyle>%1</p:notesStyle>", levelXml(notesBand)));
}

QString slideXml(const Deck& deck, std::size_t index) {
    const DeckSlide& slide = deck.slides[index];
    const QString shapes =
        bandXml(titlePlace, slide.title, titleBand) + groupXml(slide.diagram, deck.description, firstFreeId) +
        bandXml(captionPlace, slide.caption, captionBand) +
        (deck.slides.size() > 1 ? numberPlace.holding(slideNumberXml(asText(index + 1))) : QString());
    return rootXml("sld", contentXml(shapes) + inheritedColours);
}

QString notesXml(const QString& marked) {
    return rootXml("notes",
                   contentXml(imagePlace.xml({}, {}) + notesPlace.holding(paragraphsXml(marked))) + inheritedColours);
}

} // namespace lightcone::pptx
