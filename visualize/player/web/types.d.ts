// The data that the C++ side gives the page. visualize/player/reel.cpp writes it.

/** One cell's values over time, as [frame, value] in order of frame. Null means that it is not there. */
type Timed<T> = [number, T | null][];

interface Track<T> {
  id: string[];
  at: Timed<T>;
}

/** The cells, by the first word of their id. The comments give the rest of the id. */
interface Cells {
  world: { clock: string; version: number; compacted: number; broken: string[] };
  kind: number; // kind: how many objects the server has
  stored: number; // kind, key: an object
  informer: InformerCell; // informer
  watch: Lane<number>; // informer
  queue: Lane<number[]> & { deltas: number }; // informer
  handler: HandlerCell; // informer, handler
  item: { object: number; stale?: string; edited?: boolean }; // informer, key
  index: { path: string; buckets: number }; // informer, index
  bucket: number; // informer, index, value: how many keys
  entry: "ok" | "dangling" | "wrong" | "missing"; // informer, index, value, key
  why: number[]; // informer, key: reasons
}

/** The first few of what waits somewhere, as parcels. */
interface Lane<T> {
  total: number;
  shown: T[];
}

interface InformerCell {
  started: boolean;
  synced: boolean;
  outage: boolean;
  watching: boolean;
  version: number;
  lists: number;
  watches: number;
  paused: string[];
  items: number;
  bytes: number;
}

interface HandlerCell extends Lane<number> {
  paused: boolean;
  period: string;
  calls: number;
  told: number[];
  place: number;
}

/** A watch event, a delta or a call. */
interface Parcel {
  seq: number;
  verb: string;
  key: string;
  version: string;
  note: string;
  object?: number;
}

interface Version {
  key: string;
  version: number;
  bytes: number;
  json: string;
}

interface Lookup {
  call: string;
  path: string;
  lines: string[];
  total: number;
  allItems: boolean;
  indexers: string[];
  index: string;
  buckets: string[];
  keys: string[];
}

/** One Change. */
interface Frame {
  seq: number;
  kind: string;
  actor: string;
  text: string;
  informer?: string;
  key?: string;
  field?: string; // of an expectation
  failed?: boolean;
  locked?: boolean;
  parcel?: number;
  skipped?: number; // how many changes before it have no frame
  indexing?: string[]; // what the index functions did just before it
  lookup?: Lookup;
}

interface Step {
  number: number;
  verb: string;
  text: string;
  label: string;
  line: number;
  first: number;
  last: number;
  fault?: boolean;
  onlyFor?: string[]; // set if this run's client passes over it
  say?: string;
  claims?: string[];
}

interface Reel {
  title: string;
  about: string;
  client: string;
  bugs: string[];
  queue: string;
  imported: boolean;
  complete: boolean;
  sourceName: string;
  source: string; // in the live player only
  informers: { name: string; kind: string; filter: string[] }[];
  invariants: { name: string; about: string; onPurpose: boolean }[];
  violations: { invariant: string; frame: number; text: string }[];
  steps: Step[]; // the first is where the run stands before it begins
  frames: Frame[];
  objects: Version[];
  parcels: Parcel[];
  reasons: { seq: number; step: number; text: string }[]; // a conclusion has seq 0
  tracks: Track<unknown>[];
  grade?: { met: boolean; problems: string[] };
}

interface Link {
  href: string;
  title: string;
}

interface PageData {
  reel: Reel;
  home?: Link;
  next?: Link;
  live?: { client: string; clients: string[]; calls: { name: string; arguments: string }[] };
  exercise?: { name: string; goal: string; hint: string; solution: string };
}

// What the browser's own modules hand to each other.

/** Something that can be inspected. */
type Subject =
  | { type: "object"; key: string; object?: number; onServer?: boolean }
  | { type: "bucket"; index: string; value: string }
  | { type: "index"; index: string }
  | { type: "items" }
  | { type: "invariant"; name: string };

/** An object or a key, as it is to be drawn. */
interface Chip {
  id: string;
  key: string;
  look: string;
  verb?: string;
  version?: string;
  note?: string;
  gist?: string[]; // some of its fields, for a second line
  object?: number;
  from?: string[]; // where it flies in from: the first of these shapes that is on the stage
  subject?: Subject;
}

/** A shape on the stage. It keeps its element for as long as its id is drawn. */
interface Shape {
  id: string;
  x: number;
  y: number;
  look: string;
  parts: Part[];
  key?: string;
  from?: string[];
  subject?: Subject;
  label?: string;
}

type Part = [tag: string, attributes: Record<string, string | number>, text?: string];
