"use strict";
// Shows what Lightcone has worked out. Every scene, verdict and sentence is looked up; no clock rule is applied here.

const RELATIONS = ["before", "after", "concurrent"];
const SIGNS = ["→", "←", "∥"];
const LEAST_SCALE = 0.85; // Labels stay at 11 pixels or more.
const MOST_SCALE = 1.5;
const LEAST_TIME_SHOWN = 600; // In the figure's units. It is not enlarged until that much is in view.
const DOT = 14; // The pixels that a marker and its ring take from their middle.
const REACH = 30; // A tap picks the nearest event within this many pixels.

const byId = id => document.getElementById(id);
const [stage, canvas, drawing, names, slider, chooser] =
  ["stage", "canvas", "drawing", "names", "slider", "language"].map(byId);

const state = { step: 0, picks: [], focus: 0, fits: false };
let edition = null;
let scale = 1;

const currentStep = () => edition.steps[state.step];
const lastStep = () => edition.steps.length - 1;
const currentView = () => (state.picks.length > 0 && currentStep().bareView) || currentStep().view;
const currentSpots = () => edition.pool[currentView().spots];
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
const fill = (sentence, ...values) => sentence.replace(/%(\d)/g, (_, number) => values[number - 1]);

// ---- Looking things up

const editions = new Map();

async function unpack(code) {
  const bytes = Uint8Array.from(atob(byId("edition-" + code).textContent), letter => letter.charCodeAt(0));
  const data = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
  let last = [];
  data.scenes = data.scenes.map(changes => {
    const shapes = [];
    for (let at = 0; at < changes.length; ++at) {
      if (changes[at] >= 0) {
        shapes.push(changes[at]);
      } else {
        const start = -1 - changes[at];
        const end = start + changes[++at];
        for (let place = start; place < end; ++place) shapes.push(last[place]);
      }
    }
    return (last = Uint32Array.from(shapes));
  });
  return data;
}

/** How the event stands to the apex, as an index into RELATIONS. */
const relationOf = (event, apex) => Number(edition.events[apex].relations[event]);

/** The sentences on a pair, with their blanks filled. Events are their ranks, and `earlier` is the smaller. */
function sentencesOn(earlier, later) {
  const [a, b] = [edition.events[earlier], edition.events[later]];
  const blanks = [a.name, b.name, a.lamport, b.lamport];
  return edition.pool[a.verdicts[later - earlier - 1]].map(text =>
    edition.pool[text].replace(/[\x04-\x07]/g, blank => blanks[blank.charCodeAt(0) - 4]));
}

/** The links of the chain between two events, each a pair of events. */
function chainOf(picks) {
  const earlier = Math.min(...picks);
  const links = [];
  for (let to = Math.max(...picks); to > earlier;) {
    const from = edition.events[earlier].via[to - earlier - 1];
    if (from >= 0) links.unshift([from, to]);
    to = from;
  }
  return links;
}

/** A step's scene, with the picks' cones under it, their rings over it, and their colours on what it shows. */
function currentShapes() {
  const scene = [...edition.scenes[currentView().scene]];
  if (state.picks.length === 0) return scene;
  const kindOf = shape => edition.shapes[shape][0];
  const partOf = shape => kindOf(shape) + edition.shapes[shape][1];
  const highlights = state.picks.map(event => [...edition.scenes[edition.events[event].highlight]]);
  const lit = new Map(highlights[0].filter(kindOf).map(shape => [partOf(shape), shape]));
  return [
    ...highlights[0].filter(shape => kindOf(shape) === "cones"),
    ...scene.map(shape => lit.get(partOf(shape)) ?? shape),
    ...highlights.flat().filter(shape => kindOf(shape) === "ring"),
  ];
}

// ---- The figure

let drawn = new Map();

