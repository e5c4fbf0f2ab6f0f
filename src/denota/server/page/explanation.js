// How a question was read, for someone who reads no SQL.

import { counted, make, percent } from "./dom.js";
import { table } from "./table.js";

const HEADINGS = { answered: "Answered", unsure: "Unsure", declined: "Declined" };

export function status(answer) {
  const pill = make(`b.pill.${answer.status}`, HEADINGS[answer.status]);
  if (!answer.program) return pill;
  const warning = answer.status === "unsure" ? ". This is a best guess." : "";
  return [
    pill,
    make(`span.meter.${answer.status}`, { "--share": answer.confidence, "aria-hidden": true }),
    make("span", `${percent(answer.confidence)} confident${warning}`),
  ];
}

/** The question as an interlinear gloss: under each phrase, its weight and what it was taken for. */
export function gloss(question, words) {
  const phrases = words.filter((phrase) => phrase.link || phrase.weight >= 0.01);
  if (!phrases.length) return make("p.gloss.unmarked", { dir: "auto" }, question);
  const characters = [...question]; // The offsets count code points.
  const heaviest = Math.max(...phrases.map((phrase) => phrase.weight ?? 0)) || 1;
  const plain = (start, end) =>
    (characters.slice(start, end).join("").match(/\S+/g) ?? []).map((word) => make("span.word", word));
  const parts = phrases.map((phrase, at) => [
    plain(phrases[at - 1]?.end ?? 0, phrase.start),
    make(
      "span.phrase",
      { "--weight": phrase.weight === null ? 0.3 : phrase.weight / heaviest },
      make("mark", phrase.text),
      make(
        "small",
        phrase.weight !== null && make("b", { title: "Its share in the choice of this query" }, percent(phrase.weight)),
        phrase.link?.replace(/^the (column |value )?/, ""),
      ),
    ),
  ]);
  return make("p.gloss", { dir: "auto" }, parts, plain(phrases.at(-1).end));
}

export const reading = (sentence) => make("p.reading", make("small", "Read as"), make("span", sentence));

export function notes(sentences, status) {
  if (!sentences.length) return null;
  return make(`ul.notes.${status}`, sentences.map((sentence) => make("li", sentence)));
}

export function steps(parts) {
  return make("ol.steps", parts.map(step));
}

function step(part) {
  const rows = part.row_count !== null && `${part.truncated ? "over " : ""}${counted(part.row_count, "row")}`;
  const facts = [part.confidence !== null && `${percent(part.confidence)} sure`, rows].filter(Boolean);
  return make(
    "li",
    make(
      "div",
      make("p", part.text),
      make("small", facts.join(" · "), part.words.map((word) => make("mark", word))),
    ),
    part.rows.length > 0 && table(part),
  );
}

/** The answer's own reading and the others. They are laid open when there is reason to choose. */
export function choices(answer, chosen, pick, teach) {
  if (!answer.alternatives.length) return null;
  const options = (answer.program ? [answer, ...answer.alternatives] : answer.alternatives).map((choice) =>
    make(
      "button.choice",
      { "aria-pressed": String(choice.program === chosen), onclick: () => pick(choice), title: choice.program },
      make("span", choice.reading),
      make("small", percent(choice.confidence)),
    ),
  );
  const open = answer.status !== "answered" || chosen !== answer.program;
  const heading = open ? "Which did you mean?" : counted(answer.alternatives.length, "other reading");
  const teachable = !answer.follows.length && [answer, ...answer.alternatives].some(({ program }) => program && program === chosen);
  const keep = teachable && make("button", { onclick: teach }, "Teach this reading");
  return make("details.choices", { open }, make("summary", heading), options, keep);
}
