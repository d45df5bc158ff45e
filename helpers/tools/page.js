// Plays the frames that Python drew. It works out nothing but which frame to show.
for (const player of document.querySelectorAll(".player")) {
  const { controls, presets, frames, folder } = JSON.parse(player.lastChild.textContent);
  const form = player.querySelector("form");
  const chosen = controls.map((control) => control.first);
  const frameAt = (choice) => frames[controls.reduce((n, c, i) => n * c.values.length + choice[i], 0)];
  const add = (parent, tag, fields) => parent.appendChild(Object.assign(document.createElement(tag), fields));
  const button = (parent, textContent, onclick) => add(parent, "button", { type: "button", textContent, onclick });
  const updates = [];
  let timer = null;

  function show() {
    const { pictures, headline, detail } = frameAt(chosen);
    player.querySelectorAll("img").forEach((img, i) => Object.assign(img, { src: `${folder}/${pictures[i]}`, alt: headline }));
    player.querySelector("figcaption b").textContent = headline;
    player.querySelector("figcaption span").textContent = detail;
    updates.forEach((update) => update());
  }
  function choose(changes) {
    timer = clearInterval(timer);
    Object.assign(chosen, changes);
    show();
  }

  controls.forEach(({ label, kind, values, plays }, i) => {
    const row = add(form, "div", { className: kind === "BoundedIntText" ? "wide" : "" });
    const name = add(row, "label", { textContent: label });
    const last = values.length - 1;
    let input;
    if (kind === "Dropdown") {
      input = add(row, "select");
      values.forEach((value, index) => input.add(new Option(value, index)));
    } else if (kind === "Checkbox") {
      input = add(row, "input", { type: "checkbox" });
    } else {
      input = add(row, "input", { type: "range", min: 0, max: last });
      const number = add(row, "span", { className: "number" });
      updates.push(() => (input.ariaValueText = number.textContent = values[chosen[i]].toLocaleString("en")));
    }
    name.htmlFor = input.id = `control-${document.querySelectorAll("form label").length}`;
    updates.push(() => Object.assign(input, { value: chosen[i], checked: chosen[i] > 0 }));
    input.oninput = () => choose({ [i]: Number(kind === "Checkbox" ? input.checked : input.value) });
    input.onfocus = input.onpointerdown = () => // Fetch this control's frames before they are needed.
      values.forEach((_, index) => frameAt(Object.assign([...chosen], { [i]: index })).pictures
        .forEach((picture) => (new Image().src = `${folder}/${picture}`)));
    if (!plays) return;

    const steps = add(form, "div");
    button(steps, "Back", () => choose({ [i]: Math.max(chosen[i] - 1, 0) }));
    button(steps, "Next", () => choose({ [i]: Math.min(chosen[i] + 1, last) }));
    const play = button(steps, "Play", () => {
      if (timer) return choose({});
      timer = setInterval(() => (++chosen[i] < last ? show() : choose({})), 450);
      if (chosen[i] === last) chosen[i] = 0;
      show();
    });
    updates.push(() => (play.textContent = timer ? "Pause" : "Play"));
  });

  if (!controls.length) continue;
  const buttons = add(form, "div");
  for (const [name, values] of Object.entries(presets)) {
    button(buttons, name, () => choose(controls.map((c, i) => (c.name in values ? c.values.indexOf(values[c.name]) : chosen[i]))));
  }
  button(buttons, "Reset", () => choose(controls.map((control) => control.first)));
  updates.forEach((update) => update());
}
