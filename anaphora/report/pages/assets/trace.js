// Steps through the data of trace.py. Every change goes through `show`, which redraws the panels.

const PLAY_MILLISECONDS = 1400;
const NODE_ROW = 15; // pixels
const MOST_LEADING = 7;

let trace;
const view = { sentence: 0, pronoun: null, pinned: null, colours: new Map(), timer: null };
const wordNodes = []; // by sentence and position

const present = () => trace.sentences[view.sentence];
const pronounsHere = () => trace.pronouns.filter((each) => each.sentence === view.sentence);
const wordOf = (pronoun) => trace.sentences[pronoun.sentence].words[pronoun.position];
const nameOf = (concept) => (concept === null ? "nothing" : trace.concepts[concept]);
const levelIn = (sample, concept) => sample[concept + 1] / 1000;
const finalLevel = (concept) => levelIn(present().samples.at(-1), concept);
const painted = (concept) => `--colour:${view.colours.get(concept) ?? GREY}`;
const isError = (pronoun) => ["incorrect", "unresolved"].includes(pronoun.verdict);

function show(sentence, pronoun) {
  view.sentence = clamp(sentence, 0, trace.sentences.length - 1);
  view.pronoun = pronoun ?? pronounsHere().find(isError) ?? pronounsHere()[0] ?? null;
  byId("slider").value = view.sentence + 1;
  byId("place").value = `sentence ${view.sentence + 1} of ${trace.sentences.length}`;
  draw();
  scrollToSentence();
}

// A step that the reader takes. It stops the playing, and focus in the tale comes along.
function go(sentence, pronoun) {
  if (view.timer) togglePlay();
  show(sentence, pronoun);
  if (byId("tale").contains(document.activeElement)) focusOnPlace();
  writeAddress();
}

function focusOnPlace() {
  const { sentence, pronoun } = view;
  (pronoun ? wordNodes[sentence][pronoun.position] : byId("tale").children[sentence]).focus({ preventScroll: true });
}

// The address is #29 for a sentence, and #29.2 for its second pronoun.
function writeAddress() {
  const pronouns = pronounsHere();
  const address = `#${view.sentence + 1}${pronouns.length > 1 ? `.${pronouns.indexOf(view.pronoun) + 1}` : ""}`;
  if (location.hash !== address) history.replaceState(null, "", address);
}

function readAddress() {
  const [sentence, nth] = location.hash.slice(1).split(".").map((part) => (parseInt(part, 10) || 1) - 1);
  show(sentence, trace.pronouns.filter((each) => each.sentence === sentence)[nth]);
}

function draw() {
  chooseColours();
  drawTale();
  drawWhy();
  drawCurves();
  drawMemory();
  drawNetwork();
}

// Only the concepts that matter here get a colour, and each keeps it while it matters.
function chooseColours() {
  const { pronoun } = view;
  const candidates = pronoun?.candidates.map(([concept]) => concept) ?? [];
  const right = candidates.find((concept) => pronoun.right.includes(concept)) ?? pronoun?.right[0];
  const wanted = [view.pinned, ...candidates.slice(0, 2), right, ...present().concepts];
  const met = wanted.filter((concept) => concept != null && !Number.isNaN(finalLevel(concept)));
  const leading = [...new Set(met)].slice(0, MOST_LEADING);
  view.colours = new Map([...view.colours].filter(([concept]) => leading.includes(concept)));
  for (const concept of leading.filter((each) => !view.colours.has(each))) {
    const taken = [...view.colours.values()];
    view.colours.set(concept, PALETTE.find((colour) => !taken.includes(colour)));
  }
}

function pin(concept) {
  view.pinned = view.pinned === concept ? null : concept;
  draw();
  byId("memory").querySelector(`[value="${concept}"]`)?.focus();
}

