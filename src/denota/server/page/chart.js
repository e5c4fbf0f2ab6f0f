// A chart, where a result is one label and a number for each row: a line over time, or else bars.

import { make } from "./dom.js";
import { cellText, heading, holdsNumbers, holdsYears, isIdentifier, numberWriter } from "./table.js";

const MOST_BARS = 30;
const MOST_DOTS = 40;
const TIME = /^\d{4}(-\d\d(-\d\d([ T]\d\d:\d\d(:[\d.]+)?)?)?)?$/;

/** Null if no chart suits the result. Part of a result would mislead, so a cut one gets none. */
export function chart({ columns, rows, truncated }) {
  if (truncated || rows.length < 2 || columns.length < 2 || columns.length > 3) return null;
  const all = columns.map((name, at) => ({ name, cells: rows.map((row) => row[at]) }));
  const isMeasure = ({ name, cells }) => holdsNumbers(cells) && !isIdentifier(name) && !holdsYears(cells);
  const measure = all.findLast(isMeasure);
  const others = all.filter((column) => column !== measure);
  const label = others.find(({ cells }) => !holdsNumbers(cells)) ?? others[0];
  if (!measure || new Set(label.cells.map(cellText)).size < rows.length) return null;
  const write = numberWriter(measure.name, measure.cells);
  const points = label.cells.map((cell, at) => ({ label: cellText(cell), value: measure.cells[at] }));
  const overTime =
    rows.length > 2 &&
    !measure.cells.includes(null) &&
    points.every(({ label }) => TIME.test(label) && holdsYears([label.slice(0, 4)]) && !isNaN(time(label)));
  if (!overTime && rows.length > MOST_BARS) return null;
  const caption = `${heading(measure.name)} by ${heading(label.name)}`;
  return make("figure.chart", make("figcaption", caption), overTime ? line(points, write) : bars(points, write));
}

const time = (label) => Date.parse(label.length > 10 ? `${label.replace(" ", "T")}Z` : label);

/** Every scale takes in zero. */
function range(points) {
  return points.reduce(([low, high], { value }) => [Math.min(low, value), Math.max(high, value)], [0, 0]);
}

function bars(points, write) {
  const [low, high] = range(points);
  const span = high - low || 1;
  const rows = points.map(({ label, value }) => {
    const place = { "--from": (Math.min(value, 0) - low) / span, "--length": Math.abs(value) / span };
    const title = `${label}: ${value === null ? "null" : write(value)}`;
    return [make("bdi", { title }, label), make("span.track", { title }, make("span.bar", place))];
  });
  return make("div.bars", rows);
}

function line(unsorted, write) {
  const points = unsorted.toSorted((one, other) => time(one.label) - time(other.label));
  const ticks = roundTicks(...range(points));
  const [first, last] = [time(points[0].label), time(points.at(-1).label)];
  const x = ({ label }) => (100 * (time(label) - first)) / (last - first || 1);
  const y = (value) => (100 * (ticks.at(-1) - value)) / (ticks.at(-1) - ticks[0]);
  const short = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
  const path = points.map((point) => `${x(point)},${y(point.value)}`).join("L");
  const grid = ticks.map((tick) => [
    make("line", { x1: 0, x2: "100%", y1: `${y(tick)}%`, y2: `${y(tick)}%` }),
    make("text", { x: -8, y: `${y(tick)}%`, dy: 4, "text-anchor": "end" }, short.format(tick)),
  ]);
  const dots = points.map((point) =>
    make(
      points.length > MOST_DOTS ? "circle.faint" : "circle",
      { cx: `${x(point)}%`, cy: `${y(point.value)}%`, r: 3.5 },
      make("title", `${point.label}: ${write(point.value)}`),
    ),
  );
  // Places are percentages and only the paths are stretched, so it fits any width with no redrawing.
  const paths = make(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    make("path.area", { d: `M0,${y(0)}L${path}L100,${y(0)}Z` }),
    make("path.stroke", { d: `M${path}` }),
  );
  const ends = [
    make("text", { x: 0, y: "100%", dy: 20 }, points[0].label),
    make("text", { x: "100%", y: "100%", dy: 20, "text-anchor": "end" }, points.at(-1).label),
  ];
  return make("div.line", make("svg", grid, paths, dots, ends));
}

function roundTicks(low, high) {
  const rough = (high - low || 1) / 4;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * [1, 2, 5, 10].find((factor) => factor * unit >= rough);
  const [from, to] = [Math.floor(low / step), Math.ceil(high / step)];
  return Array.from({ length: Math.max(to - from, 1) + 1 }, (_, at) => (from + at) * step);
}
