// Runs the program and a headless Chromium, for the tests, the benchmark and the README's picture.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const lessons = readdirSync(path.join(root, "scenarios/lessons")).map((file) => path.parse(file).name);
const binary = path.resolve(process.env.INFORMER_SIM ?? path.join(root, "build/informer-sim"));

export class Harness {
  folder = mkdtempSync(path.join(tmpdir(), "informer-sim-"));
  /** Whatever any page logged or threw, and any request that an offline page made. */
  complaints = [];
  #servers = [];
  #exports = 0;

  async start() {
    const onPath = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, "chromium"));
    const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
    if (!executablePath) throw new Error("install chromium, or set CHROMIUM to a browser");
    this.browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
    return this;
  }

  async stop() {
    for (const server of this.#servers) server.kill();
    await this.browser?.close();
    rmSync(this.folder, { recursive: true });
  }

  sim(...args) {
    return execFileSync(binary, args.map(String), { cwd: this.folder, encoding: "utf8", stdio: "pipe" });
  }

  write(name, text) {
    writeFileSync(path.join(this.folder, name), text);
    return name;
  }

  urlOf(name) {
    return pathToFileURL(path.join(this.folder, name)).href;
  }

  /** Returns the page's URL. */
  export(...args) {
    const name = `${++this.#exports}.html`;
    this.sim("export", ...args, "--out", name);
    return this.urlOf(name);
  }

  /** Returns the server's URL. */
  async play(...args) {
    const server = spawn(binary, ["play", ...args, "--port", "0"], { cwd: this.folder });
    this.#servers.push(server);
    const lines = createInterface(server.stdout);
    const [url] = await Promise.race([once(lines, "line"), once(lines, "close")]);
    if (!url) throw new Error(`play ${args.join(" ")} did not start`);
    return url;
  }

  /** A file is opened with the network off. Motion is off unless the options ask for it. */
  async open(url, options = {}) {
    const offline = url.startsWith("file:");
    const viewport = { width: 1280, height: 720 };
    const page = await this.browser.newPage({ viewport, offline, reducedMotion: "reduce", ...options });
    page.on("console", (message) => this.complaints.push(message.text()));
    page.on("pageerror", (error) => this.complaints.push(error.stack));
    page.on("request", (request) => {
      if (offline && !/^(file|data|blob):/.test(request.url())) this.complaints.push(request.url());
    });
    await page.goto(url);
    return page;
  }
}

/** The cache as the stage draws it, read from its shapes and not from the page's data. */
export function drawn(page) {
  return page.evaluate(() => {
    const shapes = (selector) => [...document.querySelectorAll(`#stage ${selector}`)];
    const words = (shape) => shape.querySelector("title").textContent.split(" ");
    const top = (shape) => shape.transform.baseVal[0].matrix.f;
    const queued = shapes('[data-id^="delta "]').sort((a, b) => top(a) - top(b));
    return {
      synced: document.querySelector(".box.store .tag.good") !== null,
      items: shapes(".item:not(.gone)")
        .map((shape) => words(shape)[0])
        .sort(),
      indexes: shapes(".indexer")
        .map((shape) => shape.dataset.id.slice("indexer ".length))
        .sort(),
      entries: shapes(".key:not(.gone, .missing)")
        .map((shape) => JSON.parse(shape.dataset.id).slice(2).join(" "))
        .sort(),
      queue: queued.map((shape) => words(shape).join(" ").replace(" @", "@")),
      moreQueued: Number(/\d+/.exec(document.querySelector('[data-id="caption queue"]')?.textContent ?? "0")),
    };
  });
}

/** The same, from one informer of `show --output json`, with that many deltas unfolded. */
export function shown({ synced, items, indices, queue }, unfolded) {
  const entries = Object.entries(indices).flatMap(([index, buckets]) =>
    Object.entries(buckets).flatMap(([value, keys]) => keys.map((key) => `${index} ${value} ${key}`)),
  );
  return {
    synced,
    items: Object.entries(items)
      .map(([key, object]) => `${key}@${object.metadata.resourceVersion}`)
      .sort(),
    indexes: Object.keys(indices).sort(),
    entries: entries.sort(),
    queue: queue.flat().slice(0, unfolded),
    moreQueued: queue.flat().length - unfolded,
  };
}

export const stepShown = async (page) => Number(/Step (\d+)/.exec(await page.textContent("#where"))[1]);

export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
}
