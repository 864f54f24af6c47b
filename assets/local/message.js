/** @import { Card, Message, Use } from "./api.js" */
/** @import { Place } from "./controls.js" */
import { hall, word } from "./api.js";
import { controlAt, controls, placeOf } from "./controls.js";
import { button, make } from "./dom.js";
import { channelNames, link, markup, personName } from "./markup.js";
import { attachment } from "./picture.js";

const clock = new Intl.DateTimeFormat(hall.language, { timeStyle: "short" });

/** One message, which keeps its element, and the focus within it, through edits. */
export class MessageView {
  /** @type {Message | undefined} */
  #latest;
  /** Those whom it notifies. @type {number[]} */
  #pings = [];
  /** It only grows, so that the board keeps its size as the controls change. */
  #mostRows = 0;
  /** The control that was last in use. @type {Place | undefined} */
  #place;
  #thread = make("p", { className: "thread" });

  /**
   * @param {number} id
   * @param {(use: Use) => void} onUse
   * @param {() => void} onDismiss
   */
  constructor(id, onUse, onDismiss) {
    this.element = make("article", { id: `message-${id}`, className: "message", tabIndex: -1 });
    this.element.addEventListener("focusin", ({ target }) => {
      if (target instanceof Element) this.#place = placeOf(this.element, target);
    });
    this.onUse = onUse;
    this.onDismiss = onDismiss;
  }

  /**
   * @param {Message} message
   * @param {number} reader
   */
  async show(message, reader) {
    const earlier = this.#latest;
    this.#latest = message;
    if (message.card !== earlier?.card) {
      /** @type {Card} */
      const card = JSON.parse(message.card);
      const parts = this.#parts(message, card, earlier ? "eager" : "lazy");
      this.#pings = card.pings;
      this.#mostRows = Math.max(this.#mostRows, card.rows.length);
      this.element.style.setProperty("--rows", `${this.#mostRows}`);
      // The old board stays until the new one is ready, so that a move does not flicker.
      const pictures = parts.flatMap((part) => [...part.querySelectorAll("img")]);
      if (earlier) await Promise.allSettled(pictures.map((picture) => picture.decode()));
      if (this.#latest.card === message.card) this.#replace(parts);
    }
    this.element.classList.toggle("pinged", this.#pings.includes(reader));
    const thread = channelNames.get(message.id) ?? "";
    if (thread !== this.#thread.textContent) {
      this.#thread.replaceChildren(thread && link(`hall://${message.id}`, thread));
    }
  }

  /** Whether it is a private card with no board or file. */
  get isAside() {
    return Boolean(this.#latest?.ephemeral) && !this.element.querySelector(".picture, .file, pre");
  }

  /** Whether it only calls somebody to a board. */
  get isPing() {
    return this.#pings.length > 0 && !this.turnLine;
  }

  /** The last line above its board, if it has one. */
  get turnLine() {
    const board = this.element.querySelector(".picture, pre");
    return board && [...this.element.querySelectorAll(".text:not(.panel) > p")].at(-1);
  }

  /** @param {HTMLElement[]} parts */
  #replace(parts) {
    const [hadFocus, place] = [this.element.contains(document.activeElement), this.#place];
    const menuWasOpen = this.element.querySelector("details[open]") !== null;
    this.element.replaceChildren(...parts, this.#thread);
    if (!hadFocus) return;
    const control = place && controlAt(this.element, place);
    (control ?? this.element).focus({ preventScroll: true });
    if (menuWasOpen && control?.textContent === place?.label) {
      control?.closest("details")?.toggleAttribute("open", true);
    }
    // A stand-in has the focus only until the control in use is back.
    this.#place = place;
  }

  /**
   * @param {Message} message
   * @param {Card} card
   * @param {"eager" | "lazy"} loading
   */
  #parts({ id, caller, command, ephemeral }, { text, panel, files, rows }, loading) {
    const header = make(
      "header",
      {},
      make("strong", {}, "Turnhall"),
      id !== hall.welcome.id && make("span", {}, clock.format(id / 1000)),
      caller !== null && make("span", { className: "asked" }, `${personName(caller)} ${command}`),
    );
    const dismiss = button("quiet", this.onDismiss, word("local-dismiss"));
    return [
      header,
      make("div", { className: "text" }, ...markup(text)),
      panel !== null && make("div", { className: "text panel" }, ...markup(panel)),
      ...files.map((file) => attachment(id, file, loading, this.onUse)),
      rows.length > 0 && controls(rows, this.onUse),
      ephemeral && make("footer", {}, word("local-only-you"), " · ", dismiss),
    ].filter((part) => part !== false);
  }
}
