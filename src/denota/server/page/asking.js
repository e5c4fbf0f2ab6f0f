// The question box, and all that follows from an answer: refining, editing, choosing, teaching, downloading.

import { call, request } from "./api.js";
import { chart } from "./chart.js";
import { byId, counted, fill, latestOnly, make, onControlEnter, reporting, save, toast } from "./dom.js";
import { editedSql, setSql } from "./editor.js";
import { choices, gloss, notes, reading, status, steps } from "./explanation.js";
import { loadSchema, loadTaught } from "./shelf.js";
import { figure, table } from "./table.js";

const LEVELS = ["low", "medium", "high"];

const question = byId("question");
const latest = latestOnly(byId("asking"));
const levelInputs = [...byId("levels").elements];
const level = () => levelInputs.find((input) => input.checked).value;

let answer = null; // The last reply to a question, with the `after` that it was asked with.
let shown = null; // The rows on show: that answer, or a query that the user wrote or picked.
let context = null; // What a follow-up would refine.

export function startAsking() {
  for (const input of levelInputs) input.checked = input.value === (localStorage.level ?? "medium");
  byId("ask").onsubmit = (event) => {
    event.preventDefault();
    ask(question.value, context);
  };
  byId("levels").onchange = changeLevel;
  byId("run").onclick = runEdited;
  byId("teach").onclick = teach;
  byId("download").onclick = download;
  byId("sql").addEventListener("input", showActions);
  onControlEnter(byId("sql"), runEdited);
  showThread();
  question.focus();
  reporting(byId("ask-problem"), async () => {
    await loadSchema({ ask, mention, preview });
    await loadTaught();
  });
}

function ask(text, after = null) {
  return attempt("ask-problem", async (signal) => {
    const reply = await call("POST", "ask", { question: text, after, explain: level() }, signal);
    answer = shown = { ...reply, after };
    // A declined question stays in the box to be reworded, and the last query can still be refined.
    context = reply.context ?? after;
    if (reply.program && question.value === text) question.value = "";
    setSql(reply.program ?? "");
    show();
  });
}

/** Shows a query that no parser chose, as an answer to the question of `asked` if there is one. */
async function run({ program, reading }, label, asked, signal) {
  const reply = await call("POST", "query", { sql: program }, signal);
  answer = asked;
  shown = { ...reply, reading: reading ?? reply.reading, program, label };
  context = asked && { questions: [...asked.follows, asked.question], program };
  setSql(program);
  show();
}

function runEdited() {
  const edited = editedSql();
  if (edited !== null) attempt("sql-problem", (signal) => run({ program: edited }, "Your SQL", answer, signal));
}

async function pick(choice) {
  await attempt("ask-problem", async (signal) => {
    if (choice.program !== answer.program) return run(choice, "Your choice", answer, signal);
    [shown, context] = [answer, answer.context];
    setSql(answer.program);
    show();
  });
  document.querySelector(".choice[aria-pressed=true]")?.focus();
}

function preview(name, program) {
  scrollTo(0, 0);
  attempt("ask-problem", (signal) => run({ program }, `Rows of ${name}`, null, signal));
}

function attempt(place, work) {
  for (const id of ["ask-problem", "sql-problem", "download-problem"]) fill(byId(id));
  return reporting(byId(place), () => latest(work));
}

function teach() {
  const taught = { question: answer.question, sql: shown.program };
  return reporting(byId("sql-problem"), async () => {
    await call("POST", "taught", taught);
    toast("Taught. This question now gets this query, also with other values.");
    await Promise.all([loadTaught(), ask(taught.question)]);
  });
}

function download() {
  return reporting(byId("download-problem"), async () => {
    const response = await request("POST", "csv", { sql: shown.program });
    save(await response.blob(), "result.csv");
  });
}

function mention(name) {
  const before = question.value.slice(0, question.selectionStart);
  const text = `${/\S$/.test(before) ? " " : ""}${name.replaceAll("_", " ")} `;
  question.setRangeText(text, question.selectionStart, question.selectionEnd, "end");
  question.focus();
}

/** The server keeps no answers, so more detail means asking again. Less is already here. */
async function changeLevel() {
  localStorage.level = level();
  if (LEVELS.indexOf(level()) <= LEVELS.indexOf(answer.explanation.level)) return showVerdict();
  const [edited, program] = [editedSql(), answer.program];
  await ask(answer.question, answer.after);
  if (edited !== null && answer.program === program) byId("sql").value = edited;
  byId("sql").dispatchEvent(new Event("input"));
}

function show() {
  byId("welcome").hidden = true;
  byId("outcome").hidden = false;
  showThread();
  showVerdict();
  showResult();
  showActions();
}

function showThread() {
  question.placeholder = context ? "Ask anew, or follow up with “top 3”" : "Ask a question in English";
  const startAfresh = () => {
    context = null;
    showThread();
    question.focus();
  };
  fill(
    byId("thread"),
    context && [
      make("span", "Follow-ups refine"),
      make("ol", context.questions.map((text) => make("li", { title: text, dir: "auto" }, text))),
      make("button.plain", { onclick: startAfresh }, "Start afresh"),
    ],
  );
}

function showVerdict() {
  const own = shown === answer;
  const detail = own && answer.program ? LEVELS.indexOf(level()) : 0;
  const explanation = answer?.explanation;
  const told = new Set(own ? [...answer.notes, ...(detail ? explanation.notes : [])] : []);
  byId("levels").hidden = !(own && answer.program);
  fill(byId("status"), own ? status(answer) : make("b.pill", shown.label));
  fill(
    byId("account"),
    answer && gloss(explanation.question, detail ? explanation.words : []),
    shown.reading && reading(shown.reading),
    notes([...told], own && answer.status),
    detail > 1 && steps(explanation.steps),
    answer && choices(answer, shown.program, pick, teach),
  );
}

function showResult() {
  byId("result").hidden = !shown.program;
  if (!shown.program) return;
  const count = counted(shown.rows.length, "row");
  fill(byId("row-count"), shown.truncated ? `the first ${count}; the download has the rest` : count);
  fill(byId("rows"), figure(shown) ?? [table(shown), chart(shown)]);
}

function showActions() {
  const edited = editedSql() !== null;
  const obstacle =
    (edited && "Run your changes to see their rows.") ||
    (!shown.program && "Write the query yourself, and you can teach it.") ||
    (!answer && "Edit it and run it again.") ||
    (answer.follows.length && "A follow-up cannot be taught. Ask it in full first.");
  fill(byId("sql-hint"), obstacle || "Editable. If the rows are right, teach it.");
  byId("teach").disabled = Boolean(obstacle);
  byId("run").disabled = !edited;
  byId("run").classList.toggle("primary", edited);
  byId("teach").classList.toggle("primary", !obstacle && shown !== answer);
}
