// Sizes the stage's boxes once for a whole run, so that they hold still from step to step.
//
//   server   ->  watch -> reflector -> queue
//                                        |
//   handlers <-  indexers | indices | items

import { Scene } from "player/scene.js";
import { gistHeight, keyWidth, padding, row, widthOf } from "player/shapes.js";
/** @import { Recording } from "player/recording.js" */

export const gap = 26;
export const heading = 52;
export const storeHeading = 60;
export const handlerHeading = 28;
export const bandGap = 6;
const mostScenes = 60;
const largestScale = 1.2;
const smallestScale = 0.68;
const mostKeys = 16;
/** The stage's share of a screen of 1280x720. */
const projector = { width: 1010, height: 490 };

/** @param {number[]} numbers @param {number} least */
const most = (numbers, least = 0) => numbers.reduce((a, b) => Math.max(a, b), least);
/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
/** @param {{chips: unknown[], more: number}} list @param {number} pitch */
const rowsOf = ({ chips, more }, pitch = row) => chips.length * pitch + (more > 0 ? 20 : 0);

/** @param {Scene["indexes"][0]["buckets"][0]} bucket @param {number} perRow */
export const bucketHeight = (bucket, perRow) => Math.max(1, Math.ceil(bucket.chips.length / perRow)) * row;

/** @param {Scene["indexes"][0]} index @param {number} perRow */
export function bandHeight(index, perRow) {
  const buckets = sum(index.buckets.map((bucket) => bucketHeight(bucket, perRow))) + (index.more > 0 ? 18 : 0);
  return Math.max(buckets + 5, index.path.length > 24 ? 72 : 46);
}

/** @param {Scene["handlers"][0]} handler */
export const handlerHeight = (handler) => handlerHeading + rowsOf(handler);

/** @param {Recording} recording @param {number} room */
function sampleScenes(recording, room) {
  const { steps, informers } = recording.reel;
  const stride = Math.ceil((steps.length * informers.length) / mostScenes);
  return steps
    .filter((_, place) => (steps.length - 1 - place) % stride === 0)
    .flatMap((step) => informers.map(({ name }) => new Scene(recording, step.last, name, false, room)));
}

export class Plan {
  /** The plan that shows the most keys while a projector's text can still be read. @param {Recording} recording */
  static of(recording) {
    const keys = recording.keys.size;
    const rooms = [...new Set([keys, 8, 6, 4].filter((room) => room <= Math.min(keys, mostKeys)))];
    for (const room of rooms.slice(0, -1)) {
      const plan = new Plan(recording, room);
      if (plan.fit(plan.scenes[0], projector.width, projector.height).scale >= smallestScale) return plan;
    }
    return new Plan(recording, rooms[rooms.length - 1]);
  }

  /** @param {Recording} recording @param {number} room how many keys to show */
  constructor(recording, room) {
    this.room = room;
    const { objects, parcels, imported } = recording.reel;
    this.scenes = sampleScenes(recording, room);
    const indexes = this.scenes.flatMap((scene) => scene.indexes);
    const buckets = indexes.flatMap((index) => index.buckets);
    const key = Math.min(190, most([...recording.keys.keys()].map(keyWidth), 100));
    const version = widthOf(
      `@${most(
        objects.map((object) => object.version),
        100,
      )}`,
      "small",
    );
    const calls = parcels.filter(({ verb }) => ["add", "update", "delete"].includes(verb));
    const verb = most(
      parcels.map((parcel) => (parcel.key ? widthOf(parcel.verb, "verb") : 0)),
      50,
    );

    this.imported = imported;
    this.keyChip = key + 30;
    this.objectChip = key + version + 26;
    this.parcelChip = this.objectChip + verb + 4;
    this.callChip = most(
      calls.map((call) => key + widthOf(call.verb, "verb") + widthOf(call.version, "small") + 30),
      this.objectChip + 20,
    );
    this.indexer =
      Math.min(
        160,
        most(
          indexes.flatMap(({ name, path }) => [widthOf(name, "name"), widthOf(path, "small")]),
          120,
        ),
      ) + 16;
    this.value =
      Math.min(
        170,
        most(
          buckets.map(({ value }) => widthOf(value, "body")),
          60,
        ),
      ) + 18;
    this.surplus = buckets.some(({ more }) => more > 0) ? 52 : 0;
    this.laneRows = Math.min(
      4,
      most(
        this.scenes.flatMap(({ watch, queue }) => [watch.total, queue.entries.flat().length]),
        2,
      ),
    );
    // Objects show some of their fields, if that makes nothing smaller.
    this.objectRow = row + gistHeight;
    const roomy = this.#measure(1, this.scenes);
    const crowded =
      roomy.width / roomy.height < 2.2 &&
      this.scenes.some(({ items, server }) => Math.max(items.chips.length, server.chips.length) > 3);
    if (crowded || !objects.some((_, number) => recording.gistOf(number).length > 0)) this.objectRow = row;
    const { width, height } = this.#measure(1, this.scenes);
    /** Width over height, with nothing stretched. */
    this.shape = width / (height + 6);
  }

  /** @param {number} perRow keys side by side in a bucket @param {Scene[]} scenes */
  #measure(perRow, scenes) {
    const left = this.callChip + 2 * padding;
    const lane = this.parcelChip + 2 * padding;
    const indices = this.value + 14 + perRow * (this.keyChip + 5) + this.surplus;
    const items = this.objectChip + 2 * padding;
    const store = this.indexer + 22 + indices + 30 + items + 2 * padding;
    const right = Math.max(store, 2 * lane + 2 * gap + 124);

    const overflows = scenes.some(
      ({ watch, queue }) => Math.max(watch.total, queue.entries.flat().length + queue.more) > this.laneRows,
    );
    const strip = heading + this.laneRows * row + (overflows ? 22 : 4);
    const server = Math.max(strip, heading + most(scenes.map((scene) => rowsOf(scene.server, this.objectRow))) + 4);
    const handlers =
      32 +
      most(
        scenes.map((scene) => sum(scene.handlers.map(handlerHeight))),
        60,
      ) +
      4;
    const bands = most(scenes.map((scene) => sum(scene.indexes.map((index) => bandHeight(index, perRow) + bandGap))));
    const maps =
      storeHeading + Math.max(bands, 14 + most(scenes.map((scene) => rowsOf(scene.items, this.objectRow)))) + 4;
    const height = Math.max(server + 12 + handlers, strip + gap + maps);
    return { perRow, left, lane, right, items, strip, server, width: left + gap + right, height };
  }

  /**
   * The sizes that make the text largest in a view of this shape, stretched to fill it.
   * @param {Scene} scene @param {number} viewWidth @param {number} viewHeight in sixteenths of a rem
   */
  fit(scene, viewWidth, viewHeight) {
    const scenes = [scene, ...this.scenes];
    /** @param {{width: number, height: number}} sizes */
    const scaleOf = ({ width, height }) => Math.min(viewWidth / width, viewHeight / height, largestScale);
    const best = [1, 2, 3, 4]
      .map((perRow) => this.#measure(perRow, scenes))
      .reduce((a, b) => (scaleOf(b) > scaleOf(a) * 1.03 ? b : a));
    const width = Math.floor(Math.min(viewWidth / scaleOf(best), best.width * 1.25));
    const height = Math.floor(Math.min(viewHeight / scaleOf(best), best.height * 1.6));
    return { ...best, scale: scaleOf(best), width, height, right: width - best.left - gap };
  }
}

/** @typedef {ReturnType<Plan["fit"]>} Sizes */
