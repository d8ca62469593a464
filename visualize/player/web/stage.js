// Draws scenes into one SVG element, touching only what differs, and flies new chips in.

import { byId } from "player/dom.js";
import { placePipeline } from "player/pipeline.js";
import { Sheet } from "player/sheet.js";
import { placeStore } from "player/store.js";
/** @import { Plan } from "player/plan.js" */
/** @import { Scene } from "player/scene.js" */

const margin = 3;
const keptStyles = ["fill", "stroke", "stroke-width", "stroke-dasharray", "stroke-linecap", "opacity"];

/** @param {Part} part */
function svgElement([tag, attributes, text]) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  if (text) made.textContent = text;
  return made;
}

export class Stage {
  #svg = byId("stage");
  #layers = [0, 1, 2].map(() => this.#svg.appendChild(svgElement(["g", {}])));
  /** @type {Map<string, {shape: Shape, group: SVGElement, content: string}>} */
  #drawn = new Map();
  /** @type {Sheet["landmarks"]} */
  #landmarks = new Map();
  /** @type {Animation[]} */
  #flights = [];
  #view = { width: 1000, height: 500 };

  /** @param {(subject: Subject) => void} inspect @param {() => void} redraw */
  constructor(inspect, redraw) {
    /** @param {Event} event */
    const shapeOf = ({ target }) => {
      const id = /** @type {Element} */ (target).closest("[data-id]")?.getAttribute("data-id");
      return this.#drawn.get(id ?? "")?.shape;
    };
    /** @param {Event} event */
    const open = (event) => {
      const subject = shapeOf(event)?.subject;
      if (subject) inspect(subject);
    };
    this.#svg.addEventListener("click", open);
    this.#svg.addEventListener("keydown", (event) => event.key === "Enter" && open(event));
    for (const type of ["pointerover", "focusin"])
      this.#svg.addEventListener(type, (event) => this.#trace(shapeOf(event)?.key));
    for (const type of ["pointerleave", "focusout"]) this.#svg.addEventListener(type, () => this.#trace(undefined));

    new ResizeObserver(([{ contentRect }]) => {
      const zoom = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
      this.#view = { width: Math.max(100, contentRect.width / zoom), height: Math.max(100, contentRect.height / zoom) };
      redraw();
    }).observe(byId("picture"));
  }

  /** Lights up every place where a key is. @param {string | undefined} key */
  #trace(key) {
    for (const { shape, group } of this.#drawn.values())
      group.classList.toggle("traced", Boolean(key) && shape.key === key);
  }

  /** @param {Scene} scene @param {Plan} plan @param {number} flight how long a chip takes to arrive, in milliseconds */
  draw(scene, plan, flight) {
    byId("picture").style.setProperty("--shape", String(plan.shape));
    const sizes = plan.fit(scene, this.#view.width - 2 * margin, this.#view.height - 2 * margin);
    const sheet = new Sheet(scene, plan, sizes);
    placePipeline(sheet);
    placeStore(sheet);
    // Setting it lays out all the text again, even if it is the same.
    const viewBox = `${-margin} ${-margin} ${sizes.width + 2 * margin} ${sizes.height + 2 * margin}`;
    if (viewBox !== this.#svg.getAttribute("viewBox")) this.#svg.setAttribute("viewBox", viewBox);
    if (!flight) for (const animation of this.#flights.splice(0)) animation.finish();

    const before = this.#drawn;
    this.#drawn = new Map();
    sheet.layers.forEach((shapes, layer) => {
      for (const shape of shapes) {
        const old = before.get(shape.id);
        const group = old?.group ?? this.#layers[layer].appendChild(svgElement(["g", { "data-id": shape.id }]));
        const content = JSON.stringify([shape.parts, shape.label]);
        if (content !== old?.content) this.#fill(group, shape);
        if (shape.look !== old?.shape.look) group.setAttribute("class", shape.look);
        this.#drawn.set(shape.id, { shape, group, content });
        if (old && old.shape.x === shape.x && old.shape.y === shape.y) continue;

        group.setAttribute("transform", `translate(${shape.x} ${shape.y})`);
        const origins = shape.from?.map((name) => before.get(name)?.shape ?? this.#landmarks.get(name));
        const origin = old?.shape ?? origins?.find(Boolean);
        if (!flight || layer < 2) continue;
        const path = origin && [origin, shape].map(({ x, y }) => `translate(${x}px, ${y}px)`);
        this.#flights.push(
          group.animate(path ? { transform: path } : { opacity: [0, 1] }, { duration: flight, easing: "ease-in-out" }),
        );
      }
    });
    for (const [id, { group }] of before) if (!this.#drawn.has(id)) group.remove();
    this.#landmarks = sheet.landmarks;
  }

  /** @param {SVGElement} group @param {Shape} shape */
  #fill(group, { parts, label, subject }) {
    group.replaceChildren(...parts.map(svgElement));
    if (label) group.append(svgElement(["title", {}, label]));
    if (!subject) return;
    group.setAttribute("role", "button");
    group.setAttribute("tabindex", "0");
  }

  /** The picture as a file of its own. Styles become attributes, which every SVG reader knows. */
  toSvg() {
    const copy = /** @type {Element} */ (this.#svg.cloneNode(true));
    const originals = this.#svg.querySelectorAll("*");
    copy.querySelectorAll("*").forEach((part, at) => {
      const style = getComputedStyle(originals[at]);
      for (const name of keptStyles) part.setAttribute(name, style.getPropertyValue(name));
      for (const name of ["class", "role", "tabindex", "data-id"]) part.removeAttribute(name);
    });
    const [x, y, width, height] = (copy.getAttribute("viewBox") ?? "").split(" ");
    const { fontFamily, backgroundColor } = getComputedStyle(document.body);
    copy.prepend(svgElement(["rect", { x, y, width, height, fill: backgroundColor }]));
    for (const [name, value] of Object.entries({ width, height, "font-family": fontFamily }))
      copy.setAttribute(name, value);
    // XML has no way to write most control characters.
    return new XMLSerializer().serializeToString(copy).replace(/(?![\t\n])\p{Cc}/gu, "\ufffd");
  }
}
