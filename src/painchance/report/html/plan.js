// A mod's names reach the page through textContent alone.
//
// Other scripts draw on the map through `section.plan`: see the end of this file. A click sends the
// event "place", with the point in map units.
widget("plan", (section, signal) => {
  const find = (selector) => section.querySelector(selector);
  const data = JSON.parse(find("script").textContent);
  const svg = find(".view > svg");
  const readout = find("output");
  const CLOSEST = 256; // map units across the view
  const DRAG = 5; // pixels, below which a press is a click
  const SQUARE = "M-.7-.7H.7V.7H-.7Z";
  const DISC = "M-1 0A1 1 0 0 0 1 0A1 1 0 0 0-1 0Z";
  // In the order of drawing: each one's name, and its shape at a radius of 1.
  const CATEGORIES = {
    other: ["Other", DISC],
    obstacle: ["Obstacles", DISC],
    item: ["Items", DISC],
    ammo: ["Ammunition", SQUARE],
    health: ["Health", "M-1-.3H-.3V-1H.3V-.3H1V.3H.3V1H-.3V.3H-1Z"],
    armor: ["Armor", "M-1 0L0-1L1 0L0 1Z"],
    monster: ["Monsters", DISC],
    weapon: ["Weapons", "M-1-.6H1V.6H-1Z"],
    key: ["Keys", "M-.6-1H.6V1H-.6Z"],
    start: ["Start", "M1 0L-1 .8L-.5 0L-1-.8Z"],
  };
  const PICKUP_RADIUS = 12;
  const hidden = new Set(["other", "obstacle"]);
  let map, box;
  let skill = data.skill;

  function add(parent, tag, attributes = {}, text = "") {
    const isSvg = tag === "svg" || parent instanceof SVGElement;
    const made = isSvg ? document.createElementNS(svg.namespaceURI, tag) : document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.textContent = text;
    return parent.appendChild(made);
  }
  const emptied = (selector) => (find(selector).replaceChildren(), find(selector));
  const colored = (name) => ({ style: `--color:var(--${name})` });

  function open(name) {
    map = data.maps.find((it) => it.name === name) ?? map;
    find(".maps").value = map.name;
    const lines = emptied(".lines");
    for (const [sort, d] of Object.entries(map.paths)) add(lines, "path", { class: sort, d });
    const skills = emptied(".skills");
    for (const number of map.skills.length > 1 ? map.skills : []) {
      const button = add(skills, "button", { type: "button", "aria-pressed": number === skill });
      button.textContent = number === map.skills[0] ? `Skill ${number}` : number;
      button.onclick = () => ((skill = number), press(skills, button), populate());
    }
    const { width, height } = whole();
    svg.style.aspectRatio = `${width} / ${height}`;
    populate();
    look(whole());
  }

  function populate() {
    const layer = emptied(".things");
    const groups = {};
    for (const name in CATEGORIES) groups[name] = add(layer, "g", { class: name, ...colored(name) });
    for (const [x, y, degrees, look, skills] of map.things) {
      if (!((skills >> skill) & 1)) continue;
      const [label, category, radius] = map.looks[look];
      const isBodily = ["monster", "obstacle", "start"].includes(category);
      const turn = category === "start" ? `rotate(${degrees})` : "";
      const size = isBodily ? Math.max(radius, 4) : PICKUP_RADIUS;
      const transform = `translate(${x} ${y})${turn}scale(${size})`;
      const shape = add(groups[category], "path", { d: CATEGORIES[category][1], transform });
      add(shape, "title", {}, `${label} at ${x}, ${y}`);
    }
    const legend = emptied(".legend");
    for (const name of ["start", "monster", "weapon", "ammo", "health", "armor", "key", "item", "obstacle", "other"]) {
      if (groups[name].childElementCount) addSwitch(legend, name, groups[name]);
    }
    mark();
  }

  function addSwitch(legend, name, group) {
    const button = add(legend, "button", { type: "button", ...colored(name) });
    add(add(button, "svg", { viewBox: "-1 -1 2 2" }), "path", { d: CATEGORIES[name][1] });
    button.append(CATEGORIES[name][0]);
    const show = () => {
      group.classList.toggle("off", hidden.has(name));
      button.setAttribute("aria-pressed", !hidden.has(name));
    };
    button.onclick = () => (hidden.delete(name) || hidden.add(name), show());
    show();
  }

  function mark() {
    const layer = emptied(".markers");
    const list = emptied(".marked");
    for (const [x, y, kind, text, skills] of map.markers) {
      const pin = add(layer, "g", { transform: `translate(${x} ${y})`, ...colored(kind) });
      add(pin, "title", {}, text);
      if (skills.length && !skills.includes(skill)) pin.setAttribute("opacity", 0.35);
      if (kind === "death") add(pin, "path", { d: "M-4-4L4 4M-4 4L4-4" });
      else add(pin, "circle", { r: 11 });
      if (kind === "death" || kind === "place") continue;
      const button = add(add(list, "li", colored(kind)), "button", { type: "button" }, text);
      add(pin, "text", { x: 12, y: -9 }, list.childElementCount);
      button.onclick = () => {
        if (skills.length && !skills.includes(skill)) {
          find(".skills").children[map.skills.indexOf(skills[0])]?.click();
        }
        frame(x - 384, y - 384, x + 384, y + 384);
        svg.scrollIntoView({ block: "nearest" });
      };
    }
    list.hidden = !list.childElementCount;
  }

  // A box is a centre and a size, in map units.
  function around(left, bottom, right, top) {
    const margin = 32 + Math.max(right - left, top - bottom) / 40;
    const [width, height] = [right - left, top - bottom].map((it) => it + 2 * margin);
    return { x: (left + right) / 2, y: (bottom + top) / 2, width, height };
  }
  const whole = () => around(...map.bounds);
  const frame = (...edges) => look(around(...edges));
  const unit = () => Math.max(box.width / svg.clientWidth, box.height / svg.clientHeight) || 1;

  function look(at) {
    box = at;
    const { x, y, width, height } = box;
    svg.setAttribute("viewBox", `${x - width / 2} ${-y - height / 2} ${width} ${height}`);
    svg.classList.toggle("zoomed", width < whole().width || height < whole().height);
    find(".markers").style.setProperty("--unit", unit());
    find(".overlay").style.setProperty("--unit", unit());
  }

  function zoom(factor, about = box) {
    const all = whole();
    if (box.width / factor >= all.width && box.height / factor >= all.height) return look(all);
    factor = Math.min(factor, Math.max(box.width, box.height) / CLOSEST);
    const [x, y] = ["x", "y"].map((axis) => about[axis] + (box[axis] - about[axis]) / factor);
    look({ x, y, width: box.width / factor, height: box.height / factor });
  }
  const pan = (across, down) => look({ ...box, x: box.x + across * unit(), y: box.y - down * unit() });

  function pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());
    return { x, y: -y };
  }

  function pick(point) {
    const detail = { x: Math.round(point.x), y: Math.round(point.y), map: map.name };
    section.dispatchEvent(new CustomEvent("place", { bubbles: true, detail }));
  }

  function describe(event) {
    const { x, y } = pointOf(event);
    const title = event.target.closest(".things path, .markers > g")?.querySelector("title");
    readout.textContent = title?.textContent ?? `${Math.round(x)}, ${Math.round(y)}`;
  }

  const fingers = new Map();
  let travel = 0;
  svg.onpointerdown = (event) => (fingers.set(event.pointerId, event), (travel = 0), describe(event));
  svg.onpointermove = (event) => {
    const before = fingers.get(event.pointerId);
    if (!before) return describe(event);
    const gap = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    const other = [...fingers.values()].find((it) => it.pointerId !== event.pointerId);
    travel += gap(before, event);
    if (other) zoom(gap(event, other) / gap(before, other) || 1, pointOf(other));
    else if (travel > DRAG && svg.classList.contains("zoomed")) {
      pan(before.clientX - event.clientX, before.clientY - event.clientY);
    }
    fingers.set(event.pointerId, event);
  };
  for (const name of ["pointerup", "pointercancel"]) {
    window.addEventListener(name, (event) => fingers.delete(event.pointerId), { signal });
  }
  svg.onclick = (event) => travel <= DRAG && pick(pointOf(event));
  svg.ondblclick = (event) => zoom(2, pointOf(event));
  // The wheel alone scrolls the page, until the map has been clicked.
  svg.onwheel = (event) => {
    if (!event.ctrlKey && document.activeElement !== svg) return;
    event.preventDefault();
    zoom(event.deltaY < 0 ? 1.25 : 0.8, pointOf(event));
  };
  svg.onkeydown = (event) => {
    const act = {
      ArrowLeft: () => pan(-40, 0),
      ArrowRight: () => pan(40, 0),
      ArrowUp: () => pan(0, -40),
      ArrowDown: () => pan(0, 40),
      "+": () => zoom(1.5),
      "=": () => zoom(1.5),
      "-": () => zoom(1 / 1.5),
      Enter: () => pick(box),
    }[event.key];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
    readout.textContent = `${Math.round(box.x)}, ${Math.round(box.y)}`;
  };
  const [closer, farther, fit] = find(".zoom").children;
  closer.onclick = () => zoom(2);
  farther.onclick = () => zoom(0.5);
  fit.onclick = () => look(whole());

  const choice = find(".maps");
  for (const it of data.maps) add(choice, "option", { value: it.name }, it.name);
  choice.hidden = data.maps.length < 2;
  choice.onchange = () => open(choice.value);
  open(data.maps[0].name);
  const sizes = new ResizeObserver(() => look(box));
  sizes.observe(svg);
  signal.addEventListener("abort", () => sizes.disconnect());

  section.plan = {
    overlay: find(".overlay"), // an SVG group in map units, y upward; --unit is a pixel's size
    things: find(".things"), // to hide or fade while something else draws them
    add,
    frame, // (left, bottom, right, top)
    unit,
    open,
  };
});
