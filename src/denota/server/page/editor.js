// The SQL editor: a transparent text area over a coloured copy of its text.

import { byId, fill, make } from "./dom.js";

const KEYWORDS = new Set(
  `ALL AND AS ASC BETWEEN BY CASE CAST CROSS DESC DISTINCT ELSE END EXCEPT EXISTS FALSE FIRST FROM FULL GROUP
  HAVING ILIKE IN INNER INTERSECT IS JOIN LAST LEFT LIKE LIMIT NOT NULL NULLS OFFSET ON OR ORDER OUTER OVER
  PARTITION RIGHT SELECT THEN TRUE UNION USING WHEN WHERE WITH`.split(/\s+/),
);
const TOKEN = /--.*|'[^']*'?|"[^"]*"?|`[^`]*`?|[\p{L}\p{N}_]+|[^]/gu;
const CLAUSE = /^ (FROM|WHERE|GROUP BY|HAVING|ORDER BY|LIMIT|UNION|INTERSECT|EXCEPT|SELECT|(LEFT |CROSS )?JOIN) /;

const field = byId("sql");
let unedited = "";

field.addEventListener("input", paint);

export function setSql(sql) {
  field.value = broken(sql);
  unedited = field.value;
  paint();
}

/** What the user has written, or null if it is still the query that ran. */
export const editedSql = () => (field.value === unedited ? null : field.value);

/** A line for each clause. Text whose quoting differs between engines is left as it is. */
function broken(sql) {
  if (/[\n\\$#[]|--|\/\*/.test(sql)) return sql;
  let [depth, last] = [0, ""];
  return sql.replace(TOKEN, (token, at) => {
    depth += (token === "(") - (token === ")");
    const breaks = !depth && CLAUSE.test(sql.slice(at, at + 14)) && !/^(LEFT|RIGHT|FULL|INNER|OUTER|CROSS)$/.test(last);
    last = token;
    return breaks ? "\n" : token;
  });
}

function paint() {
  const pieces = (field.value.match(TOKEN) ?? []).map((token, at, all) => {
    if (KEYWORDS.has(token.toUpperCase()) || (/^\w/.test(token) && all[at + 1] === "(")) {
      return make("span.keyword", token);
    }
    return /^['\d]/.test(token) ? make("span.literal", token) : token;
  });
  fill(byId("painted"), pieces, "\n");
}
