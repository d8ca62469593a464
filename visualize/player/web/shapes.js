// The stage's vocabulary: boxes, chips, labels and arrows, as lists of SVG parts.

export const row = 33;
export const chipHeight = 26;
export const gistHeight = 16;
export const padding = 10;

/** Sizes and weights. The stage sets them here, not in CSS, since it must measure its text. */
const fonts = {
  title: [17, 700],
  name: [16, 600],
  body: [15, 400],
  small: [13, 400],
  verb: [13, 700],
  note: [11, 700],
};
/** @typedef {keyof typeof fonts} Font */

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
const family = getComputedStyle(document.body).fontFamily;
/** @type {Map<string, number>} */
const widths = new Map();

/** @param {string} text @param {Font} font */
export function widthOf(text, font) {
  let width = widths.get(font + text);
  if (width === undefined) {
    ruler.font = `${fonts[font][1]} ${fonts[font][0]}px ${family}`;
    width = Math.ceil(ruler.measureText(text).width);
    widths.set(font + text, width);
  }
  return width;
}

/** Cuts from the middle, as the names of pods differ at their ends. @param {string} text @param {Font} font @param {number} room */
export function shortened(text, font, room) {
  if (widthOf(text, font) <= room) return text;
  const letters = [...text];
  for (let kept = Math.ceil((letters.length * room) / widthOf(text, font)); kept > 1; kept--) {
    const cut = `${letters.slice(0, kept >> 1).join("")}…${letters.slice(-Math.ceil(kept / 2)).join("")}`;
    if (widthOf(cut, font) <= room) return cut;
  }
  return "…";
}

/** @param {string} content @param {number} x @param {number} y @param {Font} font @returns {Part} */
export function text(content, x, y, font, look = "", anchor = "start") {
  const [size, weight] = fonts[font];
  return ["text", { x, y, class: look, "font-size": size, "font-weight": weight, "text-anchor": anchor }, content];
}

/** @param {number} width @param {number} height @param {number} rx @returns {Part} */
export const rectangle = (width, height, rx, look = "body", x = 0, y = 0) => [
  "rect",
  { x, y, width, height, rx, class: look },
];

/** A small tag that ends at `right`. @param {string} note @param {number} right @param {number} y @returns {Part[]} */
export function tag(note, right, y, look = "") {
  const width = widthOf(note, "note") + 10;
  return [
    rectangle(width, 13.5, 7, `tag ${look}`, right - width, y),
    text(note, right - width / 2, y + 10.5, "note", "tag-text", "middle"),
  ];
}

/** @param {string} key */
function split(key) {
  const slash = key.indexOf("/") + 1;
  return [key.slice(0, slash), key.slice(slash)];
}

/** @param {string} key */
export function keyWidth(key) {
  const [space, name] = split(key);
  return widthOf(space, "small") + widthOf(name, "name");
}

/** As many whole fields as fit, and at least one. @param {string[]} fields @param {number} room */
function gistLine(fields, room) {
  let count = 1;
  while (count < fields.length && widthOf(fields.slice(0, count + 1).join(", "), "small") <= room) count++;
  return shortened(fields.slice(0, count).join(", "), "small", room);
}

/**
 * An object is a card with a stripe, and a key is a pill with a dot. Both take the key's colour.
 * @param {Chip} chip @param {number} x @param {number} y @param {number} width @param {number} colour @returns {Shape}
 */
export function chipShape(chip, x, y, width, colour) {
  const { verb = "", version = "", note = "" } = chip;
  const isKey = chip.look.startsWith("key");
  const hue = `hue hue-${colour % 8}`;
  const height = chipHeight + (chip.gist ? gistHeight : 0);
  const parts = [rectangle(width, height, isKey ? chipHeight / 2 : 5)];
  if (chip.key) parts.push(isKey ? rectangle(8, 8, 4, hue, 8, 9) : rectangle(5, height - 8, 2, hue, 4, 4));

  let left = isKey ? 20 : 14;
  if (verb) {
    parts.push(text(verb, left, 18, "verb", "verb"));
    left += widthOf(verb, "verb") + 6;
  }
  const room = width - left - 6 - (version ? widthOf(version, "small") + 3 : 0);
  const [wholeSpace, wholeName] = split(chip.key);
  const space = wholeSpace && shortened(wholeSpace, "small", Math.max(room / 4, room - widthOf(wholeName, "name")));
  const indent = widthOf(space, "small");
  parts.push(text(space, left, 18, "small", "soft"));
  parts.push(text(shortened(wholeName, "name", room - indent), left + indent, 18, "name"));
  if (version) parts.push(text(version, width - 6, 18, "small", "", "end"));
  if (chip.gist) parts.push(text(gistLine(chip.gist, width - left - 4), left, 35, "small", "soft"));
  if (chip.look.includes("gone")) parts.push(["path", { d: `M${left - 2} 13.5H${width - 5}`, class: "strike" }]);
  if (note) parts.push(...tag(note, width - 4, -9));

  const label = [verb, chip.key + (version.startsWith("@") ? "" : " ") + version, note].join(" ").trim();
  return { ...chip, x, y, parts, label };
}

/** An arrow that points right, down or left. @param {string} id @param {number} x @param {number} y @param {number} length @param {number} degrees @returns {Shape} */
export function arrow(id, x, y, length, degrees, look = "") {
  const transform = `rotate(${degrees})`;
  /** @type {Part[]} */
  const parts = [
    ["path", { d: `M1 0H${length - 8}`, class: "shaft", transform }],
    ["path", { d: `M${length - 1} 0l-10 -6v12z`, class: "head", transform }],
  ];
  const middle = length / 2 - 4;
  if (look === "cut") parts.push(["path", { d: `M${middle - 6} -7l12 14m0 -14l-12 14`, class: "bar", transform }]);
  if (look === "held") parts.push(["path", { d: `M${middle - 3} -8v16m6 0v-16`, class: "bar", transform }]);
  return { id: `arrow ${id}`, x, y, look: `arrow ${look}`, parts };
}

/** @param {string} id @param {string} content @param {number} x @param {number} y @param {Subject} [subject] @returns {Shape} */
export function caption(id, content, x, y, subject) {
  // What can be clicked lies on a band, and hides the wires behind it.
  const backing = subject ? [rectangle(widthOf(content, "small") + 6, 16, 4, "band", -3, -12)] : [];
  const parts = [...backing, text(content, 0, 0, "small", "soft")];
  return { id: `caption ${id}`, x, y, look: "caption", parts, subject, label: subject && content };
}
