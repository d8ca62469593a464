// Places the store's three maps.

import { counted, size } from "player/dom.js";
import { bandGap, bandHeight, bucketHeight, gap, storeHeading } from "player/plan.js";
import { caption, chipHeight, padding, rectangle, row, shortened, tag, text, widthOf } from "player/shapes.js";
/** @import { Scene } from "player/scene.js" */
/** @import { Sheet } from "player/sheet.js" */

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

/** @param {Sheet} sheet */
export function placeStore(sheet) {
  const { scene, sizes, plan } = sheet;
  const { status } = scene;
  const [x, y] = [sizes.left + gap, sizes.strip + gap];
  const indicesAt = padding + plan.indexer + 22;
  const itemsAt = sizes.right - padding - sizes.items;
  /** @type {[string, string]} */
  const badge = status.synced ? ["synced", "good"] : ["not synced", ""];
  const box = sheet.box("store", [x, y, sizes.right, sizes.height - y], "Store", "", badge);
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
  sheet.column("items", scene.items, x + itemsAt + padding, top, plan.objectChip, { type: "items" });
  scene.items.chips.forEach((chip, at) => {
    if (chip) sheet.landmarks.set(`cached ${chip.key}`, { x: x + itemsAt + padding, y: top + at * plan.objectRow });
  });
  let bandTop = y + storeHeading;
  for (const index of scene.indexes) {
    if (!index.look.includes("later"))
      placeIndex(sheet, index, x + padding, x + indicesAt, bandTop, itemsAt - indicesAt - 24);
    bandTop += bandHeight(index, sizes.perRow) + bandGap;
  }
}

/** @param {Sheet} sheet @param {Scene["indexes"][0]} index @param {number} indexerAt @param {number} x @param {number} y @param {number} width */
function placeIndex(sheet, index, indexerAt, x, y, width) {
  const { plan, sizes } = sheet;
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
  sheet.layers[2].push({
    id: `indexer ${name}`,
    x: indexerAt,
    y,
    look: `indexer ${index.look}`,
    parts,
    subject,
    label: `index ${name}: ${path}`,
  });
  sheet.layers[1].push(
    {
      id: `band ${name}`,
      x,
      y,
      look: index.read || sheet.scene.checked.has("indices") ? "index read" : "index",
      parts: [rectangle(width, height, 8, "band")],
    },
    { id: `tie ${name}`, x: indexerAt + plan.indexer, y: y + 19, look: "tie", parts: [["path", { d: "M0 0h22" }]] },
  );
  let top = y + 6;
  for (const bucket of index.buckets) {
    if (!bucket.look.includes("later")) placeBucket(sheet, name, bucket, x + 6, top);
    top += bucketHeight(bucket, sizes.perRow);
  }
  if (index.more > 0)
    sheet.layers[2].push(caption(`index ${name}`, `+${counted(index.more, "more bucket")}`, x + 10, top + 11, subject));
  else if (index.buckets.length === 0) sheet.layers[2].push(caption(`index ${name}`, "no buckets", x + 10, y + 24));
}

/** @param {Sheet} sheet @param {string} index @param {Scene["indexes"][0]["buckets"][0]} bucket @param {number} x @param {number} y */
function placeBucket(sheet, index, bucket, x, y) {
  const { plan, sizes } = sheet;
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
  sheet.layers[2].push({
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
    sheet.chip(chip, left, top, plan.keyChip);
    if (!/gone|missing/.test(chip.look)) placeWire(sheet, chip, left + plan.keyChip, top + chipHeight / 2);
  });
  const end = keysAt + Math.min(chips.length, sizes.perRow) * (plan.keyChip + 5);
  if (bucket.more > 0) sheet.layers[2].push(caption(id, `+${bucket.more.toLocaleString("en")}`, end, y + 18, subject));
}

// From a key to the one object that it names.
/** @param {Sheet} sheet @param {Chip} chip @param {number} x @param {number} y */
function placeWire(sheet, chip, x, y) {
  const item = sheet.landmarks.get(`cached ${chip.key}`);
  if (!item || chip.look.includes("dangling")) return;
  const [across, down] = [item.x - x - 2, item.y + chipHeight / 2 - y];
  const bend = Math.min(across, 90);
  const d = `M0 0H${across - bend}c${bend / 2} 0 ${bend / 2} ${down} ${bend} ${down}`;
  const followed = chip.look.includes("read") && sheet.scene.lookup?.keys.includes(chip.key);
  const look = `wire ${followed ? "read" : chip.look.includes("fresh") ? "fresh" : ""}`;
  sheet.layers[1].push({ id: `wire ${chip.id}`, x, y, key: chip.key, look, parts: [["path", { d }]] });
}
