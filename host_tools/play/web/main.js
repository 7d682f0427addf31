// Joins the page's parts together.

import { build, fit } from "./device.js";
import { Keys } from "./keys.js";
import { wireKnob } from "./knob.js";
import { Link } from "./link.js";
import { show } from "./show.js";
import { Speaker } from "./speaker.js";

const SAFE_MODE_HOLD_MS = 1000;

const find = (selector) => document.querySelector(selector);
const [root, stage, power, mute] = ["#device", "#stage", "#power", "#mute"].map(find);
const link = new Link(find("meta[name=cupkeeper-token]").content);
const send = (kind, value) => link.send(kind, value);
const keys = new Keys(root, send);
let parts, audio, speaker, letGo;

function meet(board) {
  find("#title").textContent = board.title;
  parts = build(root, board);
  keys.pins = board.keyboard;
  if (board.knob) wireKnob(find(".knob"), send, keys);
  const seats = Object.keys(board.keyboard).flatMap((role) => role.match(/\d/) ?? []);
  const digit = (textContent) => Object.assign(document.createElement("kbd"), { textContent });
  find("#digits").replaceChildren(...seats.flatMap((seat) => [digit(seat), " "]));
  for (const line of document.querySelectorAll(".for-players")) line.hidden = !seats.length;
  fit(root, stage);
}

function enter(state) {
  document.body.dataset.state = state;
  power.disabled = state === "gone" || state === "crowded";
  power.lastChild.textContent = state === "off" ? "Plug it in" : "Pull the plug";
  clearTimeout(letGo); // or an earlier power-on would end the hold that is meant for the next
  if (state === "on") letGo = setTimeout(() => keys.release("safe mode"), SAFE_MODE_HOLD_MS);
}

function hear(news) {
  if (news.board) meet(news.board);
  show(parts, news);
  if (news.power) enter(news.power);
  // A suspended context would save its tones up and play them all later.
  if (news.tones && audio?.state === "running" && mute.ariaPressed === "false") {
    speaker.play(news.tones);
  }
}

function lose(state) {
  keys.releaseAll();
  speaker?.hush();
  enter(state);
}

// Browsers allow sound only after a press, and count a touch only when it ends.
for (const gesture of ["pointerdown", "pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    audio ??= new AudioContext();
    speaker ??= new Speaker(audio);
    audio.resume();
  });
}

// A clicked button must not take the focus, or Enter would press it again in place of OK.
addEventListener("mousedown", (event) => {
  if (!event.target.closest("button")) return;
  event.preventDefault();
  document.activeElement.blur();
});

mute.addEventListener("click", () => {
  const muted = mute.ariaPressed === "false";
  mute.ariaPressed = String(muted);
  find("#mute use").setAttribute("href", muted ? "#quiet" : "#loud");
  speaker?.hush();
});
power.addEventListener("click", () => send("power", Number(document.body.dataset.state === "off")));
find("#plug-in").addEventListener("click", () => send("power", 1));
// One mouse cannot hold a key and reach the plug.
find("#safe-mode").addEventListener("click", () => {
  keys.hold("safe mode", keys.pins.back);
  send("power", 1);
});

new ResizeObserver(() => parts && fit(root, stage)).observe(stage);
link.listen(hear, lose);
