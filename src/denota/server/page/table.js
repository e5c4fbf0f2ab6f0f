// Rows as a table, a page at a time.

import { fill, make } from "./dom.js";

const PAGE = 100;
const LONGEST_CELL = 300;
const MOST_DECIMALS = 4;

export const isIdentifier = (name) => /(^|[\s_."])(id|no|number|code|zip|phone|year)"?$/i.test(name) || /[a-z]I[dD]$/.test(name);

export function holdsNumbers(cells) {
  return cells.some((cell) => cell !== null) && cells.every((cell) => cell === null || typeof cell === "number");
}

export const holdsYears = (cells) => cells.every((cell) => cell === null || /^(1[5-9]|2[01])\d\d$/.test(cell));

/** A heading without the quotes and the table names of SQL. */
export const heading = (name) => name.replace(/"[^"]+"\.(?=")/g, "").replace(/"([^"]+)"/g, "$1");

/** Writes a column's numbers alike. Years and identifiers get no separators. */
export function numberWriter(name, cells) {
  const useGrouping = !holdsYears(cells) && !(isIdentifier(name) && !/^count/i.test(name));
  const decimals = (cell) => (Number.isInteger(cell) ? 0 : (String(+cell.toPrecision(15)).split(".")[1]?.length ?? 9));
  const needed = cells.reduce((most, cell) => (cell === null ? most : Math.max(most, decimals(cell))), 0);
  const digits = Math.min(needed, MOST_DECIMALS);
  const fixed = new Intl.NumberFormat("en", { useGrouping, minimumFractionDigits: digits, maximumFractionDigits: digits });
  return (cell) => {
    const extreme = Math.abs(cell) >= 1e16 || (Math.abs(cell) < 0.01 && +cell.toFixed(digits) !== cell);
    return extreme ? cell.toPrecision(MOST_DECIMALS) : fixed.format(cell);
  };
}

export const cellText = (cell) => (typeof cell === "string" ? cell : JSON.stringify(cell));

/** A result that is one number, set large. Otherwise null. */
export function figure({ columns, rows }) {
  if (columns.length !== 1 || rows.length !== 1 || !holdsNumbers(rows[0])) return null;
  const [[value]] = rows;
  const text = numberWriter(columns[0], [value])(value);
  return make("p.figure", make("b", { title: value }, text), make("small", heading(columns[0])));
}

export function table({ columns, rows }) {
  const writers = columns.map((name, at) => {
    const cells = rows.map((row) => row[at]);
    return holdsNumbers(cells) && numberWriter(name, cells);
  });
  const head = columns.map((name, at) => make(writers[at] ? "th.number" : "th", { scope: "col" }, heading(name)));
  const body = make("tbody");
  const footer = make("div.more");
  const showMore = () => {
    const next = rows.slice(body.rows.length, body.rows.length + PAGE);
    body.append(...next.map((row) => make("tr", row.map((cell, at) => tableCell(cell, writers[at])))));
    const left = rows.length - body.rows.length;
    const more = left > 0 && make("button", { onclick: showMore }, `Show ${Math.min(left, PAGE)} more`);
    fill(footer, rows.length ? more : "No rows matched.");
  };
  showMore();
  return make("div.table", { tabindex: 0 }, make("table", make("thead", make("tr", head)), body), footer);
}

function tableCell(cell, writeNumber) {
  if (cell === null) return make(writeNumber ? "td.null.number" : "td.null", "null");
  if (writeNumber) return make("td.number", { title: cell }, writeNumber(cell));
  const text = cellText(cell);
  if (text.length <= LONGEST_CELL) return make(text.length > 40 ? "td.long" : "td", make("bdi", text));
  const whole = make("button.plain", { onclick: () => fill(cut, text) }, "more");
  const cut = make("bdi", `${text.slice(0, LONGEST_CELL)}… `, whole);
  return make("td.long", cut);
}
