// Builds elements. Text always goes in as text, never as markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties
 * @param {...(Node | string | false | undefined)} children
 */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  fill(made, ...children);
  return made;
}

/** @param {Element} parent @param {...(Node | string | false | undefined)} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/** @param {string} text @param {() => void} onclick @param {Record<string, unknown>} properties */
export const button = (text, onclick, properties = {}) =>
  element("button", { type: "button", onclick, ...properties }, text);

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const control = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @param {number} count @param {string} one @param {string} many */
export const counted = (count, one, many = `${one}s`) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

/** @param {number} bytes */
export function size(bytes) {
  if (bytes < 10_000) return counted(bytes, "byte");
  return bytes < 1e7 ? `${Math.round(bytes / 1e3).toLocaleString("en")} kB` : `${Math.round(bytes / 1e6)} MB`;
}

/** Shows `backticked` spans as code, and https addresses as links. @param {string} text */
export function prose(text) {
  return text.split(/(`[^`\n]+`|https:\/\/[^\s<>"]*[\w/])/).map((part, at) => {
    if (at % 2 === 0) return part;
    if (part.startsWith("`")) return element("code", {}, part.slice(1, -1));
    return element("a", { href: part, target: "_blank", rel: "noreferrer" }, part);
  });
}

/** @param {string} name @param {string} type @param {string} content */
export function download(name, type, content) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Scrolls a list, and not the page, until a row and some of its neighbours show. @param {HTMLElement} list @param {HTMLElement} row */
export function reveal(list, row) {
  const margin = Math.max(0, (list.clientHeight - row.offsetHeight) / 3);
  const least = row.offsetTop + row.offsetHeight + margin - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, least), row.offsetTop - margin);
}
