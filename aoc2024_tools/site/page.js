// Plays the frames that Python drew. It works out nothing but which frame to show.
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const SLIDE = 10; // pixels that a finger moves along a slider, before that is taken to be meant
const add = (parent, tag, fields) => parent.appendChild(Object.assign(document.createElement(tag), fields));
const button = (parent, textContent, onclick) => add(parent, "button", { type: "button", textContent, onclick });
const clamp = (n, count) => Math.max(0, Math.min(count - 1, Math.floor(n)));

class Player {
  // `chosen` has an index for each control, and then one for the pointer. It is a frame's key.
  constructor(figure) {
    Object.assign(this, JSON.parse(figure.dataset.recording), { figure, updates: [], turn: 0 });
    this.chosen = [...this.first];
    this.images = [...figure.querySelectorAll("img")];
    this.form = figure.querySelector("form");
    for (const image of this.images) image.onerror = () => this.fail();
  }

  load(name) {
    const image = Object.assign(new Image(), { src: `${this.folder}/${name}` });
    return new Promise((done, onerror) => Object.assign(image, { onload: () => done(image), onerror }));
  }

  // Fetch the frames along one control before they are needed.
  prefetch(axis, count) {
    for (let index = 0; index < count; index++) {
      const names = this.frames[this.chosen.with(axis, index)]?.[0] ?? [];
      names.forEach((name) => this.load(name).catch(() => {}));
    }
  }

  // The picture and its caption change together, once the whole picture has come.
  async choose(changes, isPlaying = false) {
    const wanted = Object.assign([...this.chosen], changes);
    this.chosen = wanted in this.frames ? wanted : Object.assign([...this.first], changes);
    this.isPlaying = isPlaying;
    this.update();
    const [names, headline, detail] = this.frames[this.chosen];
    const turn = ++this.turn;
    this.figure.dataset.state = "loading";
    const loaded = await Promise.all(names.map((name) => this.load(name))).catch(() => null);
    if (turn !== this.turn) return;
    if (!loaded) return this.fail();
    this.images = this.images.map((old, index) => {
      const [width, height] = ["width", "height"].map((side) => old.getAttribute(side));
      const image = Object.assign(loaded[index], { width, height, alt: headline || detail });
      old.replaceWith(image);
      return image;
    });
    this.say("shown", headline, detail);
  }

  // A control that only says what the next click will do leaves the picture as it is.
  set(axis, index) {
    const opening = (value) => String(this.frames[this.first.with(axis, value)]);
    const isForClicks = this.pointer && !this.pointer.drags && opening(index) === opening(this.chosen[axis]);
    if (isForClicks) this.chosen[axis] = index;
    else this.choose({ [axis]: index });
  }

  setting(name) {
    const axis = this.controls.findIndex((control) => control.name === name);
    return this.controls[axis].values[this.chosen[axis]];
  }

  fail() {
    this.isPlaying = false;
    this.update();
    this.say("failed", "This picture did not load.", "Check your connection, and try again.");
  }

  say(state, headline, detail) {
    this.figure.dataset.state = state;
    this.figure.querySelector("figcaption b").textContent = headline;
    this.figure.querySelector("figcaption span").textContent = detail;
  }

  update() {
    this.updates.forEach((update) => update());
  }
}

function addControl(player, { label, kind, values, labels, after, onlyIf, plays }, axis) {
  const row = add(player.form, "div", { className: kind === "number" ? "wide" : "" });
  const name = add(row, "label", { textContent: label });
  const now = () => player.chosen[axis];
  let input;
  if (kind === "choice") {
    input = add(row, "select");
    labels.forEach((text, index) => input.add(new Option(text, index)));
  } else if (kind === "switch") {
    input = add(row, "input", { type: "checkbox" });
  } else {
    input = add(row, "input", { type: "range", min: 0, max: values.length - 1 });
    const number = add(row, "span", { className: "number" });
    const written = () => `${values[now()].toLocaleString("en")} ${after}`.trim();
    player.updates.push(() => (input.ariaValueText = number.textContent = written()));
  }
  name.htmlFor = input.id = `control-${document.querySelectorAll("form label").length}`;
  const isIdle = () => Object.entries(onlyIf).some(([other, value]) => player.setting(other) !== value);
  player.updates.push(() => Object.assign(input, { value: now(), checked: now() > 0, disabled: isIdle() }));
  input.oninput = () => player.set(axis, Number(kind === "switch" ? input.checked : input.value));
  if (kind === "number") ignoreScrolls(input, () => player.update());
  input.onfocus = input.onpointerdown = () => player.prefetch(axis, values.length);
  if (plays) addSteps(player, axis, values.length);
}

