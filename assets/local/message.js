/** @import { Attachment, Card, Message, Use } from "./api.js" */
import { hall, word } from "./api.js";
import { controls, keys } from "./controls.js";
import { button, make } from "./dom.js";
import { channelNames, link, markup, personName } from "./markup.js";

const clock = new Intl.DateTimeFormat(hall.language, { timeStyle: "short" });

/** One message, which keeps its element, and the focus within it, through edits. */
export class MessageView {
  /** @type {Message | undefined} */
  #latest;
  /** Those whom it notifies. @type {number[]} */
  #pings = [];
  /** It only grows, so that the board keeps its size as the controls change. */
  #mostRows = 0;
  #thread = make("p", { className: "thread" });

  /**
   * @param {number} id
   * @param {(use: Use) => void} onUse
   * @param {() => void} onDismiss
   */
  constructor(id, onUse, onDismiss) {
    this.element = make("article", { id: `message-${id}`, className: "message", tabIndex: -1 });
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

  /** @param {HTMLElement[]} parts */
  #replace(parts) {
    const focused = document.activeElement;
    const hadFocus = this.element.contains(focused);
    this.element.replaceChildren(...parts, this.#thread);
    if (!hadFocus) return;
    const all = keys(this.element);
    const same = all.find((key) => key.textContent === focused?.textContent);
    (same ?? all[0] ?? this.element).focus({ preventScroll: true });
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
      make("span", {}, clock.format(id / 1000)),
      caller !== null && make("span", { className: "asked" }, `${personName(caller)} ${command}`),
    );
    const dismiss = button("quiet", this.onDismiss, word("local-dismiss"));
    return [
      header,
      make("div", { className: "text" }, ...markup(text)),
      panel !== null && make("div", { className: "text panel" }, ...markup(panel)),
      ...files.map((file) => attachment(id, file, loading)),
      rows.length > 0 && controls(rows, this.onUse),
      ephemeral && make("footer", {}, word("local-only-you"), " · ", dismiss),
    ].filter((part) => part !== false);
  }
}

/**
 * @param {number} message
 * @param {Attachment} file
 * @param {"eager" | "lazy"} loading
 */
function attachment(message, { name, digest, alt, size }, loading) {
  const href = `/files/${message}/${digest}/${encodeURIComponent(name)}`;
  if (!size) return make("a", { className: "file", href, download: name }, name);
  const [width, height] = size;
  const picture = make("img", { loading, width, height, alt: alt ?? name, src: href });
  const frame = make("a", { className: "picture", href, target: "_blank", tabIndex: -1 }, picture);
  frame.style.setProperty("--shape", `${width / height}`);
  return frame;
}
