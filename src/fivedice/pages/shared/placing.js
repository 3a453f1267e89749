// Puts markup that Python has drawn in its place.

/** These are the reader's doing, and not the host's. */
const KEPT_ATTRIBUTES = ["open", "aria-busy"];
/** With its tag, these say which element is which. Among equals, their order does. */
const TELLING_ATTRIBUTES = ["id", "name", "data-scripted"];

/** @param {string} markup */
export const parsed = (markup) => new DOMParser().parseFromString(markup, "text/html");

/**
 * Give `part` the content of `fresh`. Elements that stay keep their focus, their listeners, what
 * was typed in them, and whether they are open. One with `data-scripted` is left as its script has
 * made it, until that attribute's value changes.
 * @param {Element} part
 * @param {Element} fresh
 */
export function place(part, fresh) {
  const focused = document.activeElement;
  takeChildren(part, fresh);
  const hasMoved = focused !== document.activeElement;
  if (hasMoved && focused instanceof HTMLElement) focused.focus({ preventScroll: true });
}

/**
 * Text is known by its words. So it stays if it is unchanged, and no screen reader says it again.
 * @param {Node} node
 */
function keyOf(node) {
  if (!(node instanceof Element)) return `#${node.nodeValue}`;
  return JSON.stringify([node.tagName, ...TELLING_ATTRIBUTES.map((it) => node.getAttribute(it))]);
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function takeChildren(old, fresh) {
  const spare = [...old.childNodes];
  const keys = spare.map(keyOf);
  const wanted = [...fresh.childNodes].map((node) => {
    const at = keys.indexOf(keyOf(node));
    if (at < 0) return node;
    keys.splice(at, 1);
    return updated(spare.splice(at, 1)[0], node);
  });
  for (const node of spare) node.remove();
  // Moving an element would close it if it is a dialog, so it is the text around it that moves.
  let next = old.firstChild;
  for (const node of wanted) {
    while (node instanceof Element && node.parentNode === old && next instanceof Text) {
      next = next.nextSibling;
    }
    if (node === next) next = node.nextSibling;
    else old.insertBefore(node, next);
  }
}

/**
 * @param {ChildNode} old
 * @param {ChildNode} fresh
 */
function updated(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) return old;
  if (old.hasAttribute("data-scripted") || old.isEqualNode(fresh)) return old;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (KEPT_ATTRIBUTES.includes(name) || value === old.getAttribute(name)) continue;
    if (name === "tabindex" && value === null && old === document.activeElement) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  takeChildren(old, fresh);
  return old;
}
