// Shows HTML that Python drew, and reports what the learner does. It holds no rules and no words.
// docs/architecture.md lists the data- attributes that it reads.
import { Drafts } from "./drafts.js";
import { morph } from "./morph.js";
import { animate, measure } from "./motion.js";
import { Slips } from "./slips.js";

const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const CONTROL = "[data-move], [data-do]:not(form, input, select)";

export class Scene {
  constructor(root, send, load = (path) => import(new URL(`../../${path}`, import.meta.url))) {
    Object.assign(this, { root, send, load, timers: new Map(), modules: new Map(), focused: new WeakSet() });
    Object.assign(this, { slips: new Slips(root), drafts: new Drafts(root) });
    for (const type of ["click", "keydown", "submit", "change"]) {
      root.addEventListener(type, (event) => this[type](event));
    }
  }

  // `first`: it is another page. `answered`: none of the learner's actions is still on its way.
  show(html, { first = this.html === undefined, answered = true } = {}) {
    this.slips.redrawn(answered);
    if (html === this.html) return;
    const active = this.root.contains(document.activeElement) ? document.activeElement : null;
    const homes = ancestors(active, "[data-focus-home]");
    const places = first ? null : measure(this.root);
    const travelled = first && this.html !== undefined;
    this.html = html;
    morph(this.root, html);
    this.drafts.restore();
    if (places) animate(this.root, places);
    this.wind();
    this.attach();
    this.focus(first, active, homes);
    if (travelled) takesFocus(this.root.querySelector("[data-focus-home]"));
  }

  // The action that `element` stands for, with what its ancestors say about where it is.
  actionOf(element) {
    const whole = (name) => (inherited(element, name) === undefined ? null : Number(inherited(element, name)));
    const { move, do: verb = "move", value = move ?? "" } = element.dataset;
    return { do: verb, value, scope: inherited(element, "scope") ?? "", ply: whole("ply"), seat: whole("seat") };
  }

  act(element, more = {}) {
    const how = { timer: "after" in element.dataset, repeats: inherited(element, "repeat") !== undefined };
    this.send({ ...this.actionOf(element), ...more }, how);
  }

  click(event) {
    const link = event.target.closest("a[href]");
    if (link) return this.follow(link, event);
    const copy = event.target.closest("[data-copy]");
    if (copy) return copyField(document.getElementById(copy.dataset.copy));
    const control = event.target.closest(CONTROL);
    if (!control) {
      const button = event.target.closest("form button");
      return button?.type === "submit" && !this.slips.allow(button, event) && event.preventDefault();
    }
    if (control.disabled) return;
    event.preventDefault();
    if (!this.slips.allow(control, event)) return;
    this.drafts.forget(control.form);
    this.act(control, control.form ? { fields: fieldsOf(control.form) } : {});
  }