function svgElement(tag, attributes = {}) {
  const made = document.createElementNS(drawing.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

function groupOf(shape) {
  const [kind, , markup] = edition.shapes[shape];
  const group = svgElement("g", { "data-kind": kind });
  group.innerHTML = markup; // Written by the SVG export, which escapes users' words.
  if (drawn.size > 0 && kind !== "marker") {
    group.classList.add("new");
    group.addEventListener("animationend", () => group.classList.remove("new"));
  }
  return group;
}

/** Moves only the children that are out of place, so that a step of a long diagram is quick. */
function arrange(parent, children) {
  const kept = new Set(children);
  for (const child of [...parent.children]) if (!kept.has(child)) child.remove();
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

function chainMarks() {
  if (state.picks.length < 2) return [];
  const tone = RELATIONS[relationOf(state.picks[1], state.picks[0])];
  return chainOf(state.picks).map(link => {
    const [[x1, y1], [x2, y2]] = link.map(event => currentSpots()[event]);
    return svgElement("line", { class: "link " + tone, x1, y1, x2, y2 });
  });
}

/** Two rings round the events that break a property, at the step that shows it. */
function breachMarks() {
  const run = edition.states[currentStep().played];
  if (!run || state.picks.length > 0 || state.step === lastStep()) return [];
  return edition.pool[run.properties].flatMap(([, , , events]) => events).flatMap(event => {
    const [cx, cy] = currentSpots()[event];
    return [12, 16].map(r => svgElement("circle", { class: "breach", cx, cy, r }));
  });
}

function showFigure() {
  drawn = new Map(currentShapes().map(shape => [shape, drawn.get(shape) ?? groupOf(shape)]));
  const groups = [...drawn.values()];
  const under = groups.filter(group => group.dataset.kind !== "names");
  const firstOverChain = under.findIndex(group => ["arrow", "flight", "marker"].includes(group.dataset.kind));
  under.splice(firstOverChain, 0, ...chainMarks());
  arrange(drawing, [...under, ...breachMarks()]);
  arrange(names, groups.filter(group => group.dataset.kind === "names"));
}

function showEventButtons() {
  const [left, top, width, height] = edition.frame;
  const { played } = currentStep();
  const [apex] = state.picks;
  state.focus = clamp(state.focus, 0, played - 1);
  edition.events.forEach((event, rank) => {
    const button = byId("events").children[rank];
    const [x, y] = currentSpots()[rank];
    const stands = apex !== undefined && edition.words.stands[relationOf(rank, apex)];
    button.hidden = rank >= played;
    button.tabIndex = rank === state.focus ? 0 : -1;
    button.style.left = (100 * (x - left)) / width + "%";
    button.style.top = (100 * (y - top)) / height + "%";
    button.dataset.name = event.name;
    button.setAttribute("aria-label", event.spoken);
    button.setAttribute("aria-pressed", state.picks.includes(rank));
    button.setAttribute("aria-description",
      stands ? fill(stands, edition.events[apex].name) + " " + event.routes : event.routes);
  });
}

/** As large as fits. What would then be too small to read scrolls instead, unless the reader asks for all of it. */
function sizeFigure() {
  const [left, top, width, height] = edition.frame;
  const runsRight = edition.time === "right";
  const fitting = (room, extent) => (room - 12) / extent; // A scroll bar may take that much.
  const wide = fitting(stage.offsetWidth, width);
  const natural = height * clamp(wide, 1, MOST_SCALE) + 12;
  byId("live").style.setProperty("--natural", Math.max(natural, 120) + "px");
  const tall = fitting(stage.offsetHeight, height);
  const whole = Math.min(wide, tall, MOST_SCALE);
  const scrolls = whole < LEAST_SCALE;
  const [along, across] = runsRight ? [stage.offsetWidth, tall] : [stage.offsetHeight, wide];
  scale = scrolls && !state.fits ? clamp(Math.min(across, along / LEAST_TIME_SHOWN), LEAST_SCALE, 1.1) : whole;
  byId("fit").hidden = !scrolls;
  byId("fit").setAttribute("aria-pressed", state.fits);

  const pixels = units => units * scale + "px";
  const [x, y, w, h] = edition.names;
  drawing.setAttribute("viewBox", edition.frame.join(" "));
  names.setAttribute("viewBox", edition.names.join(" "));
  Object.assign(canvas.style, { width: pixels(width), height: pixels(height) });
  Object.assign(names.style, { width: pixels(w), height: pixels(h) });
  // A sticky element moves only within its margins, so padding sets it in place instead.
  Object.assign(canvas.style, edition.time === "up"
    ? { alignItems: "end", padding: `0 0 ${pixels(top + height - y - h)} ${pixels(x - left)}` }
    : { padding: `${pixels(y - top)} 0 0 ${pixels(x - left)}` });
}

/** Scrolls as little as shows the event, and with it as many of the others as there is room for. */
function reveal(event, others, isSmooth) {
  const spots = currentSpots();
  const scrollAlong = (axis, now, room, coverBefore, coverAfter) => {
    const placeOf = rank => (spots[rank][axis] - edition.frame[axis]) * scale;
    const margin = Math.min(axis === 0 ? 72 : 60, (room - coverBefore - coverAfter) / 2);
    const showing = (rank, air, from) =>
      clamp(from, placeOf(rank) + air + coverAfter - room, placeOf(rank) - air - coverBefore);
    const span = room - coverBefore - coverAfter - margin / 2 - DOT;
    const near = others.filter(other => Math.abs(placeOf(other) - placeOf(event)) <= span);
    // The last to be asked for wins: room for the event's label, then the others' dots, then its own.
    const roomy = [...near, event].reduce((from, rank) => showing(rank, margin, from), now);
    return showing(event, margin / 2, near.reduce((from, rank) => showing(rank, DOT, from), roomy));
  };
  const cover = (time, extent) => (edition.time === time ? extent * scale : 0);
  const [, , width, height] = edition.names;
  stage.scrollTo({
    left: scrollAlong(0, stage.scrollLeft, stage.clientWidth, cover("right", width), 0),
    top: scrollAlong(1, stage.scrollTop, stage.clientHeight, cover("down", height), cover("up", height)),
    behavior: isSmooth && matchMedia("(prefers-reduced-motion: no-preference)").matches ? "smooth" : "instant",
  });
}

function revealSubject(isSmooth) {
  const { played, mentions } = currentStep();
  if (state.picks.length > 0) {
    reveal(state.picks.at(-1), state.picks, isSmooth);
  } else if (mentions.length > 0) {
    reveal(Math.max(...mentions), mentions, isSmooth);
  } else if (edition.events.length > 0) {
    reveal(state.step === lastStep() ? 0 : Math.max(played - 1, 0), [], isSmooth);
  }
}

// ---- The words

/** Strings become text, never markup. What stands between the characters 2 and 3 is emphasised. */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  for (const child of children.filter(Boolean)) {
    if (typeof child !== "string") made.append(child);
    else made.append(...child.split(/[\x02\x03]/).map((part, index) => (index % 2 ? element("strong", "", part) : part)));
  }
  return made;
}

const paragraph = (className, words) => words && element("p", className, words);
const list = (tag, className, lines) =>
  lines.length > 0 && element(tag, className, ...lines.map(line => element("li", "", line)));

function conesKey(apex) {
  const shown = [...edition.events[apex].relations.slice(0, currentStep().played)].map(Number);
  return element("ul", "cones small", ...RELATIONS.map((tone, relation) => {
    const count = shown.filter(other => other === relation).length;
    return element("li", tone, element("span", "", fill(edition.words.counts[relation], edition.events[apex].name, count)));
  }));
}

function narration() {
  const { headline, remark, details, apex } = currentStep();
  return [headline && element("h2", "", headline), paragraph("remark", remark), list("ul", "details", details),
    apex !== undefined && conesKey(apex)];
}

function portrait(rank) {
  const { summary, details } = edition.events[rank];
  return [element("h2", "", summary), paragraph("muted", edition.words.second), conesKey(rank),
    list("ul", "details", details)];
}

function verdict(first, second) {
  const { words, events } = edition;
  const relation = relationOf(first, second);
  const [reason, , vectors, lamport, ...scores] = sentencesOn(Math.min(first, second), Math.max(first, second));
  return [
    element("h2", "verdict " + RELATIONS[relation],
      element("span", "", `${events[first].name} ${SIGNS[relation]} ${events[second].name}`), " ",
      element("span", "", words.titles[relation])),
    paragraph("", reason),
    list("ol", "chain small", chainOf([first, second]).map(link => sentencesOn(...link)[1])),
    element("h3", "", words.vectors),
    list("ul", "small", [first, second].map(rank => `V(${events[rank].name}) = ${events[rank].vector}`)),
    paragraph("small", vectors),
    element("h3", "", words.lamport), paragraph("small", lamport),
    ...scores.map((text, index) => (index % 2 ? paragraph("small", text) : element("h3", "", text))),
  ];
}

function processCard([name, isCurrent, rows, log]) {
  const card = element("li", "process", element("b", "", name),
    ...rows.map(([heading, entries]) => element("p", "", element("span", "entry muted", heading),
      ...entries.flatMap((entry, index) => [" ", element("span", "entry", entry, index + 1 < entries.length && ",")]))),
    log.length > 0 && element("ol", "log", ...log.map(([term, value, isCommitted]) =>
      element("li", isCommitted && "committed", term && element("span", "term", term), element("span", "", value),
        isCommitted && element("span", "unseen", edition.words.committed)))));
  if (isCurrent) card.setAttribute("aria-current", "true");
  return card;
}

/** A protocol's run, at the event last picked or else at this step. */
function runState() {
  const run = edition.states[state.picks.length > 0 ? state.picks.at(-1) + 1 : currentStep().played];
  if (!run) return [];
  const processes = run.processes.map(process => edition.pool[process]);
  const properties = edition.pool[run.properties];
  // The one that acts comes first, or on a phone what has changed would be out of sight.
  processes.sort(([, isA], [, isB]) => isB - isA);
  return [
    element("h3", "", edition.words.states + " · " + run.moment),
    element("ul", "processes", ...processes.map(processCard)),
    processes.some(([, , , log]) => log.length > 0) && paragraph("muted", edition.words.logs),
    properties.length > 0 && element("h3", "", edition.words.properties),
    element("ul", "properties small", ...properties.map(([heading, detail, isBroken]) =>
      element("li", isBroken && "broken", element("b", "", heading), paragraph("muted", detail)))),
  ];
}

function showWords() {
  const { picks } = state;
  const put = (id, children) => byId(id).replaceChildren(...children.filter(Boolean));
  byId("said").className = picks.length > 0 ? "" : currentStep().kind;
  put("said", [narration, portrait, verdict][picks.length](...picks));
  put("states", runState());
  const kinds = element("div");
  kinds.innerHTML = edition.key; // As for a shape.
  put("key", [edition.key && kinds, paragraph("", edition.pool[currentView().legend])]);
  byId("clear").hidden = picks.length === 0;
  byId("hint").hidden = picks.length > 0 || currentStep().played === 0;
  byId("onward").hidden = !byId("onward").dataset.address || state.step < lastStep() || picks.length > 0;
  byId("panel").scrollTop = 0;
}

function showControls() {
  const { words, steps } = edition;
  const isLast = state.step === lastStep();
  const reveals = currentStep().kind === "question" && steps[state.step + 1].kind === "answer";
  byId("next").textContent = isLast ? words.again : reveals ? words.reveal : words.next;
  byId("next").classList.toggle("question", reveals);
  byId("next").classList.toggle("again", isLast);
  byId("back").setAttribute("aria-disabled", state.step === 0);
  byId("count").textContent = isLast ? words.all : `${state.step + 1} / ${lastStep()}`;
  slider.max = lastStep();
  slider.value = state.step;
  slider.setAttribute("aria-valuetext", isLast ? words.all : fill(words.stepOf, state.step + 1, lastStep()));
}

function show() {
  const focused = document.activeElement;
  showFigure();
  showEventButtons();
  showWords();
  showControls();
  // The keyboard must not be left on something that has just been hidden.
  if (focused?.hidden) (currentStep().played > 0 ? byId("events").children[state.focus] : byId("next")).focus({ preventScroll: true });
}

// ---- What the reader does

function keepPlaceInAddress() {
  history.replaceState(null, "", `#lang=${document.documentElement.lang}&step=${state.step + 1}`);
}

function goTo(step) {
  state.step = clamp(step, 0, lastStep());
  state.picks = [];
  state.focus = state.step < lastStep() ? currentStep().played - 1 : 0;
  show();
  revealSubject(true);
  keepPlaceInAddress();
}

function setPicks(picks) {
  state.picks = picks;
  show();
}

/** As in the window, an event joins a single pick, undoes its own, or starts again. */
function pick(event) {
  const { picks } = state;
  state.focus = event;
  if (picks.includes(event)) setPicks(picks.filter(other => other !== event));
  else setPicks(picks.length === 1 ? [picks[0], event] : [event]);
}

function leastOf(ranks, costOf) {
  return ranks.reduce((best, rank) => (best === undefined || costOf(rank) < costOf(best) ? rank : best), undefined);
}

const shownEvents = () => [...Array(currentStep().played).keys()];

/** Targets overlap where events are close, so distance decides. */
function eventAt({ clientX, clientY }) {
  const box = canvas.getBoundingClientRect();
  const distanceTo = rank => {
    const [x, y] = currentSpots()[rank];
    return Math.hypot(box.left + (x - edition.frame[0]) * scale - clientX, box.top + (y - edition.frame[1]) * scale - clientY);
  };
  return leastOf(shownEvents().filter(rank => distanceTo(rank) <= REACH), distanceTo);
}

/** The next event on the same lane, or the nearest on the next lane that has one. */
function neighbourOf(event, axis, sign) {
  const spots = currentSpots();
  const ahead = rank => sign * (spots[rank][axis] - spots[event][axis]);
  const aside = rank => Math.abs(spots[rank][1 - axis] - spots[event][1 - axis]);
  const isAlong = (axis === 0) === (edition.time === "right");
  const candidates = shownEvents().filter(rank => ahead(rank) > 0 && (!isAlong || aside(rank) === 0));
  return leastOf(candidates, rank => ahead(rank) * 1e6 + aside(rank)) ?? event;
}

function moveFocus(event) {
  state.focus = event;
  showEventButtons();
  byId("events").children[event].focus({ preventScroll: true });
  reveal(event, [], true);
}

function actionFor({ key, target }) {
  const moves = {
    ArrowLeft: () => neighbourOf(state.focus, 0, -1),
    ArrowRight: () => neighbourOf(state.focus, 0, 1),
    ArrowUp: () => neighbourOf(state.focus, 1, -1),
    ArrowDown: () => neighbourOf(state.focus, 1, 1),
    Home: () => 0,
    End: () => currentStep().played - 1,
  };
  const steps = { ArrowLeft: state.step - 1, PageUp: state.step - 1, ArrowRight: state.step + 1, PageDown: state.step + 1,
    Home: 0, End: lastStep() };
  if (key === "Escape") return () => setPicks([]);
  if (target.parentNode === byId("events") && key in moves) return () => moveFocus(moves[key]());
  return key in steps && target !== chooser ? () => goTo(steps[key]) : undefined;
}

async function useLanguage(code) {
  if (!editions.has(code)) editions.set(code, unpack(code));
  chooser.value = code;
  const unpacked = await editions.get(code);
  if (chooser.value !== code) return; // Another has been chosen meanwhile.
  edition = unpacked;
  drawn = new Map();
  document.documentElement.lang = code;
  document.title = byId("title").textContent = edition.title;
  chooser.setAttribute("aria-label", edition.words.language);
  for (const node of document.querySelectorAll("[data-word]")) node.textContent = edition.words[node.dataset.word];
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", edition.words[node.dataset.label]);
    if (node.matches(".icon")) node.title = edition.words[node.dataset.label];
  }
  for (const link of document.querySelectorAll("[data-address]")) link.href = `${link.dataset.address}#lang=${code}`;
}

function showAfresh() {
  show();
  sizeFigure();
  revealSubject(false);
}

/** The address may name a language and a step, as in #lang=zh&step=3. */
async function followAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  await useLanguage(byId("edition-" + asked.get("lang")) ? asked.get("lang") : chooser.value);
  const step = parseInt(asked.get("step"), 10);
  state.step = Number.isNaN(step) ? edition.firstStep : clamp(step - 1, 0, lastStep());
  state.picks = Number.isNaN(step) ? edition.firstPicks : [];
}

