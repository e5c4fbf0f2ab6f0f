// A grammar on one side, and the derivations of a sentence on the other.

import { call } from "./api.js";
import { byId, counted, fill, latestOnly, make, onControlEnter, reporting, save } from "./dom.js";
import { SAMPLES } from "./samples.js";

const OWN = "Your own";

const [grammar, sentence, sample] = ["grammar", "sentence", "sample"].map(byId);
const latest = latestOnly(byId("playground"));

export function startPlayground() {
  fill(sample, [...Object.keys(SAMPLES), OWN].map((name) => make("option", name)));
  if (localStorage.ownGrammar) sample.value = OWN;
  sample.onchange = loadSample;
  grammar.oninput = () => {
    sample.value = OWN;
    keepOwn();
  };
  sentence.oninput = keepOwn;
  byId("parse").onsubmit = (event) => {
    event.preventDefault();
    parse();
  };
  byId("parse-options").onchange = parse;
  onControlEnter(grammar, parse);
  loadSample();
}

function keepOwn() {
  if (sample.value === OWN) [localStorage.ownGrammar, localStorage.ownSentence] = [grammar.value, sentence.value];
}

function loadSample() {
  const chosen = SAMPLES[sample.value] ?? { grammar: localStorage.ownGrammar, sentence: localStorage.ownSentence };
  [grammar.value, sentence.value] = [chosen.grammar ?? "", chosen.sentence ?? ""];
  byId("left-to-right").checked = false;
  byId("start").value = "";
  if (grammar.value) parse();
  else fill(byId("readings"));
}

function parse() {
  const fields = {
    grammar: grammar.value,
    sentence: sentence.value,
    start: byId("start").value.trim() || null,
    underspecified: byId("underspecified").checked,
    left_to_right: byId("left-to-right").checked,
  };
  const work = async (signal) => {
    const reply = await call("POST", "parse", fields, signal).catch((error) => {
      if (!signal.aborted) fill(byId("readings"));
      throw error;
    });
    fill(byId("readings"), reply.readings.length ? readings(reply) : make("p.card.reason", reply.reason));
  };
  return reporting(byId("parse-problem"), () => latest(work));
}

function readings({ readings, more, derivations }) {
  const weighted = readings.some(({ score }) => score !== 0);
  const count = `${more ? "The best " : ""}${counted(readings.length, "reading")}`;
  return [
    make("p.tally", `${count}, from ${counted(derivations, "derivation")}`),
    readings.map((reading, at) => card(reading, at + 1, weighted)),
  ];
}

function card({ meaning, score, svg, latex }, number, weighted) {
  const saver = (label, text, ending) =>
    make("button", { onclick: () => save(new Blob([text]), `derivation.${ending}`), title: `Save as ${label}` }, label);
  const drawing = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  drawing.style.setProperty("--width", `${drawing.getAttribute("width")}px`);
  return make(
    "section.card.parse",
    make(
      "header",
      make("h2", make("b.pill", number), make("code", meaning)),
      make(
        "div.actions",
        weighted && make("small", `weight ${score === null ? 0 : +Math.exp(score).toPrecision(3) || `e^${Math.round(score)}`}`),
        saver("SVG", svg, "svg"),
        saver("LaTeX", latex, "tex"),
      ),
    ),
    make("div.drawing", { tabindex: 0 }, drawing),
  );
}
