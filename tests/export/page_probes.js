// What page_test.cpp asks of an open page. These only read it, apart from `verdictsOnAllPairs`.
const probe = {
  all: selector => [...document.querySelectorAll(selector)],

  /** For every ordered pair, by rank: the heading, the chain's lines, all the words, and how many links are drawn. */
  verdictsOnAllPairs() {
    const buttons = probe.all("#events button");
    const said = document.getElementById("said");
    return buttons.map(a => buttons.map(b => {
      a.click();
      b.click();
      const seen = [said.firstChild.textContent, probe.all(".chain li").map(link => link.textContent), said.textContent,
        probe.all(".link").length];
      document.getElementById("clear").click();
      return seen;
    }));
  },

  draws(markup) {
    const wanted = document.getElementById("drawing").cloneNode();
    wanted.innerHTML = markup;
    const markups = elements => [...elements].map(element => element.outerHTML);
    const rings = markups(probe.all("#canvas [data-kind=ring] > *")); // The page lays these over all else.
    const all = markups(wanted.children);
    return rings.every(ring => all.includes(ring)) && all.filter(shape => !rings.includes(shape)).join("") ===
      markups(probe.all("#canvas g:not([data-kind=ring]) > *")).join("");
  },

  isUnderAFinger(selector) {
    const box = document.querySelector(selector).getBoundingClientRect();
    return document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2).matches(selector);
  },

  smallestControl: () => Math.min(...probe.all("button, select, input, a").filter(control => control.checkVisibility())
    .map(control => Math.min(control.offsetWidth, control.offsetHeight))),

  smallestLabel: () => Math.min(...probe.all("#canvas text").map(text => text.getAttribute("font-size") * text.getScreenCTM().a)),
};
