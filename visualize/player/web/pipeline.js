// Places what is around the store: the server, the watch, the reflector, the queue and the handlers.

import { counted } from "player/dom.js";
import { gap, handlerHeading, handlerHeight, heading } from "player/plan.js";
import { arrow, padding, rectangle, row, shortened, tag, text, widthOf } from "player/shapes.js";
/** @import { Sheet } from "player/sheet.js" */

/** @param {Sheet} sheet */
function placeServer(sheet) {
  const { scene, sizes } = sheet;
  const { version, compacted } = scene.world;
  const facts = [
    counted(scene.server.total, scene.definition.kind),
    version && `RV ${version}`,
    compacted && `compacted at ${compacted}`,
  ];
  const about = sheet.plan.imported ? "a capture shows only what it sent" : facts.filter(Boolean).join(" · ");
  sheet.box("server", [0, 0, sizes.left, sizes.server], "API server", about);
  sheet.column("server", scene.server, padding, heading, sizes.left - 2 * padding);
}

/** @param {Sheet} sheet */
function placeStrip(sheet) {
  const { scene, sizes, plan } = sheet;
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
  const watch = sheet.box("watch", [watchAt, 0, lane, sizes.strip], "Watch", about, badge);
  if (!status.watching) watch.look += " closed";
  // An event that has just been lost keeps the first row.
  const lost = scene.change?.kind === "lost" ? [null] : [];
  const events = scene.watch.chips.slice(0, plan.laneRows - lost.length);
  sheet.column(
    "watch",
    { chips: [...lost, ...events], more: scene.watch.total - events.length },
    watchAt + padding,
    heading,
    lane - 2 * padding,
  );
  sheet.landmarks.set("next event", { x: watchAt + padding, y: heading });

  const seen = status.version ? `at RV ${status.version}` : status.started ? "nothing listed" : "not started";
  sheet
    .box("reflector", [reflectorAt, 0, reflector, sizes.strip], "Reflector", seen)
    .parts.push(
      text(
        `${counted(status.lists, "list")}, ${counted(status.watches, "watch", "watches")}`,
        padding,
        sizes.strip - 12,
        "small",
        "soft",
      ),
    );
  const heldAt = reflectorAt + (reflector - plan.parcelChip) / 2;
  if (scene.held) sheet.chip(scene.held, lost.length > 0 ? watchAt + padding : heldAt, heading, plan.parcelChip);
  sheet.landmarks.set("box reflector", { x: heldAt, y: heading });

  const entries = `${scene.recording.reel.queue} · ${queue.total ? counted(queue.total, "entry", "entries") : "empty"}`;
  sheet.box("queue", [queueAt, 0, lane, sizes.strip], "Queue", entries, queueHeld ? paused : undefined);
  placeEntries(sheet, queueAt + padding, lane - 2 * padding);

  sheet.layers[1].push(
    arrow("server", sizes.left, 65, gap, 0, status.outage ? "cut" : status.watching ? "" : "idle"),
    arrow("watch", reflectorAt - gap, 65, gap, 0, watchHeld ? "held" : status.watching ? "" : "idle"),
    arrow("reflector", queueAt - gap, 65, gap, 0),
    arrow("queue", sizes.width - padding - sizes.items / 2, sizes.strip, gap, 90, queueHeld ? "held" : ""),
  );
}

// The deltas of one entry share a frame.
/** @param {Sheet} sheet @param {number} x @param {number} width */
function placeEntries(sheet, x, width) {
  const { queue } = sheet.scene;
  const all = queue.entries.flat();
  const chips = all.slice(0, sheet.plan.laneRows);
  for (const entry of queue.entries) {
    const shown = entry.filter((chip) => chips.includes(chip));
    if (entry.length < 2 || shown.length === 0) continue;
    const parts = [rectangle(width + 10, shown.length * row - 1, 8)];
    sheet.layers[1].push({
      id: `entry ${entry[0].id}`,
      x: x - 5,
      y: heading + all.indexOf(entry[0]) * row - 3,
      look: "entry",
      parts,
    });
  }
  sheet.column("queue", { chips, more: queue.more + all.length - chips.length }, x, heading, width);
  sheet.landmarks.set("next delta", { x, y: heading });
}

/** @param {Sheet} sheet */
function placeHandlers(sheet) {
  const { scene, sizes } = sheet;
  const top = sizes.server + 12;
  const width = sizes.left - 2 * padding;
  const box = sheet.box(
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
    sheet.column(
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
  sheet.layers[1].push(
    arrow("store", sizes.left + gap, Math.max(top, sizes.strip + gap) + 22, gap, 180, held ? "idle" : ""),
  );
}

/** @param {Sheet} sheet */
export function placePipeline(sheet) {
  placeServer(sheet);
  placeStrip(sheet);
  placeHandlers(sheet);
}
