// The open document, unpacked from the data of resolved.py. A mark is a mention or a pronoun, and
// goes by its index. Everything else is placed by its offset in the text.

const UNSURE_PERCENT = 50;
const COLOURS = 10;
const SCENE_CHARACTERS = 4000;

let doc;

// The index of the first of `sorted` that is at least `value`.
function firstFrom(sorted, value, key = (item) => item) {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (key(sorted[middle]) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

const startOf = (item) => item.start;
const lastUpTo = (items, offset) => items[firstFrom(items, offset + 1, startOf) - 1];
const number = (count) => count.toLocaleString("en");
const onOneLine = (words) => words.replace(/\s+/g, " ");

function unpacked(data) {
  let position = 0;
  const starts = data.gaps.map((gap) => (position += gap));
  const entities = data.entities.map(([name, description, isCharacter, aliases]) =>
    ({ name, description, isCharacter, aliases, isChain: isCharacter, colour: "grey", marks: [], quotes: [] }));
  const owners = data.owners.map((owner) => entities[owner] ?? null);
  owners.forEach((entity, mark) => entity?.marks.push(mark));
  const pronouns = new Map(data.pronouns.map(([mark, percent, reasons, note]) => [mark, { percent, reasons, note }]));
  for (const mark of pronouns.keys()) if (owners[mark]) owners[mark].isChain = true;
  const chains = entities.filter((entity) => entity.isChain);
  chains.sort((a, b) => b.isCharacter - a.isCharacter);
  paint(chains, starts);

  const quotes = data.quotes.map(([start, end, speaker, addressee, percent, cues]) =>
    ({ start, end, speaker: entities[speaker] ?? null, addressee: entities[addressee] ?? null, percent, cues }));
  for (const quote of quotes) quote.speaker?.quotes.push(quote);

  const paragraphs = data.paragraphs.map(([start, style], index) =>
    ({ start, style, end: data.paragraphs[index + 1]?.[0] ?? data.text.length }));
  const wordsIn = ({ start, end }) => onOneLine(data.text.slice(start, end)).trim();
  const chapters = paragraphs.flatMap((paragraph, index) => {
    if (paragraph.style !== "heading") return [];
    const next = paragraphs[index + 1];
    return { start: paragraph.start, name: wordsIn(paragraph), title: next?.style === "subheading" ? wordsIn(next) : "" };
  });
  if (chapters[0]?.start > 0) chapters.unshift({ start: 0, name: "Beginning", title: "" });
  chapters.forEach((chapter, index) => (chapter.end = chapters[index + 1]?.start ?? data.text.length));
  return { ...data, starts, entities, owners, pronouns, quotes, paragraphs, chapters };
}

// The chief characters have a colour each. Any other takes the one least used where it appears.
function paint(chains, starts) {
  const uses = Array.from({ length: COLOURS }, () => new Uint32Array((starts.at(-1) ?? 0) / SCENE_CHARACTERS + 1));
  chains.forEach((entity, rank) => {
    const scenes = entity.marks.map((mark) => Math.floor(starts[mark] / SCENE_CHARACTERS));
    const clashes = uses.map((counts) => scenes.reduce((sum, scene) => sum + counts[scene], 0));
    const colour = rank < COLOURS ? rank : clashes.indexOf(Math.min(...clashes));
    for (const scene of scenes) uses[colour][scene]++;
    entity.colour = `c${colour}`;
  });
}

const endOf = (mark) => doc.starts[mark] + doc.lengths[mark];
const wordsOf = (mark) => onOneLine(doc.text.slice(doc.starts[mark], endOf(mark)));
const colourOf = (entity) => entity?.colour ?? "grey";
const isUnsure = (percent) => (percent ?? 100) < UNSURE_PERCENT;
const chapterAt = (offset) => lastUpTo(doc.chapters, offset);
const shareBefore = (offset) => `${Math.floor((100 * offset) / Math.max(1, doc.text.length))}%`;
const placeName = (offset) => chapterAt(offset)?.name ?? `${shareBefore(offset)} of the way in`;

// A stop is something to step to: a mark, a quotation or a match of the search.
const markStop = (mark) => ({ start: doc.starts[mark], end: endOf(mark), mark });
const quoteStop = (quote) => ({ start: quote.start, end: quote.end, quote });

function candidatesOf(mark) {
  return JSON.parse(doc.pronouns.get(mark)?.reasons ?? "[]").map(([entity, sources, score, percent, cues, namesake]) =>
    ({ entity: doc.entities[entity] ?? null, sources, score, percent, cues, namesake }));
}

// The pairs who speak to each other in `quotes`, the most talkative first.
function conversations(quotes) {
  const ranks = new Map(doc.entities.filter((entity) => entity.isCharacter).map((entity, rank) => [entity, rank]));
  const pairs = new Map();
  for (const quote of quotes) {
    if (!quote.speaker || !quote.addressee || quote.speaker === quote.addressee) continue;
    const people = [quote.speaker, quote.addressee].sort((a, b) => ranks.get(a) - ranks.get(b));
    const key = people.map((person) => ranks.get(person)).join();
    if (!pairs.has(key)) pairs.set(key, { people, quotes: [] });
    pairs.get(key).quotes.push(quote);
  }
  return [...pairs.values()].sort((a, b) => b.quotes.length - a.quotes.length);
}

// Some words among those around them, with `tag` around the words themselves.
function excerpt({ start, end }, tag, reach) {
  const paragraph = lastUpTo(doc.paragraphs, start);
  const [from, to] = [Math.max(paragraph.start, start - reach), Math.min(paragraph.end, end + reach)];
  const [before, after] = [doc.text.slice(from, start), doc.text.slice(end, to)];
  return [
    from > paragraph.start ? before.replace(/^\S*/, "…") : before,
    html(tag, {}, doc.text.slice(start, end)),
    to < paragraph.end ? after.replace(/\S*$/, "…") : after,
  ];
}

// The text itself. It is built once and only its classes change, so that the browser's own search
// and the reader's selection are never disturbed. Only the blocks near the window are laid out.

const BLOCK_CHARACTERS = 4000;
const TOP_MARGIN = 64; // in pixels; the bar of what is followed lies over this much of the text

function buildText() {
  doc.spans = new Array(doc.starts.length);
  doc.blocks = [];
  const cursor = { mark: 0, quote: 0 };
  let block;
  for (const paragraph of doc.paragraphs) {
    if (!block || paragraph.start - block.start > BLOCK_CHARACTERS) {
      doc.blocks.push((block = { start: paragraph.start, node: document.createElement("div"), lines: 0 }));
    }
    block.node.append((paragraph.node = paragraphNode(paragraph, cursor)));
    block.lines += Math.ceil((paragraph.end - paragraph.start) / 76) + 0.45;
  }
  for (const { node, lines } of doc.blocks) node.style.containIntrinsicHeight = `auto ${Math.round(1.65 * lines)}em`;
  byId("text").classList.toggle("silent", doc.quotes.length === 0);
  fill(byId("text"), doc.blocks.map((each) => each.node)).scrollTop = 0;
}

function paragraphNode({ start, end, style }, cursor) {
  const node = document.createElement(style === "heading" ? "h2" : "p");
  if (style !== "prose") node.className = style;
  if (style === "verse") { // the blank lines after it would show
    const last = start + doc.text.slice(start, end).trimEnd().length;
    addSpeech(node, start, last, cursor);
    node.append(html("span", { style: "white-space:normal" }, doc.text.slice(last, end)));
  } else addSpeech(node, start, end, cursor);
  return node;
}

function addSpeech(node, from, to, cursor) {
  const voices = [];
  while (doc.quotes[cursor.quote]?.start < to) {
    const quote = doc.quotes[cursor.quote++];
    const start = Math.max(from, quote.start);
    addMarks(node, from, start, cursor);
    quote.node = node.appendChild(document.createElement("span"));
    quote.node.className = `speech ${colourOf(quote.speaker)}`;
    quote.node.quote = quote;
    addMarks(quote.node, start, (from = clamp(quote.end, start, to)), cursor);
    if (quote.speaker && quote.speaker !== voices.at(-1)?.speaker) voices.push(quote);
  }
  addMarks(node, from, to, cursor);
  if (voices.length) node.prepend(...voices.map(voiceLabel));
}

// Not a button: `q` reaches the quotations, and thousands of stops would make Tab useless.
function voiceLabel(quote) {
  const label = document.createElement("small");
  const speaker = quote.speaker.name + (isUnsure(quote.percent) ? "?" : "");
  label.className = `voice ${quote.speaker.colour}`;
  label.setAttribute("data-speaker", speaker);
  if (quote.addressee) label.setAttribute("data-addressee", `to ${quote.addressee.name}`);
  label.quote = quote;
  return label;
}

// Marks nest, as `her` does in `her uncle`. One that outlasts what is around it is cut short.
function addMarks(node, from, to, cursor) {
  while (doc.starts[cursor.mark] < to) {
    const mark = cursor.mark++;
    const [entity, pronoun] = [doc.owners[mark], doc.pronouns.get(mark)];
    if (!pronoun && !entity.isChain) continue;
    const start = Math.max(from, doc.starts[mark]);
    if (start > from) node.append(doc.text.slice(from, start));
    const span = (doc.spans[mark] = node.appendChild(document.createElement("span")));
    span.className = colourOf(entity) + (entity ? " chain" : "") + (entity?.isCharacter ? " character" : "") +
      (pronoun ? " pronoun" : "") + (isUnsure(pronoun?.percent) ? " unsure" : "");
    span.mark = mark;
    addMarks(span, start, (from = clamp(endOf(mark), start, to)), cursor);
  }
  if (to > from) node.append(doc.text.slice(from, to));
}

// Give `look` to `nodes` alone.
function dress(look, nodes) {
  const looks = (doc.looks ??= {});
  for (const node of looks[look] ?? []) node.classList.remove(look);
  looks[look] = nodes.filter(Boolean);
  for (const node of looks[look]) node.classList.add(look);
}

// Between offsets and places on the screen

function pointAt(offset) {
  const paragraph = lastUpTo(doc.paragraphs, offset);
  const walker = document.createTreeWalker(paragraph.node, NodeFilter.SHOW_TEXT);
  let rest = offset - paragraph.start;
  while (walker.nextNode() && rest >= walker.currentNode.length) rest -= walker.currentNode.length;
  return [walker.currentNode, Math.min(rest, walker.currentNode.length ?? 0)];
}

function rangeOf({ start, end }) {
  const range = new Range();
  const [last, within] = pointAt(end - 1);
  range.setStart(...pointAt(start));
  range.setEnd(last, Math.min(within + 1, last.length ?? 0));
  return range;
}

// The box of the first letter from `offset` on. A space at the end of a line has none.
function boxAt(offset) {
  const start = Math.min(offset + Math.max(0, doc.text.slice(offset, offset + 200).search(/\S/)), doc.text.length - 1);
  const box = rangeOf({ start, end: start + 1 }).getBoundingClientRect();
  return box.height ? box : lastUpTo(doc.paragraphs, start).node.getBoundingClientRect();
}

// The offset of the first line that can be read in the window.
function offsetInView() {
  const top = byId("text").getBoundingClientRect().top + (byId("following").hidden ? 0 : byId("following").offsetHeight);
  const bottomOf = ({ node }) => node.getBoundingClientRect().bottom;
  const block = firstFrom(doc.blocks, top + 1, bottomOf);
  if (block === doc.blocks.length) return doc.paragraphs.at(-1)?.start ?? 0;
  const within = doc.paragraphs.slice(...[block, block + 1].map((index) =>
    firstFrom(doc.paragraphs, doc.blocks[index]?.start ?? Infinity, startOf)));
  const { start, end } = within[firstFrom(within, top + 1, bottomOf)] ?? within.at(-1);
  const offsets = Array.from({ length: end - start }, (_, index) => start + index);
  return offsets[firstFrom(offsets, top, (offset) => boxAt(offset).top)] ?? Math.min(end, doc.text.length - 1);
}

function isInView(offset, margin = 0) {
  const [box, frame] = [boxAt(offset), byId("text").getBoundingClientRect()];
  return box.top >= frame.top + Math.min(TOP_MARGIN, 2 * margin) && box.bottom <= frame.bottom - margin;
}

// Put the line of `offset` so many pixels below the top of the text. Blocks get their true height
// only as they come into view, so the place is set again over the next frames.
function scrollToOffset(offset, below) {
  if (!doc.text) return;
  const text = byId("text");
  const journey = (doc.journey = {});
  const settle = (frames) => {
    if (doc.journey !== journey || (frames < 3 && Math.abs(text.scrollTop - journey.top) > 20 * text.clientHeight)) return;
    text.scrollTop += boxAt(offset).top - text.getBoundingClientRect().top - below;
    journey.top = text.scrollTop;
    if (frames) requestAnimationFrame(() => settle(frames - 1));
  };
  settle(3);
}

function reveal(offset) {
  if (!isInView(offset, 32)) scrollToOffset(offset, Math.max(TOP_MARGIN + 8, byId("text").clientHeight / 3));
}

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

// The panel that says who is meant or who speaks, and why.

const signed = (value) => (value < 0 ? "−" : "+") + Math.abs(value).toFixed(2);
const candidateName = ({ entity, namesake }) => (entity?.name ?? "no referent") + (namesake ? ` (${namesake})` : "");
const personLink = (entity) =>
  html("button", { class: `person ${entity.colour}`, click: () => followEntity(entity) }, entity.name);

function drawWhy() {
  const { stop, trail } = view;
  const entity = doc.owners[stop?.mark] ?? trail?.entity;
  const content = stop?.quote ? quoteReasons(stop.quote)
    : doc.pronouns.has(stop?.mark) && !view.isIntroducing ? pronounReasons(stop.mark)
    : entity ? portrait(entity) : null;
  byId("reasons").classList.toggle("open", content !== null);
  fill(byId("why"), content ?? welcome()).scrollTop = 0;
}

function welcome() {
  const characters = doc.entities.filter((entity) => entity.isCharacter).length;
  return [
    html("h4", {}, "Who is who"),
    html("p", {}, "Click an underlined pronoun to see whom it means and why, a name to follow that character, or a quotation to see who speaks."),
    html("p", {}, `A dotted line, or a question mark after a speaker, means a confidence below ${UNSURE_PERCENT}%.`),
    html("p", { class: "note", id: "summary" },
      `${counted(doc.pronouns.size, "pronoun")}, ${counted(doc.quotes.length, "quotation")} and ${counted(characters, "character")}, found by the resolver “${doc.resolver}”. Some of its answers will be wrong.`),
  ];
}

// A mention among the words around it, as a button that goes there.
function citation(mark, caption) {
  const stop = markStop(mark);
  return html("button", { class: "quote", title: "Show in the text", click: () => leaving(() => reveal(stop.start)) },
    caption && html("span", { class: "note" }, caption),
    excerpt(stop, "b", 60));
}

// What a candidate rests on. If that lies far off, its latest mention shows what keeps it in mind.
function citations({ entity, sources }, pronoun) {
  const distance = (mark) => Math.abs(doc.starts[mark] - doc.starts[pronoun]);
  const isFar = (mark) => distance(mark) > SCENE_CHARACTERS;
  const latest = entity?.marks[firstFrom(entity.marks, pronoun) - 1];
  return [
    sources.every(isFar) && distance(latest) < Math.min(...sources.map(distance)) && citation(latest, "Last mentioned"),
    sources.map((mark) => citation(mark, isFar(mark) && `Named far from here: ${placeName(doc.starts[mark])}`)),
  ];
}

const weightiest = (cues) => Math.max(1, ...cues.filter((_, index) => index % 2).map(Math.abs));

function cueTable(cues, scale, score) {
  const rows = [];
  for (let index = 0; index < cues.length; index += 2) rows.push([...doc.wordings[cues[index]], cues[index + 1]]);
  rows.sort((a, b) => b[2] - a[2]);
  return html("table", {},
    html("tbody", {}, rows.map(([name, detail, hundredths]) => html("tr", {},
      html("td", {}, detail || name, detail && html("span", { class: "note" }, name)),
      html("td", { class: "against" }, bar(-hundredths / scale)),
      html("td", { class: "for" }, bar(hundredths / scale)),
      html("td", { class: "number" }, signed(hundredths / 100))))),
    score !== undefined &&
      html("tfoot", {}, html("tr", {}, html("td", { colspan: 3 }, "score"), html("td", { class: "number" }, signed(score)))));
}

function pronounReasons(mark) {
  const candidates = candidatesOf(mark);
  const note = doc.notes[doc.pronouns.get(mark).note];
  const scale = Math.max(...candidates.map(({ cues }) => weightiest(cues)));
  const section = (candidate, rank) => {
    const { entity, percent, score } = candidate;
    return html("details", { open: rank === 0 && "", class: colourOf(entity) },
      html("summary", {},
        html("span", { class: "number" }, percent === null ? `score ${signed(score)}` : `${percent}% confidence`),
        html("b", {}, candidateName(candidate)),
        rank > 0 && html("span", { class: "note" }, " runner-up"),
        percent !== null && bar(percent / 100),
        candidate.namesake && entity?.marks.length > 0 && html("span", { class: "note" },
          `${counted(entity.marks.length, "mention")}, first as “`, excerpt(markStop(entity.marks[0]), "i", 20), "”")),
      citations(candidate, mark),
      cueTable(candidate.cues, scale, score));
  };
  const { entity } = candidates[0];
  return [
    html("h3", {}, `${wordsOf(mark)} → ${candidateName(candidates[0])}`),
    entity && html("p", { class: "muted" }, [entity.description, counted(entity.marks.length, "mention")].filter(Boolean).join(", ")),
    note && html("p", { class: "caveat" }, note),
    candidates.map(section),
    entity?.isCharacter && html("p", { style: "margin-top:14px" }, "More about ", personLink(entity)),
  ];
}

function quoteReasons({ speaker, addressee, percent, cues }) {
  if (!speaker) return [html("h3", {}, "No speaker was found"), html("p", { class: "muted" }, "These words may be a title or a saying.")];
  return [
    html("h3", {}, personLink(speaker), " speaks", addressee && [" to ", personLink(addressee)]),
    percent !== null && html("div", { class: speaker.colour },
      html("p", {}, `${percent}% confidence in the speaker`, bar(percent / 100))),
    cueTable(cues, weightiest(cues)),
  ];
}

function portrait(entity) {
  const { name, description, aliases, marks, quotes } = entity;
  const pairs = conversations(doc.quotes.filter((quote) => quote.speaker === entity || quote.addressee === entity));
  const spoken = { name, entity, noun: "quotation", stops: quotes.map(quoteStop) };
  return [
    html("h3", {}, name),
    html("p", { class: "muted" }, [description, counted(marks.length, "mention")].filter(Boolean).join(", ")),
    aliases.length > 0 && html("p", {}, `Also called ${aliases.slice(0, 8).join(", ")}.`),
    quotes.length > 0 && html("button", { click: () => follow(spoken) }, `Read ${counted(quotes.length, "quotation")}`),
    marks.length > 0 && [html("h4", {}, "First mentioned"), citation(marks[0], chapterAt(doc.starts[marks[0]])?.name)],
    pairs.length > 0 && [html("h4", {}, "Talks with"), html("div", { class: "list" }, pairs.slice(0, 8).map((pair) =>
      html("button", { click: () => followPair(pair) },
        html("span", { class: "number" }, counted(pair.quotes.length, "quotation")),
        pair.people.find((person) => person !== entity).name)))],
  ];
}

// Who speaks to whom: the most talkative in a ring around the chief speaker, and every pair in a list.

const WIDE_GRAPH = 560; // in pixels
const LEAST_SHARE = 0.01; // of the chief speaker's quotations, for a place in the ring

function openNetwork() {
  byId("network").showModal();
  byId("scope").options[1].disabled = doc.chapters.length === 0;
  drawNetwork();
}

function quotesInScope() {
  const here = offsetInView();
  const { start, end } = { chapter: chapterAt(here + 1), read: { start: 0, end: here } }[byId("scope").value] ?? {};
  return doc.quotes.filter((quote) => quote.start >= (start ?? 0) && quote.start < (end ?? Infinity));
}

// Each person sits beside the one of the rest with whom they talk most, so that few lines cross.
function seated(people, pairs) {
  const talk = (a, b) => pairs.find((pair) => pair.people.includes(a) && pair.people.includes(b))?.quotes.length ?? 0;
  const [ring, rest] = [people.slice(0, 1), people.slice(1)];
  while (rest.length) {
    const options = rest.flatMap((person) => [ring[0], ring.at(-1)].map((end) => ({ person, end, talk: talk(person, end) })));
    const { person, end } = options.reduce((best, option) => (option.talk > best.talk ? option : best));
    rest.splice(rest.indexOf(person), 1);
    ring.splice(end === ring.at(-1) ? ring.length : 0, 0, person);
  }
  return ring;
}

// `chosen` narrows the picture and the list to one person's conversations.
function drawNetwork(chosen = null) {
  const pairs = conversations(quotesInScope());
  const isShown = (pair) => !chosen || pair.people.includes(chosen);
  const read = (pair) => () => { byId("network").close(); followPair(pair); };
  const row = (pair) => {
    const [first, second] = pair.people[1] === chosen ? [...pair.people].reverse() : pair.people;
    const own = pair.quotes.filter((quote) => quote.speaker === first).length;
    return html("button", { class: first.colour, click: read(pair) },
      html("span", { class: "number" }, number(pair.quotes.length)),
      html("b", {}, first.name), " and ", html("b", { class: second.colour }, second.name),
      html("span", { class: "note" }, `${number(own)} from ${first.name}, ${number(pair.quotes.length - own)} from ${second.name}`),
      bar(pair.quotes.length / pairs[0].quotes.length));
  };
  fill(byId("pairs"),
    html("p", { class: "note" }, pairs.length
      ? "Lines and numbers count quotations. Choose a person to see their part, or a pair to read what they say."
      : "Nobody is found speaking to another here."),
    pairs.filter(isShown).slice(0, MOST_LISTED).map(row)).scrollTop = 0;
  fill(byId("graph"));
  if (pairs.length) byId("graph").append(graph(pairs, chosen, isShown, read));
}

function graph(pairs, chosen, isShown, read) {
  const { width, height } = byId("graph").getBoundingClientRect();
  const [most, font, room] = width > WIDE_GRAPH ? [25, 14, 130] : [13, 11, 66];
  const totals = new Map();
  for (const { people, quotes } of pairs) for (const person of people) totals.set(person, (totals.get(person) ?? 0) + quotes.length);
  const ranked = [...totals.keys()].sort((a, b) => totals.get(b) - totals.get(a));
  const people = ranked.slice(0, most).filter((person) => totals.get(person) >= LEAST_SHARE * totals.get(ranked[0]));
  const centre = people.length > 4 ? people[0] : null;
  const drawn = pairs.filter((pair) => pair.people.every((person) => people.includes(person)));
  const ring = seated(people.filter((person) => person !== centre), drawn);

  // Seats are evenly spaced down the two sides of an ellipse, so that level names never collide.
  const rows = Math.ceil(ring.length / 2);
  const [across, down] = [Math.min(width / 2 - room - 8, 300), Math.min(height / 2 - 8, 50 * rows)];
  const seats = new Map(ring.map((person, index) => {
    const side = index < rows ? 1 : -1;
    const level = (side * (2 * (index % rows) + 1 - rows)) / rows;
    return [person, { side, x: side * across * Math.sqrt(1 - level * level), y: down * level }];
  }));
  if (centre) seats.set(centre, { side: 0, x: 0, y: 0 });
  const scaled = (value, largest, size) => size * Math.sqrt(value / largest);
  const line = (pair) => {
    const [a, b] = pair.people.map((person) => seats.get(person));
    const lead = pair.people.findLast((person) => person !== (chosen ?? centre));
    // Lines bow towards the middle, but one that would run through it bows aside.
    const [x, y] = [(a.x + b.x) / 2, (a.y + b.y) / 2];
    const isAcross = Math.hypot(x / across, y / down) < 0.25;
    const bend = pair.people.includes(centre) || !centre ? [x, y]
      : isAcross ? [x + (b.y - a.y) / 4, y + (a.x - b.x) / 4] : [0.7 * x, 0.7 * y];
    return svg("path", {
      class: `${lead.colour}${isShown(pair) ? "" : " faded"}`,
      d: `M${a.x},${a.y}Q${bend} ${b.x},${b.y}`,
      "stroke-width": Math.max(0.5, font * (pair.quotes.length / pairs[0].quotes.length) ** 0.75),
      click: read(pair),
    }, svg("title", {}, `${pair.people[0].name} and ${pair.people[1].name}: ${counted(pair.quotes.length, "quotation")}`));
  };
  const node = (person) => {
    const { side, x, y } = seats.get(person);
    const radius = 3 + scaled(totals.get(person), totals.get(people[0]), font - 2);
    const isNear = !chosen || drawn.some((pair) => isShown(pair) && pair.people.includes(person));
    const letters = Math.floor((width / 2 - Math.abs(x) - radius - 4) / (0.55 * font));
    const choose = () => {
      drawNetwork(person === chosen ? null : person);
      byId("graph").querySelectorAll("g")[people.indexOf(person)].focus();
    };
    const keydown = (event) => { if (["Enter", " "].includes(event.key)) { event.preventDefault(); choose(); } };
    return svg("g", {
      class: `${person.colour}${isNear ? "" : " faded"}`, role: "button", tabindex: 0,
      "aria-label": person.name, "aria-pressed": `${person === chosen}`, click: choose, keydown,
    },
    svg("circle", { cx: x, cy: y, r: radius }),
    svg("text", { x: x + side * (radius + 4), y: side ? y : radius + font, "text-anchor": ["end", "middle", "start"][side + 1], "font-size": font },
      person.name.length > letters ? `${person.name.slice(0, letters - 1)}…` : person.name));
  };
  return svg("svg", { viewBox: `${-width / 2} ${-height / 2} ${width} ${height}` }, [...drawn].reverse().map(line), people.map(node));
}

// What the reader has chosen and where they are, and the keys and buttons that change it.

// A trail is what is being followed: the stops of a character, a conversation or a search.
const view = { stop: null, trail: null, isIntroducing: false };

const mentionsOf = (entity) =>
  entity && (entity.trail ??= { name: entity.name, entity, noun: "mention", stops: entity.marks.map(markStop) });
const nodeOf = (stop) => stop.quote?.node ?? doc.spans[stop.mark];

// `isIntroducing` shows the character, even if the stop is a pronoun with reasons of its own.
function select(stop, trail, isIntroducing = false) {
  const isNewTrail = trail !== view.trail;
  Object.assign(view, { stop, trail, isIntroducing });
  if (isNewTrail) {
    dress("lit", trail?.stops.map(nodeOf) ?? []);
    for (const button of byId("characters").querySelectorAll("button")) {
      button.setAttribute("aria-pressed", button.entity === trail?.entity);
    }
  }
  const sources = candidatesOf(stop?.mark)[0]?.sources ?? [];
  dress("source", sources.map((mark) => doc.spans[mark]));
  dress("current", [doc.spans[stop?.mark]]);
  dress("spoken", [stop?.quote?.node]);
  // Matches, and mentions outside any chain, have no element of their own.
  highlight("current-hit", stop && !nodeOf(stop) ? [stop] : []);
  highlight("bare-source", sources.filter((mark) => !doc.spans[mark]).map(markStop));
  drawFollowing();
  drawWhy();
  keepPlaceSoon();
}

function drawFollowing() {
  const { trail, stop } = view;
  byId("following").hidden = !trail?.stops.length;
  if (!trail?.stops.length) return;
  byId("following").className = colourOf(trail.entity);
  byId("chosen").textContent = trail.name;
  const index = trail.stops.findIndex((each) => each.start === stop.start && each.end === stop.end);
  fill(byId("place"), html("span", { class: "wide" }, `${trail.noun} `), `${number(index + 1)} of ${number(trail.stops.length)}`);
  fill(byId("strip"), spread(trail.stops.map(startOf), 240)).firstChild.append(
    svg("rect", { x: (239.5 * stop.start) / doc.text.length, width: 0.5, height: 1, fill: "var(--ink)" }));
}

// Moving

function goTo(stop, trail = mentionsOf(doc.owners[stop?.mark]) ?? null, isIntroducing = false) {
  if (!stop) return;
  select(stop, trail, isIntroducing);
  reveal(stop.start);
}

// The next of `stops` from the chosen one or, if the reader has scrolled away, from the window.
function nextStop(stops, direction) {
  const from = view.stop && isInView(view.stop.start) ? view.stop : null;
  const own = from ? stops.findIndex((stop) => stop.start === from.start && stop.end === from.end) : -1;
  if (own >= 0) return stops.at((own + direction) % stops.length);
  const index = firstFrom(stops, from?.start ?? offsetInView(), startOf);
  return stops.at((direction > 0 ? index : index - 1) % stops.length);
}

function step(stops, direction, trail) {
  if (stops.length === 0) return;
  goTo(nextStop(stops, direction), trail);
  byId("text").focus(); // from here, Tab leads into the reasons
}

// Do what may take the reader far away, and keep the way back.
function leaving(move) {
  const from = offsetInView();
  setDrawer(false);
  move();
  if (doc.text && !isInView(from)) doc.left.push(from);
  byId("return").disabled = doc.left.length === 0;
}

function goBack() {
  if (doc.left.length) scrollToOffset(doc.left.pop(), byId("following").offsetHeight + 2);
  byId("return").disabled = doc.left.length === 0;
  byId("text").focus();
}

function jumpTo(stop, trail, isIntroducing) {
  leaving(() => goTo(stop, trail, isIntroducing));
  byId("text").focus();
}

// Begin with the nearest stop, so that a reader in chapter 30 is not thrown back to chapter 1.
function follow(trail, isIntroducing = false) {
  const { stops } = trail;
  if (stops.length === 0) return select(null, trail, isIntroducing);
  const next = firstFrom(stops, offsetInView(), startOf);
  jumpTo(trail === view.trail && view.isIntroducing ? nextStop(stops, 1) : stops[next] ?? stops.at(-1), trail, isIntroducing);
}

const followEntity = (entity) => follow(mentionsOf(entity), true);
const followPair = ({ people: [first, second], quotes }) =>
  follow({ name: `${first.name} and ${second.name}`, noun: "quotation", stops: quotes.map(quoteStop) });

function goToChapter(chapter) {
  if (!chapter) return;
  leaving(() => scrollToOffset(chapter.start, byId("following").offsetHeight + 16));
  byId("text").focus();
}

function stepChapter(direction) {
  const here = offsetInView();
  const next = firstFrom(doc.chapters, direction > 0 ? here + 1 : here, startOf);
  goToChapter(doc.chapters[direction > 0 ? next : next - 1]);
}

// The place is kept in the address, for a reload or a link, and in the browser, for another day.

// A browser may refuse storage to a file, and the page works without it.
function stored(key, value) {
  try {
    return value === undefined ? localStorage.getItem(`anaphora ${key}`) : localStorage.setItem(`anaphora ${key}`, value);
  } catch {
    return null;
  }
}

let pageKey;
let keeping;

function keepPlace() {
  const offset = byId("text").scrollTop > 0 ? offsetInView() : 0;
  const chosen = view.stop?.mark ?? (view.stop?.quote ? `q${doc.quotes.indexOf(view.stop.quote)}` : null);
  const place = [doc.index + 1, offset, chosen].filter((part) => part !== null).join(".");
  doc.kept = offset;
  showProgress(offset);
  history.replaceState(null, "", `#${place}`);
  stored(pageKey, place);
}

// Browsers limit how often the address may change.
function keepPlaceSoon() {
  keeping ??= setTimeout(() => {
    keeping = null;
    keepPlace();
  }, 320);
}

function openPlace(documents, place) {
  const [, ordinal = 1, offset = 0, isQuote, chosen] = /^(\d+)\.(\d+)(?:\.(q?)(\d+))?$/.exec(place) ?? [];
  const index = clamp(ordinal - 1, 0, documents.length - 1);
  if (index !== doc?.index) openDocument(documents, index);
  if (isQuote && doc.quotes[chosen]) select(quoteStop(doc.quotes[chosen]), null);
  else if (!isQuote && chosen < doc.starts.length) select(markStop(Number(chosen)), mentionsOf(doc.owners[chosen]));
  doc.kept = Math.min(offset, doc.text.length - 1);
  restorePlace();
  showProgress(doc.kept);
}

function restorePlace() {
  if (doc.kept > 0) scrollToOffset(doc.kept, byId("following").offsetHeight + 2);
}

function openDocument(documents, index) {
  doc = { ...unpacked(documents[index]), index, left: [], kept: 0 };
  Object.assign(view, { stop: null, trail: null });
  byId("documents").selectedIndex = index;
  byId("name").value = byId("search").value = "";
  byId("scope").value = "all";
  byId("return").disabled = true;
  byId("quotation").disabled = doc.quotes.length === 0;
  byId("previous").disabled = byId("next").disabled = doc.pronouns.size === 0;
  doc.unsure = documents[index].pronouns.filter(([, percent]) => isUnsure(percent)).map(([mark]) => markStop(mark));
  byId("unsure").disabled = doc.unsure.length === 0;
  buildText();
  drawContents();
  drawCharacters();
  search();
  showTab(doc.chapters.length > 1 ? "contents" : "cast");
  select(null, null);
}

function bindSettings() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const { classList, dataset } = document.documentElement;
    classList.toggle("dark", byId("theme").value === "system" ? dark.matches : byId("theme").value === "dark");
    Object.assign(dataset, { size: byId("size").value, marks: byId("marks").value });
  };
  for (const field of document.querySelectorAll("#settings select")) {
    if ([...field.options].some(({ value }) => value === stored(field.id))) field.value = stored(field.id);
    field.onchange = () => {
      stored(field.id, field.value);
      apply();
      restorePlace();
    };
  }
  dark.onchange = apply;
  apply();
}

