// Chooses what the stage shows at one frame, and how each thing is marked. A step keeps a place for
// all that exists at any time in it, so nothing shifts while its changes play.

import { changedAt, lastValueIn, valueAt } from "player/recording.js";
/** @import { Recording } from "player/recording.js" */

const leastBucketRoom = 8;
const entryNotes = { ok: "", dangling: "dangling", wrong: "wrong bucket", missing: "missing" };
/** An import makes each informer when its kind first appears. @type {InformerCell} */
const notYetMade = {
  started: false,
  synced: false,
  outage: false,
  watching: false,
  version: 0,
  lists: 0,
  watches: 0,
  paused: [],
  items: 0,
  bytes: 0,
};

export class Scene {
  /** @param {Recording} recording @param {number} frame @param {string} informer @param {boolean} veiled @param {number} room how many keys to show */
  constructor(recording, frame, informer, veiled, room) {
    this.room = room;
    this.recording = recording;
    this.frame = frame;
    this.informer = informer;
    this.step = recording.stepOf(frame);
    this.opening = Math.max(0, this.step.first - 1);
    this.definition = recording.reel.informers.find(({ name }) => name === informer) ?? recording.reel.informers[0];
    this.world = /** @type {Cells["world"]} */ (recording.value(frame, "world"));
    this.status = recording.value(frame, "informer", informer) ?? notYetMade;

    const sofar = recording.framesOf(this.step, frame).filter((each) => (each.informer ?? informer) === informer);
    this.lookup = veiled ? undefined : sofar.filter(({ lookup }) => lookup).at(-1)?.lookup;
    this.change = sofar.at(-1);
    this.kinds = new Set(sofar.map(({ kind }) => kind));
    this.checked = new Set(veiled ? [] : sofar.map(({ field }) => field));
    this.keys = this.#chooseKeys();

    this.server = this.#server();
    this.watch = this.#watch();
    this.queue = this.#queue();
    this.held = this.#held();
    this.items = this.#items();
    this.indexes = this.#indexes();
    this.handlers = this.#handlers();
  }

