// Takes address.js's place on a plain Streamlit page (plain.py). There Streamlit owns the address,
// and the way to any other page is to load it.
import { leaveFor, tripTo } from "./address.js";

const staged = () => Boolean(document.querySelector("[data-stage]"));

export class PlainAddress {
  constructor(changed) {
    this.trip = {}; // the learner has asked for this page: no action left by another may lead away from it
    addEventListener("popstate", changed);
  }

  get at() {
    return tripTo(location.href).at;
  }

  get wanted() {
    return this.at;
  }

  // Another language is no reason to lose what is on the page.
  go(url) {
    const [here, there] = [new URL(location.href), new URL(url)];
    if (there.pathname !== here.pathname || !there.searchParams.has("lang")) return location.assign(url);
    here.searchParams.set("lang", there.searchParams.get("lang"));
    history.replaceState(history.state, "", here);
    rerun();
  }

  arrive({ at, who }, acted, draw) {
    if (new URL(`./${at}`, location.href).pathname !== location.pathname) return leaveFor(at, this.drawn);
    if (who && this.who && who !== this.who) return location.reload(); // nothing of the last learner's stays
    const covered = this.drawn && !staged();
    draw(!this.drawn);
    Object.assign(this, { drawn: true, who: who || this.who });
    if (covered && staged()) rerun();
  }
}

// Streamlit then reads the address again, and runs the page with its widgets as they stand.
function rerun() {
  dispatchEvent(new PopStateEvent("popstate", { state: history.state }));
}
