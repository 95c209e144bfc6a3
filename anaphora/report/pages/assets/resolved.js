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
