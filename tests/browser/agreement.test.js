// The exported page must draw what `show` prints, at every position.

import assert from "node:assert/strict";
import path from "node:path";
import { after, afterEach, test } from "node:test";

import { drawn, Harness, lessons, root, shown, stepShown } from "./harness.js";

const harness = await new Harness().start();
const page = await harness.open(harness.export(lessons[0]));
after(() => harness.stop());
afterEach(() => assert.deepEqual(harness.complaints.splice(0), []));

async function agrees(...args) {
  const { informers } = JSON.parse(harness.sim("show", ...args, "--output", "json"));
  for (const [name, informer] of Object.entries(informers)) {
    if (Object.keys(informers).length > 1) await page.locator("#informers button", { hasText: name }).press("Enter");
    const onStage = await drawn(page);
    assert.deepEqual(onStage, shown(informer, onStage.queue.length), `${args.join(" ")}, informer ${name}`);
  }
}

/** Presses a key until it moves no further, and checks each position that it reaches. */
async function walk(key, check) {
  let visited = 0;
  for (let before; ; visited++) {
    const where = await page.textContent("#where");
    if (where === before) return visited;
    before = where;
    await check(where);
    await page.keyboard.press(key);
  }
}

for (const lesson of lessons) {
  test(`${lesson} agrees with show at every step`, async () => {
    await page.goto(harness.export(lesson));
    const visited = await walk("ArrowRight", async () => agrees(lesson, "--step", await stepShown(page)));
    assert.ok(visited > 3);
    assert.match(await page.textContent("#where"), /^Step (\d+) of \1c/);
  });
}

for (const client of ["go-deltafifo", "go-realfifo", "java"]) {
  test(`a journal of ${client} agrees with show at every change, going back`, async () => {
    const journal = `${client}.db`;
    harness.sim("run", path.join(root, "tests/conformance/recordings", client, "seed-5.yaml"), "--journal", journal);
    await page.goto(`${harness.export(journal)}#step=999`);
    const visited = await walk("ArrowUp", (where) => agrees(journal, "--at", /change (\d+)/.exec(where)[1]));
    assert.ok(visited > 30);
    assert.equal(await stepShown(page), 0);
  });
}

test("an import whose second kind comes late can be walked from its beginning", async () => {
  const events = ["Pod", "Node", "Pod"].map((kind, number) =>
    JSON.stringify({
      type: "ADDED",
      object: { kind, metadata: { name: `n${number}`, resourceVersion: `${number + 1}` } },
    }),
  );
  harness.sim("import", harness.write("mixed.jsonl", events.join("\n")), "--journal", "mixed.db");
  await page.goto(`${harness.export("mixed.db")}#informer=nodes`);
  assert.deepEqual((await drawn(page)).items, []);
  await page.keyboard.press("End");
  await agrees("mixed.db");
});

test("a range opens on the state before its first step", async () => {
  await page.goto(harness.export("read-only", "--from", 4, "--to", 6));
  assert.equal(await stepShown(page), 3);
  assert.equal(await page.locator(".item.bad").count(), 1);
  assert.equal(await walk("ArrowRight", async () => agrees("read-only", "--step", await stepShown(page))), 4);
});

test("the comparison fails for the wrong step", async () => {
  await page.goto(`${harness.export(lessons[0])}#step=999`);
  await assert.rejects(agrees(lessons[0], "--step", 3), assert.AssertionError);
});