  follow(link, event) {
    if (link.origin !== location.origin) return Object.assign(link, { target: "_blank", rel: "noreferrer" });
    if (link.target || link.hasAttribute("download") || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (link.getAttribute("href").startsWith("#")) return bringIntoView(document.getElementById(link.hash.slice(1)));
    if (this.slips.allow(link, event)) this.send({ do: "go", value: link.href });
  }

  keydown(event) {
    const { key, target } = event;
    if (key === "Escape") return [...this.root.querySelectorAll("[data-escape]")].at(-1)?.click();
    if ((key === "Enter" || key === " ") && target.matches(CONTROL)) {
      event.preventDefault(); // also gives a control drawn in SVG the keys of a button
      if (!event.repeat) target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    }
    const group = key in ARROWS && !target.matches("input, select, textarea") && target.closest("[data-arrows]");
    if (!group) return;
    event.preventDefault();
    const controls = [...group.querySelectorAll(CONTROL)];
    const here = controls.indexOf(target);
    controls.at(here < 0 ? Math.min(ARROWS[key], 0) : (here + ARROWS[key]) % controls.length)?.focus();
  }

  submit(event) {
    event.preventDefault();
    this.drafts.forget(event.target);
    this.act(event.target, { fields: fieldsOf(event.target) });
  }

  async change({ target }) {
    if (target.type === "file") return this.upload(target);
    if (target.dataset.do) {
      return this.act(target, { value: target.type === "checkbox" && !target.checked ? "" : target.value });
    }
    const form = target.closest("form[data-change]");
    if (form) this.act(form, { do: form.dataset.change, fields: fieldsOf(form) });
  }

  async upload(input) {
    const read = async (chosen) => ({
      value: chosen.name,
      file: chosen.size > Number(input.dataset.limit) ? null : await base64Of(chosen),
    });
    const files = await Promise.all([...input.files].map(read));
    input.value = "";
    for (const each of files) this.act(input, each);
  }

  // An element with data-after acts by itself, once, unless it is gone by then. A busy server adds `ease`.
  wind() {
    for (const [element, timer] of this.timers) {
      if (!element.isConnected) (clearTimeout(timer), this.timers.delete(element));
    }
    for (const element of this.root.querySelectorAll("[data-after]")) {
      if (this.timers.has(element)) continue;
      this.timers.set(element, setTimeout(() => this.act(element), Number(element.dataset.after) + (this.ease ?? 0)));
    }
  }

  // What is typed while the script is on its way is told to it afterwards.
  async start(element) {
    const typed = new Set();
    const note = ({ target }) => typed.add(target);
    element.addEventListener("input", note);
    const script = await this.load(element.dataset.module);
    element.removeEventListener("input", note);
    const module = script.default(element, (more) => this.act(element, more));
    typed.forEach((field) => field.dispatchEvent(new Event("input", { bubbles: true })));
    return module;
  }

  // An element with data-module has a script of its own: (element, act) => ({ update, close }).
  attach() {
    for (const [element, loading] of this.modules) {
      loading.then((module) => (element.isConnected ? module?.update?.() : module?.close?.()));
      if (!element.isConnected) this.modules.delete(element);
    }
    for (const element of this.root.querySelectorAll("[data-module]")) {
      if (this.modules.has(element)) continue;
      this.modules.set(element, this.start(element));
    }
  }

  // Focus goes to a new element that asks for it; or, if its element cannot keep it, to the nearest home.
  focus(first, active, homes) {
    const asking = [...this.root.querySelectorAll("[data-focus]")].filter((element) => !this.focused.has(element));
    asking.forEach((element) => this.focused.add(element));
    const page = this.root.querySelector("[data-focus-home]");
    if (first) return;
    if (asking.length) bringIntoView(asking.find((element) => element.dataset.focus === "top") ?? asking.at(-1));
    else if (active) [active, ...homes, page].some(takesFocus);
  }
}

const inherited = (element, name) => element.closest(`[data-${name}]`)?.dataset[name];

function takesFocus(element) {
  if (!element || element.disabled) return false;
  if (element !== document.activeElement) element.focus({ preventScroll: true });
  return element === document.activeElement;
}

export function bringIntoView(element) {
  element?.focus({ preventScroll: true });
  const top = element?.dataset.focus === "top";
  (top ? element.closest(".chalk") : element)?.scrollIntoView({ block: top || element.id ? "start" : "nearest" });
}

function copyField(field) {
  field.select();
  document.execCommand("copy"); // navigator.clipboard needs HTTPS, which a school's network lacks
}

function ancestors(element, selector) {
  const nearest = element?.parentElement?.closest(selector);
  return nearest ? [nearest, ...ancestors(nearest, selector)] : [];
}

function fieldsOf(form) {
  return Object.fromEntries([...new FormData(form)].filter(([, value]) => typeof value === "string"));
}

function base64Of(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.split(",").at(-1).replace(/^data:.*/, "") ?? "");
    reader.readAsDataURL(file);
  });
}
