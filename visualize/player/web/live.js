// The live player: every edit goes to the simulator as scenario text, and comes back as a new reel.

import { byId, control, dialog, download, element, fill, prose } from "player/dom.js";
import { WhatIf } from "player/what_if.js";
/** @import { Control } from "player/controls.js" */
/** @import { Player } from "player/player.js" */

/** @typedef {{text: string, client: string}} Draft */

export class Live {
  /** @type {(Draft & {step: number})[]} */
  #undone = [];
  /** The client that was picked over the scenario's own, if any. */
  #client = "";
  /** Reruns go one at a time, so that each starts from the text that the last one left. @type {Promise<unknown>} */
  #turn = Promise.resolve();
  #editor = /** @type {HTMLTextAreaElement} */ (byId("source"));

  /** @param {Player} player @param {NonNullable<PageData["live"]>} offers */
  constructor(player, offers) {
    this.player = player;
    this.original = player.reel.source;
    this.#client = offers.client;
    document.body.classList.add("live");
    fill(byId("clients"), ...offers.clients.map((name) => element("option", {}, name)));
    control("clients").onchange = () => {
      const client = control("clients").value;
      this.#edit(() => ({ text: this.#editor.value, client }));
    };
    byId("download").onclick = () => download(player.reel.sourceName, "text/yaml", player.reel.source);
    byId("reset").onclick = () => this.#edit(() => ({ text: this.original, client: offers.client }));
    byId("apply").onclick = () => this.#apply();
    byId("problem").onclick = () => this.#complain("");
    this.#editor.onkeydown = (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.#apply();
      if (event.key === "Escape") this.#toggleEditor();
    };
    const whatIf = new WhatIf(
      offers.calls,
      (step) => this.#insert(step),
      (problem) => this.#complain(problem),
    );
    player.followers.push((scene) => whatIf.render(scene));
    this.#offerExercise();
    this.#refresh();
  }

  /** @returns {Control[]} */
  controls() {
    return [
      { keys: ["e"], does: "Edit the script as text", button: "edit", act: () => this.#toggleEditor() },
      { keys: ["u"], does: "Undo the last edit", button: "undo", act: () => this.#undo() },
    ];
  }

  /** Takes up the edits that this tab had made before a reload, unless the file has changed since. */
  async resume() {
    const kept = JSON.parse(sessionStorage.getItem(location.pathname) ?? "null");
    if (kept?.original !== this.original || (kept.text === this.original && kept.client === this.#client)) return;
    const { hash } = location;
    await this.#edit(() => kept);
    history.replaceState(null, "", hash);
  }

  /**
   * Runs a draft and shows it. Returns what was wrong with it, or "".
   * @param {Draft} draft @param {number} step where to stand @param {string} [insert] a step to put in there
   */
  async #run({ text, client }, step, insert) {
    const { page, reel } = this.player;
    const body = JSON.stringify({
      text,
      client,
      name: reel.sourceName,
      exercise: page.exercise?.name,
      after: step,
      insert,
    });
    const response = await fetch("/run", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body,
    }).catch(() => null);
    if (!response) return "The simulator does not answer. Is informer-sim play still running?";
    /** @type {{reel?: Reel, error?: string}} */
    const answer = response.ok ? await response.json() : { error: (await response.text()) || response.statusText };
    if (!answer.reel) return answer.error ?? "";
    this.#client = client;
    this.player.load(answer.reel, step);
    this.#editor.value = answer.reel.source;
    if (insert) this.player.position.nextStep();
    sessionStorage.setItem(
      location.pathname,
      JSON.stringify({ original: this.original, text: answer.reel.source, client }),
    );
    return "";
  }

  /** @param {() => Promise<string>} task */
  #inTurn(task, complain = true) {
    const done = this.#turn
      .then(task)
      .catch(String)
      .then((problem) => {
        this.#complain(complain ? problem : "");
        this.#refresh();
        return problem;
      });
    this.#turn = done;
    return done;
  }

  /** @param {() => Draft} draft @param {string} [insert] */
  #edit(draft, insert) {
    return this.#inTurn(async () => {
      const { position, reel } = this.player;
      const before = { text: reel.source, client: this.#client, step: position.step.number };
      const problem = await this.#run(draft(), before.step, insert);
      if (!problem) this.#undone.push(before);
      return problem;
    }, !insert);
  }

  /** The step goes into the text as it stands in the editor, so that no typing is lost. @param {string} step */
  #insert(step) {
    return this.#edit(() => ({ text: this.#editor.value, client: this.#client }), step);
  }

  #undo() {
    this.#inTurn(async () => {
      const last = this.#undone.at(-1);
      const problem = last ? await this.#run(last, last.step) : "";
      if (!problem) this.#undone.pop();
      return problem;
    });
  }

  async #apply() {
    const line = /:(\d+):/.exec(await this.#edit(() => ({ text: this.#editor.value, client: this.#client })));
    if (line) this.#selectLine(Number(line[1]));
  }

  /** @param {number} line from 1 */
  #selectLine(line, whole = true) {
    const lines = this.#editor.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((length, each) => length + each.length + 1, 0);
    this.#editor.setSelectionRange(start, start + (whole ? (lines[line - 1] ?? "").length : 0));
    this.#editor.focus();
    this.#editor.scrollTop = ((line - 1) / lines.length) * this.#editor.scrollHeight - this.#editor.clientHeight / 3;
  }

  #toggleEditor() {
    const editing = document.body.classList.toggle("editing");
    byId("edit").ariaPressed = String(editing);
    this.player.inspector.open(undefined);
    if (editing) this.#selectLine(Math.max(1, this.player.position.step.line), false);
    else byId("edit").focus();
  }

  /** @param {string} problem */
  #complain(problem) {
    byId("problem").textContent = problem;
    byId("problem").hidden = !problem;
  }

  #refresh() {
    const { reel } = this.player;
    const { grade } = reel;
    this.#editor.value ||= reel.source;
    control("clients").value = reel.client;
    control("undo").disabled = control("reset").disabled = this.#undone.length === 0;
    if (!grade) return;
    byId("exercise").classList.toggle("met", grade.met);
    fill(byId("grade"), element("b", {}, grade.met ? "✓ Goal met" : "Not yet"));
    fill(byId("shortfall"), grade.problems.join("\n"));
    byId("why-not").hidden = grade.met;
  }

  #offerExercise() {
    const { exercise } = this.player.page;
    if (!exercise) return;
    byId("exercise").hidden = false;
    fill(byId("goal"), element("b", {}, "Goal "), ...prose(exercise.goal));
    fill(byId("hint-text"), ...prose(exercise.hint || "This exercise has no hint."));
    byId("hint").onclick = () => dialog("hint-dialog").showModal();
    byId("why-not").onclick = () => dialog("grade-dialog").showModal();
    byId("solution").hidden = !exercise.solution;
    byId("solution").onclick = () => this.#edit(() => ({ text: exercise.solution, client: "" }));
  }
}
