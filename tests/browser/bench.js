// Measures every lesson against the player's targets, and exits with 1 if one is missed.

import { statSync } from "node:fs";

import { Harness, lessons } from "./harness.js";

const passesEach = 3;
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

// The CPU time of the page's main thread for each step, from the key press through layout and paint.
async function timeSteps(page, session) {
  const spent = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const press = (key) =>
    page.evaluate((key) => {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      return new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    }, key);
  await press("Home");
  const times = [];
  for (let left = await page.locator("#script li:not(.idle)").count(); left > 1; left--) {
    const before = await spent();
    await press("ArrowRight");
    times.push((await spent()) - before);
  }
  return times;
}

// The wall time from the click, through the server, until the new run is laid out.
function timeRerun() {
  return new Promise((resolve) => {
    const started = performance.now();
    new MutationObserver((_, observer) => {
      observer.disconnect();
      document.body.getBoundingClientRect();
      resolve(performance.now() - started);
    }).observe(document.getElementById("script"), { childList: true });
    document.getElementById("do-compact").click();
  });
}

const harness = await new Harness().start();
const figures = [
  { name: "a step", unit: "ms", target: 16, byLesson: [] },
  { name: "a live rerun", unit: "ms", target: 100, byLesson: [] },
  { name: "an export", unit: "KB", target: 500, byLesson: [] },
];
try {
  const server = await harness.play();
  const page = await harness.open(server);
  for (const lesson of lessons) {
    const exported = harness.export(lesson);
    await page.goto(exported);
    await page.waitForSelector(".box");
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    const passes = [];
    for (let pass = 0; pass < passesEach; pass++) passes.push(await timeSteps(page, session));
    await session.detach();
    const slowestStep = Math.max(...passes[0].map((_, step) => median(passes.map((pass) => pass[step]))));

    await page.goto(`${server}/lessons/${lesson}.html#step=2`);
    await page.waitForSelector(".box");
    const reruns = [];
    for (let pass = 0; pass < passesEach; pass++) reruns.push(await page.evaluate(timeRerun));
    const values = [slowestStep, median(reruns), statSync(new URL(exported)).size / 1000];
    values.forEach((value, figure) => figures[figure].byLesson.push(value));
  }
} finally {
  await harness.stop();
}

console.log(`${lessons.length} lessons. Each time is the median of ${passesEach}, and a lesson's step is its slowest.`);
for (const { name, unit, target, byLesson } of figures) {
  const worst = Math.max(...byLesson);
  const [middle, most] = [median(byLesson), worst].map((value) => `${value.toFixed(1)} ${unit}`);
  const verdict = `${worst < target ? "under" : "MISSES"} ${target} ${unit}`;
  console.log(`${name.padEnd(13)} median ${middle}, worst ${most} (${lessons[byLesson.indexOf(worst)]}): ${verdict}`);
  if (worst >= target) process.exitCode = 1;
}