  /** @template T @param {Track<T>[]} tracks */
  #inStep(tracks) {
    return tracks.filter((track) => lastValueIn(track, this.opening, this.step.last) !== null);
  }

  /**
   * A cell's value and its mark. What the step removed stays as a ghost; what it has yet to add is null.
   * @template T @param {Track<T>} track @param {(value: T) => unknown} identity
   */
  #marked(track, identity) {
    const value = lastValueIn(track, this.opening, this.frame);
    if (value === null) return null;
    if (valueAt(track, this.frame) === null) return { value, look: "gone" };
    const before = valueAt(track, this.opening);
    return { value, look: before !== null && identity(before) === identity(value) ? "" : "fresh" };
  }

  // A large cache is folded down to the keys that matter most here.
  #chooseKeys() {
    const { recording, informer, frame, step } = this;
    /** @type {Map<string, number>} */
    const ranks = new Map();
    /** @param {Track<unknown>} track @param {number} bonus */
    const rank = (track, bonus = 0) => {
      const key = track.id[track.id.length - 1];
      ranks.set(key, Math.max(ranks.get(key) ?? 0, changedAt(track, step.last) + bonus));
    };
    const urgent = recording.lastFrame + 1;
    for (const track of this.#inStep(recording.tracks("stored", this.definition.kind))) rank(track);
    for (const track of this.#inStep(recording.tracks("item", informer))) {
      rank(track, valueAt(track, step.last)?.stale ? urgent : 0);
    }
    for (const track of this.#inStep(recording.tracks("entry", informer))) {
      rank(track, (valueAt(track, step.last) ?? "ok") === "ok" ? 0 : urgent);
    }
    if (ranks.size <= this.room) return new Set(ranks.keys());
    const wanted = [recording.reel.frames[frame].key ?? "", ...(this.lookup?.keys.slice(0, 3) ?? [])];
    const ranked = [...ranks].sort((a, b) => b[1] - a[1]).map(([key]) => key);
    return new Set([...new Set([...wanted.filter((key) => ranks.has(key)), ...ranked])].slice(0, this.room));
  }

  /** @template T @param {Track<T>[]} tracks */
  #chosen(tracks) {
    return this.#inStep(tracks.filter(({ id }) => this.keys.has(id[id.length - 1])));
  }

  /** @param {(Chip | null)[]} chips @param {number} total */
  #folded(chips, total) {
    return { chips, total, more: total - chips.filter((chip) => chip && !/gone|missing/.test(chip.look)).length };
  }

  #server() {
    const { recording, definition } = this;
    const chips = this.#chosen(recording.tracks("stored", definition.kind)).map((track) => {
      const marked = this.#marked(track, (object) => object);
      if (!marked) return null;
      const { key, version } = recording.reel.objects[marked.value];
      /** @type {Subject} */
      const subject = {
        type: "object",
        key,
        object: marked.look === "gone" ? marked.value : undefined,
        onServer: true,
      };
      return {
        id: `stored ${key}`,
        key,
        version: `@${version}`,
        look: `object ${marked.look}`,
        subject,
        object: marked.value,
      };
    });
    return this.#folded(chips, recording.value(this.frame, "kind", definition.kind) ?? 0);
  }

  /** @param {number} number @param {string} place @param {(key: string) => string[]} from @returns {Chip} */
  #parcel(number, place, from, mark = "") {
    const { parcels, frames } = this.recording.reel;
    const { seq, verb, key, version, note, object } = parcels[number];
    const look = mark || (seq > frames[this.opening].seq ? "fresh" : "");
    return {
      id: `${place} ${seq}`,
      verb,
      key,
      version,
      note,
      from: from(key),
      look: `object ${look} ${/tombstone|ignored/.test(note) ? "warn" : ""}`,
      subject: object === undefined ? undefined : { type: "object", key, object },
    };
  }

  #watch() {
    const { shown = [], total = 0 } = this.recording.value(this.frame, "watch", this.informer) ?? {};
    const chips = shown.map((parcel) => this.#parcel(parcel, "event", (key) => [`stored ${key}`, "box server"]));
    return this.#folded(chips, total);
  }

  // What is in the reflector's hands, or has just been lost on the way to it.
  #held() {
    const { kind, parcel } = this.change ?? {};
    if (parcel === undefined) return null;
    const from = (/** @type {string} */ key) => [kind === "listed" ? `stored ${key}` : "next event", "box server"];
    return this.#parcel(parcel, "held", from, kind === "lost" ? "gone" : "fresh");
  }

  #queue() {
    const { shown = [], total = 0, deltas = 0 } = this.recording.value(this.frame, "queue", this.informer) ?? {};
    const from = (/** @type {string} */ key) => (this.kinds.has("resync") ? [`cached ${key}`] : ["box reflector"]);
    const entries = shown.map((entry) => entry.map((parcel) => this.#parcel(parcel, "delta", from)));
    return { entries, total, more: deltas - entries.flat().length };
  }

  #items() {
    const chips = this.#chosen(this.recording.tracks("item", this.informer)).map((track) => {
      const marked = this.#marked(track, ({ object }) => object);
      if (!marked) return null;
      const key = track.id[2];
      const { object, stale, edited } = marked.value;
      const { version } = this.recording.reel.objects[object];
      const gone = marked.look === "gone";
      const trouble = gone ? "" : edited ? "bad" : stale ? "warn" : "";
      return /** @type {Chip} */ ({
        ...{
          id: `item ${object}`,
          key,
          object,
          version: `@${version}`,
          from: edited ? [] : ["next delta", "box queue"],
        },
        note: gone ? "" : edited ? "edited in place" : stale && "stale",
        look: `object item ${marked.look} ${trouble} ${this.lookup?.keys.includes(key) ? "read" : ""}`,
        subject: { type: "object", key, object: gone ? object : undefined },
      });
    });
    return this.#folded(chips, this.status.items);
  }

  #indexes() {
    const { recording, informer, lookup } = this;
    return this.#inStep(recording.tracks("index", informer)).map((track) => {
      const name = track.id[2];
      const marked = this.#marked(track, ({ path }) => path);
      const entries = this.#chosen(recording.tracks("entry", informer, name));
      const read = lookup?.index === name ? lookup.buckets : [];
      const empty = this.#inStep(recording.tracks("bucket", informer, name)).filter(
        (bucket) => lastValueIn(bucket, this.opening, this.step.last) === 0,
      );
      const values = new Set([...entries, ...empty].map(({ id }) => id[3]));
      const sought = read.filter((value) => recording.value(this.frame, "bucket", informer, name, value) !== null);
      const buckets = [...new Set([...sought, ...values])]
        .slice(0, Math.max(leastBucketRoom, this.room))
        .sort()
        .map((value) => this.#bucket(name, value, entries, read.includes(value)));
      const more = (marked?.value.buckets ?? 0) - buckets.filter(({ size }) => size !== null).length;
      const look = `${marked?.look ?? "later"} ${lookup?.indexers.includes(name) ? "read" : ""}`;
      return { name, path: marked?.value.path ?? "", look, read: lookup?.index === name, buckets, more };
    });
  }

  /** @param {string} index @param {string} value @param {Track<Cells["entry"]>[]} entries @param {boolean} read */
  #bucket(index, value, entries, read) {
    const [track] = this.recording.tracks("bucket", this.informer, index, value);
    const size = valueAt(track, this.frame);
    const chips = entries
      .filter(({ id }) => id[3] === value)
      .map((entry) => {
        const marked = this.#marked(entry, () => true);
        if (!marked) return null;
        const key = entry.id[4];
        const state = marked.look === "gone" ? "ok" : marked.value;
        const followed = read && marked.look !== "gone" && state !== "missing";
        return /** @type {Chip} */ ({
          id: JSON.stringify(entry.id),
          key,
          note: entryNotes[state],
          from: [`cached ${key}`],
          look: `key ${state === "ok" ? marked.look : `bad ${state}`} ${followed ? "read" : ""}`,
          subject: { type: "object", key },
        });
      });
    const absent = chips.some(Boolean) ? "bad missing" : "later";
    const look = size === 0 ? "bad" : ((track && this.#marked(track, () => true))?.look ?? absent);
    return { value, size, look: `${look} ${read ? "read" : ""}`, ...this.#folded(chips, size ?? 0) };
  }

  #handlers() {
    const { recording, informer } = this;
    const handlers = recording.present(this.frame, "handler", informer).sort((a, b) => a.value.place - b.value.place);
    const room = handlers.length > 2 ? 2 : handlers.length > 1 || this.keys.size > 4 ? 3 : 5;
    const from = (/** @type {string} */ key) => [`cached ${key}`, "box store"];
    return handlers.map(({ names: [name], value }) => {
      const earlier = recording.value(this.opening, "handler", informer, name)?.calls ?? 0;
      const waiting = value.shown.slice(0, room - Math.min(1, value.told.length));
      const told = value.told.slice(-(room - waiting.length));
      const chips = [
        ...told.map((parcel, at) =>
          this.#parcel(parcel, "call", from, value.calls - told.length + at < earlier ? "past" : "fresh"),
        ),
        ...waiting
          .map((parcel) => ({ ...this.#parcel(parcel, "call", from, "waiting") }))
          .map((chip) => ({ ...chip, note: chip.note ? `${chip.note}, waiting` : "waiting" })),
      ];
      return { name, ...value, chips, more: value.total - waiting.length };
    });
  }
}
