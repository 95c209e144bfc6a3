// The contents, the cast and the search.

const MOST_LISTED = 150;
const MOST_HITS = 20000;

function showTab(name) {
  for (const button of document.querySelectorAll("[data-tab]")) {
    button.setAttribute("aria-pressed", button.dataset.tab === name);
    byId(`${button.dataset.tab}-tab`).hidden = button.dataset.tab !== name;
  }
  if (name === "contents") byId("contents").querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
}

// In a narrow window the side is a drawer.
function setDrawer(isOpen) {
  byId("menu").setAttribute("aria-expanded", isOpen);
  byId("side").classList.toggle("open", isOpen);
}

function openTab(name) {
  setDrawer(true);
  showTab(name);
  const tab = byId(`${name}-tab`);
  (tab.querySelector("input, [aria-current=true]") ?? tab.querySelector("button"))?.focus();
}

// Contents

function drawContents() {
  const row = (chapter) => (chapter.row = html("button", { click: () => goToChapter(chapter) },
    html("span", { class: "note number" }, shareBefore(chapter.start)),
    chapter.title ? [html("span", { class: "note" }, chapter.name), chapter.title] : chapter.name));
  fill(byId("contents"), doc.chapters.map(row),
    doc.chapters.length === 0 && html("p", { class: "muted" }, "This text has no chapter headings."));
}

function showProgress(offset) {
  const text = byId("text");
  const chapter = chapterAt(offset);
  const isAtEnd = text.scrollTop + text.clientHeight >= text.scrollHeight - 2;
  byId("chapter").textContent = chapter ? [chapter.name, chapter.title].filter(Boolean).join(" · ") : "";
  byId("progress").textContent = isAtEnd ? "100%" : shareBefore(offset);
  if (chapter === doc.chapter) return;
  doc.chapter?.row.removeAttribute("aria-current");
  doc.chapter = chapter;
  chapter?.row.setAttribute("aria-current", "true");
  chapter?.row.scrollIntoView({ block: "nearest" });
}

// Cast

// How some offsets spread over the text, as a histogram.
function spread(offsets, bins) {
  const counts = new Array(bins).fill(0);
  for (const offset of offsets) counts[Math.floor((bins * offset) / doc.text.length)]++;
  const most = Math.max(...counts);
  const d = counts.map((count, bin) => (count ? `M${bin},1v${-0.2 - (0.8 * count) / most}h.8V1z` : "")).join("");
  const frame = { class: "spread", viewBox: `0 0 ${bins} 1`, preserveAspectRatio: "none", "aria-hidden": "true" };
  return svg("svg", frame, svg("path", { d }));
}

// Without case, accents or stops: "mr bronte" finds "Mr. Brontë".
const folded = (name) => name.normalize("NFD").replace(/[\p{M}.]/gu, "").replace(/’/g, "'").toLowerCase().trim();

function drawCharacters() {
  const sought = onOneLine(folded(byId("name").value));
  const things = byId("things").checked;
  const fits = (name) => folded(name).includes(sought);
  const found = doc.entities.filter(({ name, aliases, isCharacter, marks }) =>
    (isCharacter || (things && marks.length > 1)) && (!sought || fits(name) || aliases.some(fits)));
  const row = (entity) => {
    const aliases = [...new Set([...entity.aliases.filter(fits), ...entity.aliases])].slice(0, 4);
    return Object.assign(
      html("button", { class: entity.colour, "aria-pressed": `${entity === view.trail?.entity}`, click: () => followEntity(entity) },
        html("span", { class: "number", title: "mentions" }, number(entity.marks.length)),
        html("b", {}, entity.name),
        aliases.length > 0 && html("span", { class: "note clipped" }, aliases.join(", ")),
        spread(entity.marks.map((mark) => doc.starts[mark]), 60)),
      { entity });
  };
  const more = found.length - MOST_LISTED;
  fill(byId("characters"),
    found.slice(0, MOST_LISTED).map(row),
    more > 0 && html("p", { class: "note" }, `and ${number(more)} more; find them by name`),
    found.length === 0 && html("p", { class: "muted" }, "None."));
}

// Search

// Any white space, quotation mark or dash stands for the others of its kind.
function searchPattern(phrase) {
  const kinds = [[/\s+/, "\\s+"], [/['‘’]/, "['‘’]"], [/["“”]/, '["“”]'], [/--|[—–]/, "(?:--|[—–])"]];
  const source = phrase.replace(/\s+|--|./gs, (piece) =>
    kinds.find(([kind]) => kind.test(piece))?.[1] ?? piece.replace(/[\\^$.*+?()[\]{}|]/, "\\$&"));
  return new RegExp(source, "gi");
}

function search() {
  const phrase = byId("search").value.trim();
  const hits = [];
  for (const match of phrase ? doc.text.matchAll(searchPattern(phrase)) : []) {
    if (hits.push({ start: match.index, end: match.index + match[0].length }) === MOST_HITS) break;
  }
  doc.found = { name: `“${phrase}”`, noun: "match", stops: hits };
  const count = hits.length === MOST_HITS ? `The first ${number(MOST_HITS)}` : number(hits.length);
  byId("hit-count").value = phrase && `${count} ${hits.length === 1 ? "match" : "matches"}`;
  if (view.trail?.noun === "match") select(null, null);
  listHits(hits.length > MOST_LISTED ? firstFrom(hits, offsetInView(), startOf) : 0);
}

function listHits(first) {
  const { stops } = doc.found;
  const from = clamp(first, 0, Math.max(0, stops.length - MOST_LISTED));
  const listed = stops.slice(from, from + MOST_LISTED);
  const more = (count, side, next) => count > 0 &&
    html("button", { class: "muted", click: () => { listHits(next); byId("hits").querySelector("button").focus(); } }, `${number(count)} ${side}…`);
  fill(byId("hits"),
    more(from, "earlier", from - MOST_LISTED),
    listed.map((hit) => html("button", { click: () => jumpTo(hit, doc.found) },
      html("span", { class: "note" }, placeName(hit.start)), excerpt(hit, "mark", 45))),
    more(stops.length - from - listed.length, "later", from + MOST_LISTED)).scrollTop = 0;
  highlight("hit", listed);
}

function highlight(name, stops) {
  CSS.highlights?.set(name, Object.assign(new Highlight(...stops.map(rangeOf)), { priority: name.length }));
}
