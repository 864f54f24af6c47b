// The command box. The server reads the line and says what could come next.

/** @import { Asker, Suggestion, Told } from "./api.js" */
import { post, word } from "./api.js";
import { button, make } from "./dom.js";
import { markup } from "./markup.js";

const LARGEST_FILE = 64 * 1024;
const LONGEST_LINE = 2000;

export class Composer {
  /** @type {Suggestion[]} */
  #suggestions = [];
  #active = -1;
  /** Counts changes of the line, so that a late answer to an old one is dropped. */
  #edits = 0;
  #lastSent = "";
  #notice = make("div", { className: "notice text", role: "status" });
  #list = make("div", { className: "suggestions", role: "listbox", tabIndex: -1, hidden: true });
  #file = make("input", { type: "file", hidden: true });
  #attach = button("key attach", () => this.#file.click(), word("local-attach"));
  input = make("input", {
    role: "combobox",
    ariaLabel: word("local-command"),
    ariaAutoComplete: "list",
    ariaExpanded: "false",
    placeholder: word("local-placeholder"),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
    enterKeyHint: "send",
    maxLength: LONGEST_LINE,
  });

  /**
   * @param {string} name Tells this box from the page's other one.
   * @param {() => Asker} asker
   * @param {(line: string, file?: string) => Promise<Told>} onSend
   */
  constructor(name, asker, onSend) {
    this.asker = asker;
    this.onSend = onSend;
    this.#list.id = `${name}-suggestions`;
    this.#list.ariaLabel = word("local-command");
    // Pressing a suggestion leaves the focus, and a phone's keyboard, with the box.
    this.#list.onmousedown = (event) => event.preventDefault();
    this.#attach.hidden = true;
    this.#file.onchange = () => this.#showFile();
    this.input.setAttribute("aria-controls", this.#list.id);
    this.input.oninput = () => this.#complete();
    this.input.onblur = () => this.#offer([]);
    this.input.onkeydown = (event) => this.#press(event);

    const slash = button("key slash", () => this.type("/"), "/");
    slash.tabIndex = -1;
    const send = make("button", { className: "key primary" }, word("local-send"));
    const box = make("div", { className: "box" }, slash, this.input, this.#attach, send);
    this.element = make(
      "form",
      { className: "composer" },
      this.#list,
      this.#notice,
      box,
      this.#file,
    );
    this.element.onsubmit = (event) => {
      event.preventDefault();
      this.#send();
    };
  }

  /** @param {string} line */
  type(line) {
    this.input.value = line;
    this.input.focus();
    this.input.scrollLeft = this.input.scrollWidth;
    this.#complete();
  }

  /** @param {string} notice In markup; empty for none. */
  tell(notice) {
    this.#notice.replaceChildren(...markup(notice));
  }

  /** Forgets what was typed, which may be one person's secret. */
  clear() {
    this.input.value = "";
    this.#lastSent = "";
    this.#complete();
  }

  async #complete() {
    const edit = ++this.#edits;
    const line = this.input.value;
    this.tell("");
    this.#highlight(-1);
    const told = line.trim() ? await post("complete", { from: this.asker(), line }) : {};
    if (edit !== this.#edits) return;
    this.#offer(document.activeElement === this.input ? (told.suggestions ?? []) : []);
    this.#attach.hidden = !told.takes_file;
    if (this.#attach.hidden) this.#file.value = "";
    this.#showFile();
  }

  #showFile() {
    this.#attach.textContent = this.#file.files?.[0]?.name ?? word("local-attach");
  }

  /** @param {Suggestion[]} suggestions */
  #offer(suggestions) {
    this.#suggestions = suggestions;
    const options = suggestions.map(({ label, about, line }, index) => {
      const option = {
        id: `${this.#list.id}-${index}`,
        role: "option",
        onclick: () => this.type(line),
      };
      return make("div", option, make("strong", {}, label), make("span", {}, about));
    });
    this.#list.replaceChildren(...options);
    this.#list.hidden = options.length === 0;
    this.#list.scrollTop = 0;
    this.input.ariaExpanded = `${options.length > 0}`;
    this.#highlight(-1);
  }

  /** @param {number} index */
  #highlight(index) {
    this.#active = index;
    const active = this.#list.children[index];
    for (const option of this.#list.children) option.ariaSelected = `${option === active}`;
    this.input.setAttribute("aria-activedescendant", active?.id ?? "");
    active?.scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    // These keys belong to the input method while it composes Chinese, and with Alt to the page.
    if (event.isComposing || event.shiftKey || event.altKey) return;
    const count = this.#suggestions.length;
    const picked =
      this.#suggestions[event.key === "Tab" ? Math.max(this.#active, 0) : this.#active];
    if (event.key === "ArrowDown" && count) this.#highlight((this.#active + 1) % count);
    else if (event.key === "ArrowUp" && count)
      this.#highlight((this.#active > 0 ? this.#active : count) - 1);
    else if (event.key === "ArrowUp" && !this.input.value) this.type(this.#lastSent);
    else if ((event.key === "Tab" || event.key === "Enter") && picked) this.type(picked.line);
    else if (event.key === "Escape") this.#offer([]);
    else return;
    event.preventDefault();
  }

  async #send() {
    const line = this.input.value;
    const file = this.#file.files?.[0];
    if (!line.trim()) return;
    if (file && file.size > LARGEST_FILE) return this.tell(word("local-file-too-large"));
    this.#lastSent = line;
    this.input.value = "";
    this.#edits++;
    this.#offer([]);
    const told = await this.onSend(line, file && hex(await file.arrayBuffer()));
    if (told.refused) {
      this.input.value ||= line;
    } else {
      this.#file.value = "";
      this.#attach.hidden = true;
    }
  }
}

/** @param {ArrayBuffer} bytes */
const hex = (bytes) =>
  Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
