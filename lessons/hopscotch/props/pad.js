// Moves a marker over a drawing, by pointer, arrow keys or buttons, and sends where it was put.
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const numbers = (text) => text.split(" ").map(Number);
const clamp = (value, low, high) => Math.round(Math.min(Math.max(value, low), high));

export default function pad(element, act) {
  const surface = element.querySelector(".hl-surface");
  const [left, near, right, far] = numbers(element.dataset.within);
  let [x, y] = numbers(element.dataset.at);
  const send = () => act({ do: "place", value: `${x} ${y}` });

  function moveTo(across, along) {
    [x, y] = [clamp(across, left, right), clamp(along, near, far)];
    element.querySelector(".hl-marker").setAttribute("transform", `translate(${x} ${-y})`);
  }
  function follow({ clientX, clientY }) {
    const at = new DOMPoint(clientX, clientY).matrixTransform(surface.querySelector("svg").getScreenCTM().inverse());
    moveTo(at.x, -at.y);
  }
  function nudge(key) {
    const stride = Number(element.dataset.stride);
    moveTo(x + stride * WAYS[key][0], y + stride * WAYS[key][1]);
    send();
  }

  surface.onpointerdown = (event) => (surface.setPointerCapture(event.pointerId), follow(event));
  surface.onpointermove = (event) => surface.hasPointerCapture(event.pointerId) && follow(event);
  surface.onlostpointercapture = send;
  element.onkeydown = (event) => {
    if (event.key in WAYS) (event.preventDefault(), nudge(event.key));
  };
  element.onclick = ({ target }) => {
    if (target.dataset.nudge) nudge(target.dataset.nudge);
  };
  element.dataset.ready = "";
  return { update: () => (element.dataset.ready = "") };
}
