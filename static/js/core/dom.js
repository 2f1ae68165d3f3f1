/** @param {string} id @returns {any} */
export const byId = (id) => document.getElementById(id);

/**
 * Strings among the children stay text. An attribute that is null or undefined is left out.
 * @param {string} tag @param {Record<string, any>} [attributes] @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) setAttribute(made, name, value);
  made.append(...children);
  return made;
}

/**
 * Null or undefined removes the attribute.
 * @param {Element} target @param {string} name @param {any} value
 */
export function setAttribute(target, name, value) {
  if (value === null || value === undefined) target.removeAttribute(name);
  else target.setAttribute(name, value);
}

/** One of the symbols in templates/shell/icons.html. @param {string} name */
export function icon(name) {
  const drawing = byId("icon-template").content.firstElementChild.cloneNode(true);
  drawing.firstElementChild.setAttribute("href", `#icon-${name}`);
  return drawing;
}

/** Have a screen reader say something, even if it has just said the same. @param {string} text */
export function announce(text) {
  byId("announcer").replaceChildren(element("p", {}, text));
}
