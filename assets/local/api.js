// What the server says and takes. Its side is in src/local.

/**
 * @typedef {{ id: number, name: string, dm: number }} Person
 * @typedef {{ key: string, name: string, about: string, opponents: boolean }} Game
 * @typedef {{ id: number, name: string, archived: boolean }} Thread
 * @typedef {{ person: number, language: string, channel: number }} Asker
 * @typedef {{ label: string, value: string, chosen: boolean }} Item
 * @typedef {{ id: string, corner: [number, number], size: [number, number] }} Region
 * @typedef {{ id: string, title: string, label: string, longest: number }} Form
 * @typedef {{ label: string, about: string, line: string }} Suggestion
 * @typedef {{ suggestions: Suggestion[], takes_file: boolean }} Completion
 * @typedef {{ posted?: ?number, form?: ?Form, notice?: ?string, refused?: boolean }} Told
 * @typedef {{ id: string, texts?: string[], people?: number[] }} Use
 */

/**
 * @typedef {object} Attachment
 * @property {string} name
 * @property {string} digest
 * @property {?string} alt
 * @property {?[number, number]} size A picture's, in pixels.
 * @property {Region[]} [regions] The parts of a picture that stand for controls.
 */

/**
 * @typedef {object} Update
 * @property {Thread[]} threads
 * @property {number[]} order
 * @property {Message[]} changed
 * @property {?number} last_actor The person whose command or tap came last.
 * @property {boolean} text_boards Whether the reader has chosen text in place of pictures.
 */

/**
 * @typedef {object} Hall
 * @property {string} language
 * @property {{ code: string, name: string }[]} languages
 * @property {Record<string, string>} words
 * @property {number} room
 * @property {[Person, ...Person[]]} people
 * @property {Game[]} games
 * @property {Message} welcome
 */

/**
 * @typedef {{ kind: "button", id: string, label: string, tone: string, enabled: boolean }
 *   | { kind: "link", url: string, label: string }
 *   | { kind: "menu", id: string, title: string, items: Item[], most: number }
 *   | { kind: "people", id: string, title: string, most: number }} Control
 */

/**
 * @typedef {object} Card
 * @property {string} text
 * @property {?string} panel
 * @property {Attachment[]} files
 * @property {Control[][]} rows
 * @property {number[]} pings
 */

/**
 * @typedef {object} Message
 * @property {number} id When it was posted, in microseconds.
 * @property {number} channel
 * @property {boolean} ephemeral
 * @property {?number} caller
 * @property {?string} command
 * @property {string} card A {@link Card}, as JSON.
 */

const RETRY_MILLIS = 1000;
const locale = encodeURIComponent(localStorage.getItem("language") ?? navigator.language);

/** @type {Hall} */
export const hall = await (await fetch(`/api/hall?locale=${locale}`)).json();

/** @param {string} id A message of the catalogue. */
export const word = (id) => hall.words[id] ?? id;

/**
 * A failure comes back as a refusal.
 * @param {"send" | "use" | "dismiss" | "complete"} route
 * @param {{ from: Asker } & Record<string, unknown>} request
 * @returns {Promise<Told & Partial<Completion>>}
 */
export async function post(route, request) {
  try {
    const response = await fetch(`/api/${route}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(request),
    });
    if (response.ok) return await response.json();
    return { notice: `${word("local-failed")} ${await response.text()}`, refused: true };
  } catch {
    return { notice: word("local-failed"), refused: true };
  }
}

/** One person's live view of the hall. */
export class Feed {
  /** @type {EventSource | undefined} */
  #source;
  #retry = 0;

  /**
   * @param {(update: Update) => void} onUpdate
   * @param {() => void} onLoss
   */
  constructor(onUpdate, onLoss) {
    this.onUpdate = onUpdate;
    this.onLoss = onLoss;
  }

  /** @param {Person} person */
  follow(person) {
    this.close();
    this.#source = new EventSource(`/api/feed?person=${person.id}`);
    this.#source.onmessage = (event) => this.onUpdate(JSON.parse(event.data));
    this.#source.onerror = () => {
      this.close();
      this.onLoss();
      this.#retry = setTimeout(() => this.follow(person), RETRY_MILLIS);
    };
  }

  close() {
    this.#source?.close();
    clearTimeout(this.#retry);
  }
}
