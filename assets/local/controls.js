// A card's buttons and menus, and the dialog of a form.

/** @import { Control, Form, Item, Use } from "./api.js" */
import { hall, word } from "./api.js";
import { button, make } from "./dom.js";
import { link } from "./markup.js";

/** @typedef {(use: Use) => void} OnUse */
/** @typedef {{ row: number, column: number, label: string }} Place */

/** Five labels this long fit across a phone. */
const SHORT_LABEL = 7;

/**
 * @param {Control[][]} rows
 * @param {OnUse} onUse
 */
export function controls(rows, onUse) {
  const row = (/** @type {Control[]} */ each) => {
    const isShort = each.every((one) => one.kind === "button" && one.label.length <= SHORT_LABEL);
    const className = isShort ? "row unbroken" : "row";
    return make("div", { className }, ...each.map((one) => control(one, onUse)));
  };
  const pad = make("div", { className: "pad" }, ...rows.map(row));
  pad.onkeydown = (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    else moveFocus(pad, event);
  };
  return pad;
}

/**
 * The keys that can take the focus.
 * @param {Element} within
 */
export const keys = (within) =>
  [...within.querySelectorAll(".key:not(:disabled, [aria-disabled])")]
    .filter((key) => key instanceof HTMLElement)
    .filter((key) => key.checkVisibility());

/**
 * Where a control stands among a message's rows.
 * @param {Element} message
 * @param {Element} element The control, or a part of it.
 * @returns {Place | undefined}
 */
export function placeOf(message, element) {
  const rows = grid(message);
  const row = rows.findIndex((each) => each.some((one) => one.contains(element)));
  const column = rows[row]?.findIndex((one) => one.contains(element)) ?? -1;
  const found = rows[row]?.[column];
  return found && { row, column, label: face(found).textContent };
}

/**
 * The control with the place's label or, if there is none, the one that stands nearest to it.
 * @param {Element} message
 * @param {Place} place
 */
export function controlAt(message, { row, column, label }) {
  const rows = grid(message).map((each) => each.map(face));
  const nearRow = rows[row] ?? rows.at(-1) ?? [];
  const near = nearRow[column] ?? nearRow.at(-1);
  return [near, ...rows.flat()].find((key) => key?.textContent === label) ?? near;
}

/** @param {Element} message */
const grid = (message) =>
  [...message.querySelectorAll(".pad > .row")].map((row) => [...row.children]);

/** @param {Element} control A menu's face is its summary. */
const face = (control) => /** @type {HTMLElement} */ (control.querySelector("summary") ?? control);

/**
 * @param {Control} one
 * @param {OnUse} onUse
 */
function control(one, onUse) {
  switch (one.kind) {
    case "button": {
      // A greyed key is not `disabled`, so that it can keep the focus until its turn comes again.
      const key = button(`key ${one.tone}`, () => one.enabled && onUse({ id: one.id }), one.label);
      return Object.assign(key, one.enabled ? {} : { ariaDisabled: "true", tabIndex: -1 });
    }
    case "link":
      return Object.assign(link(one.url, one.label), { className: "key" });
    case "menu":
      return menu(one, one.items, (texts) => onUse({ id: one.id, texts }));
    case "people": {
      const items = hall.people.map(({ id, name }) => ({
        label: name,
        value: `${id}`,
        chosen: false,
      }));
      return menu(one, items, (ids) => onUse({ id: one.id, people: ids.map(Number) }));
    }
  }
}

/**
 * Opens in place. A native list would cover the board, and would choose at each arrow key.
 * @param {{ title: string, most: number }} shape
 * @param {Item[]} items
 * @param {(values: string[]) => void} onChoose
 */
function menu({ title, most }, items, onChoose) {
  const chosen = new Set(items.filter((item) => item.chosen).map((item) => item.value));
  const present = items.filter((item) => item.chosen).map((item) => item.label);
  const summary = make("summary", { className: "key", title }, present.join(", ") || title);
  const close = () => {
    details.open = false;
    summary.focus();
  };
  const choose = (/** @type {string[]} */ values) => {
    close();
    onChoose(values);
  };
  const done = button("key primary", () => choose([...chosen]), word("local-done"));
  const choice = (/** @type {Item} */ { label, value }) => {
    const toggle = () => {
      if (!chosen.delete(value) && chosen.size < most) chosen.add(value);
      key.ariaPressed = `${chosen.has(value)}`;
      done.disabled = chosen.size === 0;
    };
    const key = button("key", most > 1 ? toggle : () => choose([value]), label);
    if (most > 1 || chosen.has(value)) key.ariaPressed = `${chosen.has(value)}`;
    return key;
  };
  done.disabled = chosen.size === 0;
  const choices = make("div", { className: "choices" }, ...items.map(choice), most > 1 && done);
  const details = make("details", { name: "menu" }, summary, choices);
  details.ontoggle = () => {
    if (details.open) details.scrollIntoView({ block: "nearest" });
  };
  details.onkeydown = (event) => {
    if (event.key === "Escape") close();
  };
  return details;
}

/**
 * Arrow keys go to the nearest key in their direction.
 * @param {Element} pad
 * @param {KeyboardEvent} event
 */
function moveFocus(pad, event) {
  const steps = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const [across = 0, down = 0] =
    Object.entries(steps).find(([key]) => key === event.key)?.[1] ?? [];
  if (!(event.target instanceof Element) || event.altKey || across === down) return;
  event.preventDefault();
  const from = event.target.getBoundingClientRect();
  const distance = (/** @type {Element} */ key) => {
    const to = key.getBoundingClientRect();
    const [x, y] = [to.x - from.x, to.y - from.y];
    const inLine = down !== 0 || Math.abs(y) < from.height / 2;
    return inLine && x * across + y * down > 1 ? Math.abs(x) + 100 * Math.abs(y) : Infinity;
  };
  const ahead = keys(pad).filter((key) => distance(key) < Infinity);
  ahead.sort((one, other) => distance(one) - distance(other))[0]?.focus();
}

/**
 * @param {Form} form
 * @param {OnUse} onUse
 */
export function showForm({ id, title, label, longest }, onUse) {
  const input = make("input", { required: true, maxLength: longest, autocomplete: "off" });
  const cancel = button("key", () => dialog.close(), word("local-cancel"));
  const send = make("button", { className: "key primary" }, word("local-send"));
  const row = make("div", { className: "row" }, cancel, send);
  const form = make("form", {}, make("h2", {}, title), make("label", {}, label, input), row);
  const dialog = make("dialog", { ariaLabel: title, onclose: () => dialog.remove() }, form);
  form.onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    onUse({ id, texts: [input.value] });
  };
  document.body.append(dialog);
  dialog.showModal();
}