// The next pronoun in `direction` that passes `test`, going round at the ends.
function goToPronoun(direction, test = () => true) {
  const from = view.pronoun ?? { sentence: view.sentence, position: 0 };
  const order = (each) => each.sentence - from.sentence || each.position - from.position;
  const eligible = trace.pronouns.filter(test);
  if (direction < 0) eligible.reverse();
  const next = eligible.find((each) => direction * order(each) > 0) ?? eligible[0];
  if (next) go(next.sentence, next);
}

function togglePlay() {
  const atEnd = () => view.sentence === trace.sentences.length - 1;
  if (view.timer) {
    view.timer = clearInterval(view.timer);
  } else {
    if (atEnd()) go(0);
    view.timer = setInterval(() => {
      if (atEnd()) togglePlay();
      else show(view.sentence + 1);
      writeAddress();
    }, PLAY_MILLISECONDS);
  }
  byId("play").textContent = view.timer ? "Pause" : "Play";
}

// The tale

function buildTale() {
  for (const { words } of trace.sentences) {
    const shown = words.with(0, words[0].replace(/^./u, (letter) => letter.toUpperCase()));
    wordNodes.push(shown.map((word) => html("span", {}, word)));
  }
  for (const pronoun of trace.pronouns) {
    const { sentence, position, verdict, antecedent } = pronoun;
    const word = wordNodes[sentence][position].textContent;
    const click = (event) => {
      event.stopPropagation();
      go(sentence, pronoun);
    };
    const label = `${word}: ${nameOf(antecedent)}, ${verdict}`;
    const answer = html("small", {}, antecedent === null ? "" : nameOf(antecedent).replace(/:.*/, ""));
    wordNodes[sentence][position] = html("button", { class: verdict, "aria-label": label, tabindex: -1, click }, word, answer);
  }
  fill(byId("tale"), wordNodes.map((nodes, index) =>
    html("li", { value: index + 1, tabindex: -1, click: () => go(index) }, nodes.map((node, at) => [at > 0 && " ", node]), ".")));
}

function drawTale() {
  const tale = byId("tale");
  tale.querySelector("[aria-current]")?.removeAttribute("aria-current");
  tale.children[view.sentence].setAttribute("aria-current", "step");
  for (const button of tale.querySelectorAll("[aria-pressed]")) {
    button.removeAttribute("aria-pressed");
    button.tabIndex = -1;
  }
  for (const pronoun of pronounsHere()) {
    const button = wordNodes[pronoun.sentence][pronoun.position];
    button.setAttribute("aria-pressed", pronoun === view.pronoun);
    button.tabIndex = 0;
  }
  fill(byId("arrows"), pronounsHere().filter((pronoun) => pronoun.source).map(arrow));
}

function boxOf([sentence, position]) {
  const box = wordNodes[sentence][position].getBoundingClientRect();
  const sheet = byId("sheet").getBoundingClientRect();
  return new DOMRect(box.x - sheet.x, box.y - sheet.y, box.width, box.height);
}

// Over the line to a word on the same line, and else up to the underside of the word.
function arrow(pronoun) {
  const from = boxOf([pronoun.sentence, pronoun.position]);
  const to = boxOf(pronoun.source);
  const sameLine = from.top < to.bottom;
  const [x1, x2] = [from.x + 12, to.x + to.width / 2];
  const y2 = sameLine ? to.top : to.bottom;
  const lift = sameLine ? 12 : Math.min(40, 4 + (from.top - y2) / 2);
  const d = `M${x1},${from.top} C${x1},${from.top - lift} ${x2},${y2 + (sameLine ? -lift : lift)} ${x2},${y2}`;
  const outline = { x: to.x - 2, y: to.y, width: to.width + 4, height: to.height, rx: 4 };
  return svg("g", { class: `${pronoun.verdict} ${pronoun === view.pronoun ? "chosen" : ""}` },
    svg("path", { d }), svg("rect", outline), svg("circle", { cx: x2, cy: y2, r: 3 }));
}

