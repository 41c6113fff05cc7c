// Between a scene and anywidget. The scene gets a frame of its own, so that styles, ids and key presses
// pass neither to the notebook nor from it, and the layout follows the width of the cell.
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

async function openScene(frame, model, address) {
  const { contentDocument: page, contentWindow: inside } = frame;
  const load = (path) => inside.importHere(address(path));
  page.documentElement.lang = model.get("_lang");
  page.head.append(Object.assign(page.createElement("style"), { textContent: model.get("_assets")["site.css"] }));
  new inside.ResizeObserver(() => (frame.style.height = `${page.body.offsetHeight}px`)).observe(page.body);
  const { Scene } = await load("web/static/scene.js");
  class Guest extends Scene {
    focus(first, ...rest) {
      super.focus(first || !page.hasFocus(), ...rest); // never while the learner is typing in a cell
    }

    follow(link, event) {
      event.preventDefault();
      page.getElementById(link.hash.slice(1))?.scrollIntoView();
    }
  }
  return new Guest(page.querySelector(".chalk"), (action) => model.send(action), load);
}

function render({ model, el }) {
  const { address, forget } = addresses(model.get("_assets"));
  const frame = Object.assign(document.createElement("iframe"), { title: model.get("_title"), srcdoc: PAGE });
  frame.style.cssText = "display: block; width: 100%; max-width: 1240px; border: 0";
  let scene = null;
  const show = () => scene?.show(model.get("_html"));
  const followTheme = () => {
    const dark = document.body.matches('[data-jp-theme-light="false"], .vscode-dark');
    for (const element of [frame, frame.contentDocument?.documentElement]) {
      element?.style.setProperty("color-scheme", dark ? "dark" : "light");
    }
  };
  // A frame loads afresh whenever its cell is moved.
  frame.onload = async () => {
    scene = null;
    followTheme();
    scene = await openScene(frame, model, address);
    show();
  };
  const themes = new MutationObserver(followTheme);
  themes.observe(document.body, { attributeFilter: ["data-jp-theme-light", "class"] });
  model.on("change:_html", show);
  el.append(frame);
  return () => {
    model.off("change:_html", show);
    themes.disconnect();
    forget();
  };
}

export default { render };