function bindText() {
  const text = byId("text");
  const nearest = (node, test) => (node === text ? null : test(node) ? node : nearest(node.parentNode, test));
  const target = (event) => nearest(event.target, (node) => node.mark !== undefined || node.quote);
  text.onclick = (event) => {
    if (!getSelection().isCollapsed && !event.target.matches(".voice, .pronoun")) return;
    const node = target(event);
    setDrawer(false);
    if (node?.quote) goTo(quoteStop(node.quote), null);
    else if (node) goTo(markStop(node.mark));
  };
  text.onmouseover = (event) => {
    const node = target(event);
    if (node?.quote?.speaker) node.title = [node.quote.speaker, node.quote.addressee].filter(Boolean).map(({ name }) => name).join(" to ");
    else if (node && !node.quote) node.title = doc.owners[node.mark]?.name ?? "no referent";
  };
  text.onscroll = keepPlaceSoon;
  text.addEventListener("wheel", () => (doc.journey = null), { passive: true });
  let width = text.clientWidth;
  new ResizeObserver(() => {
    if (width !== text.clientWidth) restorePlace();
    width = text.clientWidth;
  }).observe(text);
  byId("strip").onclick = ({ clientX }) => {
    const { left, width } = byId("strip").getBoundingClientRect();
    const distance = (stop) => Math.abs(stop.start / doc.text.length - (clientX - left) / width);
    jumpTo(view.trail.stops.reduce((best, stop) => (distance(stop) < distance(best) ? stop : best)), view.trail);
  };
}

