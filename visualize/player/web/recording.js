// Reads a reel: what each cell held at a frame. All of it was worked out by the simulator.

import { gist } from "player/fields.js";

/**
 * How many leading elements pass a test that, once failed, fails for all the rest.
 * @template T @param {T[]} list @param {(element: T) => boolean} passes
 */
function leading(list, passes) {
  let low = 0;
  for (let high = list.length; low < high;) {
    const middle = (low + high) >> 1;
    if (passes(list[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** @template T @param {Track<T> | undefined} track @param {number} frame @returns {T | null} */
export function valueAt(track, frame) {
  return track?.at[leading(track.at, ([at]) => at <= frame) - 1]?.[1] ?? null;
}

/** The last value that a cell held between two frames. @template T @param {Track<T>} track @param {number} first @param {number} last */
export function lastValueIn(track, first, last) {
  for (let place = leading(track.at, ([at]) => at <= last) - 1; place >= 0; place--) {
    const [at, value] = track.at[place];
    if (value !== null || at <= first) return value;
  }
  return null;
}

/** The frame at which a cell last changed, or -1. @param {Track<unknown>} track @param {number} frame */
export const changedAt = (track, frame) => track.at[leading(track.at, ([at]) => at <= frame) - 1]?.[0] ?? -1;

export class Recording {
  /** @type {Map<string, Track<any>[]>} */
  #byPrefix = new Map();
  /** @type {string[][]} */
  #gists = [];

  /** @param {Reel} reel */
  constructor(reel) {
    this.reel = reel;
    this.lastFrame = reel.frames.length - 1;
    for (const track of reel.tracks) {
      for (let length = 1; length <= track.id.length; length++) {
        const prefix = JSON.stringify(track.id.slice(0, length));
        const group = this.#byPrefix.get(prefix);
        if (group) group.push(track);
        else this.#byPrefix.set(prefix, [track]);
      }
    }
    /** Every key, numbered in order of appearance. */
    this.keys = new Map([...new Set(reel.objects.map(({ key }) => key))].map((key, place) => [key, place]));
  }

  /**
   * The tracks whose id starts with these words, in bytewise order.
   * @template {keyof Cells} Type @param {Type} type @param {...string} names @returns {Track<Cells[Type]>[]}
   */
  tracks(type, ...names) {
    return this.#byPrefix.get(JSON.stringify([type, ...names])) ?? [];
  }

  /** @template {keyof Cells} Type @param {number} frame @param {Type} type @param {...string} names */
  value(frame, type, ...names) {
    return valueAt(this.tracks(type, ...names)[0], frame);
  }

  /**
   * The cells that are there at a frame, each with the words that its id has beyond `names`.
   * @template {keyof Cells} Type @param {number} frame @param {Type} type @param {...string} names
   */
  present(frame, type, ...names) {
    return this.tracks(type, ...names).flatMap((track) => {
      const value = valueAt(track, frame);
      return value === null ? [] : [{ names: track.id.slice(names.length + 1), value }];
    });
  }

  /** @param {number} number an object's */
  gistOf(number) {
    const { objects } = this.reel;
    /** @param {Version} other */
    const sameKey = (other) => other.key === objects[number].key;
    return (this.#gists[number] ??= gist(
      objects[number],
      [objects.slice(0, number).findLast(sameKey), objects.slice(number + 1).find(sameKey)].flatMap(
        (other) => other ?? [],
      ),
      this.tracks("index").map((track) => valueAt(track, this.lastFrame)?.path ?? ""),
    ));
  }

  /** A frame's place in the list of steps. @param {number} frame */
  placeOf(frame) {
    return leading(this.reel.steps, ({ last }) => last < frame);
  }

  /** @param {number} frame */
  stepOf(frame) {
    return this.reel.steps[this.placeOf(frame)];
  }

  /** @param {Step} step @param {number} last */
  framesOf(step, last = step.last) {
    return this.reel.frames.slice(step.first, last + 1);
  }

  /** The last frame at or before a change. @param {number} seq */
  frameOf(seq) {
    return Math.max(0, leading(this.reel.frames, (frame) => frame.seq <= seq) - 1);
  }

  /** The end of the step with this number, or of the nearest. @param {number} number */
  endOfStep(number) {
    const { steps } = this.reel;
    return steps[Math.max(0, leading(steps, (step) => step.number <= number) - 1)].last;
  }

  /** Whether a step has an answer that a class could predict. @param {Step} step */
  asks(step) {
    if (step.onlyFor) return false;
    if (step.verb === "expect") return /[?？]/.test(step.say ?? "");
    return step.verb === "query" || this.framesOf(step).some(({ lookup }) => lookup);
  }

  /** The invariants that a step broke. @param {Step} step @param {number} last */
  violationsOf(step, last = step.last) {
    return this.reel.violations.filter(({ frame }) => frame >= step.first && frame <= last);
  }
}
