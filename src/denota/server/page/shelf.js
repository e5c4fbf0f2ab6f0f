// Beside the question: the schema, and the examples that were taught.

import { call } from "./api.js";
import { byId, counted, fill, make, reporting, toast } from "./dom.js";
import { isIdentifier } from "./table.js";

const MOST_LISTED = 200;
const OPEN_COLUMNS = 24; // Tables start open until this many columns are on show.
const PREVIEW_ROWS = 100;

let actions;

export async function loadSchema(given) {
  actions = given;
  const schema = await call("GET", "schema");
  const name = schema.source.split(/[\\/]/).findLast(Boolean);
  document.title = `${name} · Denota`;
  fill(byId("source"), make("b", { title: schema.source }, name), `${schema.dialect} · read-only`);
  fill(byId("table-count"), schema.tables.length.toLocaleString("en"));
  byId("filter").oninput = () => showTables(schema);
  showTables(schema);
  const notes = schema.notes.map((note) => make("p.aside", note));
  const summary = make("summary", `${counted(notes.length, "note")} on reading it`);
  fill(byId("source-notes"), notes.length > 0 && make("details.remarks", summary, notes));
  const buttons = starters(schema).map((text) => make("button", { onclick: () => actions.ask(text) }, text));
  fill(byId("starters"), buttons);
}

function showTables(schema) {
  const wanted = spoken(byId("filter").value.trim());
  const matches = ({ name, synonyms }) => [name, ...synonyms].some((each) => spoken(each).includes(wanted));
  const found = schema.tables
    .map((table) => ({ ...table, columns: matches(table) ? table.columns : table.columns.filter(matches) }))
    .filter((table) => table.columns.length);
  let columns = 0;
  const entries = found.slice(0, MOST_LISTED).map((table, at) => {
    columns += table.columns.length;
    return tableEntry(schema, table, !at || columns <= OPEN_COLUMNS * (wanted ? 10 : 1));
  });
  const left = found.length - entries.length;
  const remark = found.length ? left > 0 && `And ${counted(left, "more table")}. Type to find one.` : "None.";
  fill(byId("tables"), entries, remark && make("p.aside", remark));
}

function tableEntry(schema, table, open) {
  const size = table.rows === null ? "" : counted(table.rows, "row");
  const summary = make(
    "summary",
    { title: meaning(table) },
    make("bdi", table.name),
    make("small", [table.is_view && "view", size].filter(Boolean).join(" · ")),
  );
  const entry = make("details.entry", { open }, summary);
  const addColumns = () => {
    if (entry.children.length > 1) return;
    const keys = schema.foreign_keys.filter((key) => key.table === table.name);
    const preview = () => actions.preview(table.name, previewSql(table, schema));
    entry.append(
      make("div", table.columns.map((column) => columnEntry(column, keys))),
      make("button.plain", { onclick: preview, "aria-label": `Preview ${table.name}` }, "Preview rows"),
    );
  };
  entry.ontoggle = addColumns;
  if (open) addColumns();
  return entry;
}

function columnEntry(column, keys) {
  const key = keys.find((each) => each.columns.includes(column.name));
  const target = key && `Refers to ${key.target}(${key.target_columns})${key.inferred ? ", inferred" : ""}`;
  const title = [column.declared_type, target, column.definition, meaning(column)].filter(Boolean).join("\n");
  const kind = column.definition ? "term" : key ? `→ ${key.target}` : column.primary ? "key" : column.kind;
  const onclick = () => actions.mention(column.name);
  return make("button.column", { title, onclick }, make("bdi", column.name), make("small", kind));
}

function meaning({ description, synonyms }) {
  return [description, synonyms.length && `Also called ${synonyms.join(", ")}`].filter(Boolean).join("\n");
}

/** Columns are named one by one, so that those that the glossary hides stay hidden. */
function previewSql({ name, namespace }, schema) {
  const mark = schema.dialect === "mysql" ? "`" : '"';
  const quoted = (text) => mark + text.replaceAll(mark, mark + mark) + mark;
  const { columns } = schema.tables.find((table) => table.name === name);
  const names = columns.filter((column) => !column.definition).map((column) => quoted(column.name));
  const path = namespace ? [namespace, name.slice(namespace.length + 1)] : [name];
  return `SELECT ${names.join(", ")} FROM ${path.map(quoted).join(".")} LIMIT ${PREVIEW_ROWS}`;
}

const spoken = (name) => name.replace(/([a-z])([A-Z])/g, "$1 $2").replaceAll("_", " ").toLowerCase();

/** Questions to begin with, in the source's own words. */
function starters({ tables }) {
  const plain = (table, kind) =>
    table.columns.findLast((column) => column.kind === kind && !column.primary && !isIdentifier(column.name));
  const [first, second = first] = tables
    .filter((table) => plain(table, "number") && plain(table, "text"))
    .toSorted((one, other) => other.rows - one.rows);
  const rowsOf = ({ name }) => (/s$/i.test(name) ? spoken(name) : `${spoken(name)} rows`);
  if (!first) return tables.slice(0, 2).map((table) => `How many ${rowsOf(table)} are there?`);
  const number = (table) => spoken(plain(table, "number").name);
  return [
    `How many ${rowsOf(first)} are there?`,
    `What is the average ${number(first)} of ${rowsOf(first)} for each ${spoken(plain(first, "text").name)}?`,
    `Which 5 ${rowsOf(second)} have the highest ${number(second)}?`,
  ];
}

export async function loadTaught() {
  const examples = await call("GET", "taught");
  const left = examples.length - MOST_LISTED;
  fill(byId("taught-count"), examples.length > 0 && examples.length.toLocaleString("en"));
  fill(
    byId("taught"),
    examples.slice(-MOST_LISTED).reverse().map(taughtEntry),
    !examples.length && make("p.aside", "Nothing yet. What you teach is listed here."),
    left > 0 && make("p.aside", `And ${counted(left, "older one")}: see “denota teach SOURCE --list”.`),
  );
}

function taughtEntry({ id, question, program, problem }) {
  const trouble = make("div", { role: "alert" });
  const forget = () =>
    confirm(`Forget the query that was taught for “${question}”?`) &&
    reporting(trouble, async () => {
      await call("DELETE", `taught/${id}`);
      toast("Forgotten.");
      await loadTaught();
    });
  return make(
    "div.example",
    make("button.question", { title: program, onclick: () => actions.ask(question) }, question),
    make("button.plain", { onclick: forget, "aria-label": `Forget: ${question}`, title: "Forget" }, "×"),
    problem && make("p.aside.broken", `Not in use. ${problem}`),
    trouble,
  );
}
