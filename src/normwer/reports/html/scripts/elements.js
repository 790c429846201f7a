// Makes elements. Strings are appended as text nodes, so that users' text never becomes markup.

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

// Text whose direction must not spill onto its neighbours.
const isolated = (text) => element("bdi", "", text);

function link(className, href, ...children) {
  return Object.assign(element("a", className, ...children), { href });
}

function button(className, label, onClick) {
  const node = Object.assign(element("button", className, label), { type: "button" });
  node.addEventListener("click", onClick);
  return node;
}

// So that the Tab key goes on from where the reader was sent.
function moveFocusTo(node) {
  node.tabIndex = -1;
  node.focus({ preventScroll: true });
}
