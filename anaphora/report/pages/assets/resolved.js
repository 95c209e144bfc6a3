// Shows the data of resolved.py. All the text is in the page, so that the browser's search finds
// it, but only the blocks near the window are laid out and have their mentions marked.

const UNSURE_PERCENT = 50;
const MOST_LISTED = 150;
const QUOTED_CHARACTERS = 60;

let doc;
let watcher;
const view = { entity: null, mark: null, sources: [] };

// The index of the first of `sorted` that is at least `value`.
function firstFrom(sorted, value) {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

function unpacked(data) {
  let position = 0;
  const starts = data.gaps.map((gap) => (position += gap));
  const entities = data.entities.map(([name, description, isCharacter]) =>
    ({ name, description, isCharacter, isChain: isCharacter, marks: [] }));
  const owners = data.owners.map((owner) => entities[owner] ?? null);
  owners.forEach((entity, mark) => entity?.marks.push(mark));
  const pronouns = new Map(data.pronouns.map(([mark, percent, reasons]) => [mark, { percent, reasons }]));
  for (const mark of pronouns.keys()) if (owners[mark]) owners[mark].isChain = true;
  const chains = entities.filter((entity) => entity.isChain);
  chains.sort((a, b) => b.isCharacter - a.isCharacter);
  chains.forEach((entity, rank) => (entity.colour = PALETTE[rank % PALETTE.length]));
  return { ...data, starts, entities, owners, pronouns };
}

const endOf = (mark) => doc.starts[mark] + doc.lengths[mark];
const wordsOf = (mark) => doc.text.slice(doc.starts[mark], endOf(mark));
const painted = (entity) => `--colour:${entity?.colour ?? GREY}`;
const isUnsure = (mark) => (doc.pronouns.get(mark)?.percent ?? 100) < UNSURE_PERCENT;
const blockStart = (index) => doc.cuts[index - 1] ?? 0;
const blockText = (index) => doc.text.slice(blockStart(index), doc.cuts[index]);

function candidatesOf(mark) {
  return JSON.parse(doc.pronouns.get(mark)?.reasons ?? "[]").map(([entity, sources, score, percent, cues]) =>
    ({ entity: doc.entities[entity] ?? null, sources, score, percent, cues }));
}

function openDocument(data) {
  doc = unpacked(data);
  const characters = doc.entities.filter((entity) => entity.isCharacter).length;
  byId("summary").textContent =
    `${counted(doc.pronouns.size, "pronoun")} · ${counted(characters, "character")} · resolver ${doc.resolver}`;
  buildText();
  Object.assign(view, { entity: null, mark: null, sources: [] });
  drawCharacters();
  select(null, null);
}

function select(entity, mark) {
  Object.assign(view, { entity, mark, sources: candidatesOf(mark)[0]?.sources ?? [] });
  byId("text").classList.toggle("narrowed", entity !== null);
  byId("text").querySelectorAll("span").forEach(restyle);
  for (const button of byId("characters").querySelectorAll("button")) {
    button.setAttribute("aria-pressed", button.entity === entity);
  }
  drawStepper();
  drawWhy();
}

function goTo(mark) {
  if (mark === undefined) return;
  select(doc.owners[mark], mark);
  reveal(mark);
}

// The next of `marks` in `direction` from the chosen mark, or else from the top of the window.
function step(marks, direction) {
  const from = view.mark ?? firstMarkInView() - direction / 2;
  const index = direction > 0 ? firstFrom(marks, from + 0.25) : firstFrom(marks, from) - 1;
  goTo(marks.at(index % marks.length));
}

function stepPronouns(direction, test = () => true) {
  step([...doc.pronouns.keys()].filter(test), direction);
  byId("text").focus(); // from here, Tab leads into the reasons
}

// The text

function buildText() {
  watcher?.disconnect();
  watcher = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) setMarked(target, isIntersecting);
  }, { root: byId("text"), rootMargin: "100% 0px" });
  const blocks = doc.cuts.map((_, index) => {
    const text = blockText(index);
    const lines = text.split("\n").reduce((sum, line) => sum + Math.ceil((line.length + 1) / 90), -1);
    const style = `contain-intrinsic-height:auto ${1.75 * Math.max(1, lines)}em`;
    return Object.assign(html("div", { style }, text), { index, isMarked: false });
  });
  fill(byId("text"), blocks).scrollTop = 0;
  blocks.forEach((block) => watcher.observe(block));
}

