import { bind, playerControls } from "player/controls.js";
import { byId } from "player/dom.js";
import { Live } from "player/live.js";
import { Player } from "player/player.js";

/** @type {PageData} */
const page = JSON.parse(byId("data").textContent ?? "");
const player = new Player(page);
const live = page.live && new Live(player, page.live);
bind([...playerControls(player), ...(live?.controls() ?? [])]);
await live?.resume();
player.followAddress();
