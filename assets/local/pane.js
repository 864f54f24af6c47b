/** @import { Asker, Message, Told, Use } from "./api.js" */
import { hall, post } from "./api.js";
import { Composer } from "./composer.js";
import { keys, showForm } from "./controls.js";
import { arrange, make } from "./dom.js";
import { MessageView } from "./message.js";

/** A reader this many pixels from the end is still following along. */
const NEAR = 40;
/** Two taps this near each other, in milliseconds and in pixels, are one double tap. */
const DOUBLE_TAP = { millis: 500, pixels: 24 };

/** One channel's messages, with a command box under them. */
export class Pane {
  /** @type {Asker} */
  #asker = { person: 0, language: hall.language, channel: 0 };
  /** @type {Map<number, MessageView>} */
  #views = new Map();
  #following = true;
  #lastTop = 0;
  #lastRest = 0;
  /** @type {MouseEvent | undefined} */
  #lastTap;
  #pending = 0;
  #lead = make("div");
  #messages = make("div", { role: "log" });
  #scroller = make("div", { className: "scroller" });

  /**
   * @param {string} id
   * @param {HTMLElement} heading
   */
  constructor(id, heading) {
    const send = (/** @type {string} */ line, /** @type {string=} */ file) => this.send(line, file);
    this.composer = new Composer(id, () => this.#asker, send);
    const content = make("div", { className: "content" }, this.#lead, this.#messages);
    this.#scroller.append(content);
    content.addEventListener("click", (event) => this.#dropSecondTap(event), { capture: true });
    this.#scroller.onscroll = () => this.#noteScroll();
    const resizes = new ResizeObserver(() => this.#keepUp());
    resizes.observe(content);
    resizes.observe(this.#scroller);
    // At once, or a card that shrinks and grows between two frames would look like scrolling back.
    new MutationObserver(() => this.#keepUp()).observe(content, { childList: true, subtree: true });
    const parts = [heading, this.#scroller, this.composer.element];
    this.element = make("section", { id, className: "pane" }, ...parts);
  }

  /**
   * @param {number} person
   * @param {number} channel
   * @param {Message[]} messages
   * @param {HTMLElement[]} lead What stands above the first message.
   */
  show(person, channel, messages, lead) {
    if (person !== this.#asker.person) this.composer.clear();
    if (person !== this.#asker.person || channel !== this.#asker.channel) this.#following = true;
    this.#asker = { ...this.#asker, person, channel };
    const hadFocus = this.#messages.contains(document.activeElement);
    const views = messages.map((message) => {
      const view = this.#views.get(message.id) ?? this.#newView(message.id);
      view.show(message, person);
      return /** @type {const} */ ([message.id, view]);
    });
    this.#views = new Map(views);
    arrange(this.#lead, lead);
    arrange(
      this.#messages,
      views.map(([, view]) => view.element),
    );
    if (hadFocus && document.activeElement === document.body) this.focusLatest();
    this.#keepUp();
  }

  /** Puts the focus on the newest controls. */
  focusLatest() {
    const newest = [...this.#messages.children].findLast((message) => keys(message).length > 0);
    if (newest) keys(newest)[0]?.focus({ preventScroll: this.#following });
  }

  /** @param {number} id A message; for one that is gone, the end of the channel is shown. */
  reveal(id) {
    const element = this.#views.get(id)?.element;
    this.#following = !element;
    element?.scrollIntoView({ block: "nearest" });
    element?.focus();
    this.#keepUp();
  }

  revealLead() {
    this.#following = false;
    this.#scroller.scrollTop = 0;
    keys(this.#lead)[0]?.focus({ preventScroll: true });
  }

  /**
   * @param {string} line
   * @param {string} [file] In hex.
   */
  send(line, file) {
    return this.#ask("send", { line, file });
  }

  /** @param {Message} message One that stands outside the channel's list. */
  present(message) {
    const view = this.#newView(message.id);
    view.show(message, this.#asker.person);
    return view.element;
  }

  /**
   * By the second half of a double tap, another control may stand where the first half landed.
   * @param {MouseEvent} event
   */
  #dropSecondTap(event) {
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard) return;
    const last = this.#lastTap;
    if (
      last &&
      event.timeStamp - last.timeStamp < DOUBLE_TAP.millis &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP.pixels
    ) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      this.#lastTap = event;
    }
  }

  /** @param {number} message */
  #newView(message) {
    const use = async (/** @type {Use} */ used) => {
      this.#dismissAsidesAfter(message);
      const { form } = await this.#ask("use", { message, ...used });
      if (form) showForm(form, use);
    };
    return new MessageView(message, use, () => this.#ask("dismiss", { message }));
  }

  /**
   * Someone who is back at a board has read the small private cards that push it up the screen.
   * @param {number} board
   */
  #dismissAsidesAfter(board) {
    if (this.#views.get(board)?.isAside) return;
    for (const [message, view] of this.#views) {
      if (message > board && view.isAside) post("dismiss", { from: this.#asker, message });
    }
  }

  /**
   * @param {"send" | "use" | "dismiss"} route
   * @param {object} request
   * @returns {Promise<Told>}
   */
  async #ask(route, request) {
    this.element.classList.toggle("waiting", ++this.#pending > 0);
    const told = await post(route, { from: this.#asker, ...request });
    this.element.classList.toggle("waiting", --this.#pending > 0);
    this.composer.tell(told.notice ?? "");
    if (told.posted) this.#following = true;
    this.#keepUp();
    return told;
  }

  /** Only scrolling back lets go of the end; a message that grows does not. */
  #noteScroll() {
    const { scrollTop } = this.#scroller;
    if (scrollTop > this.#rest() - NEAR) this.#following = true;
    else if (scrollTop < this.#lastTop) this.#following = false;
    this.#lastTop = scrollTop;
  }

  #keepUp() {
    if (!this.#following || this.#views.size === 0) return;
    const rest = this.#rest();
    if (rest !== this.#lastRest || this.#scroller.scrollTop < rest) this.#scroller.scrollTop = rest;
    this.#lastRest = rest;
  }

  /** How far to scroll: to the end, but never so far that the latest board loses its turn line. */
  #rest() {
    const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
    const end = scrollHeight - clientHeight;
    const latest = [...this.#views.values()].findLast((view) => !view.isPing);
    const line = latest?.turnLine;
    if (!line || latest.element.querySelector("details[open]")) return end;
    const below = line.getBoundingClientRect().top - this.#scroller.getBoundingClientRect().top;
    return Math.min(end, Math.floor(scrollTop + below));
  }
}
