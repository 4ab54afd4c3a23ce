#include "export/figure/tex_text.h"

#include "base/strings.h"

#include <QHash>

#include <optional>
#include <utility>

namespace lightcone {
namespace {

/// Each a character and then its spelling in a formula, in plain LaTeX.
constexpr QStringView mathSigns =
    uR"(→\rightarrow ←\leftarrow ↑\uparrow ↓\downarrow ↔\leftrightarrow ↕\updownarrow ↖\nwarrow ↗\nearrow )"
    uR"(↘\searrow ↙\swarrow ⇒\Rightarrow ⇐\Leftarrow ⇑\Uparrow ⇓\Downarrow ⇔\Leftrightarrow ⇕\Updownarrow )"
    uR"(↦\mapsto ↩\hookleftarrow ↪\hookrightarrow ↼\leftharpoonup ↽\leftharpoondown ⇀\rightharpoonup )"
    uR"(⇁\rightharpoondown ⇌\rightleftharpoons ⟵\longleftarrow ⟶\longrightarrow ⟷\longleftrightarrow )"
    uR"(⟸\Longleftarrow ⟹\Longrightarrow ⟺\Longleftrightarrow ⟼\longmapsto ➔\rightarrow ➜\rightarrow )"
    uR"(➡\rightarrow ⬅\leftarrow ⬆\uparrow ⬇\downarrow ⇝\sim\!\!\rightarrow ↝\sim\!\!\rightarrow )"
    uR"(↠\rightarrow\!\!\!\!\!\rightarrow ∀\forall ∂\partial ∃\exists ∅\emptyset ∆\Delta ∇\nabla ∈\in )"
    uR"(∉\notin ∊\in ∋\ni ∏\prod ∐\coprod ∑\sum −- ∓\mp ∕/ ∖\setminus ∗\ast ∘\circ ∙\bullet √\surd ∝\propto )"
    uR"(∞\infty ∠\angle ∣\mid ∥\parallel ∧\wedge ∨\vee ∩\cap ∪\cup ∫\int ∮\oint ∶: ∼\sim ≀\wr ≃\simeq ≅\cong )"
    uR"(≈\approx ≍\asymp ≐\doteq ≔:= ≕=: ≜\stackrel{\triangle}{=} ≝\stackrel{\mathrm{def}}{=} )"
    uR"(≟\stackrel{?}{=} ≠\neq ≡\equiv ≤\leq ≥\geq ≦\leq ≧\geq ⩽\leq ⩾\geq ≪\ll ≫\gg ≺\prec ≻\succ ≼\preceq )"
    uR"(≽\succeq ⪯\preceq ⪰\succeq ⊂\subset ⊃\supset ⊆\subseteq ⊇\supseteq ⊎\uplus ⊑\sqsubseteq ⊒\sqsupseteq )"
    uR"(⊓\sqcap ⊔\sqcup ⊕\oplus ⊖\ominus ⊗\otimes ⊘\oslash ⊙\odot ⊢\vdash ⊣\dashv ⊤\top ⊥\bot ⟂\perp )"
    uR"(⊧\models ⊨\models ⋀\bigwedge ⋁\bigvee ⋂\bigcap ⋃\bigcup ⨁\bigoplus ⨂\bigotimes ⨆\bigsqcup ⋄\diamond )"
    uR"(⋅\cdot ⋆\star ⋈\bowtie ⋮\vdots ⋯\cdots ⋱\ddots ⌈\lceil ⌉\rceil ⌊\lfloor ⌋\rfloor ⟨\langle ⟩\rangle )"
    uR"(⟦[\![ ⟧]\!] ‖\| ′{}' ″{}'' ‴{}''' ℏ\hbar ℑ\Im ℓ\ell ℘\wp ℜ\Re ℵ\aleph △\bigtriangleup )"
    uR"(▽\bigtriangledown ◁\triangleleft ▷\triangleright ◇\diamond ◊\diamond ○\circ ◦\circ ●\bullet )"
    uR"(◯\bigcirc ★\star ♠\spadesuit ♡\heartsuit ♢\diamondsuit ♣\clubsuit ♭\flat ♮\natural ♯\sharp ✓\surd )"
    uR"(✔\surd ✕\times ✖\times ✗\times ✘\times )";
constexpr QStringView greekLetters =
    uR"(α\alpha β\beta γ\gamma δ\delta ε\varepsilon ζ\zeta η\eta θ\theta ι\iota κ\kappa λ\lambda μ\mu ν\nu )"
    uR"(ξ\xi οo π\pi ρ\rho ς\varsigma σ\sigma τ\tau υ\upsilon φ\varphi χ\chi ψ\psi ω\omega ϑ\vartheta ϕ\phi )"
    uR"(ϖ\varpi ϱ\varrho ϵ\epsilon Γ\Gamma Δ\Delta Θ\Theta Λ\Lambda Ξ\Xi Π\Pi Σ\Sigma Υ\Upsilon Φ\Phi Ψ\Psi )"
    uR"(Ω\Omega Α\mathsf{A} Β\mathsf{B} Ε\mathsf{E} Ζ\mathsf{Z} Η\mathsf{H} Ι\mathsf{I} Κ\mathsf{K} )"
    uR"(Μ\mathsf{M} Ν\mathsf{N} Ο\mathsf{O} Ρ\mathsf{P} Τ\mathsf{T} Χ\mathsf{X} )";

constexpr QStringView ownOr = u"\\ownor{";

QString asString(char32_t character) {
    return QStringView(QChar::fromUcs4(character)).toString();
}

/// The character itself where the document's font has it, and otherwise the stand-in.
QString ownGlyphOr(char32_t character, const QString& standIn) {
    return ownOr.toString() + asString(character) + "}{" + standIn + '}';
}

QHash<char32_t, QString> formulasIn(QStringView table) {
    QHash<char32_t, QString> formulas;
    for (const QStringView entry : table.split(u' ', Qt::SkipEmptyParts)) {
        formulas.insert(entry.front().unicode(), '$' + entry.sliced(1).toString() + '$');
    }
    return formulas;
}

/// TeX's own signs, and symbols that few text fonts have.
const QHash<char32_t, QString>& texSpellings() {
    static const QHash<char32_t, QString> spellings = [] {
        QHash<char32_t, QString> all = formulasIn(mathSigns);
        for (const char32_t sign : std::u32string_view(U"#$%&_{}")) {
            all.insert(sign, '\\' + asString(sign));
        }
        for (const QStringView entry :
             QStringView(
                 uR"(\backslash ^asciicircum ~asciitilde <less >greater |bar "quotedbl 'quotesingle `asciigrave)")
                 .split(u' ')) {
            all.insert(entry.front().unicode(), "\\text" + entry.sliced(1).toString() + "{}");
        }
        all.insert(
            QHash<char32_t, QString>{{U'‐', "-{}"}, {U'‑', "-{}"}, {U'‒', "--{}"}, {U'―', "---{}"}, {U'⁄', "/"}});
        return all;
    }();
    return spellings;
}

/// What both pdfLaTeX and Noto Sans have, and the scripts that the XeLaTeX preamble is there for.
bool isPlainForTex(char32_t character) {
    const auto within = [&](char32_t first, char32_t last) { return character >= first && character <= last; };
    const auto among = [&](std::u32string_view some) { return some.contains(character); };
    const bool isVietnamese = within(0x1EA0, 0x1EF9) || among(U"ƠơƯư₫");
    const bool isChinese = within(0x2E80, 0x30FF) || within(0x3400, 0x4DBF) || within(0x4E00, 0x9FFF) ||
                           within(0xF900, 0xFAFF) || within(0xFF01, 0xFF9F) || within(0xFFE0, 0xFFE6);
    return (character < 0x180 && !among(U"ĦħĸĿŀŉŦŧſ")) || among(U"ȘșȚț–—‘’‚“”„†‡•…‰‹›€™") || isVietnamese || isChinese;
}

std::optional<QString> basicTexOf(char32_t character) {
    static const QHash<char32_t, QString> greek = formulasIn(greekLetters);
    if (const auto known = texSpellings().find(character); known != texSpellings().end()) {
        return *known;
    }
    if (character == U'’') {
        return "\\textquoteright{}"; // xeCJK would give the character itself a Chinese width.
    }
    if (greek.contains(character)) {
        return ownGlyphOr(character, greek.value(character));
    }
    const bool selectsVariant = character >= 0xFE00 && character <= 0xFE0F;
    if (QChar::category(character) == QChar::Other_Format || selectsVariant) {
        return QString("");
    }
    return isPlainForTex(character) ? std::optional(asString(character)) : std::nullopt;
}

/// For a character that Unicode derives from others, such as ₂, ℕ, ① or ⊄.
std::optional<QString> derivedTexOf(char32_t character) {
    constexpr char16_t stroke = 0x338;
    if (const QString parts = QChar::decomposition(character); parts.size() == 2 && parts.back() == stroke) {
        const QString base =
            parts.front() < u'\x80' ? '$' + parts.first(1) + '$' : texSpellings().value(parts[0].unicode());
        return base.isEmpty() ? std::nullopt : std::optional("$\\not" + base.sliced(1));
    }
    QString tex;
    for (const char32_t part : asString(character).normalized(QString::NormalizationForm_KC).toUcs4()) {
        const std::optional<QString> spelled = basicTexOf(part);
        // Chinese would stop pdfLaTeX, where a stand-in must not.
        if (!spelled || (part >= 0x2E80)) {
            return std::nullopt;
        }
        tex += *spelled;
    }
    switch (QChar::decompositionTag(character)) {
    case QChar::Super: return "\\textsuperscript{" + tex + '}';
    case QChar::Sub: return "\\textsubscript{" + tex + '}';
    case QChar::Font: return "\\textbf{" + tex + '}';
    case QChar::Circle: return "\\textcircled{\\scalebox{0.7}{" + tex + "}}";
    default: return tex;
    }
}

std::optional<QString> texOfCharacter(char32_t character) {
    if (std::optional<QString> basic = basicTexOf(character)) {
        return basic;
    }
    const std::optional<QString> derived = derivedTexOf(character);
    return derived ? std::optional(ownGlyphOr(character, *derived)) : std::nullopt;
}

/// Composed, because pdfLaTeX cannot put a mark on the letter before it.
QList<uint> charactersForTex(const QString& words) {
    return printable(words).normalized(QString::NormalizationForm_C).toUcs4();
}

} // namespace

QString texOf(const QString& words) {
    QString tex;
    char32_t last = 0;
    for (const char32_t character : charactersForTex(words)) {
        // TeX would join these.
        if (character == last && std::u32string_view(U" -,").contains(character)) {
            tex += "{}";
        }
        last = character;
        const std::optional<QString> spelled = texOfCharacter(character);
        tex += spelled ? *spelled : ownGlyphOr(character, "?");
    }
    return tex;
}

QStringList beyondTex(const QString& words) {
    QStringList characters;
    for (const char32_t character : charactersForTex(words)) {
        if (!texOfCharacter(character)) {
            characters << asString(character);
        }
    }
    return characters;
}

QString texDefinitionsFor(const QString& tex) {
    return tex.contains(ownOr) ? R"(  % A character from the document's font if that has it, or else a stand-in.
  \ifdefined\Umathchar \def\ownor#1#2{\iffontchar\font`#1 #1\else#2\fi}\else \def\ownor#1#2{#2}\fi
)"
                               : "";
}

} // namespace lightcone