function bindActions() {
  const pronouns = () => (doc.pronounStops ??= [...doc.pronouns.keys()].map(markStop));
  const along = (direction) => () => step(view.trail?.stops ?? [], direction, view.trail);
  const actions = {
    ArrowLeft: along(-1),
    ArrowRight: along(1),
    n: () => step(pronouns(), 1),
    p: () => step(pronouns(), -1),
    u: () => step(doc.unsure, 1),
    q: () => step((doc.quoteStops ??= doc.quotes.map(quoteStop)), 1, null),
    b: goBack,
    "[": () => stepChapter(-1),
    "]": () => stepChapter(1),
    "/": () => openTab("search"),
    c: () => openTab("cast"),
    t: () => openTab("contents"),
    w: openNetwork,
    "?": () => byId("settings").showModal(),
    Escape: () => {
      setDrawer(false);
      select(null, null);
      byId("text").focus();
    },
  };
  bindKeys(actions);
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("keydown", (event) => event.stopPropagation());
  }
  const buttons = {
    back: "ArrowLeft", forward: "ArrowRight", clear: "Escape", "close-why": "Escape", next: "n", previous: "p",
    unsure: "u", quotation: "q", return: "b", "open-network": "w", "open-settings": "?",
  };
  for (const [id, key] of Object.entries(buttons)) {
    byId(id).onclick = () => {
      actions[key]();
      if (byId(id).offsetParent && !id.startsWith("open")) byId(id).focus(); // so that Enter repeats it
    };
  }
  for (const tab of document.querySelectorAll("[data-tab]")) tab.onclick = () => showTab(tab.dataset.tab);
  byId("menu").onclick = () => setDrawer(byId("menu").getAttribute("aria-expanded") !== "true");
  byId("name").oninput = byId("things").onchange = drawCharacters;
  byId("scope").onchange = () => drawNetwork();
  byId("search").oninput = search;
  byId("search").onkeydown = ({ key, shiftKey }) => {
    const { stops } = doc.found;
    if (key === "Enter" && stops.length) leaving(() => goTo(nextStop(stops, shiftKey ? -1 : 1), doc.found));
  };
  byId("side").onkeydown = (event) => {
    if (event.key !== "Escape" || !event.target.matches("[type=search]")) return;
    event.preventDefault(); // leave the field as it is
    setDrawer(false);
    byId("text").focus();
  };
}

start((documents) => {
  if (documents.length === 0) return;
  pageKey = `place ${documents.reduce((sum, { key }) => (31 * sum + key) % 2 ** 32, 0)}`;
  bindSettings();
  bindActions();
  fill(byId("documents"), documents.map(({ name }) => html("option", {}, name)));
  byId("documents").onchange = ({ target }) => {
    documents[doc.index].place = `${doc.index + 1}.${offsetInView()}`;
    openPlace(documents, documents[target.selectedIndex].place ?? `${target.selectedIndex + 1}.0`);
  };
  addEventListener("hashchange", () => openPlace(documents, location.hash.slice(1)));
  addEventListener("beforeunload", keepPlace);
  addEventListener("pagehide", keepPlace);
  // The address may be a moment behind when the page is reloaded.
  const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
  openPlace(documents, (isReload && stored(pageKey)) || location.hash.slice(1) || stored(pageKey));
  bindText();
  byId("text").focus({ focusVisible: false });
});
