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