// By whole lines, until the sentence is in view, and its antecedent too if there is room.
function scrollToSentence() {
  const scroller = byId("scroller");
  const line = byId("tale").children[view.sentence];
  const row = parseFloat(getComputedStyle(line).lineHeight);
  const lowest = line.offsetTop + line.offsetHeight + row / 2 - scroller.clientHeight;
  const source = view.pronoun?.source ? boxOf(view.pronoun.source).y : line.offsetTop;
  scroller.scrollTop = row * Math.ceil(clamp(scroller.scrollTop, lowest, source - 2 * row) / row);
}

// The explanation

function drawWhy() {
  const { pronoun } = view;
  if (!pronoun) {
    fill(byId("why"), html("p", { class: "muted" }, "This sentence has no pronoun. Click one to see why it got its answer."));
    return;
  }
  const best = pronoun.candidates[0]?.[3];
  const row = ([concept, ...scores], rank) =>
    html("tr", { class: rank === 0 && "winner", style: painted(concept) },
      html("td", {}, nameOf(concept)),
      scores.map((score) => html("td", { class: "number" }, score.toFixed(6))),
      html("td", { class: "roomy" }, bar(scores[2] / best)),
      html("td", { class: "correct" }, pronoun.right.includes(concept) && ["✓", html("span", { class: "roomy" }, " right")]));
  fill(byId("why"),
    html("div", { class: "row" },
      html("h3", {}, `${wordOf(pronoun)} → ${nameOf(pronoun.antecedent)}`),
      html("span", { class: `verdict ${pronoun.verdict}` }, pronoun.verdict),
      html("span", { class: "note last" }, `pronoun ${trace.pronouns.indexOf(pronoun) + 1}, tick ${pronoun.tick}`)),
    html("p", {}, pronoun.account.join(" ")),
    pronoun.candidates.length > 0 && html("table", {},
      html("thead", {}, html("tr", {},
        html("th", {}, "candidate"),
        ["activation", "+ features", "= total"].map((title) => html("th", { class: "number" }, title)),
        html("td", { class: "roomy" }), html("td"))),
      html("tbody", {}, pronoun.candidates.map(row))));
  byId("why").scrollTop = 0;
}

// The activation curves

function drawCurves() {
  const { width, height } = byId("curves").getBoundingClientRect();
  const first = Math.max(0, view.sentence + 1 - Number(byId("span").value));
  const shown = trace.sentences.slice(first, view.sentence + 1);
  const samples = shown.flatMap((sentence) => sentence.samples);
  const [start, end] = [shown[0].start, present().end];
  const [left, right, top, bottom] = [36, Math.max(40, width - 96), 20, height - 20];
  const lowest = samples.reduce((least, sample) => Math.min(least, ...sample), 1000 * trace.threshold);
  const floor = Math.floor((lowest - 50) / 250) / 4;
  const x = (tick) => left + ((right - left) * (tick - start)) / Math.max(1, end - start);
  const y = (level) => bottom - ((bottom - top) * (level - floor)) / (1 - floor);
  const across = (level, look) => svg("line", { class: look, x1: left, x2: right, y1: y(level), y2: y(level) });
  const down = (tick, look) => svg("line", { class: look, x1: x(tick), x2: x(tick), y1: top, y2: bottom });

  const stride = Math.ceil(samples.length / (2 * width)); // more points than pixels show nothing
  const kept = samples.filter((_, index) => (samples.length - 1 - index) % stride === 0);
  const curve = (concept) => svg("polyline", {
    class: "curve",
    points: kept.filter((sample) => concept + 1 < sample.length)
      .map((sample) => `${x(sample[0]).toFixed(1)},${y(levelIn(sample, concept)).toFixed(1)}`).join(" "),
  }, svg("title", {}, nameOf(concept)));

  const leading = [...view.colours.keys()].sort((a, b) => finalLevel(b) - finalLevel(a));
  const labels = spreadOut(leading.map((concept) => y(finalLevel(concept))), 14, bottom);
  const levels = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((quarters) => quarters / 4).filter((level) => level >= floor);
  fill(byId("curves"),
    svg("rect", { class: "now", x: x(present().start), y: top, width: right - x(present().start), height: Math.max(0, bottom - top) }),
    levels.map((level) => [across(level, "grid"), svg("text", { x: left - 5, y: y(level) + 4, "text-anchor": "end" }, level)]),
    shown.length <= 70 && shown.map((sentence) => down(sentence.start, "grid")),
    shown.map((sentence, index) => x(sentence.end) - x(sentence.start) > 22 &&
      svg("text", { class: "ordinal", x: x(sentence.start) + 4, y: bottom - 5 }, first + index + 1)),
    roundTicks(start, end, Math.min(8, (right - left) / 60)).map((tick) => svg("text", { x: x(tick), y: bottom + 15, "text-anchor": "middle" }, tick.toLocaleString("en"))),
    svg("g", { style: painted(null) }, metConcepts().filter((concept) => !view.colours.has(concept)).map(curve)),
    leading.map((concept, index) => svg("g", { class: "leading", style: painted(concept) },
      curve(concept),
      svg("line", { class: "leader", x1: right, y1: y(finalLevel(concept)), x2: right + 10, y2: labels[index] }),
      svg("text", { x: right + 12, y: labels[index] + 4 }, nameOf(concept)))),
    across(trace.threshold, "threshold"),
    svg("text", { class: "haloed", x: left + 6, y: y(trace.threshold) + 14 }, `threshold ${trace.threshold}`),
    view.pronoun && svg("g", { class: `moment ${view.pronoun.verdict}` },
      down(view.pronoun.tick),
      svg("text", { x: x(view.pronoun.tick), y: top - 7, "text-anchor": "middle" }, wordOf(view.pronoun))));
}

