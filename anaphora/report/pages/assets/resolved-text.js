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
