// What ipywidgets cannot do alone: keep keys from the notebook, label things, and follow a pointer.
const KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", " ", "Enter"];
const FINGER = 26; // pixels from a ring's centre

function label(box, model) {
  for (const row of box.querySelectorAll(".aoc-number")) {
    const name = row.querySelector("label")?.textContent;
    row.querySelector(".noUi-handle")?.setAttribute("aria-label", `${name} slider`);
    row.querySelectorAll("button:has(i)").forEach((button) => (button.ariaLabel = button.title));
  }
  const picture = box.querySelector("img");
  if (picture && model.get("alt")) {
    picture.alt = model.get("alt");
    picture.draggable = false;
    picture.dataset.pointing = model.get("pointing");
    if (model.get("pointing")) picture.tabIndex = 0;
  }
}

function followPointer(on, model) {
  // One move at a time goes to the kernel, and only the latest waits, so the picture keeps up.
  let isBusy = false;
  let waiting = null;
  const send = (message) => {
    [isBusy, waiting] = [true, null];
    model.send(message);
  };
  const onReply = (reply) => reply === "ready" && (waiting ? send(waiting) : (isBusy = false));
  model.on("msg:custom", onReply);
  const at = (kind, { target, clientX, clientY }) => {
    const { left, top, width, height } = target.getBoundingClientRect();
    return { kind, x: (clientX - left) / width, y: (clientY - top) / height };
  };
  const onPicture = (type, handle) => on(type, (e) => e.target.matches("img") && handle(e));
  const isAtRing = ({ target, clientX, clientY }) => {
    const { left, top, width, height } = target.getBoundingClientRect();
    const away = ([x, y]) => Math.hypot(left + x * width - clientX, top + y * height - clientY);
    return model.get("rings").some((ring) => away(ring) < FINGER);
  };
  let isDragging, isWaitingForTap;

  // A finger that starts away from the rings is scrolling, unless it turns out to be a tap.
  onPicture("touchstart", (event) => isDragging && event.preventDefault());
  onPicture("click", (event) => isWaitingForTap && send(at("press", event)));
  onPicture("pointerdown", (event) => {
    isWaitingForTap = event.pointerType === "touch" && !isAtRing(event);
    if (event.button !== 0 || isWaitingForTap) return;
    isDragging = model.get("pointing") === "drag";
    if (isDragging) event.target.setPointerCapture(event.pointerId);
    send(at("press", event));
  });
  onPicture("pointermove", (event) => {
    if (!isDragging) return;
    if (isBusy) waiting = at("move", event);
    else send(at("move", event));
  });
  onPicture("pointerup", (event) => isDragging && send(at("move", event)));
  onPicture("lostpointercapture", () => (isDragging = false));
  onPicture("keydown", (event) => {
    if (!KEYS.includes(event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    send({ kind: "key", key: event.key });
  });
  return () => model.off("msg:custom", onReply);
}

// Play presses the slider's own keys, until its end, another button, or the end of this view.
function addPlayer(on, model) {
  let timer, icon;
  const stop = () => (clearInterval(timer), icon?.classList.replace("fa-pause", "fa-play"));
  on("click", ({ target }) => {
    const button = target.closest(".aoc-play, .aoc-stop");
    const shouldPlay = button?.querySelector(".fa-play");
    if (button) stop();
    if (!shouldPlay) return;
    const handle = button.closest(".aoc-number").querySelector(".noUi-handle");
    const isAtEnd = () => handle.ariaValueNow === handle.ariaValueMax;
    const step = () => {
      handle.dispatchEvent(new KeyboardEvent("keydown", { key: isAtEnd() ? "Home" : "ArrowRight" }));
      if (isAtEnd()) stop();
    };
    (icon = shouldPlay).classList.replace("fa-play", "fa-pause");
    timer = setInterval(step, model.get("play_interval"));
    step();
  });
  return stop;
}

// A private picture comes as a message, and not as the image widget's state.
function receivePicture(box, model) {
  let hasAsked = false;
  const ask = () => {
    if (hasAsked || !model.get("asks_for_picture") || !box.querySelector("img")) return;
    hasAsked = true;
    model.send({ kind: "picture" });
  };
  const show = (message, buffers) => {
    const picture = box.querySelector("img");
    if (message !== "picture" || !picture) return;
    URL.revokeObjectURL(picture.src);
    picture.src = URL.createObjectURL(new Blob(buffers, { type: "image/png" }));
  };
  const observer = new MutationObserver(ask);
  observer.observe(box, { childList: true, subtree: true });
  model.on("msg:custom", show);
  ask();
  return () => (observer.disconnect(), model.off("msg:custom", show));
}

function render({ model, el }) {
  const listeners = new AbortController();
  const undo = [() => listeners.abort()];
  const attach = () => {
    const box = el.closest(".aoc-box");
    if (!box) return listeners.signal.aborted || setTimeout(attach, 20);
    const on = (type, handle, target = box) =>
      target.addEventListener(type, handle, { signal: listeners.signal, capture: true });

    // JupyterLab leaves a key alone if its target has this attribute. Only saving gets through.
    const keepKey = (event) => {
      if (!box.contains(event.target)) return;
      const isSave = /^s$/i.test(event.key) && (event.ctrlKey || event.metaKey);
      event.target.toggleAttribute("data-lm-suppress-shortcuts", !isSave);
      if (isSave) event.stopPropagation = () => {}; // ipywidgets' boxes stop every key.
    };
    on("keydown", keepKey, window);
    on("paste", ({ target, clipboardData }) => {
      const isMap = clipboardData.getData("text").trim().includes("\n");
      if (isMap && target.matches("textarea")) target.select();
    });
    // ipywidgets drops the point from a typed 2.5, which makes it 25. Let it in, and round.
    const onNumber = (type, handle) => on(type, (e) => e.target.type === "number" && handle(e));
    onNumber("keypress", (event) => /^[.e]$/.test(event.key) && event.stopPropagation());
    onNumber("keyup", (event) => event.stopPropagation());
    onNumber("change", ({ target }) => target.value && (target.value = Math.round(target.value)));
    const observer = new MutationObserver(() => label(box, model));
    observer.observe(box, { childList: true, subtree: true });
    label(box, model);
    undo.push(() => observer.disconnect(), receivePicture(box, model), addPlayer(on, model));
    if (model.get("pointing")) undo.push(followPointer(on, model));
  };
  attach();
  return () => undo.forEach((step) => step());
}

export default { render };
