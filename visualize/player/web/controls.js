// Buttons and keys. One table gives both their actions and the help.

import { byId, control, element, fill } from "player/dom.js";
/** @import { Player } from "player/player.js" */

/** @typedef {{keys: string[], does: string, act: () => void, button?: string}} Control */

const keyNames = new Map(
  Object.entries({ ArrowRight: "→", ArrowLeft: "←", ArrowDown: "↓", ArrowUp: "↑", " ": "Space", Escape: "Esc" }),
);

function toggleTheme() {
  const root = document.documentElement;
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "light" : "dark";
}

/** @param {Player} player @returns {Control[]} */
export function playerControls(player) {
  const { position } = player;
  const speeds = /** @type {HTMLSelectElement} */ (byId("speed"));
  /** @param {number} by */
  const changeSpeed = (by) => {
    speeds.selectedIndex = Math.max(0, Math.min(speeds.length - 1, speeds.selectedIndex + by));
    position.speed = Number(speeds.value);
  };
  speeds.onchange = () => changeSpeed(0);
  const toggleQuiz = () => {
    position.quiz = !position.quiz;
    position.jump(position.frame);
  };
  const fullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return [
    { keys: ["ArrowRight", "PageDown", " "], does: "Next step", button: "next", act: () => position.nextStep() },
    { keys: ["ArrowLeft", "PageUp"], does: "Previous step", button: "back", act: () => position.previousStep() },
    { keys: ["ArrowDown"], does: "Next change", button: "next-change", act: () => position.nextChange() },
    { keys: ["ArrowUp"], does: "Previous change", button: "back-change", act: () => position.previousChange() },
    { keys: ["Home"], does: "To the beginning", act: () => position.jump(0) },
    { keys: ["End"], does: "To the end", act: () => position.jump(Infinity) },
    { keys: ["p"], does: "Play or pause", button: "play", act: () => position.togglePlaying() },
    { keys: ["+"], does: "Faster", act: () => changeSpeed(1) },
    { keys: ["-"], does: "Slower", act: () => changeSpeed(-1) },
    { keys: ["q"], does: "Quiz mode: hide each answer until asked", button: "quiz", act: toggleQuiz },
    { keys: ["i"], does: "Next informer", act: () => player.nextInformer() },
    { keys: ["s"], does: "Save the diagram as SVG", button: "save", act: () => player.saveSvg() },
    { keys: ["t"], does: "Light or dark", button: "theme", act: toggleTheme },
    { keys: ["w"], does: "Wide: hide the script", act: () => document.body.classList.toggle("wide") },
    { keys: ["f"], does: "Full screen", act: fullScreen },
    { keys: ["b", "."], does: "Blank the screen", act: () => document.body.classList.toggle("blank") },
    { keys: ["Escape"], does: "Close the details", act: () => player.inspector.open(undefined) },
    { keys: ["?"], does: "Help", button: "help", act: () => player.help() },
  ];
}

/** @param {Control[]} controls */
export function bind(controls) {
  /** @param {string} key */
  const nameOf = (key) => keyNames.get(key) ?? key;
  for (const { keys, does, act, button } of controls) {
    if (button)
      Object.assign(control(button), { onclick: act, title: `${does} (${nameOf(keys[0])})`, ariaLabel: does });
  }
  const rows = controls.flatMap(({ keys, does }) => [
    element("dt", {}, ...keys.map((key) => element("kbd", {}, nameOf(key)))),
    element("dd", {}, does),
  ]);
  fill(byId("keys"), ...rows);

  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    // These keys belong to whatever has the focus.
    if (target.matches("textarea") && !event.key.startsWith("Page")) return;
    if (target.matches("select, #details") && ["ArrowUp", "ArrowDown"].includes(event.key)) return;
    if (target.matches("button, select, summary") && event.key === " ") return;
    const found = controls.find(({ keys }) => keys.includes(event.key));
    if (!found) return;
    event.preventDefault();
    if (!found.keys.includes("b")) document.body.classList.remove("blank");
    found.act();
  });
}
