// Things with data-slide glide from where they were; a new thing with data-from flies in from that key.

const EASING = "cubic-bezier(.2, .7, .2, 1)";
const STAGGER_MS = 55;
const still = matchMedia("(prefers-reduced-motion: reduce)");

// Where each keyed thing is, measured from the scene's corner so that scrolling changes nothing.
export function measure(root) {
  const places = new Map();
  if (still.matches) return places;
  const corner = root.getBoundingClientRect();
  for (const element of root.querySelectorAll("[data-slide], [data-from], [data-anchor]")) {
    const { x, y, width, height } = element.getBoundingClientRect();
    places.set(element.dataset.key, { element, width, x: x + width / 2 - corner.x, y: y + height / 2 - corner.y });
  }
  return places;
}

export function animate(root, before) {
  const after = measure(root);
  let arrivals = 0;
  for (const [key, now] of after) {
    const { element } = now;
    const known = before.has(key);
    const source = element.dataset.from;
    const then = known ? before.get(key) : (before.get(source) ?? after.get(source));
    if (!then || !now.width || (known && !("slide" in element.dataset))) continue;
    const translate = `${then.x - now.x}px ${then.y - now.y}px`;
    if (known && Math.hypot(then.x - now.x, then.y - now.y) > 1 && !element.getAnimations().length) {
      element.animate({ translate: [translate, "0 0"] }, { duration: 220, easing: EASING });
    } else if (!known) {
      const scale = Math.min(then.width / now.width, 1.6);
      const delay = Math.min(arrivals++ * STAGGER_MS, 600);
      element.animate(
        { translate: [translate, "0 0"], scale: [scale, 1] },
        { duration: 380, delay, easing: EASING, fill: "backwards" },
      );
    }
  }
}
