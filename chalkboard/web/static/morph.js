// Change a tree into new HTML in place, so that focus, typing, scrolling and transitions survive.
// Siblings are matched by data-key where they have one, and otherwise by kind, in order.

export function morph(root, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(root, template.content);
}

const kindOf = (node) => `${node.nodeName} ${node.dataset?.key ?? ""}`;

function morphChildren(parent, model) {
  const spare = new Map();
  for (const node of parent.childNodes) {
    const kind = kindOf(node);
    spare.has(kind) ? spare.get(kind).push(node) : spare.set(kind, [node]);
  }
  const wanted = [...model.childNodes].map((node) => {
    const old = spare.get(kindOf(node))?.shift();
    return old ? update(old, node) : node;
  });
  for (const nodes of spare.values()) nodes.forEach((node) => node.remove());

  // Only elements keep their order at all costs: moving one would restart its animation and drop its focus.
  let cursor = parent.firstChild;
  for (const node of wanted) {
    while (cursor && cursor !== node && cursor.nodeType !== Node.ELEMENT_NODE && node.parentNode === parent) {
      const skipped = cursor;
      cursor = cursor.nextSibling;
      skipped.remove(); // it goes back in when its own turn comes
    }
    if (node === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(node, cursor);
  }
}

function update(node, model) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== model.nodeValue) node.nodeValue = model.nodeValue;
    return node;
  }
  if (node.isEqualNode(model)) return node;
  const learners = (name) => name === "open" && node.nodeName === "DETAILS"; // theirs to open and close
  for (const { name } of [...node.attributes]) {
    if (!model.hasAttribute(name) && !learners(name)) setAttribute(node, name, null);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value && !learners(name)) setAttribute(node, name, value);
  }
  if (!("own" in node.dataset)) morphChildren(node, model);
  return node;
}

// What is typed stays until Python asks for a different value.
function setAttribute(node, name, value) {
  if (value === null) node.removeAttribute(name);
  else node.setAttribute(name, value);
  if (name === "checked" || name === "selected") node[name] = value !== null;
  if (name === "value" && node.nodeName === "INPUT" && node !== document.activeElement) node.value = value ?? "";
}
