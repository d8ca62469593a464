// An object's JSON, as a list of fields.

const bookkeeping =
  /^\.(apiVersion|kind|metadata\.(name|namespace|uid|resourceVersion|generation|creationTimestamp|managedFields))\b/;
// Torn from its list, such a field would pass for the object's own.
const ambiguous = /\]\.(apiVersion|kind|name|uid|type|status|controller)$/;

/** Each leaf of a JSON value under its path. @param {unknown} value @param {Map<string, string>} found */
export function leaves(value, path = "", found = new Map()) {
  const fields = typeof value === "object" && value !== null ? Object.entries(value) : [];
  if (fields.length === 0) found.set(path, JSON.stringify(value));
  for (const [name, field] of fields)
    leaves(field, Array.isArray(value) ? `${path}[${name}]` : `${path}.${name}`, found);
  return found;
}

/**
 * A few of an object's fields, as "name: value". Those that differ from the key's other versions come
 * first, and then those that an index reads.
 * @param {Version} object @param {Version[]} others @param {string[]} indexPaths
 */
export function gist(object, others, indexPaths) {
  const compared = others.map(({ json }) => leaves(JSON.parse(json)));
  /** @param {[string, string]} field */
  const interest = ([path, value]) =>
    2 * Number(compared.some((other) => other.get(path) !== value)) + Number(indexPaths.includes(path));
  return [...leaves(JSON.parse(object.json))]
    .filter(([path, value]) => !bookkeeping.test(path) && !ambiguous.test(path) && value !== "{}")
    .sort((a, b) => interest(b) - interest(a))
    .slice(0, 4)
    .map(([path, value]) => `${path.slice(path.lastIndexOf(".") + 1)}: ${value.replace(/^"(.+)"$/, "$1")}`);
}
