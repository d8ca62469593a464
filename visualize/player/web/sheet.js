// The shapes of one scene as they are placed, and the ways of placing that all boxes share.

import { heading } from "player/plan.js";
import { caption, chipShape, padding, rectangle, row, shortened, tag, text } from "player/shapes.js";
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

export class Sheet {
  /** Boxes, then wires, then chips: each is drawn over the one before. @type {Shape[][]} */
  layers = [[], [], []];
  /** Named points that chips fly in from. @type {Map<string, {x: number, y: number}>} */
  landmarks = new Map();

  /** @param {Scene} scene @param {Plan} plan @param {Sizes} sizes */
  constructor(scene, plan, sizes) {
    this.scene = scene;
    this.plan = plan;
    this.sizes = sizes;
  }

  /** @param {string} name @param {number[]} place @param {string} title @param {string} about @param {[string, string]} [badge] */
  box(name, [x, y, width, height], title, about, badge) {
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
  chip(chip, x, y, width) {
    this.layers[2].push(chipShape(chip, x, y, width, this.scene.recording.keys.get(chip.key) ?? 0));
  }

  /** @param {string} name @param {{chips: (Chip | null)[], more: number}} list @param {number} x @param {number} y @param {number} width @param {Subject} [subject] */
  column(name, { chips, more }, x, y, width, subject, what = "more") {
    const pitch = name === "server" || name === "items" ? this.plan.objectRow : row;
    chips.forEach((chip, at) => {
      const gist = pitch > row && chip?.object !== undefined ? this.scene.recording.gistOf(chip.object) : undefined;
      if (chip) this.chip({ ...chip, gist }, x, y + at * pitch, width);
    });
    const below = y + chips.length * pitch + 11;
    if (more > 0) this.layers[2].push(caption(name, `+${more.toLocaleString("en")} ${what}`, x + 4, below, subject));
  }
}