const metConcepts = () => [...present().samples.at(-1).keys()].slice(0, -1);

// Ascending positions, moved apart to at least `gap`, and none beyond `limit`.
function spreadOut(positions, gap, limit) {
  let last = -Infinity;
  return positions.map((position, index) =>
    (last = Math.min(Math.max(position, last + gap), limit - gap * (positions.length - 1 - index))));
}

function roundTicks(start, end, most) {
  const rough = Math.max(1, (end - start) / most);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((factor) => power * factor >= rough);
  const ticks = [];
  for (let tick = Math.ceil(start / step) * step; tick <= end; tick += step) ticks.push(tick);
  return ticks;
}

// Working memory and the network, after the sentence

function drawMemory() {
  const { memory } = present();
  const before = trace.sentences[view.sentence - 1]?.memory ?? [];
  const gone = before.filter((concept) => !memory.includes(concept));
  const outside = metConcepts().filter((concept) => finalLevel(concept) > trace.threshold && !memory.includes(concept));
  const reason = `${trace.capacity ? "room is limited and " : ""}only a mention brings a concept in`;
  const note = (text) => html("p", { class: "note" }, text);
  byId("size").textContent = counted(memory.length, "concept");
  fill(byId("memory"),
    outside.length > 0 && note(`Above the threshold but outside, since ${reason}: ${outside.map(nameOf).join(", ")}.`),
    memory.map((concept) => html("button",
      { value: concept, style: painted(concept), "aria-pressed": `${concept === view.pinned}`, click: () => pin(concept) },
      html("span", { class: !before.includes(concept) && "entered" }, nameOf(concept)),
      bar(finalLevel(concept)),
      html("span", { class: "number" }, finalLevel(concept).toFixed(2)))),
    memory.length === 0 && html("p", { class: "muted" }, "It is empty."),
    gone.length > 0 && note(`Just left: ${gone.map(nameOf).join(", ")}.`));
}

