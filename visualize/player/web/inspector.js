// The panel that opens on an object, a bucket, an index or an invariant. It follows the position.

import { button, byId, counted, element, fill } from "player/dom.js";
import { leaves } from "player/fields.js";
/** @import { Scene } from "player/scene.js" */

const mostListed = 200;
const entryMeanings = {
  ok: "",
  dangling: "dangling: the key is not in items",
  wrong: "wrong bucket: the object does not give this value",
  missing: "missing: the object gives this value, but its key is not here",
};

/** @param {Version} old @param {Version} now */
function difference(old, now) {
  const [before, after] = [old, now].map(({ json }) => leaves(JSON.parse(json)));
  const paths = [...new Set([...before.keys(), ...after.keys()])].filter(
    (path) => before.get(path) !== after.get(path),
  );
  const lines = paths.flatMap((path) => [
    before.has(path) && element("del", {}, `- ${path}: ${before.get(path)}`),
    after.has(path) && element("ins", {}, `+ ${path}: ${after.get(path)}`),
  ]);
  return element("pre", { className: "diff" }, ...lines);
}

/** @param {string} title @param {...(Node | string | false | undefined)} content */
const section = (title, ...content) => element("section", {}, element("h3", {}, title), ...content);

/** @param {(Node | string | false | undefined)[][]} rows @param {number} total */
function list(rows, total = rows.length) {
  const shown = rows.slice(0, mostListed).map((row) => element("li", {}, ...row));
  const rest = total > shown.length && element("li", {}, `+${(total - shown.length).toLocaleString("en")} more`);
  return element("ul", {}, ...shown, rest, total === 0 && rows.length === 0 && element("li", {}, "none"));
}

/** @param {string} text */
const trouble = (text) => text !== "" && element("span", { className: "trouble" }, ` ${text}`);

export class Inspector {
  /** @type {Subject | undefined} */
  subject;

  /** @param {(frame: number) => void} jump @param {() => void} redraw */
  constructor(jump, redraw) {
    this.jump = jump;
    this.redraw = redraw;
    byId("close").onclick = () => this.open(undefined);
  }

  /** @param {Subject | undefined} subject */
  open(subject) {
    this.subject = subject;
    byId("inspector").hidden = !subject;
    document.body.classList.toggle("inspecting", Boolean(subject));
    this.redraw();
    byId("details").scrollTop = 0;
    if (subject) byId("details").focus();
  }

  /** @param {Scene} scene */
  render(scene) {
    const { subject } = this;
    if (!subject) return;
    const [title, ...content] = this.#describe(scene, subject);
    fill(byId("subject"), title);
    fill(byId("details"), ...content);
  }