// A slider jumps to a finger as it lands. That counts only if it then lifts, or slides more
// sideways than up or down.
function ignoreScrolls(slider, undo) {
  const take = slider.oninput;
  let landedAt = null;
  let touched = null; // the value under the finger, which Play may overwrite before it counts
  function accept() {
    if (touched !== null) slider.value = touched;
    landedAt = touched = null;
    take();
  }
  const isSideways = ({ screenX, screenY }) =>
    Math.abs(screenX - landedAt.screenX) > Math.max(SLIDE, Math.abs(screenY - landedAt.screenY));
  slider.oninput = () => (landedAt === null ? take() : (touched = slider.value));
  slider.addEventListener("pointerdown", (event) => (landedAt = event.pointerType === "touch" ? event : null));
  slider.onpointermove = (event) => landedAt !== null && isSideways(event) && accept();
  slider.onpointerup = () => landedAt !== null && accept();
  slider.onpointercancel = undo;
  slider.ontouchend = slider.ontouchcancel = () => ((landedAt = touched = null), undo());
}

function addSteps(player, axis, count) {
  const row = add(player.form, "div");
  const step = (by) => player.choose({ [axis]: clamp(player.chosen[axis] + by, count) });
  async function playFrom(index) {
    const turn = player.turn + 1;
    await player.choose({ [axis]: index }, index < count - 1);
    setTimeout(() => player.isPlaying && turn === player.turn && playFrom(index + 1), 450);
  }
  button(row, "Back", () => step(-1));
  button(row, "Next", () => step(1));
  const play = button(row, "Play", () => (player.isPlaying ? step(0) : playFrom((player.chosen[axis] + 1) % count)));
  play.className = "play";
  player.updates.push(() => (play.textContent = player.isPlaying ? "Pause" : "Play"));
}

// A pad lies over the map. It drags the ring, or clicks the cell under its cursor.
function addPad(player, { piece, rows, columns, drags, style }) {
  const axis = player.controls.length;
  const frame = Object.assign(document.createElement("div"), { className: "frame" });
  player.images[piece].replaceWith(frame);
  frame.append(player.images[piece]);
  const ariaLabel = drags ? "The map. Arrows move the ring." : "The map. Arrows choose a cell, and Space clicks it.";
  const pad = add(frame, "div", { className: drags ? "pad drags" : "pad", tabIndex: 0, role: "application", ariaLabel });
  Object.assign(pad.style, style);
  const cursor = add(pad, "div", { className: "cursor" });
  let here, isDragging;

  function moveTo(row, column) {
    here = [clamp(row, rows), clamp(column, columns)];
    const [top, left] = [`${(100 * here[0]) / rows}%`, `${(100 * here[1]) / columns}%`];
    Object.assign(cursor.style, { top, left, height: `${100 / rows}%`, width: `${100 / columns}%` });
  }
  function act() {
    const index = here[0] * columns + here[1];
    if (index !== player.chosen[axis] || player.figure.dataset.state === "failed") player.choose({ [axis]: index });
    else if (!drags) player.choose({ [axis]: -1 });
  }
  function point({ clientX, clientY }) {
    const { left, top, width, height } = pad.getBoundingClientRect();
    moveTo(((clientY - top) / height) * rows, ((clientX - left) / width) * columns);
    act();
  }

  moveTo(rows / 2, columns / 2);
  pad.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return; // Those are the browser's.
    if (!arrow && ![" ", "Enter"].includes(event.key)) return;
    event.preventDefault();
    if (arrow) moveTo(here[0] + arrow[0], here[1] + arrow[1]);
    if (drags || !arrow) act();
  };
  pad.onclick = point;
  if (!drags) return;
  player.updates.push(() => moveTo(player.chosen[axis] / columns, player.chosen[axis] % columns));
  pad.onpointerdown = (event) => {
    // A finger that starts away from the ring is scrolling the page.
    if (event.button !== 0 || (event.pointerType === "touch" && event.target !== cursor)) return;
    pad.setPointerCapture(event.pointerId);
    isDragging = true;
    point(event);
  };
  pad.onpointermove = (event) => isDragging && point(event);
  pad.onpointerup = pad.onpointercancel = () => (isDragging = false);
  pad.onfocus = pad.onpointerenter = () => player.prefetch(axis, rows * columns);
}

for (const figure of document.querySelectorAll(".player")) {
  const player = new Player(figure);
  if (!player.first.length) continue;
  player.controls.forEach((control, axis) => addControl(player, control, axis));
  if (player.pointer) addPad(player, player.pointer);
  const buttons = add(player.form, "div");
  for (const [label, preset] of Object.entries(player.presets)) {
    const indices = player.controls.map(({ name, values }, axis) => [axis, values.indexOf(preset[name])]);
    button(buttons, label, () => player.choose(Object.fromEntries(indices.filter(([, index]) => index >= 0))));
  }
  button(buttons, "Reset", () => player.choose(player.first));
  player.update();
  addEventListener("pageshow", () => player.update()); // Going back, a browser may refill the form.
}
