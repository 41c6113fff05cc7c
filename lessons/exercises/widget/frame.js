// A scene in someone else's page. It gets a frame of its own, so that styles, ids and key presses pass
// neither to that page nor from it, and the layout follows the frame's width. An adapter's script follows this one.
const PAGE = `<!doctype html><body class="chalk-notebook"><div class="chalk"></div>
<script>window.importHere = (url) => import(url)</script>`;

// There is no server to fetch scripts from, so each becomes a blob that imports other blobs.
function addresses(assets) {
  const made = new Map();
  function address(path) {
    if (!made.has(path)) {
      const beside = (name) => new URL(name, `file:///${path}`).pathname.slice(1);
      const source = assets[path].replace(/ from "(\.[^"]+)"/g, (_, name) => ` from "${address(beside(name))}"`);
      made.set(path, URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
    }
    return made.get(path);
  }
  return { address, forget: () => made.forEach((url) => URL.revokeObjectURL(url)) };
}

async function openScene(frame, { assets, send }, address) {
  const { contentDocument: page, contentWindow: inside } = frame;
  const load = (path) => inside.importHere(address(path));
  page.head.append(Object.assign(page.createElement("style"), { textContent: assets["site.css"] }));
  new inside.ResizeObserver(() => (frame.style.height = `${page.body.offsetHeight}px`)).observe(page.body);
  const { Scene } = await load("web/static/scene.js");
  class Guest extends Scene {
    focus(first, ...rest) {
      super.focus(first || !page.hasFocus(), ...rest); // never while the learner is typing elsewhere
    }

    follow(link, event) {
      event.preventDefault();
      page.getElementById(link.hash.slice(1))?.scrollIntoView();
    }
  }
  return new Guest(page.querySelector(".chalk"), send, load);
}

// `host` has the `assets`, `send(action)`, `isDark()`, and the element that is `themed` when that changes.
function mount(parent, host) {
  const { address, forget } = addresses(host.assets);
  const frame = Object.assign(document.createElement("iframe"), { srcdoc: PAGE });
  frame.style.cssText = "display: block; width: 100%; max-width: 1240px; border: 0";
  let scene = null;
  let shown = null;
  function show(content) {
    shown = content;
    frame.title = shown.title;
    frame.contentDocument?.documentElement?.setAttribute("lang", shown.lang);
    scene?.show(shown.html);
  }
  function followTheme() {
    const theme = host.isDark() ? "dark" : "light";
    frame.style.colorScheme = theme;
    frame.contentDocument?.documentElement?.setAttribute("data-chalk-theme", theme);
  }
  // A frame loads afresh whenever it is moved.
  frame.onload = async () => {
    scene = null;
    followTheme();
    scene = await openScene(frame, host, address);
    show(shown);
  };
  const themes = new MutationObserver(followTheme);
  themes.observe(host.themed, { attributes: true });
  parent.append(frame);
  return { frame, show, close: () => (themes.disconnect(), forget()) };
}
