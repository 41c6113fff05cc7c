// Moves the players, the stone and the camera. It is told what happened, and decides nothing.

export const still = matchMedia("(prefers-reduced-motion: reduce)");
export const HOP_MS = 210;
export const FLIGHT_MS = 620;
const FEET_BELOW = 110; // a figure stands low in its square, so as not to hide the next one
const BESIDE_STONE = [125, -20]; // where a kicked stone is drawn, from the middle of its square
const CLOSEST = 2500; // the least height that the camera shows, in mm
const SMALLEST = 0.16; // px to the mm, below which the camera follows a player instead of showing the whole court
const BENCHES = [[570, 520], [690, -300], [690, -900]];
const CRAYONS = ["#ffd966", "#8fd8ff", "#ffa3c0", "#a5ec9c", "#fff"];

const shift = ([x, y]) => `translate(${x}px, ${y}px)`;
export const put = (element, point) => (element.style.transform = shift(point));

function move(element, frames, duration, options = {}) {
  if (!still.matches && duration) return element.animate(frames, { duration, ...options });
}

function glide(element, point, duration) {
  const from = getComputedStyle(element).transform;
  element.getAnimations().forEach((animation) => animation.cancel());
  put(element, point);
  move(element, { transform: [from, shift(point)] }, duration, { easing: "ease-out" });
}

export class Puppets {
  constructor(root) {
    const find = (name) => root.querySelector(`.hop-${name}`);
    this.parts = Object.fromEntries(
      ["camera", "live", "stone", "target", "ring", "aim", "sight", "path", "cheer", "dust"].map((n) => [n, find(n)]),
    );
    this.kids = [...root.querySelectorAll(".hop-kid")];
    this.at = [0, 0];
  }

  // One player takes the court, and the others stand beside it.
  cast(seat, now, duration) {
    this.kid = this.kids[seat];
    this.kids.forEach((kid, index) => {
      const playing = kid === this.kid;
      Object.assign(kid.dataset, { mood: "", twists: playing ? now.twists.join(" ") : "" });
      kid.dataset.carry = (playing && now.carry) || "";
      kid.toggleAttribute("data-throwing", playing && now.throwing);
      if (playing) return;
      Object.assign(kid.dataset, { foot: "both", wide: false });
      if (now?.twists.includes("no_laughing")) kid.dataset.mood = "clown";
      const [x, y] = BENCHES[Math.floor(index / 2)];
      glide(kid, [index % 2 ? x : -x, y], duration);
    });
    this.parts.stone.setAttribute("class", `hop-stone hop-seat-${seat}`);
  }

  stand({ at, foot, wide }, duration = 0) {
    this.at = at;
    Object.assign(this.kid.dataset, { foot, wide });
    glide(this.kid, [at[0], at[1] + FEET_BELOW], duration);
  }

  step(pose, duration = HOP_MS) {
    const jump = this.kid.querySelector(".hop-jump");
    if (!pose.at) {
      move(jump, { transform: ["none", "scale(1.15, .6) rotate(12deg)", "none"] }, duration * 1.4);
      if (pose.verb === "pick") return this.lay(null);
      return move(this.parts.stone.lastElementChild, { translate: ["0 0", "-40px -20px", "0 0"] }, duration);
    }
    if (pose.verb === "kick") this.lay(pose.at, duration * 0.7, true);
    this.stand(pose, duration);
    const top = `translateY(-150px) scale(${pose.verb === "turn" ? -1 : 0.94}, 1.08)`;
    move(jump, { transform: ["none", top, "scale(1.14, .84)", "none"], offset: [0, 0.35, 0.75, 1] }, duration * 1.35);
  }

  lay(point, duration = 0, kicked = false) {
    this.parts.stone.style.visibility = point ? "visible" : "hidden";
    if (point) glide(this.parts.stone, point.map((n, axis) => n + (kicked ? BESIDE_STONE[axis] : 0)), duration);
  }

  toss({ from, to }) {
    const { stone } = this.parts;
    this.lay(to);
    const hand = [from[0] + 170, from[1] - 90];
    const touchdown = to.map((n, axis) => n + (hand[axis] - n) * 0.06);
    move(stone, { transform: [hand, touchdown, to].map(shift), offset: [0, 0.8, 1] }, FLIGHT_MS);
    const high = "translateY(-420px) scale(2.1)";
    move(stone.lastElementChild, [
      { transform: "none", easing: "ease-out" },
      { transform: high, offset: 0.4, easing: "ease-in" },
      { transform: "none", offset: 0.8, easing: "ease-out" },
      { transform: "translateY(-35px) scale(1.15)", offset: 0.9 },
      { transform: "none" },
    ], FLIGHT_MS);
  }

