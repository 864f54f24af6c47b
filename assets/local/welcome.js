/** @import { Game } from "./api.js" */
import { hall, word } from "./api.js";
import { button, make } from "./dom.js";

/**
 * The bot's own welcome, then a tile for each game, whose buttons send what could have been typed.
 * @param {HTMLElement} card
 * @param {(line: string) => void} send
 */
export function welcome(card, send) {
  const tile = (/** @type {Game} */ { key, name, about, opponents }) => {
    const start = (/** @type {string} */ tone, /** @type {string} */ label, options = "") => {
      const element = button(`key ${tone}`, () => send(`/play ${key} ${options}`), label);
      return Object.assign(element, { ariaLabel: `${name}: ${label}` });
    };
    const starts = opponents
      ? [
          start("primary", word("local-play-computer"), "computer:easy"),
          start("plain", word("local-open-table")),
        ]
      : [start("primary", word("local-play-alone"))];
    return make(
      "li",
      {},
      make("img", { src: `/showcase/${key}?locale=${hall.language}`, alt: "" }),
      make("h3", {}, name),
      make("p", {}, about),
      make("div", { className: "row" }, ...starts),
    );
  };
  return make(
    "div",
    { className: "welcome" },
    card,
    make("p", {}, word("local-welcome-text")),
    make("ul", {}, ...hall.games.map(tile)),
  );
}
