// Moves a marker over a drawing, by pointer, arrow keys or buttons, and sends where it was put.
const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const SLOP_PX = 16;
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

  // A finger that sets off up or down scrolls the page, and the browser cancels it. One that sets off
  // sideways drags the marker.
  let start = null;
  surface.onpointerdown = (event) => {
    if (event.button) return;
    start = { x, y, from: event.clientX, dragging: event.pointerType === "mouse" };
    surface.setPointerCapture(event.pointerId);
    if (start.dragging) follow(event);
  };
  surface.onpointermove = (event) => {
    if (start && (start.dragging ||= Math.abs(event.clientX - start.from) > SLOP_PX)) follow(event);
  };
  surface.onpointerup = (event) => {
    if (start) (follow(event), send());
    start = null;
  };
  surface.onpointercancel = () => {
    if (start) moveTo(start.x, start.y);
    start = null;
  };
  element.onkeydown = (event) => {
    if (event.key in WAYS) (event.preventDefault(), nudge(event.key));
  };
  element.onclick = ({ target }) => {
    if (target.dataset.nudge) nudge(target.dataset.nudge);
  };
  element.dataset.ready = "";
  return { update: () => (element.dataset.ready = "") };
}
