// What a lecturer does with an exported page.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";

import { downloaded, drawn, Harness, lessons, stepShown } from "./harness.js";

const harness = await new Harness().start();
after(() => harness.stop());
afterEach(() => assert.deepEqual(harness.complaints.splice(0), []));

const story = harness.export(
  harness.write(
    "story.yaml",
    `informers: {pods: {indexes: {byNode: .spec.nodeName}}}
steps:
  - start
  - {create: shop/cart, with: {spec: {nodeName: a}}}
  - {update: shop/cart, with: {spec: {nodeName: b}}, label: moved}
  - {query: byIndex, args: [byNode, b], say: Who is on b?}
  - {mutate: shop/cart, with: {spec: {nodeName: c}}}
  - delete: shop/cart
  - expect: {items: {shop/cart: 102}}
`,
  ),
);

test("the address holds the position, by step, label or change", async () => {
  const page = await harness.open(`${story}#step=moved`);
  assert.equal(await stepShown(page), 3);
  await page.keyboard.press("PageUp");
  assert.match(page.url(), /#step=2$/);
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press("ArrowDown");
  const where = await page.textContent("#where");
  assert.match(page.url(), /#at=\d+$/);
  await page.reload();
  assert.equal(await page.textContent("#where"), where);
});

test("an object travels from the server through the queue to its buckets", async () => {
  const page = await harness.open(`${story}#step=1`, { reducedMotion: "no-preference" });
  await page.evaluate(() => {
    window.flights = [];
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, timing) {
      if (frames.transform) window.flights.push(/\w+/.exec(this.dataset.id)[0]);
      return animate.call(this, frames, timing);
    };
  });
  await page.selectOption("#speed", "4");
  await page.click("#next");
  await page.waitForSelector('[data-id^="call"]');
  assert.deepEqual(await page.evaluate(() => window.flights), [
    "event",
    "held",
    "delta",
    "item",
    "entry",
    "entry",
    "call",
  ]);
});

test("with reduced motion a step is there at once", async () => {
  const page = await harness.open(`${story}#step=1`);
  await page.keyboard.press("ArrowRight");
  assert.deepEqual((await drawn(page)).items, ["shop/cart@101"]);
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
});

test("autoplay stops at a quiz question, whose answer stays hidden until asked", async () => {
  const page = await harness.open(`${story}#step=2&quiz=1`);
  await page.selectOption("#speed", "4");
  await page.click("#play");
  await page.waitForSelector("#reveal");
  assert.equal(await page.getAttribute("#play", "aria-pressed"), "false");
  assert.doesNotMatch(await page.textContent("#narration"), /shop\/cart/);
  assert.equal(await page.locator("#stage .read").count(), 0);
  await page.keyboard.press("PageDown");
  assert.equal(await stepShown(page), 4);
  assert.equal(await page.textContent(".result"), "shop/cart@102");
  assert.equal(await page.locator(".wire.read").count(), 1);
});

test("an object opens by keyboard, with its JSON, difference, buckets and causes", async () => {
  const page = await harness.open(`${story}#step=3`);
  await page.press(".item", "Enter");
  assert.equal(JSON.parse(await page.textContent(".json")).spec.nodeName, "b");
  assert.match(await page.textContent(".diff"), /- \.spec\.nodeName: "a"\+ \.spec\.nodeName: "b"/);
  const details = await page.textContent("#details");
  assert.match(details, /byNode: b/);
  const why = JSON.parse(harness.sim("why", "story.yaml", "shop/cart", "--step", 3, "--output", "json"));
  assert.ok(why.causes.length > 5);
  for (const text of [...why.conclusions, ...why.causes.map((cause) => cause.text)])
    assert.ok(details.includes(text), text);
  await page.keyboard.press("Escape");
  assert.ok(await page.isHidden("#inspector"));
});

test("a damaged index is marked, and its bucket's lookup gives null", async () => {
  const page = await harness.open(`${story}#step=4`);
  assert.equal(await page.textContent("#verdict"), "all hold");
  await page.keyboard.press("ArrowRight");
  assert.deepEqual((await page.locator("#invariants .broken").allTextContents()).sort(), [
    "index-complete",
    "index-sound",
    "read-only",
  ]);
  assert.equal(await page.locator(".key.wrong, .key.missing").count(), 2);
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.locator(".key.dangling").count(), 1);
  await page.click(".bucket:not(.gone)");
  assert.match(await page.textContent("#details"), /byIndex\("byNode", "b"\).*null$/);
  assert.equal(await page.locator("#marks .violation").count(), 1);
  await page.click("#marks .failed");
  assert.match(await page.textContent("#log .failed"), /- shop\/cart: 102/);
});

test("users' text stays text, on the page and in the saved SVG", async () => {
  const nasty = `</script><img src=x onerror=alert(1)>&"\\ {{data}} 결제 结账`;
  const steps = [
    { create: "a/b", with: { spec: { n: "<i>결\u0001" } } },
    { start: null, say: nasty },
  ];
  const scenario = { title: nasty, informers: { pods: { indexes: { ["__proto__"]: ".spec.n" } } }, steps };
  const page = await harness.open(`${harness.export(harness.write("nasty.json", JSON.stringify(scenario)))}#step=2`);
  assert.equal(await page.textContent("h1"), nasty);
  assert.equal(await page.textContent("#say"), nasty);
  assert.equal(await page.locator("img").count(), 0);
  const svg = await downloaded(page, () => page.keyboard.press("s"));
  const texts = await page.evaluate(
    (text) =>
      [...new DOMParser().parseFromString(text, "image/svg+xml").querySelectorAll("text")].map(
        (each) => each.textContent,
      ),
    svg,
  );
  assert.ok(texts.includes("__proto__") && texts.includes("<i>결\ufffd"), texts.join());
  assert.doesNotMatch(svg, /var\(|class=/);
});

test("a large cache folds, and keeps what changed", async () => {
  const scenario = harness.write(
    "large.yaml",
    "steps:\n- {repeat: 500, steps: [{create: 'shop/pod-${i}'}]}\n- start\n- {update: shop/pod-250, with: {spec: {a: 1}}}\n",
  );
  const page = await harness.open(`${harness.export(scenario)}#step=3`);
  const { items } = await drawn(page);
  assert.ok(items.includes("shop/pod-250@601"));
  assert.equal(await page.textContent('[data-id="caption items"] text'), `+${500 - items.length} more`);
});

test("the page fits a projector and a tablet, light and dark", async () => {
  for (const [width, height, colorScheme] of [
    [1280, 720, "light"],
    [1024, 768, "dark"],
    [820, 1180, "dark"],
  ]) {
    const page = await harness.open(`${story}#step=4`, { viewport: { width, height }, colorScheme });
    const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.deepEqual(
      await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
      [width, height],
    );
    assert.equal((await paper()) === "rgb(255, 255, 255)", colorScheme === "light");
    await page.keyboard.press("t");
    assert.equal((await paper()) === "rgb(255, 255, 255)", colorScheme === "dark");
    await page.keyboard.press("?");
    assert.match(await page.innerText("dialog[open]"), /Next step/);
  }
});

test("the course opens from disk, and one lesson leads to the next", async () => {
  harness.sim("course", "--out", "course");
  const page = await harness.open(harness.urlOf("course/index.html"));
  await page.click("h3 a");
  await page.waitForSelector(".box");
  await page.keyboard.press("End");
  await page.click("#say .aside a");
  await page.waitForURL(new RegExp(lessons[1]));
  await page.waitForSelector(".box");
  await page.click("#home");
  await page.waitForURL(/course\/index\.html$/);
});