function setMarked(block, isMarked) {
  if (block.isMarked === isMarked) return;
  block.isMarked = isMarked;
  fill(block, isMarked ? marked(blockStart(block.index), doc.cuts[block.index]) : blockText(block.index));
}

// Marks nest, as `her` does in `her uncle`. One that outlasts the mark around it is cut short.
function marked(start, end) {
  let next = firstFrom(doc.starts, start);
  function nodesUntil(from, to) {
    const nodes = [];
    while (doc.starts[next] < to) {
      const mark = next++;
      nodes.push(doc.text.slice(from, doc.starts[mark]));
      from = Math.min(endOf(mark), to);
      const entity = doc.owners[mark];
      const attributes = { "data-mark": mark, style: painted(entity), title: entity?.name ?? "no referent" };
      nodes.push(restyle(html("span", attributes, nodesUntil(doc.starts[mark], from))));
    }
    return [...nodes, doc.text.slice(from, to)];
  }
  return nodesUntil(start, end);
}

function restyle(span) {
  const mark = Number(span.dataset.mark);
  const entity = doc.owners[mark];
  const looks = {
    chain: entity?.isChain,
    pronoun: doc.pronouns.has(mark),
    unsure: isUnsure(mark),
    lit: entity && entity === view.entity,
    source: view.sources.includes(mark),
    current: mark === view.mark,
  };
  span.className = Object.keys(looks).filter((look) => looks[look]).join(" ");
  return span;
}

function reveal(mark) {
  const block = byId("text").children[firstFrom(doc.cuts, doc.starts[mark] + 1)];
  setMarked(block, true);
  const span = block.querySelector(`[data-mark="${mark}"]`);
  const [box, frame] = [span, byId("text")].map((node) => node.getBoundingClientRect());
  if (box.top < frame.top + 30 || box.bottom > frame.bottom - 30) span.scrollIntoView({ block: "center" });
}

function firstMarkInView() {
  const { top } = byId("text").getBoundingClientRect();
  const span = [...byId("text").querySelectorAll("span")].find((each) => each.getBoundingClientRect().top >= top);
  return Number(span?.dataset.mark ?? 0);
}

// The characters

// How an entity's mentions spread over the text, as a histogram.
function spread(entity, bins) {
  const counts = new Array(bins).fill(0);
  for (const mark of entity.marks) counts[Math.floor((bins * doc.starts[mark]) / doc.text.length)]++;
  const most = Math.max(...counts);
  const d = counts.map((count, bin) => (count ? `M${bin},1v${-0.2 - (0.8 * count) / most}h.8V1z` : "")).join("");
  const frame = { class: "spread", viewBox: `0 0 ${bins} 1`, preserveAspectRatio: "none", "aria-hidden": "true" };
  return svg("svg", { ...frame, style: painted(entity) }, svg("path", { d }));
}

function drawCharacters() {
  const sought = byId("search").value.trim().toLowerCase();
  const things = byId("things").checked;
  const found = doc.entities.filter(({ name, isCharacter, marks }) =>
    (isCharacter || (things && marks.length > 1)) && name.toLowerCase().includes(sought));
  const row = (entity) => Object.assign(
    html("button", {
      style: painted(entity),
      title: entity.description,
      "aria-pressed": `${entity === view.entity}`,
      click: () => (entity === view.entity ? step(entity.marks, 1) : goTo(entity.marks[0])),
    },
    html("b", {}, entity.name), html("span", { class: "muted" }, entity.marks.length.toLocaleString("en")), spread(entity, 60)),
    { entity });
  const more = found.length - MOST_LISTED;
  fill(byId("characters"),
    found.slice(0, MOST_LISTED).map(row),
    more > 0 && html("p", { class: "note" }, `and ${more.toLocaleString("en")} more; find them by name`),
    found.length === 0 && html("p", { class: "muted" }, "None."));
}

function drawStepper() {
  const { entity, mark } = view;
  byId("chosen").textContent = entity?.name ?? "";
  byId("place").value = entity
    ? `mention ${(firstFrom(entity.marks, mark) + 1).toLocaleString("en")} of ${entity.marks.length.toLocaleString("en")}`
    : "Choose a character to follow.";
  byId("back").disabled = byId("forward").disabled = !entity;
  fill(byId("strip"), entity && spread(entity, 240));
  byId("strip").firstChild?.append(
    svg("rect", { x: (239.5 * doc.starts[mark]) / doc.text.length, width: 0.5, height: 1, fill: "var(--ink)" }));
}

