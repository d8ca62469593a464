// Ties the page together: one position, and the views that follow it.

import { byId, control, counted, dialog, download, element, fill, size } from "player/dom.js";
import { Inspector } from "player/inspector.js";
import { Narration } from "player/narration.js";
import { Plan } from "player/plan.js";
import { Position } from "player/position.js";
import { Recording } from "player/recording.js";
import { Scene } from "player/scene.js";
import { Script } from "player/script.js";
import { Stage } from "player/stage.js";

export class Player {
  /** Called after each redraw. @type {((scene: Scene) => void)[]} */
  followers = [];
  #informer = "";
  /** @type {Step | undefined} */
  #step;

  /** @param {PageData} page */
  constructor(page) {
    const redraw = () => this.#render(0);
    this.page = page;
    this.position = new Position(new Recording(page.reel), (flight) => this.#render(flight));
    this.plan = Plan.of(this.position.recording);
    this.inspector = new Inspector((frame) => this.position.jump(frame), redraw);
    this.stage = new Stage((subject) => this.inspector.open(subject), redraw);
    this.script = new Script(this.position, (subject) => this.inspector.open(subject));
    this.narration = new Narration(this.position, page);
    if (page.home) Object.assign(byId("home"), { href: page.home.href, title: page.home.title, hidden: false });
    this.#introduce();
    addEventListener("hashchange", () => this.followAddress());
  }

  get reel() {
    return this.position.recording.reel;
  }

  followAddress() {
    const address = new URLSearchParams(location.hash.slice(1));
    this.position.follow(address);
    if (address.has("informer")) this.showInformer(address.get("informer") ?? "");
  }

  /** Shows another run, at the end of a step. @param {Reel} reel @param {number} step */
  load(reel, step) {
    const recording = new Recording(reel);
    if (this.inspector.subject?.type === "object") this.inspector.subject.object = undefined;
    this.position.load(recording);
    this.plan = Plan.of(recording);
    this.#introduce();
    this.position.jump(recording.endOfStep(step));
  }

  #introduce() {
    const { title, sourceName, client, bugs, informers } = this.reel;
    document.title = byId("title").textContent = title || sourceName;
    byId("client").textContent = client;
    byId("bugs").textContent = bugs.length > 0 ? `old bug: ${bugs.join(", ")}` : "";
    const tabs = informers.map(({ name }) =>
      element("button", { onclick: () => this.showInformer(name) }, name, element("small")),
    );
    fill(byId("informers"), element("span", {}, "Informers"), ...tabs);
    byId("informers").hidden = tabs.length < 2;
    this.script.load();
  }

  /** @param {string} name */
  showInformer(name) {
    this.#informer = name;
    this.#render(0);
  }

  nextInformer() {
    const names = this.reel.informers.map(({ name }) => name);
    this.showInformer(names[(names.indexOf(this.#informer) + 1) % names.length]);
  }

  saveSvg() {
    const name = `${this.reel.sourceName.replace(/\.[^.]*$/, "")}-${this.position.toAddress().split("&")[0].replace("=", "-")}.svg`;
    download(name, "image/svg+xml", this.stage.toSvg());
  }

  // The stage turns to another informer when a step leaves the one on it alone.
  #chooseInformer() {
    const { recording, step } = this.position;
    const concerned = recording.framesOf(step).flatMap(({ informer }) => informer ?? []);
    if (step !== this.#step && concerned.length > 0 && !concerned.includes(this.#informer))
      this.#informer = concerned[0];
    if (!this.reel.informers.some(({ name }) => name === this.#informer)) this.#informer = this.reel.informers[0].name;
    this.#step = step;
  }

  #tabs() {
    const { recording, shown } = this.position;
    byId("informers")
      .querySelectorAll("button")
      .forEach((tab, place) => {
        const { name } = this.reel.informers[place];
        const { lists = 0, watches = 0, bytes = 0 } = recording.value(shown, "informer", name) ?? {};
        tab.ariaPressed = String(name === this.#informer);
        tab.children[0].textContent = [counted(lists, "list"), counted(watches, "watch", "watches"), size(bytes)].join(
          " · ",
        );
      });
  }

  /** @param {number} flight */
  #render(flight) {
    const { position } = this;
    this.#chooseInformer();
    const scene = new Scene(position.recording, position.shown, this.#informer, position.veiled, this.plan.room);
    this.stage.draw(scene, this.plan, flight);
    this.#tabs();
    this.inspector.render(scene);
    for (const follower of this.followers) follower(scene);
    byId("play").ariaPressed = String(position.playing);
    byId("quiz").ariaPressed = String(position.quiz);
    position.speed = Number(control("speed").value);
    this.script.render();
    this.narration.render();

    const informer = this.reel.informers.length > 1 ? `&informer=${encodeURIComponent(this.#informer)}` : "";
    const address = `#${position.toAddress()}${informer}`;
    if (address !== location.hash) history.replaceState(null, "", address);
  }

  help() {
    dialog("help-dialog").showModal();
  }
}
