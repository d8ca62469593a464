// The buttons that write a step for you. They only word it: the simulator decides what it does.

import { button, byId, dialog, element, fill } from "player/dom.js";
/** @import { Scene } from "player/scene.js" */

/**
 * One input of a form. `yaml` marks those whose text goes into the step as it is, and not as a string.
 * @typedef {{field: string, label: string, value: string, choices?: string[], fixed?: boolean, yaml?: boolean}} Input
 */

const stages = ["watch", "queue", "handlers"];

export class WhatIf {
  /** @type {Scene | undefined} */
  #latest;
  #connection = button("", () => this.#now(this.#status?.outage ? "reconnect:" : "disconnect:"), {
    id: "connection",
  });
  #stages = stages.map((stage) => ({
    pause: button(stage, () => this.#now(`${this.#holds(stage) ? "resume" : "pause"}: ${stage}`), {
      id: `pause-${stage}`,
    }),
    step: button("step", () => this.#now(`step: ${stage}`), { id: `step-${stage}`, title: `Move the ${stage} once` }),
  }));

  /**
   * @param {NonNullable<PageData["live"]>["calls"]} calls
   * @param {(step: string) => Promise<string>} insert gives what was wrong with the step, or ""
   * @param {(problem: string) => void} complain
   */
  constructor(calls, insert, complain) {
    this.calls = calls;
    this.insert = insert;
    this.complain = complain;
    /** @param {string} label @param {string} verb */
    const opener = (label, verb) => button(label, () => this.#ask(verb), { id: `do-${verb}` });
    const more = element(
      "select",
      { ariaLabel: "More steps", id: "more" },
      element("option", { value: "" }, "More…"),
      ...["start", "relist", "restart", "bookmark", "drop", "wait", "addIndex", "addHandler", "say"].map((verb) =>
        element("option", {}, verb),
      ),
    );
    more.onchange = () => {
      this.#ask(more.value);
      more.value = "";
    };
    /** @param {...(Node | string)} members */
    const group = (...members) => element("span", { className: "group" }, ...members);
    fill(
      byId("actions"),
      group(opener("Create", "create"), opener("Update", "update"), opener("Delete", "delete")),
      group(
        this.#connection,
        button("Compact", () => this.#now("compact:"), { id: "do-compact" }),
      ),
      group(element("span", {}, "Pause"), ...this.#stages.flatMap(({ pause, step }) => [pause, step])),
      group(opener("Mutate", "mutate"), opener("Query", "query"), more),
    );
  }

  get #scene() {
    return /** @type {Scene} */ (this.#latest);
  }

  // A step goes in after the current one, so the buttons go by how that one ends.
  get #status() {
    const { recording, step, informer } = this.#scene;
    return recording.value(step.last, "informer", informer);
  }

  /** @param {string} stage */
  #holds(stage) {
    return this.#status?.paused.includes(stage) ?? false;
  }

  /** @param {Scene} scene */
  render(scene) {
    this.#latest = scene;
    this.#connection.textContent = this.#status?.outage ? "Reconnect" : "Cut the watch";
    this.#stages.forEach(({ pause, step }, at) => {
      const held = this.#holds(stages[at]);
      pause.ariaPressed = String(held);
      pause.title = `${held ? "Resume" : "Pause"} the ${stages[at]}`;
      step.hidden = !held;
    });
  }

  /** With several informers, a step concerns the one on the stage. @param {string} step */
  #addressed(step) {
    const { recording, informer } = this.#scene;
    const general = /^(compact|wait|say):/.test(step) || recording.reel.informers.length === 1;
    return general ? step : `${step}\ninformer: ${JSON.stringify(informer)}`;
  }

  /** @param {string} step */
  async #now(step) {
    this.complain(await this.insert(this.#addressed(step)));
  }

  /** The inputs that a verb needs, filled in so that Enter alone does something worth seeing. @param {string} verb @returns {Input[]} */
  #inputs(verb) {
    const { recording, step, informer, definition } = this.#scene;
    const stored = recording.present(step.last, "stored", definition.kind).map(({ names }) => names[0]);
    const cached = recording.present(step.last, "item", informer).map(({ names }) => names[0]);
    const [bucket] = recording.present(step.last, "bucket", informer);
    /** @param {string[]} choices @returns {Input} */
    const key = (choices) => ({
      field: verb,
      label: "Key",
      value: choices[0] ?? "",
      choices,
      fixed: choices.length > 0,
    });
    // A field that one of the scenario's own indexes reads, so that the key is seen to move.
    const index = recording
      .present(step.last, "index", informer)
      .find(({ names, value }) => names[0] !== "namespace" && /^(\.\w+)+$/.test(value.path));
    const path = (index?.value.path ?? ".spec.nodeName").split(".").slice(1);
    const values = index
      ? recording.present(step.last, "bucket", informer, index.names[0]).map(({ names }) => names[0])
      : [];
    /** @param {string} value @returns {Input} */
    const fields = (value) => ({
      field: "with",
      label: "With these fields",
      yaml: true,
      value: path.reduceRight(
        (inner, name) => `{${name}: ${inner}}`,
        /^[a-z][\w-]*$/i.test(value) ? value : JSON.stringify(value),
      ),
    });
    let number = 1;
    const fresh = () => `${/^.*\//.exec(stored[0] ?? "default/")?.[0] ?? ""}new-${number}`;
    while (stored.includes(fresh())) number++;

    /** @type {Record<string, Input[]>} */
    const forms = {
      create: [{ field: verb, label: "Key", value: fresh() }, fields(values[0] ?? "worker-a")],
      update: [key(stored), fields(path.includes("nodeName") ? "worker-z" : "changed")],
      delete: [key(stored)],
      mutate: [key(cached), fields("edited")],
      query: [
        { field: verb, label: "Call", value: "byIndex", choices: this.calls.map(({ name }) => name), fixed: true },
        {
          field: "args",
          label: "Arguments",
          value: `[${(bucket?.names ?? ["namespace", "default"]).map((name) => JSON.stringify(name)).join(", ")}]`,
          yaml: true,
        },
      ],
      wait: [{ field: verb, label: "How long", value: "30s" }],
      addIndex: [
        { field: verb, label: "Name", value: "byApp" },
        { field: "path", label: "JSONPath", value: ".metadata.labels.app" },
      ],
      addHandler: [{ field: verb, label: "Name", value: "late" }],
      say: [{ field: verb, label: "Narration", value: "" }],
    };
    return forms[verb] ?? [];
  }

  /** @param {string} verb */
  #ask(verb) {
    const inputs = this.#inputs(verb);
    if (inputs.length === 0) return this.#now(verb === "drop" ? "drop: watch" : `${verb}:`);
    const controls = inputs.map(({ field, value, choices = [], fixed }) =>
      fixed
        ? element(
            "select",
            { name: field },
            ...choices.map((choice) => element("option", { value: choice, selected: choice === value }, choice)),
          )
        : element("input", { name: field, value, spellcheck: false, autocomplete: "off" }),
    );
    const labels = inputs.map(({ label }) => element("span", {}, label));
    if (verb === "query") {
      controls[0].onchange = () => {
        labels[1].textContent = `Arguments: ${this.calls.find(({ name }) => name === controls[0].value)?.arguments || "none"}`;
      };
      controls[0].dispatchEvent(new Event("change"));
    }
    byId("step-title").textContent = `${verb}, after step ${this.#scene.step.number}`;
    fill(byId("step-fields"), ...controls.map((each, at) => element("label", {}, labels[at], each)));
    byId("step-problem").textContent = "";
    byId("step-cancel").onclick = () => dialog("step-dialog").close();
    // Enter sends a form from a text box by itself, but not from a list.
    controls[0].onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      controls[0].form?.requestSubmit();
    };
    byId("step-form").onsubmit = async (event) => {
      event.preventDefault();
      const lines = inputs.map(
        ({ field, yaml }, at) => `${field}: ${yaml ? controls[at].value : JSON.stringify(controls[at].value)}`,
      );
      const problem = await this.insert(this.#addressed(lines.join("\n")));
      byId("step-problem").textContent = problem;
      if (!problem) dialog("step-dialog").close();
    };
    return dialog("step-dialog").showModal();
  }
}
