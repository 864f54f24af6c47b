// A message's files. A board's picture takes taps, in the regions that its card names.

/** @import { Attachment, Region } from "./api.js" */
/** @import { OnUse } from "./controls.js" */
import { make } from "./dom.js";

/**
 * @param {number} message
 * @param {Attachment} file
 * @param {"eager" | "lazy"} loading
 * @param {OnUse} onUse
 */
export function attachment(message, { name, digest, alt, size, regions = [] }, loading, onUse) {
  const href = `/files/${message}/${digest}/${encodeURIComponent(name)}`;
  if (!size) return make("a", { className: "file", href, download: name }, name);
  const [width, height] = size;
  const picture = make("img", { loading, width, height, alt: alt ?? name, src: href });
  const targets = regions.map((region) => target(region, size, onUse));
  const frame = make("div", { className: "picture" }, picture, ...targets);
  frame.style.setProperty("--shape", `${width / height}`);
  return frame;
}

/**
 * For the pointer alone: the card's keys make the same moves by keyboard and screen reader.
 * @param {Region} region
 * @param {[number, number]} whole The picture's size.
 * @param {OnUse} onUse
 */
function target({ id, corner, size }, [width, height], onUse) {
  const element = make("div", { className: "region", onclick: () => onUse({ id }) });
  Object.assign(element.style, {
    left: `${(100 * corner[0]) / width}%`,
    top: `${(100 * corner[1]) / height}%`,
    width: `${(100 * size[0]) / width}%`,
    height: `${(100 * size[1]) / height}%`,
  });
  return element;
}
