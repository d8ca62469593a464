// The parts of the page that list the whole run: the script, the timeline and the invariants.

import { button, byId, control, element, fill, reveal } from "player/dom.js";
/** @import { Position } from "player/position.js" */
/** @import { Recording } from "player/recording.js" */

/** What a step is known for. @param {Recording} recording @param {Step} step @returns {[string, string, string] | undefined} */
function markOf(recording, step) {
  const broken = [...new Set(recording.violationsOf(step).map(({ invariant }) => invariant))];
  if (recording.framesOf(step).some(({ failed }) => failed)) return ["failed", "✗", "not as the script expects"];
  if (broken.length > 0) return ["violation", "!", `breaks ${broken.join(", ")}`];
  if (step.fault) return ["fault", "▲", "a fault"];
  return recording.asks(step) ? ["question", "?", "a question"] : undefined;
}

export class Script {
  #list = byId("script");
  #slider = control("timeline");
  /** @type {HTMLElement | undefined} */
  #current;
  #broken = "";

  /** @param {Position} position @param {(subject: Subject) => void} inspect */
  constructor(position, inspect) {
    this.position = position;
    this.inspect = inspect;
    this.#slider.oninput = () => position.jump(position.recording.reel.steps[Number(this.#slider.value)].last);
  }

  load() {
    const { position } = this;
    const { recording } = position;
    const { steps } = recording.reel;
    const marks = steps.map((step) => markOf(recording, step));
    this.#list.replaceChildren();
    steps.forEach((step, place) => this.#list.append(this.#row(step, place, marks[place])));

    const last = Math.max(1, steps.length - 1);
    this.#slider.max = String(steps.length - 1);
    byId("marks").replaceChildren();
    marks.forEach((mark, place) => {
      if (!mark && steps.length > 80) return;
      const [look, sign, meaning] = mark ?? ["tick", "", ""];
      const made = element(
        "span",
        { className: `mark ${look}`, onclick: () => position.jump(steps[place].last) },
        sign,
      );
      if (mark) made.title = `Step ${steps[place].number}: ${meaning}`;
      made.style.left = `${(100 * place) / last}%`;
      byId("marks").append(made);
    });
    this.#broken = "not drawn";
  }

  /** @param {Step} step @param {number} place @param {ReturnType<typeof markOf>} mark */
  #row(step, place, mark) {
    const { verb, text, say = "" } = step;
    const rest = text.startsWith(verb) ? text.slice(verb.length) : ` ${text}`;
    const [, subject, fields] =
      (verb === "expect" ? /^(.*)()$/s : /^( (?!informer |staleBy )\S+)?(.*)$/s).exec(rest) ?? [];
    const words = step.onlyFor
      ? [element("small", {}, `only for ${step.onlyFor.join(", ")}`)]
      : verb === "say"
        ? [element("i", {}, say)]
        : [element("b", {}, verb), subject, fields && element("small", {}, fields.replace(/^ with /, ""))];
    const row = button("", () => this.position.jump(step.last), { tabIndex: -1, title: verb === "say" ? "" : text });
    fill(
      row,
      element("span", { className: "number" }, place === 0 ? "" : String(step.number)),
      element("span", { className: "words" }, ...(place === 0 ? [element("em", {}, "Beginning")] : words)),
      mark && element("span", { className: `mark ${mark[0]}`, title: mark[2] }, mark[1]),
    );
    return element("li", { className: step.onlyFor ? "idle" : "" }, row);
  }

  render() {
    const { recording, frame, shown, step } = this.position;
    const { steps, frames } = recording.reel;
    const place = recording.placeOf(frame);
    const row = /** @type {HTMLElement} */ (this.#list.children[place]);
    if (row !== this.#current) {
      this.#current?.removeAttribute("aria-current");
      row.setAttribute("aria-current", "step");
      this.#current = row;
      // Measuring now would lay the page out once more.
      queueMicrotask(() => reveal(this.#list, row));
    }
    this.#slider.value = String(place);
    this.#slider.style.setProperty("--done", `${(100 * place) / Math.max(1, steps.length - 1)}%`);
    const { clock = "", broken = [] } = recording.value(shown, "world") ?? {};
    fill(
      byId("where"),
      element("b", {}, `Step ${step.number} of ${steps[steps.length - 1].number}`),
      element("small", {}, `change ${frames[shown].seq}${clock === "0s" ? "" : ` · clock ${clock}`}`),
    );
    if (broken.join() !== this.#broken) this.#invariants(broken);
  }

  /** @param {string[]} broken */
  #invariants(broken) {
    this.#broken = broken.join();
    const { invariants } = this.position.recording.reel;
    byId("verdict").textContent =
      broken.length > 0 ? `${broken.length} broken` : invariants.length > 0 ? "all hold" : "none checked";
    byId("verdict").className = broken.length > 0 ? "broken" : "holds";
    // Short names fill the first column, which leaves the second room for the long ones.
    const rows = invariants
      .toSorted((a, b) => a.name.length - b.name.length)
      .map(({ name, about }) => {
        const status = broken.includes(name) ? "broken" : "holds";
        const open = () => this.inspect({ type: "invariant", name });
        return button(name, open, { className: status, title: about, ariaLabel: `${name}: ${status}` });
      });
    byId("invariants").style.setProperty("--rows", String(Math.ceil(rows.length / 2)));
    fill(byId("invariants"), ...rows);
  }
}
