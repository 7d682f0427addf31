// Builds the device from the server's layout of the board. It knows no screen and no rule.

import { hue, isPale } from "./colour.js";

const NAMES = { left: "Left", right: "Right", ok: "OK", back: "Back" };
const RING_LENGTH_EM = 50;
const MARGIN_PX = 3;

/** Fills `root`, and returns the parts that show something. */
export function build(root, board) {
  root.className = board.look;
  root.replaceChildren();
  const face = add(root, "div", "face");
  const canvas = add(add(face, "div", "glass"), "canvas");
  Object.assign(canvas, { width: 128, height: 64, role: "img", ariaLabel: "The device's screen" });

  const pad = board.pad.length ? add(root, "div", "pad") : null;
  const caps = board.pad.map((key) => (key ? addKey(pad, key) : add(pad, "span", "key")));
  const lights = pad && board.lights === "keys" ? caps : addLights(face, board);

  const keys = document.createElement("div");
  keys.className = "keys";
  addRow(keys, "row", board.keys.filter((key) => key.role in NAMES));
  addRow(keys, "row players", board.keys.filter((key) => !(key.role in NAMES)));
  if (board.knob) addKnob(lights === caps ? face : keys, board.knob);
  if (keys.children.length) root.append(keys);

  const status = board.status_led ? add(root, "i", "status") : null;
  return { canvas, status, leds: board.places.map((place) => lights[place]) };
}

/** Centres it at the largest size that gives every OLED pixel the same whole number of real ones. */
export function fit(root, stage) {
  const snap = (px) => Math.floor(px * devicePixelRatio) / devicePixelRatio;
  root.style.fontSize = "100px";
  const room = Math.min(
    (stage.clientWidth - 2 * MARGIN_PX) / root.offsetWidth,
    stage.clientHeight / (root.offsetHeight + 200), // with its shadow
  );
  const pixel = Math.min(10 * room, 6);
  // Below two real pixels, rounding down would halve it.
  root.style.fontSize = `${10 * (pixel * devicePixelRatio < 2 ? pixel : snap(pixel))}px`;
  root.style.left = `${snap((stage.clientWidth - root.offsetWidth) / 2)}px`;
  root.style.top = `${snap((stage.clientHeight - root.offsetHeight) * 0.45)}px`;
}

function addLights(face, { lights, places }) {
  if (lights === "keys") {
    face.classList.add("grid");
    const lamps = add(face, "div", "lamps");
    return places.map(() => add(lamps, "i", "led"));
  }
  face.classList.add("ring");
  face.style.setProperty("--size", `${Math.min(1, (0.7 * RING_LENGTH_EM) / places.length)}em`);
  return places.map((_, place) => {
    const led = add(face, "i", "led");
    led.style.setProperty("--angle", `${place / places.length}turn`);
    return led;
  });
}

function addRow(parent, className, keys) {
  if (!keys.length) return;
  const row = add(parent, "div", className);
  for (const key of keys) {
    const button = addKey(row, key);
    if (key.colour !== null) {
      const cap = hue([key.colour >> 16, (key.colour >> 8) & 255, key.colour & 255]);
      // Plastic is less vivid than light.
      button.style.setProperty("--cap", `rgb(${cap.map((c) => 36 + 0.8 * c).join(" ")})`);
      button.style.color = isPale(cap) ? "#241420" : "#fff";
    }
  }
}

function addKey(parent, { pin, role }) {
  const button = add(parent, "button", "key");
  Object.assign(button.dataset, { pin, role });
  button.ariaLabel = nameOf(role);
  addSign(button, role);
  add(button, "small").textContent = NAMES[role] ?? "Player";
  return button;
}

function addKnob(parent, { turns, push }) {
  const knob = add(parent, "div", "knob");
  const dial = add(knob, "button", "dial");
  dial.ariaLabel = push ? `Knob: press for ${nameOf(push.role)}` : "Knob";
  if (push) {
    dial.dataset.pin = push.pin;
    addSign(dial, push.role);
  }
  if (!turns) return;
  dial.dataset.turns = "";
  for (const [role, clockwise] of [["left", 0], ["right", 1]]) {
    const button = add(knob, "button", "turn");
    button.dataset.clockwise = clockwise;
    button.ariaLabel = `Turn the knob ${role}`;
    addSign(button, role);
  }
}

function addSign(parent, role) {
  if (role in NAMES) {
    const make = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
    parent.appendChild(make("svg")).appendChild(make("use")).setAttribute("href", `#${role}`);
  } else {
    add(parent, "b").textContent = role.slice(1);
  }
}

function nameOf(role) {
  return NAMES[role] ?? `Player ${role.slice(1)}`;
}

function add(parent, tag, className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}