  wobble(timing, early) {
    const lean = ((100 - timing) / 3.2) * (early ? -1 : 1);
    const swings = [0, 1, -0.7, 0.35, 0].map((share) => `${lean * share}deg`);
    move(this.kid.querySelector(".hop-body"), { rotate: swings }, 560);
  }

  stumble({ why, at }, stone) {
    this.kid.dataset.mood = why === "laugh" ? "clown" : "oops";
    if (why.startsWith("stone_")) return;
    if (why === "stray" || why === "kicked_in") return this.lay(stone, HOP_MS);
    if (why === "drop") {
      this.kid.dataset.carry = "";
      this.lay([at[0], at[1] - 250]);
      this.lay([at[0] + 60, at[1] + 60], 400);
    }
    this.at = at;
    glide(this.kid, [at[0], at[1] + (why === "line" ? 0 : FEET_BELOW)], HOP_MS);
    if (why !== "laugh") this.kid.dataset.mood = "fallen";
  }

  rejoice(kid = this.kid) {
    kid.dataset.mood = "glad";
    if (still.matches) return;
    for (let n = 0; n < 18; n++) {
      const speck = document.createElementNS("http://www.w3.org/2000/svg", "circle");
      speck.setAttribute("r", 16 + (n % 3) * 8);
      speck.style.fill = CRAYONS[n % CRAYONS.length];
      this.parts.dust.append(speck);
      const [x, y] = this.at;
      const reach = 450 + (n % 4) * 130;
      const end = [x + reach * Math.cos(n * 0.35 + 3), y - 250 + reach * Math.sin(n * 0.35 + 3)];
      const frames = { transform: [shift([x, y - 150]), shift(end)], opacity: [1, 1, 0] };
      move(speck, frames, 800, { easing: "ease-out" }).onfinish = () => speck.remove();
    }
  }

  cheer(word, streak) {
    const { cheer } = this.parts;
    cheer.textContent = cheer.dataset[word] + (streak > 1 ? ` ×${streak}` : "");
    cheer.dataset.word = word;
    put(cheer, [0, this.at[1] + 330]);
    cheer.animate({ opacity: [1, 1, 0] }, 800);
  }

  // Light up where the next step goes.
  point(at, wide) {
    const { target } = this.parts;
    target.style.visibility = at ? "visible" : "hidden";
    if (!at) return;
    const half = wide ? 430 : 185;
    const box = { x: -half, y: -185, width: 2 * half, height: 370 };
    Object.entries(box).forEach(([name, value]) => target.firstElementChild.setAttribute(name, value));
    put(target, at);
  }

  // The sight, `offset` from the aim, and a dotted line to it.
  sight(aim, offset = [0, 0]) {
    const { parts } = this;
    parts.live.classList.toggle("hop-sighting", Boolean(aim));
    if (!aim) return;
    const [x, y] = [aim[0] + offset[0], aim[1] + offset[1]];
    const hand = [this.at[0] + 170, this.at[1] - 90];
    put(parts.aim, aim);
    put(parts.sight, [x, y]);
    parts.path.setAttribute("d", `M${hand}Q${Math.max(x, hand[0]) + 160} ${(hand[1] + y) / 2} ${x} ${y}`);
  }

  // Come closer for a throw to a near square; with no aim, show the whole court.
  look([, near, , far], aim, duration) {
    const zoom = aim ? Math.max(1, (far - near) / Math.max(CLOSEST, 900 - Math.min(aim[1], this.at[1]) - near)) : 1;
    this.film(zoom, -near * (1 - zoom), duration);
  }

  // On a small screen, stay close to the player who is hopping.
  follow(frame, duration) {
    const [, near, , far] = frame;
    const zoom = (SMALLEST * (far - near)) / this.parts.camera.ownerSVGElement.clientHeight;
    if (zoom < 1.15 || still.matches) return this.look(frame, null, duration);
    const centred = -(near + far) / 2 - zoom * this.at[1];
    this.film(zoom, Math.max(near * (zoom - 1), Math.min(far * (zoom - 1), centred)), duration);
  }

  film(zoom, down, duration) {
    const { camera } = this.parts;
    const to = `translateY(${down}px) scale(${zoom})`;
    if (to === this.shot) return;
    this.shot = to;
    const from = getComputedStyle(camera).transform;
    camera.getAnimations().forEach((animation) => animation.cancel());
    camera.animate({ transform: [from, to] }, { duration: still.matches ? 0 : duration, easing: "ease", fill: "both" });
  }
}
