// An encounter's replay, drawn on the map of the section before this one.
widget("reel", (section, signal) => {
  const find = (selector) => section.querySelector(selector);
  const fights = JSON.parse(find("script").textContent);
  const plan = section.previousElementSibling.plan;
  const RATE = 35;
  const STRIDE = 4; // tics between two points of a path
  const NEAR = 640; // map units that are shown around him
  const STATES = ["asleep", "", "dead", "off"];
  const DISC = "M-1 0A1 1 0 0 0 1 0A1 1 0 0 0-1 0Z";
  const ARROW = "M1.3 0L-1 .9L-.5 0L-1-.9Z";
  const cast = plan.add(plan.overlay, "g", { class: "cast" });
  let fight, shapes, trail, tic, request;
  let follows = false;

  // The place of the last row whose tic has come, or -1.
  function latest(rows, when) {
    let [low, high] = [-1, rows.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (rows[middle][0] <= when) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  function poseOf(points, when) {
    const at = latest(points, when);
    if (at < 0) return null;
    const [, x, y, degrees, state] = points[at];
    const next = points[at + 1];
    const isStep = next && Math.hypot(next[1] - x, next[2] - y) < 160; // and no teleport
    const share = isStep ? Math.max(0, 1 - (next[0] - when) / STRIDE) : 0;
    return { at, degrees, state, x: share ? x + (next[1] - x) * share : x, y: share ? y + (next[2] - y) * share : y };
  }

  function drawTrail(points) {
    const jumps = (it, before) => !before || Math.hypot(it[1] - before[1], it[2] - before[2]) > 160;
    trail.setAttribute("d", points.map((it, n) => `${jumps(it, points[n - 1]) ? "M" : "L"}${it[1]} ${it[2]}`).join(""));
  }

  function show(when) {
    tic = Math.max(STRIDE, Math.min(when, fight.last));
    fight.paths.forEach(([, role, radius, points], number) => {
      const pose = poseOf(points, tic);
      const look = `${role} ${STATES[pose?.state ?? 3]}`;
      const place = pose ? `translate(${pose.x} ${pose.y})rotate(${pose.degrees})scale(${Math.max(radius, 5)})` : "";
      const shape = shapes[number];
      if (shape.getAttribute("class") !== look) shape.setAttribute("class", look);
      if (pose && shape.getAttribute("transform") !== place) shape.setAttribute("transform", place);
      if (role !== "player" || !pose) return;
      drawTrail(points.slice(0, pose.at + 1));
      if (follows) plan.frame(pose.x - NEAR, pose.y - NEAR, pose.x + NEAR, pose.y + NEAR);
    });
    const [, health, armor, weapon, rounds, kills] = fight.status[Math.max(latest(fight.status, tic), 0)];
    const parts = [`${health} health`, `${armor} armor`, weapon + (rounds === null ? "" : ` (${rounds})`), `${kills} killed`];
    find(".state").textContent = parts.join(" \u00b7 ") + (tic === fight.last ? ` \u2014 ${fight.end}` : "");
    find(".clock").textContent = `${(tic / RATE).toFixed(1)} s`;
    find(".scrub").value = tic;
  }

  function pause() {
    cancelAnimationFrame(request);
    request = null;
    find(".play").textContent = "Play";
  }

  function play() {
    let exact = tic === fight.last ? 0 : tic;
    let before;
    const advance = (now) => {
      exact += (Math.min(now - (before ?? now), 250) / 1000) * RATE * find(".speed").value;
      before = now;
      show(exact);
      if (tic === fight.last) pause();
      else request = requestAnimationFrame(advance);
    };
    request = requestAnimationFrame(advance);
    find(".play").textContent = "Pause";
  }

  function frameFight() {
    const points = fight.paths[0][3];
    const edge = (pick, axis) => points.reduce((best, it) => pick(best, it[axis]), points[0][axis]);
    plan.frame(edge(Math.min, 1) - NEAR, edge(Math.min, 2) - NEAR, edge(Math.max, 1) + NEAR, edge(Math.max, 2) + NEAR);
  }

  function choose(chosen, button) {
    pause();
    press(find(".fights"), button);
    fight = chosen;
    cast.replaceChildren();
    trail = plan.add(cast, "path", { class: "trail" });
    shapes = fight.paths.map(([label, role]) => {
      const shape = plan.add(cast, "path", { d: role === "player" ? ARROW : DISC });
      if (label) plan.add(shape, "title", {}, label);
      return shape;
    });
    cast.append(shapes[0]); // he is drawn over the rest
    find(".scrub").max = fight.last;
    frameFight();
    show(fight.last);
  }

  for (const group of plan.things.querySelectorAll(".monster, .start")) group.style.display = "none";
  find(".play").onclick = () => (request ? pause() : play());
  find(".scrub").oninput = (event) => (pause(), show(Number(event.target.value)));
  find(".follow").onclick = () => {
    find(".follow").setAttribute("aria-pressed", (follows = !follows));
    if (follows) show(tic);
    else frameFight();
  };
  for (const each of fights) {
    const button = plan.add(find(".fights"), "button", { type: "button" }, `${each.title}: trial ${each.trial}`);
    button.onclick = () => choose(each, button);
  }
  find(".fights").children[0].click();
  signal.addEventListener("abort", pause);
});
