// Building the page. Strings only ever become text nodes, so no cell or name can become markup.

export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** `make("p.note", {title: "…"}, "text", node)`. Attributes are optional; false children are left out. */
export function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const inSvg = ["svg", "path", "line", "circle", "text", "title"].includes(tag);
  const node = inSvg ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  if (classes.length) node.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node[name] = value;
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  return fill(node, children);
}

export function fill(node, ...children) {
  node.replaceChildren();
  for (const child of present(children)) node.append(child);
  return node;
}

export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const percent = (share) => `${Math.round(100 * share)}%`;

/** A message that points with a caret keeps its alignment. */
export const problem = (message) => make(/\^$/.test(message) ? "pre.problem" : "p.problem", message);

/** Runs `work`, and shows in `place` why it failed. */
export async function reporting(place, work) {
  fill(place);
  try {
    await work();
  } catch (error) {
    if (error.name === "AbortError") return;
    fill(place, problem(error.message));
    place.scrollIntoView({ block: "nearest" });
  }
}

/** A runner for requests of which only the last matters. `busy` is marked while one is under way. */
export function latestOnly(busy) {
  let current;
  return async (work) => {
    current?.abort();
    const own = (current = new AbortController());
    busy.ariaBusy = true;
    try {
      await work(own.signal);
    } finally {
      if (own === current) busy.ariaBusy = false;
    }
  };
}

export function save(blob, name) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

let toastTimer;

export function toast(message) {
  fill(byId("toast"), make("span", message));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(byId("toast")), 5000);
}

export function onControlEnter(field, action) {
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    action();
  });
}
