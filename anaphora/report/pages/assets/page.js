// What the scripts of all pages share. Text reaches a page only as text nodes and attributes.

const PALETTE = [
  "#1f6fd0", "#d9620a", "#0e9466", "#b23aa8", "#a68500",
  "#0b93a8", "#6b4fd8", "#d1365c", "#5f8a12", "#8c5a3c",
];
const GREY = "#8b94a3";

const byId = (id) => document.getElementById(id);
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

// An attribute that is a function is a listener; false and null leave an attribute or child out.
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  return fill(node, children);
}

function fill(node, ...children) {
  node.replaceChildren();
  for (const child of children.flat(Infinity)) {
    if (child !== false && child != null) node.append(child);
  }
  return node;
}

const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const bar = (share) => html("span", { class: "bar", style: `width:${100 * clamp(share, 0, 1)}%` });

// `actions` maps a key to what it does, anywhere but in a field that has its own use for keys.
function bindKeys(actions) {
  document.addEventListener("keydown", (event) => {
    const typing = event.target.matches("input[type=search], select");
    const sliding = event.target.matches("input[type=range]") && event.key.length > 1;
    if (typing || sliding || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!Object.hasOwn(actions, event.key)) return;
    event.preventDefault();
    actions[event.key]();
  });
}

// Unpack the data of page.py, and give it to `show`.
async function start(show) {
  const packed = atob(byId("data").textContent);
  const bytes = new Uint8Array(packed.length);
  for (let index = 0; index < packed.length; index++) bytes[index] = packed.charCodeAt(index);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  show(await new Response(stream).json());
  document.body.removeAttribute("aria-busy");
}
