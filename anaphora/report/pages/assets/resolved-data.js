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
