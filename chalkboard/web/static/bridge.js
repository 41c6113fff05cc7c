// Where Streamlit hands the page over. Unless that is a plain one, it has no more part in the address or the actions.
import { Address } from "./address.js";
import { Client } from "./client.js";
import { Live } from "./live.js";
import { PlainAddress } from "./plain.js";

let started = false;

export default async function ({ html, plain }) {
  if (started) return;
  started = true;
  await new Promise((resolve) => {
    const link = document.createElement("link");
    Object.assign(link, { rel: "stylesheet", href: new URL("../../site.css", import.meta.url) });
    link.onload = link.onerror = resolve;
    document.head.append(link);
  });
  // As its host may ask: see server.py. On reconnecting, it would put back the address that it began at.
  if (!plain) postMessage({ stCommVersion: 1, type: "TERMINATE_WEBSOCKET_CONNECTION" }, location.origin);
  document.documentElement.classList.add("chalk-site");
  document.documentElement.classList.toggle("chalk-plain", plain);
  const root = Object.assign(document.createElement("div"), { className: "chalk", innerHTML: html });
  document.body.prepend(root);
  new Client(root, (on) => new Live(on), plain ? PlainAddress : Address);
}
