// The API's reference, drawn from its own OpenAPI description, with a way to try each call.

import { send } from "./api.js";
import { byId, fill, make, reporting } from "./dom.js";

const LONGEST_REPLY = 20_000;

let schemas;

export function startReference() {
  reporting(byId("reference"), async () => {
    const spec = await (await send("GET", "openapi.json")).json();
    schemas = spec.components.schemas;
    const operations = Object.entries(spec.paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, details]) => operation(method.toUpperCase(), path, details)),
    );
    const token = spec.components.securitySchemes && " Send the token as `Authorization: Bearer TOKEN`.";
    fill(
      byId("reference"),
      make("h1", "HTTP API"),
      make(
        "p",
        prose(`${spec.info.description} An error is an object with a \`detail\`.${token ?? ""} `),
        make("a", { href: "openapi.json" }, "OpenAPI description"),
      ),
      operations,
    );
    byId("reference").querySelector("details").open = true;
  });
}

const prose = (text = "") => text.split("`").map((piece, at) => (at % 2 ? make("code", piece) : piece));
const nameOf = (schema) => schema.$ref.split("/").pop();
const resolved = (schema) => (schema.$ref ? schemas[nameOf(schema)] : schema);
const jsonOf = (message) => message?.content?.["application/json"]?.schema;

function typeName(schema) {
  if (schema.anyOf) return schema.anyOf.map(typeName).join(" | ");
  if (resolved(schema).enum) return resolved(schema).enum.map((value) => `"${value}"`).join(" | ");
  if (schema.$ref) return nameOf(schema);
  return schema.type === "array" ? `${typeName(schema.items)}[]` : (schema.type ?? "any");
}

/** The object that a schema is, may be or lists. */
function objectIn(schema) {
  const inner = schema.anyOf?.[0] ?? schema.items;
  return inner ? objectIn(inner) : resolved(schema).properties && resolved(schema);
}

function fields(schema, isRequest) {
  const { properties, required = [] } = objectIn(schema);
  const entries = Object.entries(properties).map(([name, field]) => {
    const facts = isRequest
      ? [required.includes(name) && "required", field.maxLength && `at most ${field.maxLength.toLocaleString("en")} characters`]
      : [];
    return make(
      "li",
      make("code", name),
      make("small", [typeName(field), ...facts].filter(Boolean).join(" · ")),
      field.description && make("p", prose(field.description)),
      objectIn(field) && make("details", make("summary", "Fields"), fields(field, isRequest)),
    );
  });
  return make("ul.fields", entries);
}

function operation(method, path, { description, parameters = [], requestBody, responses }) {
  const [body, reply] = [jsonOf(requestBody), jsonOf(responses[200])];
  const inputs = parameters.length > 0 && {
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter((each) => each.required).map((each) => each.name),
  };
  return make(
    "details.card.operation",
    make("summary", make("b.pill", method), make("code", path), make("span", prose(description))),
    make(
      "div.halves",
      make(
        "div",
        inputs && [make("h3", "Parameters"), fields(inputs, true)],
        body && [make("h3", "Request"), fields(body, true)],
        make("h3", reply?.items ? "Reply: a list of" : "Reply"),
        reply ? fields(reply, false) : make("code", Object.keys(responses[200].content)),
      ),
      trial(method, path, body),
    ),
  );
}

function trial(method, path, body) {
  const examples = Object.entries(body ? objectIn(body).properties : {}).filter(([, field]) => field.examples);
  const example = Object.fromEntries(examples.map(([name, field]) => [name, field.examples[0]]));
  const address = make("input", { value: path, "aria-label": "Path", spellcheck: "false", pattern: "/api/.*" });
  const editor = body && make("textarea", { rows: 5, "aria-label": "Body", spellcheck: "false" }, JSON.stringify(example, null, 2));
  const output = make("div", { role: "status" });
  const onsubmit = (event) => {
    event.preventDefault();
    reporting(output, async () => {
      const response = await send(method, `.${address.value}`, editor?.value);
      const text = await response.text();
      const isJson = response.headers.get("Content-Type") === "application/json";
      const tidy = isJson ? JSON.stringify(JSON.parse(text), null, 2) : text;
      const shown = tidy.length > LONGEST_REPLY ? `${tidy.slice(0, LONGEST_REPLY)}…` : tidy;
      fill(output, make("h3", `${response.status} ${response.statusText}`), make("pre", shown));
    });
  };
  return make("form.trial", { onsubmit }, make("h3", "Try it"), address, editor, make("button", "Send"), output);
}
