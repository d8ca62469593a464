// Measures every lesson against the player's targets, and exits with 1 if one is missed.

import { statSync } from "node:fs";

import { Harness, lessons } from "./harness.js";

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

// From the key press until style and layout are done, for each step forward and back.
function timeSteps() {
  const steps = document.querySelectorAll("#script li").length - 1;
  return ["ArrowRight", "ArrowLeft"].flatMap((key) =>
    Array.from({ length: steps }, () => {
      const started = performance.now();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      document.body.getBoundingClientRect();
      return performance.now() - started;
    }),
  );
}

// From the click, through the server, until the new run is laid out.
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
    const passes = [];
    for (let pass = 0; pass < 5; pass++) passes.push(await page.evaluate(timeSteps));
    const slowestStep = Math.max(...passes[0].map((_, step) => median(passes.map((pass) => pass[step]))));

    await page.goto(`${server}/lessons/${lesson}.html#step=2`);
    await page.waitForSelector(".box");
    const reruns = [];
    for (let pass = 0; pass < 5; pass++) reruns.push(await page.evaluate(timeRerun));
    const values = [slowestStep, median(reruns), statSync(new URL(exported)).size / 1000];
    values.forEach((value, figure) => figures[figure].byLesson.push(value));
  }
} finally {
  await harness.stop();
}

console.log(`${lessons.length} lessons. Each time is the median of 5, and a lesson's step is its slowest.`);
for (const { name, unit, target, byLesson } of figures) {
  const worst = Math.max(...byLesson);
  const [middle, most] = [median(byLesson), worst].map((value) => `${value.toFixed(1)} ${unit}`);
  const verdict = `${worst < target ? "under" : "MISSES"} ${target} ${unit}`;
  console.log(`${name.padEnd(13)} median ${middle}, worst ${most} (${lessons[byLesson.indexOf(worst)]}): ${verdict}`);
  if (worst >= target) process.exitCode = 1;
}
