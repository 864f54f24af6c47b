// The part of Discord's markup that cards use, as listed in src/chat/card.rs.

import { hall } from "./api.js";
import { make } from "./dom.js";

/** @typedef {[RegExp, (...groups: string[]) => Node | string]} Rule */

/** Filled in as they become known. @type {Map<number, string>} */
export const channelNames = new Map();

/** @type {Rule[]} */
const RULES = [
  [/\\([^\p{L}\p{N}\s])/uy, (sign) => sign],
  [/`([^`]+)`/y, (code) => make("code", {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*/y, (text) => make("strong", {}, ...inline(text))],
  [
    /\[((?:\\.|[^\\\]])+)\]\(<?((?:hall|https):[^\s)>]+)>?\)/y,
    (text, url) => link(url, ...inline(text)),
  ],
  [/(hall:\/\/(\d+)(?:\/\d+)?)/y, (url, channel) => link(url, channelName(channel))],
  [/<#(\d+)>/y, (channel) => link(`hall://${channel}`, channelName(channel))],
  [/<@(\d+)>/y, (id) => make("span", { className: "mention" }, `@${personName(Number(id))}`)],
  [/<t:(\d{1,12}):([RdF])>/y, (seconds, style) => timestamp(Number(seconds) * 1000, style)],
];

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];
const relative = new Intl.RelativeTimeFormat(hall.language);

/**
 * @param {string} text
 * @returns {HTMLElement[]}
 */
export function markup(text) {
  // Splitting on a pattern with a group leaves the fenced blocks at the odd places.
  return text.split(/\n?(?<!\\)```(?:\w*\n)?(.*?)\n?```\n?/s).flatMap((part, index) => {
    if (index % 2 === 1) return [make("pre", {}, part)];
    return part ? part.split("\n").map(line) : [];
  });
}

/** @param {number} id */
export const personName = (id) => hall.people.find((person) => person.id === id)?.name ?? "?";

/** @param {string} id */
const channelName = (id) => channelNames.get(Number(id)) ?? "#";

/**
 * @param {string} url `hall://CHANNEL/MESSAGE` leads to a place in this page.
 * @param {(Node | string)[]} label
 */
export function link(url, ...label) {
  const place = url.match(/^hall:\/\/(.*)/)?.[1];
  const away = { href: url, target: "_blank", rel: "noreferrer" };
  return make("a", place ? { href: `#${place}` } : away, ...label);
}

/**
 * @param {string} text
 * @returns {HTMLElement}
 */
function line(text) {
  if (text.startsWith("### ")) return make("h3", {}, ...inline(text.slice(4)));
  if (text.startsWith("-# ")) return make("p", { className: "small" }, ...inline(text.slice(3)));
  return make("p", {}, ...inline(text));
}

/**
 * @param {string} text
 * @returns {(Node | string)[]}
 */
function inline(text) {
  const parts = [];
  let plainFrom = 0;
  for (let at = 0; at < text.length; at++) {
    for (const [pattern, build] of RULES) {
      pattern.lastIndex = at;
      const [whole, ...groups] = pattern.exec(text) ?? [];
      if (!whole) continue;
      parts.push(text.slice(plainFrom, at), build(...groups));
      plainFrom = at + whole.length;
      at = plainFrom - 1;
      break;
    }
  }
  return [...parts, text.slice(plainFrom)];
}

/**
 * @param {number} millis
 * @param {string} style `R` counts down, `d` is the date, and `F` the day and the time.
 */
function timestamp(millis, style) {
  const ticks = style === "R";
  const date = new Date(millis);
  const title = date.toLocaleString(hall.language);
  const time = make("time", { dateTime: date.toISOString(), title });
  const full = date.toLocaleString(hall.language, { dateStyle: "full", timeStyle: "short" });
  const fixed = style === "F" ? full : date.toLocaleDateString(hall.language);
  time.textContent = ticks ? fromNow(millis) : fixed;
  // A timer is not read out again each time it changes.
  if (ticks) time.role = "timer";
  return time;
}

/** @param {number} millis */
function fromNow(millis) {
  const seconds = (millis - Date.now()) / 1000;
  const [unit, length] = UNITS.find((each) => Math.abs(seconds) >= each[1] * 1.5) ?? ["second", 1];
  return relative.format(Math.round(seconds / length), unit);
}

setInterval(() => {
  for (const time of document.querySelectorAll("time")) {
    const text = time.role === "timer" && fromNow(Date.parse(time.dateTime));
    if (text && text !== time.textContent) time.textContent = text;
  }
}, 1000);
