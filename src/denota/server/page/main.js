// The three views share one page, so that moving between them loses nothing.

import { startAsking } from "./asking.js";
import { byId } from "./dom.js";

const links = [...document.querySelectorAll("nav a")];
const unstarted = {
  playground: async () => (await import("./playground.js")).startPlayground(),
  reference: async () => (await import("./reference.js")).startReference(),
};

function showView() {
  for (const link of links) {
    const { view } = link.dataset;
    const shown = link.pathname === location.pathname;
    byId(view).hidden = !shown;
    link.ariaCurrent = shown ? "page" : null;
    if (!shown) continue;
    unstarted[view]?.();
    delete unstarted[view];
  }
}

for (const link of links) {
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.pushState(null, "", link.href);
    showView();
  };
}

addEventListener("popstate", showView);
showView();
startAsking();
