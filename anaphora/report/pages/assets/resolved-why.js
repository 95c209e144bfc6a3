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