  /** @param {Scene} scene @param {Subject} subject */
  #describe(scene, subject) {
    switch (subject.type) {
      case "object":
        return this.#object(scene, subject);
      case "bucket":
        return this.#bucket(scene, subject.index, subject.value);
      case "index":
        return this.#index(scene, subject.index);
      case "items":
        return this.#items(scene);
      case "invariant":
        return this.#invariant(scene, subject.name);
    }
  }

  /** @param {string} text @param {Subject} subject */
  #link(text, subject) {
    return button(text, () => this.open(subject), { className: "link" });
  }

  /** @param {Scene} scene @param {string} key */
  #itemLink({ recording, frame, informer }, key) {
    const item = recording.value(frame, "item", informer, key);
    return this.#link(item ? `${key}@${recording.reel.objects[item.object].version}` : "null", { type: "object", key });
  }

  /** @param {Scene} scene @param {Subject & {type: "object"}} subject */
  #object(scene, { key, object, onServer }) {
    const { recording, frame, informer, definition } = scene;
    const { objects, reasons, imported } = recording.reel;
    const item = recording.value(frame, "item", informer, key);
    const stored = recording.value(frame, "stored", definition.kind, key);
    const number = object ?? (onServer ? stored : item?.object) ?? null;
    const shown = number === null ? undefined : objects[number];

    // The version before this one, in the place where it was clicked.
    const history = onServer
      ? recording.tracks("stored", definition.kind, key)[0]?.at
      : recording.tracks("item", informer, key)[0]?.at.map(([at, cell]) => [at, cell?.object ?? null]);
    const versions = (history ?? []).flatMap(([at, each]) => (each !== null && Number(at) <= frame ? [each] : []));
    const earlier =
      number !== null && versions.includes(number) ? versions.slice(0, versions.indexOf(number)) : versions;
    const previous = earlier.length > 0 ? objects[earlier[earlier.length - 1]] : undefined;

    const buckets = recording
      .present(frame, "entry", informer)
      .filter(({ names }) => names[2] === key)
      .map(({ names: [index, value], value: state }) => [
        this.#link(`${index}: ${value || '""'}`, { type: "bucket", index, value }),
        trouble(entryMeanings[state]),
      ]);
    const why = (recording.value(frame, "why", informer, key) ?? []).map((each) => reasons[each]);
    const conclusions = why
      .filter(({ seq }) => seq === 0)
      .map(({ text }) => element("p", {}, element("b", {}, `${text}.`)));
    const causes = why
      .filter(({ seq }) => seq !== 0)
      .map(({ seq, step, text }) => [
        button(`step ${step}`, () => this.jump(recording.frameOf(seq)), { className: "link step" }),
        text,
      ]);
    const places = [
      [
        "Cache: ",
        item ? this.#itemLink(scene, key) : "not there",
        trouble(item?.edited ? "edited in place" : (item?.stale ?? "")),
      ],
      [
        "Server: ",
        stored === null
          ? "not there"
          : this.#link(`${key}@${objects[stored].version}`, { type: "object", key, onServer: true }),
      ],
    ];
    return [
      shown ? `${key}@${shown.version}${onServer ? " on the server" : ""}` : key,
      list(imported ? places.slice(0, 1) : places),
      shown &&
        previous &&
        section(
          previous.version === shown.version ? "Changed, at the same version" : `Changed since @${previous.version}`,
          difference(previous, shown),
        ),
      shown &&
        section(
          `JSON, ${counted(shown.bytes, "byte")}`,
          element("pre", { className: "json" }, JSON.stringify(JSON.parse(shown.json), null, 2)),
        ),
      section("Buckets", list(buckets)),
      why.length > 0 && section("Why the cache is as it is", ...conclusions, causes.length > 0 && list(causes)),
    ];
  }

  /** @param {Scene} scene @param {string} index @param {string} value */
  #bucket(scene, index, value) {
    const { recording, frame, informer } = scene;
    const size = recording.value(frame, "bucket", informer, index, value);
    const entries = recording.present(frame, "entry", informer, index, value);
    const held = entries.filter((entry) => entry.value !== "missing");
    const args = `(${JSON.stringify(index)}, ${JSON.stringify(value)})`;
    const keys = entries.map(({ names: [key], value: state }) => [
      element(state === "missing" ? "s" : "span", {}, key),
      trouble(entryMeanings[state]),
    ]);
    return [
      `${index}: ${value || '""'}`,
      element("p", {}, size === null ? "There is no such bucket here." : `A bucket of ${counted(size, "key")}.`),
      section(`indexKeys${args}`, element("p", {}, "Reads the bucket, and no object:"), list(keys, size ?? 0)),
      section(
        `byIndex${args}`,
        element("p", {}, "Reads the bucket, then items for each key:"),
        list(
          held.map(({ names: [key] }) => [this.#itemLink(scene, key)]),
          size ?? 0,
        ),
      ),
    ];
  }

  /** @param {Scene} scene @param {string} index */
  #index({ recording, frame, informer }, index) {
    const cell = recording.value(frame, "index", informer, index);
    if (!cell) return [index, "This index has not been added yet."];
    const buckets = recording
      .present(frame, "bucket", informer, index)
      .map(({ names: [value], value: size }) => [
        this.#link(value || '""', { type: "bucket", index, value }),
        ` ${counted(size, "key")}`,
      ]);
    return [
      index,
      section("Index function", element("pre", {}, cell.path)),
      section("Buckets", list(buckets, cell.buckets)),
    ];
  }

  /** @param {Scene} scene */
  #items(scene) {
    const items = scene.recording.present(scene.frame, "item", scene.informer);
    return [
      "items",
      list(
        items.map(({ names: [key] }) => [this.#itemLink(scene, key)]),
        scene.status.items,
      ),
    ];
  }

  /** @param {Scene} scene @param {string} name */
  #invariant({ recording, world }, name) {
    const { about = "", onPurpose = false } = recording.reel.invariants.find((each) => each.name === name) ?? {};
    const violations = recording.reel.violations
      .filter(({ invariant }) => invariant === name)
      .map(({ frame, text }) => [
        button(`step ${recording.stepOf(frame).number}`, () => this.jump(frame), { className: "link step" }),
        text,
      ]);
    return [
      name,
      element("p", {}, `The rule: ${about}.`),
      element(
        "p",
        {},
        world.broken.includes(name) ? trouble("It is broken here.") : "It holds here.",
        onPurpose && " This scenario breaks it on purpose.",
      ),
      section("Where it breaks in this run", list(violations)),
    ];
  }
}
