// Places a scene's boxes and chips, within the sizes that the plan gives.

import { counted, size } from "player/dom.js";
import {
  bandGap,
  bandHeight,
  bucketHeight,
  gap,
  handlerHeading,
  handlerHeight,
  heading,
  storeHeading,
} from "player/plan.js";
import {
  arrow,
  caption,
  chipHeight,
  chipShape,
  padding,
  rectangle,
  row,
  shortened,
  tag,
  text,
  widthOf,
} from "player/shapes.js";
/** @import { Plan, Sizes } from "player/plan.js" */
/** @import { Scene } from "player/scene.js" */

/** The box that lights up for each kind of change. */
const boxOfKind = new Map(
  Object.entries({
    server: ["write", "compact"],
    watch: ["sent", "lost", "outage", "watch-ended"],
    reflector: ["started", "list", "listed", "watch-opened", "received", "resync"],
    queue: ["queued", "popped"],
    store: ["item", "index", "index-defined", "bucket-freed", "synced"],
    handlers: ["handler", "marked", "buffered", "called", "skipped"],
  }).flatMap(([box, kinds]) => kinds.map((kind) => [kind, box])),
);

/** Breaks a JSONPath before its dots and braces. @param {string} path @param {number} room @param {number} mostLines */
function wrapped(path, room, mostLines) {
  const lines = [""];
  for (const piece of path.split(/(?=(?<![{\\])\.|\{)/)) {
    const last = lines.length - 1;
    if (lines[last] && widthOf(lines[last] + piece, "small") > room && lines.length < mostLines) lines.push(piece);
    else lines[last] += piece;
  }
  return lines.map((line) => shortened(line, "small", room));
}

/** The box that each field of an expectation is about. */
const fieldsOfBox = new Map(
  Object.entries({
    server: ["server"],
    reflector: ["requests"],
    queue: ["queue"],
    store: ["synced"],
    handlers: ["calls", "pending", "handlersSynced"],
  }),
);

export class Layout {
  /** Boxes, then wires, then chips: each is drawn over the one before. @type {Shape[][]} */
  layers = [[], [], []];
  /** Named points that chips fly in from. @type {Map<string, {x: number, y: number}>} */
  landmarks = new Map();

  /** @param {Scene} scene @param {Plan} plan @param {Sizes} sizes */
  constructor(scene, plan, sizes) {
    this.scene = scene;
    this.plan = plan;
    this.sizes = sizes;
    this.#server();
    this.#strip();
    this.#store();
    this.#handlers();
  }

  /** @param {string} name @param {number[]} place @param {string} title @param {string} about @param {[string, string]} [badge] */
  #box(name, [x, y, width, height], title, about, badge) {
    const { change, frame, step } = this.scene;
    const active = frame < step.last && boxOfKind.get(change?.kind ?? "") === name;
    const checked = fieldsOfBox.get(name)?.some((field) => this.scene.checked.has(field));
    const parts = [
      rectangle(width, height, 10),
      text(title, padding, 22, "title"),
      text(about && shortened(about, "small", width - 2 * padding), padding, 40, "small", "soft"),
      ...(badge ? tag(badge[0], width - padding, 10, badge[1]) : []),
    ];
    const shape = {
      id: `box ${name}`,
      x,
      y,
      look: `box ${name} ${active ? "active" : checked ? "checked" : ""}`,
      parts,
    };
    this.layers[0].push(shape);
    this.landmarks.set(shape.id, { x: x + padding, y: y + heading });
    return shape;
  }

  /** @param {Chip} chip @param {number} x @param {number} y @param {number} width */
  #chip(chip, x, y, width) {
    this.layers[2].push(chipShape(chip, x, y, width, this.scene.recording.keys.get(chip.key) ?? 0));
  }

  /** @param {string} name @param {{chips: (Chip | null)[], more: number}} list @param {number} x @param {number} y @param {number} width @param {Subject} [subject] */
  #column(name, { chips, more }, x, y, width, subject, what = "more") {
    const pitch = name === "server" || name === "items" ? this.plan.objectRow : row;
    chips.forEach((chip, at) => {
      const gist = pitch > row && chip?.object !== undefined ? this.scene.recording.gistOf(chip.object) : undefined;
      if (chip) this.#chip({ ...chip, gist }, x, y + at * pitch, width);
    });
    const below = y + chips.length * pitch + 11;
    if (more > 0) this.layers[2].push(caption(name, `+${more.toLocaleString("en")} ${what}`, x + 4, below, subject));
  }

  #server() {
    const { scene, sizes } = this;
    const { version, compacted } = scene.world;
    const facts = [
      counted(scene.server.total, scene.definition.kind),
      version && `version ${version}`,
      compacted && `compacted at ${compacted}`,
    ];
    const about = this.plan.imported ? "a capture shows only what it sent" : facts.filter(Boolean).join(" · ");
    this.#box("server", [0, 0, sizes.left, sizes.server], "API server", about);
    this.#column("server", scene.server, padding, heading, sizes.left - 2 * padding);
  }

  #strip() {
    const { scene, sizes, plan } = this;
    const { status, queue } = scene;
    const reflector = Math.min(150, sizes.right - 2 * (sizes.lane + gap));
    const lane = (sizes.right - reflector) / 2 - gap;
    const watchAt = sizes.left + gap;
    const reflectorAt = watchAt + lane + gap;
    const queueAt = reflectorAt + reflector + gap;
    const [watchHeld, queueHeld] = ["watch", "queue"].map((stage) => status.paused.includes(stage));
    /** @type {[string, string]} */
    const paused = ["paused", "warn"];

    const connection = status.watching ? "open" : status.outage ? "cannot connect" : "not open";
    const about = [connection, ...scene.definition.filter].join(" · ");
    const badge = status.outage ? /** @type {[string, string]} */ (["cut", "bad"]) : watchHeld ? paused : undefined;
    const watch = this.#box("watch", [watchAt, 0, lane, sizes.strip], "Watch", about, badge);
    if (!status.watching) watch.look += " closed";
    const events = scene.watch.chips.slice(0, plan.laneRows);
    this.#column(
      "watch",
      { chips: events, more: scene.watch.total - events.length },
      watchAt + padding,
      heading,
      lane - 2 * padding,
    );
    this.landmarks.set("next event", { x: watchAt + padding, y: heading });

    const seen = status.version ? `at version ${status.version}` : status.started ? "nothing listed" : "not started";
    this.#box("reflector", [reflectorAt, 0, reflector, sizes.strip], "Reflector", seen).parts.push(
      text(
        `${counted(status.lists, "list")}, ${counted(status.watches, "watch", "watches")}`,
        padding,
        sizes.strip - 12,
        "small",
        "soft",
      ),
    );
    const heldAt = reflectorAt + (reflector - plan.parcelChip) / 2;
    if (scene.held)
      this.#chip(scene.held, scene.change?.kind === "lost" ? watchAt + padding : heldAt, heading, plan.parcelChip);
    this.landmarks.set("box reflector", { x: heldAt, y: heading });

    const entries = `${scene.recording.reel.queue} · ${queue.total ? counted(queue.total, "entry", "entries") : "empty"}`;
    this.#box("queue", [queueAt, 0, lane, sizes.strip], "Queue", entries, queueHeld ? paused : undefined);
    this.#entries(queueAt + padding, lane - 2 * padding);

    this.layers[1].push(
      arrow("server", sizes.left, 65, gap, 0, status.outage ? "cut" : status.watching ? "" : "idle"),
      arrow("watch", reflectorAt - gap, 65, gap, 0, watchHeld ? "held" : status.watching ? "" : "idle"),
      arrow("reflector", queueAt - gap, 65, gap, 0),
      arrow("queue", sizes.width - padding - sizes.items / 2, sizes.strip, gap, 90, queueHeld ? "held" : ""),
    );
  }

  // The deltas of one entry share a frame.
  /** @param {number} x @param {number} width */
  #entries(x, width) {
    const { queue } = this.scene;
    const all = queue.entries.flat();
    const chips = all.slice(0, this.plan.laneRows);
    for (const entry of queue.entries) {
      const shown = entry.filter((chip) => chips.includes(chip));
      if (entry.length < 2 || shown.length === 0) continue;
      const parts = [rectangle(width + 10, shown.length * row - 1, 8)];
      this.layers[1].push({
        id: `entry ${entry[0].id}`,
        x: x - 5,
        y: heading + all.indexOf(entry[0]) * row - 3,
        look: "entry",
        parts,
      });
    }
    this.#column("queue", { chips, more: queue.more + all.length - chips.length }, x, heading, width);
    this.landmarks.set("next delta", { x, y: heading });
  }

  #store() {
    const { scene, sizes, plan } = this;
    const { status } = scene;
    const [x, y] = [sizes.left + gap, sizes.strip + gap];
    const indicesAt = padding + plan.indexer + 22;
    const itemsAt = sizes.right - padding - sizes.items;
    /** @type {[string, string]} */
    const badge = status.synced ? ["synced", "good"] : ["not synced", ""];
    const box = this.#box("store", [x, y, sizes.right, sizes.height - y], "Store", "", badge);
    if (scene.change?.locked) box.parts.push(...tag("write lock held", sizes.right - 90, 10, "lock"));
    const held = `the Indexer · ${counted(status.items, "object")} · ${size(status.bytes)}`;
    const swept = scene.lookup?.allItems || scene.checked.has("items") || scene.checked.has("objects");
    box.parts.push(
      text(held, padding + widthOf("Store", "title") + 10, 22, "small", "soft"),
      rectangle(
        sizes.items,
        sizes.height - y - storeHeading - padding,
        8,
        swept ? "band swept" : "band",
        itemsAt,
        storeHeading,
      ),
    );
    /** @type {[string, string, number, number][]} */
    const maps = [
      ["indexers", "name → func", padding, indicesAt],
      ["indices", "name → value → keys", indicesAt, itemsAt],
      ["items", "key → object", itemsAt, sizes.right],
    ];
    for (const [name, shape, left, right] of maps) {
      const after = left + widthOf(name, "name") + 8;
      box.parts.push(text(name, left + 2, storeHeading - 9, "name", "map"));
      if (after + widthOf(shape, "small") < right - 2)
        box.parts.push(text(shape, after, storeHeading - 9, "small", "soft"));
    }

    const top = y + storeHeading + 11;
    this.#column("items", scene.items, x + itemsAt + padding, top, plan.objectChip, { type: "items" });
    scene.items.chips.forEach((chip, at) => {
      if (chip) this.landmarks.set(`cached ${chip.key}`, { x: x + itemsAt + padding, y: top + at * plan.objectRow });
    });
    let bandTop = y + storeHeading;
    for (const index of scene.indexes) {
      if (!index.look.includes("later"))
        this.#index(index, x + padding, x + indicesAt, bandTop, itemsAt - indicesAt - 24);
      bandTop += bandHeight(index, sizes.perRow) + bandGap;
    }
  }

  /** @param {Scene["indexes"][0]} index @param {number} indexerAt @param {number} x @param {number} y @param {number} width */
  #index(index, indexerAt, x, y, width) {
    const { plan, sizes } = this;
    const { name, path } = index;
    const height = bandHeight(index, sizes.perRow);
    const lines = wrapped(path, plan.indexer - 14, Math.min(4, Math.floor((height - 27) / 15)));
    /** @type {Subject} */
    const subject = { type: "index", index: name };
    const parts = [
      rectangle(plan.indexer, 29 + lines.length * 15, 6),
      text(shortened(name, "name", plan.indexer - 14), 8, 20, "name"),
      ...lines.map((line, at) => text(line, 8, 36 + at * 15, "small", "soft")),
    ];
    this.layers[2].push({
      id: `indexer ${name}`,
      x: indexerAt,
      y,
      look: `indexer ${index.look}`,
      parts,
      subject,
      label: `index ${name}: ${path}`,
    });
    this.layers[1].push(
      {
        id: `band ${name}`,
        x,
        y,
        look: index.read || this.scene.checked.has("indices") ? "index read" : "index",
        parts: [rectangle(width, height, 8, "band")],
      },
      { id: `tie ${name}`, x: indexerAt + plan.indexer, y: y + 19, look: "tie", parts: [["path", { d: "M0 0h22" }]] },
    );
    let top = y + 6;
    for (const bucket of index.buckets) {
      if (!bucket.look.includes("later")) this.#bucket(name, bucket, x + 6, top);
      top += bucketHeight(bucket, sizes.perRow);
    }
    if (index.more > 0)
      this.layers[2].push(
        caption(`index ${name}`, `+${counted(index.more, "more bucket")}`, x + 10, top + 11, subject),
      );
    else if (index.buckets.length === 0) this.layers[2].push(caption(`index ${name}`, "no buckets", x + 10, y + 24));
  }

  /** @param {string} index @param {Scene["indexes"][0]["buckets"][0]} bucket @param {number} x @param {number} y */
  #bucket(index, bucket, x, y) {
    const { plan, sizes } = this;
    const { value, chips } = bucket;
    const id = JSON.stringify([index, value]);
    const label = shortened(value || '""', "body", plan.value - 16);
    const parts = [
      rectangle(plan.value, bucketHeight(bucket, sizes.perRow) - row + chipHeight, 3),
      text(label, 8, 18, "body"),
    ];
    if (bucket.look.includes("gone"))
      parts.push(["path", { d: `M6 13.5h${widthOf(label, "body") + 4}`, class: "strike" }]);
    if (bucket.size === 0) parts.push(...tag("empty", plan.value + 54, 6));
    /** @type {Subject} */
    const subject = { type: "bucket", index, value };
    this.layers[2].push({
      id: `bucket ${id}`,
      x,
      y,
      look: `bucket ${bucket.look}`,
      parts,
      subject,
      label: `${index} bucket ${value}`,
    });

    const keysAt = x + plan.value + 6;
    chips.forEach((chip, at) => {
      if (!chip) return;
      const [left, top] = [keysAt + (at % sizes.perRow) * (plan.keyChip + 5), y + Math.floor(at / sizes.perRow) * row];
      this.#chip(chip, left, top, plan.keyChip);
      if (!/gone|missing/.test(chip.look)) this.#wire(chip, left + plan.keyChip, top + chipHeight / 2);
    });
    const end = keysAt + Math.min(chips.length, sizes.perRow) * (plan.keyChip + 5);
    if (bucket.more > 0) this.layers[2].push(caption(id, `+${bucket.more.toLocaleString("en")}`, end, y + 18, subject));
  }

  // From a key to the one object that it names.
  /** @param {Chip} chip @param {number} x @param {number} y */
  #wire(chip, x, y) {
    const item = this.landmarks.get(`cached ${chip.key}`);
    if (!item || chip.look.includes("dangling")) return;
    const [across, down] = [item.x - x - 2, item.y + chipHeight / 2 - y];
    const bend = Math.min(across, 90);
    const d = `M0 0H${across - bend}c${bend / 2} 0 ${bend / 2} ${down} ${bend} ${down}`;
    const followed = chip.look.includes("read") && this.scene.lookup?.keys.includes(chip.key);
    const look = `wire ${followed ? "read" : chip.look.includes("fresh") ? "fresh" : ""}`;
    this.layers[1].push({ id: `wire ${chip.id}`, x, y, key: chip.key, look, parts: [["path", { d }]] });
  }

  #handlers() {
    const { scene, sizes } = this;
    const top = sizes.server + 12;
    const width = sizes.left - 2 * padding;
    const box = this.#box(
      "handlers",
      [0, top, sizes.left, sizes.height - top],
      "Handlers",
      scene.handlers.length ? "" : "none",
    );
    let y = 30;
    for (const handler of scene.handlers) {
      const name = shortened(handler.name, "name", width / 2.5);
      const facts = [counted(handler.calls, "call"), handler.period && `resync ${handler.period}`]
        .filter(Boolean)
        .join(" · ");
      const after = widthOf(name, "name") + 8;
      box.parts.push(
        text(name, padding, y + 15, "name", "map"),
        text(
          shortened(facts, "small", width - after - (handler.paused ? 56 : 0)),
          padding + after,
          y + 15,
          "small",
          "soft",
        ),
        ...(handler.paused
          ? tag("paused", Math.min(sizes.left - padding, padding + after + widthOf(facts, "small") + 56), y + 4, "warn")
          : []),
      );
      this.#column(
        `handler ${handler.name}`,
        handler,
        padding,
        top + y + handlerHeading,
        width,
        undefined,
        "more waiting",
      );
      y += handlerHeight(handler);
    }
    const held = scene.handlers.length > 0 && scene.handlers.every(({ paused }) => paused);
    this.layers[1].push(
      arrow("store", sizes.left + gap, Math.max(top, sizes.strip + gap) + 22, gap, 180, held ? "idle" : ""),
    );
  }
}