// The reasons

const signed = (number) => (number < 0 ? "−" : "+") + Math.abs(number).toFixed(2);

// A mention among the words around it, as a button that scrolls to it.
function quote(mark) {
  const [start, end] = [doc.starts[mark], endOf(mark)];
  const [from, to] = [Math.max(0, start - QUOTED_CHARACTERS), end + QUOTED_CHARACTERS];
  const [before, after] = [doc.text.slice(from, start), doc.text.slice(end, to)];
  return html("button", { class: "quote", title: "Show in the text", click: () => reveal(mark) },
    from > 0 ? before.replace(/^\S*/, "…") : before,
    html("b", {}, wordsOf(mark)),
    to < doc.text.length ? after.replace(/\S*$/, "…") : after);
}

function cueTable({ cues, score }, scale) {
  const rows = [];
  for (let index = 0; index < cues.length; index += 2) rows.push([...doc.wordings[cues[index]], cues[index + 1]]);
  rows.sort((a, b) => b[2] - a[2]);
  return html("table", {},
    html("tbody", {}, rows.map(([name, detail, hundredths]) => html("tr", {},
      html("td", {}, name, html("span", { class: "note" }, detail)),
      html("td", { class: "against" }, bar(-hundredths / scale)),
      html("td", { class: "for" }, bar(hundredths / scale)),
      html("td", { class: "number" }, signed(hundredths / 100))))),
    html("tfoot", {}, html("tr", {}, html("td", { colspan: 3 }, "score"), html("td", { class: "number" }, signed(score)))));
}

function drawWhy() {
  const candidates = candidatesOf(view.mark);
  const nameOf = ({ entity }) => entity?.name ?? "no referent";
  const scale = Math.max(1, ...candidates.flatMap(({ cues }) => cues.filter((_, index) => index % 2).map(Math.abs)));
  const section = (candidate, rank) => html("details", { open: rank === 0 && "", style: painted(candidate.entity) },
    html("summary", {},
      html("span", { class: "number" }, candidate.percent === null ? `score ${signed(candidate.score)}` : `${candidate.percent}% confidence`),
      html("b", {}, nameOf(candidate)),
      rank > 0 && html("span", { class: "note" }, " runner-up"),
      candidate.percent !== null && bar(candidate.percent / 100)),
    candidate.sources.map(quote),
    cueTable(candidate, scale));
  fill(byId("why"),
    view.mark !== null && html("h3", {}, `${wordsOf(view.mark)} → ${nameOf(view)}`),
    view.entity && html("p", { class: "muted" }, view.entity.description),
    candidates.map(section),
    candidates.length === 0 && html("p", { class: "muted" },
      `Click an underlined pronoun to see its reasons. A dotted line means a confidence below ${UNSURE_PERCENT}%.`));
  byId("why").scrollTop = 0;
}

start((documents) => {
  if (documents.length === 0) return;
  const actions = {
    ArrowLeft: () => step(view.entity?.marks ?? [], -1),
    ArrowRight: () => step(view.entity?.marks ?? [], 1),
    n: () => stepPronouns(1),
    p: () => stepPronouns(-1),
    u: () => stepPronouns(1, isUnsure),
    Escape: () => select(null, null),
  };
  bindKeys(actions);
  byId("back").onclick = actions.ArrowLeft;
  byId("forward").onclick = actions.ArrowRight;
  byId("search").oninput = byId("things").onchange = drawCharacters;
  byId("text").onclick = ({ target }) => {
    if (target.dataset.mark) select(doc.owners[target.dataset.mark], Number(target.dataset.mark));
  };
  byId("strip").onclick = ({ clientX }) => {
    const { left, width } = byId("strip").getBoundingClientRect();
    const distance = (mark) => Math.abs(doc.starts[mark] / doc.text.length - (clientX - left) / width);
    goTo(view.entity?.marks.reduce((best, mark) => (distance(mark) < distance(best) ? mark : best)));
  };
  fill(byId("documents"), documents.map(({ name }) => html("option", {}, name)));
  byId("documents").onchange = ({ target }) => openDocument(documents[target.selectedIndex]);
  openDocument(documents[0]);
});
