// Where the player stands, and how it moves: at once, or by playing a step's changes in turn.

/** @import { Recording } from "player/recording.js" */

/** Changes that show on the stage, and so take time when a step is played. */
const moving = new Set([
  "write",
  "sent",
  "lost",
  "listed",
  "received",
  "queued",
  "item",
  "index",
  "buffered",
  "called",
  "watch-ended",
  "restarted",
]);
const longestMove = 650;
const shortestMove = 140;
const longestStep = 6000;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Position {
  /** The frame that was asked for. */
  frame = 0;
  /** The frame on the stage, which trails behind while a step is played. */
  shown = 0;
  speed = 1;
  quiz = false;
  playing = false;
  #revealed = false;
  #timer = 0;

  /** @param {Recording} recording @param {(flight: number) => void} render */
  constructor(recording, render) {
    this.recording = recording;
    this.render = render;
  }

  get step() {
    return this.recording.stepOf(this.frame);
  }

  /** Whether quiz mode is holding this step's answer back. */
  get veiled() {
    return this.quiz && !this.#revealed && this.recording.asks(this.step);
  }

  /** @param {number} frame */
  #aim(frame) {
    clearTimeout(this.#timer);
    const { step } = this;
    this.frame = Math.max(0, Math.min(frame, this.recording.lastFrame));
    if (this.step !== step) this.#revealed = false;
  }

  /** @param {number} frame */
  jump(frame, flight = 0) {
    this.#aim(frame);
    this.shown = this.frame;
    this.playing = false;
    this.render(stillness.matches ? 0 : flight / this.speed);
  }

  /** Turns to another run. Nothing is drawn until the next move. @param {Recording} recording */
  load(recording) {
    this.recording = recording;
    this.frame = this.shown = 0;
  }

  reveal() {
    this.#revealed = true;
    this.jump(this.frame);
  }

  nextChange() {
    if (this.veiled) this.reveal();
    else this.jump(this.#change(this.frame, 1), longestMove * 0.7);
  }

  previousChange() {
    this.jump(this.#change(this.shown, -1));
  }

  /** The change beside a frame, passing over those that only announce a step. @param {number} from @param {number} direction */
  #change(from, direction) {
    const { recording } = this;
    let frame = from + direction;
    while (["step", "say"].includes(recording.reel.frames[frame]?.kind) && frame !== recording.stepOf(frame).last)
      frame += direction;
    return frame;
  }

  /** The step of a frame or, if that is for other clients, the nearest one beyond it. @param {number} frame @param {number} direction */
  #neighbour(frame, direction) {
    const { steps } = this.recording.reel;
    let place = this.recording.placeOf(frame);
    while (steps[place].onlyFor && steps[place + direction]) place += direction;
    return steps[place];
  }

  previousStep() {
    this.jump(this.#neighbour(this.step.first - 1, -1).last);
  }

  nextStep() {
    if (this.veiled) return this.reveal();
    const { recording, frame } = this;
    if (frame === recording.lastFrame) return this.jump(frame);
    if (this.shown !== frame) {
      this.shown = frame;
      this.render(0);
    }
    this.#aim(this.#neighbour(frame + 1, 1).last);
    const moves = [];
    for (let each = frame + 1; each <= this.frame; each++) {
      if (moving.has(recording.reel.frames[each].kind) && !stillness.matches) moves.push(each);
    }
    // Of a long step, only the first moves are played.
    const played = moves.slice(0, Math.floor(longestStep / shortestMove));
    this.#travel(played, Math.min(longestMove, longestStep / played.length));
  }

  /** @param {number[]} frames @param {number} pace */
  #travel([next, ...later], pace) {
    this.shown = next ?? this.frame;
    if (this.shown === this.recording.lastFrame || this.veiled) this.playing = false;
    this.render(next === undefined ? 0 : (pace * 0.9) / this.speed);
    if (next !== undefined) {
      this.#timer = window.setTimeout(() => this.#travel(later, pace), pace / this.speed);
    } else if (this.playing) {
      const reading = 900 + 45 * (this.step.say?.length ?? 0);
      this.#timer = window.setTimeout(() => this.nextStep(), reading / this.speed);
    }
  }

  togglePlaying() {
    if (this.playing) return this.jump(this.shown);
    if (this.veiled) return this.reveal();
    if (this.frame === this.recording.lastFrame) this.jump(0);
    this.playing = true;
    this.nextStep();
  }

  /** The position as the part of a URL after #. */
  toAddress() {
    const { frame, step } = this;
    const place = frame === step.last ? `step=${step.number}` : `at=${this.recording.reel.frames[frame].seq}`;
    return place + (this.quiz ? "&quiz=1" : "");
  }

  /** @param {URLSearchParams} address */
  follow(address) {
    const { recording } = this;
    const step = address.get("step") ?? "0";
    const labelled = recording.reel.steps.find(({ label }) => label && label === step);
    this.quiz = address.get("quiz") === "1";
    if (address.has("at")) this.jump(recording.frameOf(Number(address.get("at"))));
    else this.jump(labelled?.last ?? recording.endOfStep(Number(step)));
  }
}
