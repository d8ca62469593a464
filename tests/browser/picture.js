// Takes the README's picture of the live player, into the file named by the argument.

import { Harness } from "./harness.js";

const harness = await new Harness().start();
try {
  const page = await harness.open(`${await harness.play("three-maps")}/#step=999`, { deviceScaleFactor: 1.5 });
  await page.waitForSelector(".wire.read", { state: "attached" });
  await page.screenshot({ path: process.argv[2] });
} finally {
  await harness.stop();
}
