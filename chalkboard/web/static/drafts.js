// What is typed or chosen and not yet sent. If its form leaves the page, as in a pause, it comes back with it.

const FIELDS = "form:not([data-change]) :is(input[name]:not([type=file], [type=hidden]), textarea)";
const ticks = (field) => field.type === "radio" || field.type === "checkbox";

export class Drafts {
  constructor(root) {
    Object.assign(this, { root, kept: new Map() });
    root.addEventListener("input", ({ target: field }) => {
      if (field.matches(FIELDS)) this.kept.set(placeOf(field), { field, form: field.form });
    });
  }

  restore() {
    if (!this.kept.size) return;
    for (const field of this.root.querySelectorAll(FIELDS)) {
      const place = placeOf(field);
      const old = this.kept.get(place)?.field;
      if (!old || old.isConnected || field.disabled || (ticks(field) && field.value !== old.value)) continue;
      Object.assign(field, ticks(field) ? { checked: old.checked } : { value: old.value });
      this.kept.set(place, { field, form: field.form });
    }
  }

  forget(sent) {
    this.kept.forEach(({ form }, place) => form === sent && this.kept.delete(place));
  }

  clear() {
    this.kept.clear();
  }
}

function placeOf(field) {
  const names = [field.name];
  for (let node = field; node; node = node.parentElement) {
    names.push(node.dataset.key, node.dataset.scope, node.dataset.do, node.dataset.value);
  }
  return names.filter(Boolean).join("/");
}
