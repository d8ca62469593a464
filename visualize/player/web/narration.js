// The strip under the stage: what the author says, and beside it what happened or what was answered.

import { button, byId, counted, element, fill, prose } from "player/dom.js";
/** @import { Position } from "player/position.js" */

const mostRows = 60;
const exerciseGuide =
  "Step through the script first. Then change it: Edit opens its text, and each “What if?” button inserts a step after the current one.";

/** A row that is no frame of its own. @param {string} actor @param {string} text */
const aside = (actor, text, look = "") =>
  element("p", { className: `row ${look}` }, element("b", {}, actor), element("span", {}, text));

/** @param {Lookup} lookup */
function answer({ lines, total, path }) {
  const results = lines.map((line) =>
    element("span", { className: line === "null" ? "result nil" : "result" }, line || '""'),
  );
  const long = total > 4;
  const paragraphs = [
    element(
      "p",
      { className: long ? "answer long" : "answer" },
      element("b", {}, long ? `returns ${total.toLocaleString("en")}:` : "returns"),
      ...results,
      total === 0 && element("span", { className: "result none" }, "nothing"),
      total > lines.length && `+${(total - lines.length).toLocaleString("en")} more`,
    ),
    element("p", { className: "route" }, `${path[0].toUpperCase()}${path.slice(1).replaceAll("->", "→")}.`),
  ];
  return long ? paragraphs.reverse() : paragraphs;
}

export class Narration {
  #say = byId("say");
  #log = byId("log");
  /** @type {Step | undefined} */
  #step;

  /** @param {Position} position @param {PageData} page */
  constructor(position, page) {
    this.position = position;
    this.page = page;
    new ResizeObserver(() => this.#shrinkToFit()).observe(byId("narration"));
  }

  render() {
    const { step, recording, shown, veiled } = this.position;
    const opening = step === recording.reel.steps[0];
    const rows = opening || step.onlyFor ? [] : veiled ? [this.#prompt()] : this.#rows();
    fill(this.#log, ...rows);
    const alone = rows.length === 0 && shown === step.last;
    const reshaped = this.#log.hidden !== alone;
    this.#log.hidden = alone;
    if (step !== this.#step) this.#tell(step, opening);
    if (step !== this.#step || reshaped) this.#shrinkToFit();
    this.#step = step;
    const telling = step.verb === "query" || step.verb === "expect";
    this.#log.scrollTop = telling ? 0 : this.#log.scrollHeight;
  }

  /** @param {Step} step @param {boolean} opening */
  #tell(step, opening) {
    const { reel, lastFrame } = this.position.recording;
    const { next, exercise } = this.page;
    const said = opening ? (exercise ? exerciseGuide : reel.about) : (step.say ?? "");
    const call = this.position.recording.framesOf(step).find(({ lookup }) => lookup)?.lookup?.call;
    const typed = step.onlyFor ? "" : step.verb === "query" ? (call ?? step.text) : said || opening ? "" : step.text;
    byId("narration").classList.toggle("unsaid", !said);
    fill(
      this.#say,
      ...said.split(/\n\s*\n/).map((paragraph) => element("p", {}, ...prose(paragraph))),
      step.onlyFor && element("p", {}, `This step is only for ${step.onlyFor.join(" and ")}.`),
      typed !== "" && element("p", { className: "typed" }, typed),
      opening && element("p", { className: "aside" }, "Press → for the next step, ↓ for a single change, ? for help."),
      step.last === lastFrame &&
        !reel.complete &&
        element("p", { className: "aside" }, "The journal stops here: its run did not finish."),
      step.last === lastFrame &&
        next &&
        element(
          "p",
          { className: "aside" },
          "Next: ",
          element("a", { href: next.href + (this.position.quiz ? "#quiz=1" : "") }, next.title),
        ),
    );
  }

  #shrinkToFit() {
    for (const size of ["1.45rem", "1.3rem", "1.15rem", "1rem", "0.9rem"]) {
      this.#say.style.fontSize = size;
      if (this.#say.scrollHeight <= this.#say.clientHeight + 1) break;
    }
    this.#say.scrollTop = 0;
  }

  #prompt() {
    const reveal = button("Show the answer", () => this.position.reveal(), { className: "primary", id: "reveal" });
    return element("div", { className: "prompt" }, element("b", {}, "What do you predict?"), reveal);
  }

  #rows() {
    const { step, recording, shown } = this.position;
    const first = Math.max(step.first, shown - mostRows);
    const frames = recording.reel.frames.slice(first, shown + 1);
    const failed = frames.some((frame) => frame.failed);
    const claims = shown === step.last && !failed ? (step.claims ?? []) : [];
    const rows = frames.flatMap((frame, at) => {
      if (frame.lookup) return step.verb === "query" ? answer(frame.lookup) : [this.#row(frame, first + at)];
      const proven = frame.kind === "expect" && !frame.failed && (claims.length > 0 || step.verb === "query");
      const told = frame.kind === "step" || (frame.kind === "say" && frame.text === step.say);
      return [
        ...(frame.skipped ? [aside("…", `${counted(frame.skipped, "change")} not shown`)] : []),
        ...(frame.indexing ?? []).map((text) => aside("index", text)),
        ...(told || proven ? [] : [this.#row(frame, first + at)]),
      ];
    });
    const violations = recording
      .violationsOf(step, shown)
      .filter(({ invariant }, at, all) => all.findIndex((other) => other.invariant === invariant) === at)
      .map(({ text }) => aside("invariant", text, "failed"));
    // An answer can be long, and must not push a failure out of sight.
    if (step.verb === "query") rows.sort((a, b) => Number(b.matches(".failed")) - Number(a.matches(".failed")));
    return [...claims.map((claim) => element("p", { className: "claim" }, claim)), ...rows, ...violations];
  }

  /** @param {Frame} frame @param {number} number */
  #row({ actor, text, failed }, number) {
    const className = `row ${failed ? "failed" : ""} ${number === this.position.shown ? "now" : ""}`;
    return element(
      "p",
      { className, onclick: () => this.position.jump(number) },
      element("b", {}, actor),
      element("span", {}, text),
    );
  }
}
