// What-ifs in the live player.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { after, afterEach, test } from "node:test";

import { downloaded, drawn, Harness, stepShown } from "./harness.js";

const harness = await new Harness().start();
after(() => harness.stop());
afterEach(() => assert.deepEqual(harness.complaints.splice(0), []));

const text = `# My own.
steps:
  - create: shop/cart
  - start
  - expect: {items: {shop/cart: 101}}
  - create: shop/till
`;
const own = await harness.play(harness.write("own.yaml", text));

/** Does something that reruns the scenario, and waits until the script on the page is the new one. */
async function rerun(page, act) {
  const row = await page.$("#script li");
  await act();
  await page.waitForFunction((old) => !old.isConnected, row);
}
const press = (page, id) => rerun(page, () => page.click(id));
async function submit(page, id) {
  await page.click(id);
  await rerun(page, () => page.keyboard.press("Enter"));
}

test("a missed delete, made with the buttons, gives a tombstone and leaves the file alone", async () => {
  const page = await harness.open(`${own}/#step=2`);
  await press(page, "#connection");
  await submit(page, "#do-delete");
  assert.equal(await page.locator(".item.warn").count(), 1);
  await press(page, "#do-compact");
  await press(page, "#connection");
  assert.equal(await stepShown(page), 6);
  assert.deepEqual((await drawn(page)).items, []);
  assert.match(await page.textContent("#stage"), /delete shop\/cart@101 tombstone/);

  await page.keyboard.press("ArrowRight");
  assert.match(await page.textContent("#log .failed"), /NOT as expected/);
  await page.keyboard.press("ArrowRight");
  assert.deepEqual((await drawn(page)).items, ["shop/till@103"]);

  const added = "  - disconnect\n  - {delete: shop/cart}\n  - compact\n  - reconnect\n";
  assert.equal(await downloaded(page, () => page.click("#download")), text.replace("  - expect", `${added}  - expect`));
  assert.equal(readFileSync(path.join(harness.folder, "own.yaml"), "utf8"), text);
});

test("a stage can be paused and stepped, the client switched, and each undone", async () => {
  const page = await harness.open(`${own}/#step=2`);
  await press(page, "#pause-queue");
  await submit(page, "#do-update");
  assert.deepEqual((await drawn(page)).queue, ["Updated shop/cart@102"]);
  await press(page, "#step-queue");
  assert.deepEqual((await drawn(page)).items, ["shop/cart@102"]);
  await rerun(page, () => page.selectOption("#clients", "go-realfifo"));
  assert.equal(await stepShown(page), 5);
  assert.match(await page.textContent(".box.queue"), /RealFIFO/);

  await press(page, "#undo");
  assert.match(await page.textContent(".box.queue"), /DeltaFIFO/);
  await press(page, "#undo");
  assert.deepEqual((await drawn(page)).queue, ["Updated shop/cart@102"]);
  await page.reload();
  await page.waitForSelector('[data-id^="delta"]');
  assert.equal(await stepShown(page), 4);
});

test("every form's own suggestion runs", async () => {
  const page = await harness.open(`${own}/#step=4`);
  for (const verb of ["create", "update", "query", "mutate", "delete"]) await submit(page, `#do-${verb}`);
  for (const verb of ["wait", "addIndex", "addHandler"]) {
    await page.selectOption("#more", verb);
    await rerun(page, () => page.keyboard.press("Enter"));
  }
  for (const verb of ["bookmark", "drop", "relist", "restart"])
    await rerun(page, () => page.selectOption("#more", verb));
  assert.equal(await stepShown(page), 16);
  assert.equal(await page.locator("#marks .failed").count(), 0);
});

test("a mistake in the text or a form is shown, and the run stays", async () => {
  const page = await harness.open(`${own}/#step=2`);
  await page.keyboard.press("e");
  await page.fill("#source", text.replace("start", "strat"));
  await page.click("#apply");
  assert.match(await page.locator("#problem:visible").textContent(), /own\.yaml:4:.*start/);
  await page.fill("#source", text.replaceAll("cart", "bag"));
  await rerun(page, () => page.keyboard.press("Control+Enter"));
  assert.ok(await page.isHidden("#problem"));
  assert.deepEqual((await drawn(page)).items, ["shop/bag@101"]);

  await page.click("#do-create");
  await page.fill("[name=with]", "{spec: [");
  await page.keyboard.press("Enter");
  await page.waitForSelector("#step-problem:not(:empty)");
  assert.equal(await stepShown(page), 2);
});

test("an exercise opens from the list, and says when its goal is met", async () => {
  const page = await harness.open(await harness.play());
  await page.click('a[href*="get-a-tombstone"]');
  assert.equal(await page.locator("#grade b").textContent(), "Not yet");
  assert.doesNotMatch(await page.innerText("body"), /Hint:/);
  await page.click("#script li:nth-child(3) button");
  await press(page, "#connection");
  await page.keyboard.press("End");
  await press(page, "#do-compact");
  assert.equal(await page.textContent("#grade"), "Not yet");
  await press(page, "#connection");
  assert.match(await page.textContent("#grade"), /Goal met/);

  await press(page, "#undo");
  assert.equal(await page.textContent("#grade"), "Not yet");
  await page.click("#hint");
  assert.match(await page.innerText("#hint-text"), /disconnect/);
  await press(page, "#solution");
  assert.match(await page.textContent("#grade"), /Goal met/);
});
