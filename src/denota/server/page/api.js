// Calls to the server. A token arrives after `#`, which no log sees, and is kept for this tab alone.

import { byId } from "./dom.js";

let unlocking;

function takeToken() {
  const token = location.hash.match(/^#token=([!-~]+)$/)?.[1];
  if (!token) return;
  sessionStorage.token = token;
  history.replaceState(null, "", location.pathname);
  byId("unlock").close("unlocked");
}

takeToken();
addEventListener("hashchange", takeToken);

/** Resolves to whether a token was given. Requests that are refused together share one dialog. */
function askForToken() {
  const dialog = byId("unlock");
  const form = dialog.querySelector("form");
  byId("unlock-hint").textContent = sessionStorage.token
    ? "The last one was not accepted. A server makes a new one each time it starts."
    : "It was printed when the server started, or set in DENOTA_TOKEN.";
  form.onsubmit = (event) => {
    event.preventDefault();
    sessionStorage.token = form.elements[0].value.trim();
    form.reset();
    dialog.close("unlocked");
  };
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      unlocking = undefined;
      resolve(dialog.returnValue === "unlocked");
    };
  });
}

/** The response, whatever its status. */
export async function send(method, path, body, signal) {
  const headers = { "Content-Type": "application/json" };
  if (sessionStorage.token) headers.Authorization = `Bearer ${sessionStorage.token}`;
  const response = await fetch(path, { method, headers, body, signal }).catch((error) => {
    throw signal?.aborted ? error : new Error("The server does not answer. Is “denota serve” still running?");
  });
  const again = response.status === 401 && (await (unlocking ??= askForToken()));
  return again ? send(method, path, body, signal) : response;
}

/** A successful response, or an error with the server's own message. */
export async function request(method, path, fields, signal) {
  const response = await send(method, `api/${path}`, fields && JSON.stringify(fields), signal);
  if (response.ok) return response;
  const { detail } = await response.json().catch(() => ({}));
  signal?.throwIfAborted();
  throw new Error(detail ?? `The server replied ${response.status}: ${response.statusText}.`);
}

export const call = async (...details) => (await request(...details)).json();
