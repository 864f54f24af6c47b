/** @typedef {Node | string | null | undefined | false} Child */

/**
 * Makes an element. Strings become text, so nothing in this page ever parses HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flatMap((child) => (child ? [child] : [])));
  return /** @type {HTMLElementTagNameMap[Tag]} */ (element);
}

/**
 * @param {string} className
 * @param {() => unknown} onclick
 * @param {Child[]} children
 */
export const button = (className, onclick, ...children) =>
  make("button", { type: "button", className, onclick }, ...children);

/**
 * Gives `parent` these children, without touching those already in place, which would lose
 * their focus.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function arrange(parent, children) {
  for (const child of [...parent.children]) {
    if (!children.includes(child)) child.remove();
  }
  children.forEach((child, index) => {
    if (parent.children[index] !== child)
      parent.insertBefore(child, parent.children[index] ?? null);
  });
}
