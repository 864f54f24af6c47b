// The page: who you are, which channel is open, and what the feed has brought.

/** @import { Message, Person, Thread, Update } from "./api.js" */
import { Feed, hall, word } from "./api.js";
import { arrange, button, make } from "./dom.js";
import { channelNames } from "./markup.js";
import { Pane } from "./pane.js";
import { welcome } from "./welcome.js";

/** From this width, as in page.css, the DMs stand beside the channel. */
const wide = matchMedia("(min-width: 900px)");

const named = new URLSearchParams(location.search).get("as");
let me = hall.people.find((person) => person.name === named) ?? hall.people[0];
let channel = Number(sessionStorage.getItem("channel") ?? hall.room);
let inDms = sessionStorage.getItem("in-dms") === "true";
/** @type {Map<number, Message>} */
let messages = new Map();
/** @type {Thread[]} */
let threads = [];
/** Whether the feed is past its first update, which is history. */
let isLive = false;
/** What each person last saw of each channel. @type {Map<string, string>} */
const seen = new Map();
/** @type {Map<number, HTMLButtonElement>} */
const tabs = new Map();

const tabBar = make("nav", { className: "tabs", ariaLabel: word("local-channels") });
const offline = make(
  "p",
  { className: "offline", role: "alert", hidden: true },
  word("local-offline"),
);
const noDms = make("p", { className: "empty" }, word("local-dms-empty"));
const dmHeading = make("h2");
const room = new Pane("room", make("h2", { className: "unseen" }, word("local-channels")));
const dms = new Pane("dms", dmHeading);
const greeting = welcome(room.present(hall.welcome), async (line) => {
  await room.send(line);
  room.focusLatest();
});
const feed = new Feed(take, () => {
  offline.hidden = false;
});

/** Links, so that each person can be opened in a tab of their own. */
const personLinks = hall.people.map((person, index) => {
  const link = make("a", { href: `?as=${person.name}`, title: `Alt+${index + 1}` }, person.name);
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    become(person);
  };
  return link;
});

/** @param {Person} person */
function become(person) {
  me = person;
  history.replaceState(null, "", `?as=${me.name}`);
  document.title = `${me.name} · Turnhall`;
  dmHeading.textContent = `${word("local-dms")} · ${me.name}`;
  personLinks.forEach((link, index) => {
    link.ariaCurrent = `${hall.people[index] === me}`;
  });
  messages = new Map([...messages].filter(([, message]) => !message.ephemeral));
  isLive = false;
  feed.follow(me);
  draw();
}

/** @param {number} id A channel, a thread or anyone's DMs, which leads to one's own. */
function open(id) {
  inDms = hall.people.some((person) => person.dm === id);
  if (!inDms) channel = id;
  sessionStorage.setItem("channel", `${channel}`);
  sessionStorage.setItem("in-dms", `${inDms}`);
  draw();
  tabs.get(id)?.scrollIntoView({ inline: "nearest" });
  return inDms ? dms : room;
}

/** @param {Update} update */
function take(update) {
  for (const message of update.changed) messages.set(message.id, message);
  const kept = update.order.flatMap((id) => messages.get(id) ?? []);
  messages = new Map(kept.map((message) => [message.id, message]));
  // Whoever starts a match is taken along to its thread. The other players get a tab.
  const isMyDoing = isLive && update.last_actor === me.id;
  const mine = update.threads.find(
    (thread) => isMyDoing && !channelNames.has(thread.id) && isMine(thread),
  );
  document.body.classList.toggle("text-boards", update.text_boards);
  isLive = true;
  threads = update.threads;
  for (const { id, name } of threads) channelNames.set(id, name);
  if (!threads.some((thread) => thread.id === channel)) channel = hall.room;
  offline.hidden = true;
  if (mine) open(mine.id);
  else draw();
}

/** @param {Thread} thread It is named after its game and its players. */
const isMine = (thread) => thread.name.includes(me.name);

/** @param {number} id */
const messagesIn = (id) => [...messages.values()].filter((message) => message.channel === id);

function draw() {
  document.body.classList.toggle("in-dms", inDms);
  const mine = messagesIn(me.dm);
  room.show(me.id, channel, messagesIn(channel), channel === hall.room ? [greeting] : []);
  dms.show(me.id, me.dm, mine, mine.length > 0 ? [] : [noDms]);
  const listed = threads.filter(
    (thread) => (!thread.archived && isMine(thread)) || thread.id === channel,
  );
  const ids = [hall.room, ...(wide.matches ? [] : [me.dm]), ...listed.map((thread) => thread.id)];
  arrange(tabBar, ids.map(tab));
}

/** @param {number} id */
function tab(id) {
  const element = tabs.get(id) ?? button("tab", () => open(id));
  tabs.set(id, element);
  const isOpen = id === (inDms && !wide.matches ? me.dm : channel);
  const content = messagesIn(id)
    .map((message) => message.card)
    .join();
  if (isOpen) seen.set(`${me.id} ${id}`, content);
  element.textContent = channelNames.get(id) ?? "";
  element.ariaCurrent = `${isOpen}`;
  element.classList.toggle("unread", content !== (seen.get(`${me.id} ${id}`) ?? ""));
  return element;
}

function languagePicker() {
  const options = hall.languages.map(({ code, name }) =>
    make("option", { value: code, lang: code, selected: code === hall.language }, name),
  );
  const picker = make("select", { ariaLabel: word("local-language") }, ...options);
  picker.onchange = () => {
    localStorage.setItem("language", picker.value);
    location.reload();
  };
  return picker;
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const person = event.altKey && hall.people[Number(event.code.replace("Digit", "")) - 1];
  const focusIsInDms = dms.element.contains(document.activeElement);
  const pane = (wide.matches ? focusIsInDms : inDms) ? dms : room;
  const typing = event.target instanceof HTMLInputElement;
  if (document.querySelector("dialog") || event.ctrlKey || event.metaKey) return;
  if (person) become(person);
  else if (event.altKey && event.key === "ArrowUp") pane.focusLatest();
  else if (event.altKey && event.code === "Digit0") {
    open(pane === dms ? channel : me.dm).composer.input.focus();
  } else if (event.key === "/" && !typing) pane.composer.type("/");
  else return;
  event.preventDefault();
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const place = link?.getAttribute("href")?.match(/^#(\d+)\/?(\d*)$/);
  if (!place) return;
  event.preventDefault();
  open(Number(place[1])).reveal(Number(place[2]));
}

channelNames.set(hall.room, `# ${word("local-room")}`);
for (const person of hall.people) channelNames.set(person.dm, word("local-dms-tab"));
document.documentElement.lang = hall.language;
document.body.append(
  make(
    "header",
    { className: "top" },
    make("h1", {}, make("img", { src: "/icon.svg", alt: "" }), make("span", {}, "Turnhall")),
    make(
      "nav",
      { className: "people", ariaLabel: word("local-you-are") },
      make("span", {}, word("local-you-are")),
      ...personLinks,
    ),
    languagePicker(),
  ),
  offline,
  make(
    "main",
    {},
    make(
      "div",
      { className: "bar" },
      tabBar,
      button("quiet", () => open(hall.room).revealLead(), word("local-new-game")),
    ),
    room.element,
    dms.element,
  ),
);
document.addEventListener("keydown", shortcut);
document.addEventListener("click", followLink);
// A browser keeps only six connections to one server, so a hidden tab gives its feed up.
document.addEventListener("visibilitychange", () =>
  document.hidden ? feed.close() : feed.follow(me),
);
wide.addEventListener("change", draw);
become(me);
