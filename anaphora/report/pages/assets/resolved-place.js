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