function listen() {
  byId("back").addEventListener("click", () => goTo(state.step - 1));
  byId("next").addEventListener("click", () => goTo(state.step < lastStep() ? state.step + 1 : 0));
  byId("clear").addEventListener("click", () => setPicks([]));
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  byId("fit").addEventListener("click", () => {
    state.fits = !state.fits;
    showAfresh();
  });
  chooser.addEventListener("change", () => useLanguage(chooser.value).then(showAfresh).then(keepPlaceInAddress));
  addEventListener("hashchange", () => followAddress().then(showAfresh));
  stage.addEventListener("click", click => {
    // A click that comes from a key or a screen reader has no place of its own.
    const event = click.detail === 0 ? click.target.rank : eventAt(click);
    if (event === undefined) return setPicks([]);
    pick(event);
    byId("events").children[event].focus({ preventScroll: true });
  });
  stage.addEventListener("mousemove", move => {
    const event = eventAt(move);
    stage.querySelector(".near")?.classList.remove("near");
    byId("events").children[event]?.classList.add("near");
    stage.classList.toggle("near", event !== undefined);
  });
  stage.addEventListener("focusin", ({ target }) => (state.focus = target.rank ?? state.focus));
  document.addEventListener("keydown", press => {
    const action = press.altKey || press.ctrlKey || press.metaKey ? undefined : actionFor(press);
    if (!action) return;
    press.preventDefault();
    action();
  });
  new ResizeObserver(() => requestAnimationFrame(sizeFigure)).observe(stage.parentNode);
}

followAddress().then(() => {
  byId("events").append(...edition.events.map((_, rank) => Object.assign(element("button"), { rank })));
  canvas.dataset.time = edition.time;
  byId("still").remove();
  byId("index").hidden = !byId("index").dataset.address;
  byId("live").hidden = chooser.hidden = false;
  document.body.classList.add("live");
  showAfresh();
  listen();
});