// Two arcs of nodes that face each other, with as many as the height leaves room to label.
function drawNetwork() {
  const { width, height } = byId("network").getBoundingClientRect();
  const { memory, links } = present();
  const weight = (concept) => 4 * view.colours.has(concept) + 2 * memory.includes(concept) + finalLevel(concept);
  const most = 2 * Math.max(1, Math.floor(height / NODE_ROW));
  const nodes = metConcepts().sort((a, b) => weight(b) - weight(a)).slice(0, most).sort((a, b) => a - b);
  const rows = Math.ceil(nodes.length / 2);
  const [reach, gap] = [clamp(width / 2 - 92, 20, 170), Math.min(2 * NODE_ROW, height / rows)];
  const place = (concept) => {
    const index = nodes.indexOf(concept);
    const side = index < rows ? 1 : -1;
    const row = side * ((index % rows) - (rows - 1) / 2);
    return [side * reach * Math.sqrt(1 - 0.7 * ((2 * row) / rows) ** 2), row * gap];
  };
  const point = (concept, share = 1) => place(concept).map((offset) => (share * offset).toFixed(1));
  const strongest = Math.max(...links.map(([, , strength]) => strength));

  const chord = ([source, target, strength]) => {
    const share = strength / strongest || 0;
    const owner = [view.pinned, target, source].find((concept) => [source, target].includes(concept) && view.colours.has(concept));
    const dimmed = view.pinned !== null && owner !== view.pinned;
    return svg("path", {
      d: `M${point(source)} C${point(source, 0.4)} ${point(target, 0.4)} ${point(target)}`,
      style: painted(owner),
      "stroke-width": 0.6 + 2.4 * share,
      opacity: dimmed ? 0.08 : 0.25 + 0.45 * share,
    }, svg("title", {}, `${nameOf(source)} → ${nameOf(target)}: ${strength}`));
  };
  const node = (concept) => {
    const flipped = place(concept)[0] < 0;
    const label = nameOf(concept).replace(/:1$/, "").replace(/^(.{10}).{2,}/u, "$1…");
    return svg("g", {
      class: `${memory.includes(concept) ? "held" : ""} ${view.colours.has(concept) ? "leading" : ""}`,
      style: painted(concept),
      transform: `translate(${point(concept)})`,
      click: () => pin(concept),
    },
    svg("title", {}, nameOf(concept)),
    svg("circle", { r: 2 + 3.5 * Math.max(0, finalLevel(concept)) }),
    svg("text", { x: flipped ? -9 : 9, y: 4, "text-anchor": flipped ? "end" : "start" }, label));
  };
  const drawn = nodes.length < metConcepts().length ? `${nodes.length} of ${metConcepts().length} concepts; ` : "";
  byId("strongest").textContent = drawn + (links.length ? `links up to ${strongest}` : "no links into working memory");
  fill(byId("network"), svg("g", { transform: `translate(${width / 2},${height / 2})` },
    links.filter(([source, target]) => nodes.includes(source) && nodes.includes(target)).map(chord),
    nodes.map(node)));
}

start((data) => {
  trace = data;
  if (trace.sentences.length === 0) return;
  const actions = {
    ArrowLeft: () => go(view.sentence - 1),
    ArrowRight: () => go(view.sentence + 1),
    Home: () => go(0),
    End: () => go(Infinity),
    n: () => (goToPronoun(1), focusOnPlace()),
    p: () => (goToPronoun(-1), focusOnPlace()),
    e: () => (goToPronoun(1, isError), focusOnPlace()),
    "?": () => byId("key").showModal(),
    Escape: () => (byId("key").open ? byId("key").close() : pin(view.pinned)),
  };
  bindKeys(actions);
  byId("back").onclick = actions.ArrowLeft;
  byId("forward").onclick = actions.ArrowRight;
  byId("error").onclick = () => goToPronoun(1, isError);
  byId("open-key").onclick = actions["?"];
  byId("error").disabled = !trace.pronouns.some(isError);
  byId("play").onclick = togglePlay;
  // A browser limits how often the address may change, so a drag writes it only at its end.
  byId("slider").oninput = (event) => show(event.target.value - 1);
  byId("slider").onchange = (event) => go(event.target.value - 1);
  byId("span").onchange = drawCurves;
  addEventListener("resize", draw);
  addEventListener("hashchange", readAddress);
  buildTale();
  readAddress();
});
