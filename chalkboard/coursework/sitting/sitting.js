// Sends what is typed as it is typed, and counts a test's time down. exam.py has the rules.

const PAUSE_MS = 700; // in typing, before a change is sent
const LONGEST_MS = 5000; // that steady typing goes unsent
const FIELDS = "input[name], textarea[name]";
const MINUTE = 60_000;

const ticks = (field) => field.type === "checkbox" || field.type === "radio";
const valueOf = (field) => (ticks(field) && !field.checked ? "" : field.value);

export default function (sheet, act) {
  const saved = new WeakMap();
  let changed = {};
  let drawn, pause, longest, before, away;

  // Since the last reply. A sleeping laptop stops the one clock, and anyone can set the other back.
  const elapsed = () => Math.max(performance.now() - drawn.steady, Date.now() - drawn.wall);
  const left = () => (sheet.dataset.left ? sheet.dataset.left - elapsed() : Infinity);

  function send(typing = "") {
    [pause, longest] = [clearTimeout(pause), clearTimeout(longest)];
    if (Object.keys(changed).length) act({ do: "save", value: typing, fields: changed });
    changed = {};
  }

  function note(field) {
    if (!field.matches(FIELDS) || left() <= 0) return;
    changed[field.name] = valueOf(field);
    if (drawn.now) changed["@typed"] = String(Math.floor(Number(drawn.now) + elapsed()));
  }

  function count() {
    const clock = sheet.querySelector("[role=timer]");
    if (!clock) return;
    const ms = Math.max(0, left());
    const seconds = Math.ceil(ms / 1000);
    const near = ms <= 5 * MINUTE;
    const text = near
      ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`
      : `${Math.ceil(ms / MINUTE)} ${clock.dataset.unit}`;
    if (clock.textContent !== text) clock.textContent = text;
    clock.classList.toggle("near", near);
    for (const word of sheet.querySelectorAll("[data-minutes]")) {
      const at = word.dataset.minutes * MINUTE; // a warning is given as it is passed, and only then
      word.hidden = ms > at || (at > 0 && word.hidden && !(before > at));
    }
    before = ms;
    if (!ms) send();
    for (const fields of sheet.querySelectorAll("fieldset[data-locks]")) fields.disabled = !ms;
  }

  // Another tab may have changed an answer while this one was left. A redraw spares what has been typed here.
  function catchUp() {
    for (const field of sheet.querySelectorAll(FIELDS)) {
      if (ticks(field)) continue;
      if (away && saved.has(field) && saved.get(field) !== field.defaultValue) field.value = field.defaultValue;
      saved.set(field, field.defaultValue);
    }
  }

  function update() {
    catchUp();
    const { now } = sheet.dataset;
    if (!drawn || drawn.now !== now) drawn = { now, steady: performance.now(), wall: Date.now() };
    count();
  }

  const flush = () => send();
  const ticking = setInterval(count, 250);
  const listening = new AbortController();
  const listen = (target, type, then) => target.addEventListener(type, then, { capture: true, signal: listening.signal });
  listen(sheet, "input", ({ target }) => {
    away = false;
    note(target);
    clearTimeout(pause);
    pause = setTimeout(() => send("typing"), PAUSE_MS);
    longest ??= setTimeout(() => send("typing"), LONGEST_MS);
  });
  listen(sheet, "change", ({ target }) => (note(target), send()));
  listen(document, "click", flush); // before a link is followed
  listen(document, "visibilitychange", flush);
  listen(window, "pagehide", flush);
  listen(window, "blur", ({ target }) => target === window && (flush(), (away = true)));

  update();
  // What was typed before this script arrived, or put back after a reload.
  for (const field of sheet.querySelectorAll(FIELDS)) {
    const differs = ticks(field) ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
    if (differs && !field.disabled && (field.type !== "radio" || field.checked)) note(field);
  }
  flush();
  return { update, close: () => (flush(), clearInterval(ticking), listening.abort()) };
}
