// Where Streamlit hands the page over. From then on it has no part in the address or the actions.
import { Client } from "./client.js";
import { Live } from "./live.js";

let started = false;

export default async function (firstHtml) {
  if (started) return;
  started = true;
  await new Promise((resolve) => {
    const link = document.createElement("link");
    Object.assign(link, { rel: "stylesheet", href: new URL("../../site.css", import.meta.url) });
    link.onload = link.onerror = resolve;
    document.head.append(link);
  });
  // As its host may ask: see server.py. On reconnecting, it would put back the address that it began at.
  postMessage({ stCommVersion: 1, type: "TERMINATE_WEBSOCKET_CONNECTION" }, location.origin);
  document.documentElement.classList.add("chalk-site");
  const root = Object.assign(document.createElement("div"), { className: "chalk", innerHTML: firstHtml });
  document.body.append(root);
  new Client(root, (on) => new Live(on));
}
