// Between frame.js and anywidget.
function render({ model, el }) {
  const mounted = mount(el, {
    assets: model.get("_assets"),
    send: (action) => model.send(action),
    isDark: () => document.body.matches('[data-jp-theme-light="false"], .vscode-dark'),
    themed: document.body,
  });
  const show = () => mounted.show({ html: model.get("_html"), lang: model.get("_lang"), title: model.get("_title") });
  show();
  model.on("change:_html", show);
  return () => (model.off("change:_html", show), mounted.close());
}

export default { render };
