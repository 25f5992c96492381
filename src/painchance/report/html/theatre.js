// A mod's names reach the page through textContent alone.
widget("theatre", (section, signal) => {
  const byId = (id) => section.querySelector(`#${id}`);
  const data = JSON.parse(byId("replays").textContent);
  const RATE = 35;
  const LANE = 20;
  const INSET = 6; // half of the slider's thumb, so that the line is under the pointer
  const LANES = [
    ["attacks", "attack", "a", "a"],
    ["is hit", "hit", "b", "a"],
    ["flinches", "flinch", "b", "pain"],
    ["attacks", "attack", "b", "b"],
    ["is hit", "hit", "a", "b"],
  ];
  const TRAIL = 2 * RATE; // tics of a fighter's path that are drawn strongly
  let fight, fighters, cards, bounds, extent, tic, request;
  let isWhole = data.moves; // a view that followed the fighters would hide how they move

  const pictures = data.pictures.map(([source, left, top]) => {
    const image = new Image();
    image.onload = () => request || redraw();
    image.src = source;
    return { image, left, top };
  });

  let isDue = false;
  function redraw() {
    if (!isDue) requestAnimationFrame(() => ((isDue = false), show(tic)));
    isDue = true;
  }

  function add(parent, tag, className = "", text = "") {
    const child = parent.appendChild(document.createElement(tag));
    return Object.assign(child, { className, textContent: text });
  }

  const seconds = (tics) => `${(tics / RATE).toFixed(2)} s`;
  const ticsOf = (each) => (each.seconds === null ? each.tics : each.seconds * RATE);
  const length = (each) => (ticsOf(each) ? seconds(ticsOf(each)) : data.instant);
  const isFighter = (track) => track.role === "a" || track.role === "b";
  const isEndless = (track) => track.player && !data.mortal;
  const fullHealth = (track) => Math.max(track.poses[0][7], 1);

  function poseAt(track, when) {
    const poses = track.poses;
    if (when < poses[0][0] || (track.gone !== null && when >= track.gone)) return null;
    let [low, high] = [0, poses.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (poses[middle][0] <= when) low = middle;
      else high = middle - 1;
    }
    const [, x, y, z, degrees, look, doing, health, inPain, view] = poses[low];
    return { track, x, y, z, degrees, look, doing, health, inPain, view };
  }

  function boundsAt(when) {
    if (!bounds.has(when)) {
      const box = [Infinity, Infinity, -Infinity, -Infinity];
      for (const track of fighters) {
        const pose = poseAt(track, Math.min(when, (track.gone ?? Infinity) - 1));
        if (!pose) continue;
        const room = Math.min(track.radius, 256) + 40;
        box[0] = Math.min(box[0], pose.x - room);
        box[1] = Math.min(box[1], pose.y - room);
        box[2] = Math.max(box[2], pose.x + room);
        box[3] = Math.max(box[3], pose.y + room + (pose.view ? 50 : 0));
      }
      bounds.set(when, box[0] < Infinity ? box : [-200, -200, 200, 200]);
    }
    return bounds.get(when);
  }

  function wholeFight() {
    const box = [...boundsAt(fight.first)];
    for (let when = fight.first; when <= fight.last; when += 4) {
      boundsAt(when).forEach((edge, side) => (box[side] = (side < 2 ? Math.min : Math.max)(box[side], edge)));
    }
    return box;
  }

  // The mean of the tics around, so that the view glides, and is the same however one got there.
  function camera() {
    if (isWhole) return (extent ??= wholeFight());
    const boxes = [];
    for (let when = tic - 20; when <= tic + 20; when++) {
      boxes.push(boundsAt(Math.max(fight.first, Math.min(when, fight.last))));
    }
    return boundsAt(tic).map((now, side) => {
      const mean = boxes.reduce((sum, box) => sum + box[side], 0) / boxes.length;
      return side < 2 ? Math.min(mean, now + 30) : Math.max(mean, now - 30);
    });
  }

  function prepare(canvas) {
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    const pen = canvas.getContext("2d");
    pen.scale(devicePixelRatio, devicePixelRatio);
    const style = getComputedStyle(canvas);
    return { pen, width, height, colour: (name) => style.getPropertyValue(`--${name}`) };
  }

  function drawFloor() {
    const { pen, width, height, colour } = prepare(byId("floor"));
    const [left, bottom, right, top] = camera();
    const zoom = Math.min(width / (right - left), height / (top - bottom), 1.7);
    const across = (x) => width / 2 + (x - (left + right) / 2) * zoom;
    const down = (y) => height / 2 - (y - (bottom + top) / 2) * zoom;
    const [wall, side] = [data.wall, 2 * data.wall * zoom];
    pen.fillStyle = colour("floor");
    pen.fillRect(across(-wall), down(wall), side, side);
    pen.fillStyle = colour("line");
    for (let at = -wall; at <= wall; at += 64) {
      pen.fillRect(across(at), down(wall), 1, side);
      pen.fillRect(across(-wall), down(at), side, 1);
    }
    pen.strokeStyle = colour("dim");
    pen.lineWidth = 3;
    pen.strokeRect(across(-wall), down(wall), side, side);
    pen.fillStyle = colour("dim");
    for (const [west, south, east, north] of fight.pillars) {
      pen.fillRect(across(west), down(north), (east - west) * zoom, (north - south) * zoom);
    }
    drawPaths(pen, across, down, colour);

    const poses = fight.tracks.map((track) => poseAt(track, tic)).filter(Boolean);
    poses.sort((p, q) => isFighter(q.track) - isFighter(p.track) || q.y - p.y);
    const recent = fight.marks.filter(([when]) => when <= tic && tic - when < 20);
    for (const pose of poses) {
      pen.save();
      pen.translate(across(pose.x), down(pose.y));
      drawThing(pen, pose, zoom, colour);
      pen.restore();
    }
    pen.font = "bold 15px system-ui, sans-serif";
    pen.textAlign = "center";
    pen.lineJoin = "round";
    pen.strokeStyle = colour("floor");
    pen.fillStyle = colour("ink");
    for (const pose of poses) {
      const hit = recent.findLast((mark) => mark[1] === "hit" && fight.tracks[mark[4]] === pose.track);
      if (!hit) continue;
      const [when, , , amount] = hit;
      const rise = (pose.view ? 70 : pose.track.radius) * zoom + 8 + (tic - when);
      pen.globalAlpha = Math.min(1, (20 - tic + when) / 8);
      pen.strokeText(`\u2212${amount}`, across(pose.x), down(pose.y) - rise);
      pen.fillText(`\u2212${amount}`, across(pose.x), down(pose.y) - rise);
    }
    pen.globalAlpha = 1;
    pen.fillStyle = colour("dim");
    pen.font = "11px system-ui, sans-serif";
    pen.textAlign = "left";
    pen.fillText("Squares are 64 units. Purple is in pain." + (data.moves ? " Dots on his path are hits." : ""), 10, height - 10);
  }

  function drawPaths(pen, across, down, colour) {
    const line = (track, from, ink, width, alpha) => {
      pen.beginPath();
      const lift = track.role === "missile" && poseAt(track, tic).view ? 1 : 0; // as its sprite is
      const first = poseAt(track, from);
      if (first) pen.moveTo(across(first.x), down(first.y + lift * first.z));
      for (const [when, x, y, z] of track.poses) {
        if (when > tic) break;
        if (when > from) pen.lineTo(across(x), down(y + lift * z));
      }
      Object.assign(pen, { strokeStyle: colour(ink), lineWidth: width, globalAlpha: alpha }).stroke();
    };
    pen.lineJoin = pen.lineCap = "round";
    for (const track of fight.tracks) {
      const now = poseAt(track, tic);
      if (!now) continue;
      if (track.role === "missile") line(track, tic - 8, "fire", 2, 0.5);
      else if (isFighter(track) && !track.player) line(track, tic - TRAIL, track.role, 2, 0.3);
      if (!track.player) continue;
      line(track, fight.first, track.role, 1.5, 0.4);
      line(track, tic - TRAIL, track.role, 3, 0.7);
      if (!data.moves) continue;
      Object.assign(pen, { fillStyle: colour("b"), globalAlpha: 1 });
      for (const [when, what, , , number] of fight.marks) {
        const then = what === "hit" && when <= tic && fight.tracks[number] === track && poseAt(track, when);
        if (!then) continue;
        pen.beginPath();
        pen.arc(across(then.x), down(then.y), 3.5, 0, 2 * Math.PI);
        pen.fill();
      }
      // A player who strafes does not face the way that he goes.
      const angle = (now.degrees * Math.PI) / 180;
      pen.beginPath();
      pen.moveTo(across(now.x), down(now.y));
      pen.lineTo(across(now.x + 160 * Math.cos(angle)), down(now.y + 160 * Math.sin(angle)));
      pen.setLineDash([2, 5]);
      Object.assign(pen, { lineWidth: 1.5, globalAlpha: now.health > 0 ? 0.8 : 0 }).stroke();
      pen.setLineDash([]);
    }
    pen.globalAlpha = 1;
    pen.lineWidth = 3;
  }

  function drawThing(pen, pose, zoom, colour) {
    const { track } = pose;
    const picture = pictures[Math.abs(pose.view) - 1];
    const hasSprite = Boolean(picture?.image.naturalWidth);
    const radius = Math.max(track.radius * zoom, 3);
    const disc = (size) => (pen.beginPath(), pen.arc(0, 0, size, 0, 2 * Math.PI));
    if (isFighter(track)) {
      const isAlive = pose.health > 0;
      pen.fillStyle = pen.strokeStyle = colour(pose.inPain ? "pain" : track.role);
      pen.globalAlpha = hasSprite || !isAlive ? 0.25 : 1;
      disc(radius);
      pen.fill();
      pen.globalAlpha = 1;
      if (isAlive && !isEndless(track)) {
        pen.fillStyle = colour("card");
        pen.fillRect(-radius, radius + 6, 2 * radius, 5);
        pen.fillStyle = colour(track.role);
        pen.fillRect(-radius, radius + 6, 2 * radius * Math.min(pose.health / fullHealth(track), 1), 5);
      }
      if (!hasSprite) {
        pen.rotate((-pose.degrees * Math.PI) / 180);
        pen.scale(radius, radius);
        const chevron = "M0 -.45 L.5 0 L0 .45";
        const cross = "M-.4 -.4 L.4 .4 M-.4 .4 L.4 -.4";
        if (isAlive) pen.strokeStyle = colour("card");
        pen.lineWidth = 0.18;
        pen.lineCap = pen.lineJoin = "round";
        pen.stroke(new Path2D(isAlive ? chevron : cross));
      }
    } else if (!hasSprite && !fight.looks[pose.look][2]) {
      const isMissile = track.role === "missile";
      pen.fillStyle = colour(isMissile ? "fire" : "ink");
      pen.globalAlpha = isMissile ? 1 : 0.5;
      disc(isMissile ? radius : 2.5);
      pen.fill();
    }
    if (hasSprite) {
      pen.translate(0, -pose.z * zoom);
      pen.scale(zoom * track.scale * Math.sign(pose.view), zoom * track.scale);
      pen.imageSmoothingEnabled = zoom * track.scale < 1;
      pen.drawImage(picture.image, -picture.left, -picture.top);
    }
  }

  function drawTimeline() {
    const { pen, width, height, colour } = prepare(byId("timeline"));
    const span = Math.max(fight.last - fight.first, 1);
    const across = (when) => INSET + ((when - fight.first) / span) * (width - 2 * INSET);
    LANES.forEach(([, what, side, ink], lane) => {
      pen.fillStyle = colour("floor");
      pen.fillRect(0, lane * LANE + 1, width, LANE - 2);
      pen.fillStyle = colour(ink);
      const marks = fight.marks.filter((mark) => mark[1] === what && mark[2] === side);
      const most = marks.reduce((best, mark) => Math.max(best, mark[3]), 1);
      for (const [when, , , amount] of marks) {
        const tall = 4 + (12 * amount) / most;
        pen.globalAlpha = when <= tic ? 1 : 0.45;
        pen.fillRect(across(when) - 2, (lane + 1) * LANE - 2 - tall, 4, tall);
      }
      pen.globalAlpha = 1;
    });
    pen.fillStyle = colour("dim");
    for (let y = 0; y < height; y += 6) pen.fillRect(across(fight.end), y, 1, 3);
    pen.fillStyle = colour("ink");
    pen.fillRect(across(tic) - 1, 0, 2, height);
    pen.fill(new Path2D(`M${across(tic) - INSET} 0 h${2 * INSET} l${-INSET} 8 z`));
  }

  function makeCard(track) {
    const card = add(byId("cast"), "div", "fighter");
    card.style.setProperty("--side", `var(--${track.role})`);
    const line = add(card, "p");
    const isAlone = fighters.filter((other) => other.role === track.role).length === 1;
    add(line, "b", "", isAlone ? data.names[track.role] : track.name);
    const health = add(line, "span", "health");
    const gauge = add(add(card, "div", "gauge"), "i");
    const [frame, action] = [add(card, "code", "frame"), add(card, "code", "action")];
    const hits = fight.marks.filter((mark) => mark[1] === "hit" && fight.tracks[mark[4]] === track);
    return () => {
      const pose = poseAt(track, tic);
      const [left, full] = [pose?.health ?? 0, fullHealth(track)];
      const taken = hits.reduce((sum, [when, , , amount]) => sum + (when <= tic ? amount : 0), 0);
      health.textContent = !pose ? "absent" : isEndless(track) ? `took ${taken}` : `${left} / ${full}`;
      gauge.style.width = `${isEndless(track) ? 100 : Math.min(100, (100 * left) / full)}%`;
      [frame.textContent, action.textContent] = pose ? fight.looks[pose.doing] : ["", ""];
    };
  }

  function outcome() {
    const ending = fight.winner
      ? `${data.names[fight.winner]} won in ${length(fight)}`
      : `Time ran out after ${length(fight)}`;
    if (tic >= fight.end) return ending;
    return tic === fight.last ? `The rest is too long to show. ${ending}` : "";
  }

  function show(when) {
    tic = Math.max(fight.first, Math.min(when, fight.last));
    byId("scrub").value = tic;
    byId("clock").textContent = seconds(tic - fight.zero) + (fight.seconds === null ? `, tic ${tic - fight.zero}` : "");
    byId("outcome").textContent = outcome();
    for (const update of cards) update();
    drawFloor();
    drawTimeline();
  }

  function pause() {
    cancelAnimationFrame(request);
    request = null;
    byId("play").textContent = "Play";
  }

  function play() {
    let exact = tic === fight.last ? fight.first : tic;
    let before;
    const advance = (now) => {
      exact += (Math.min(now - (before ?? now), 250) / 1000) * RATE * byId("speed").value;
      before = now;
      show(Math.floor(exact));
      if (tic === fight.last) pause();
      else request = requestAnimationFrame(advance);
    };
    request = requestAnimationFrame(advance);
    byId("play").textContent = "Pause";
  }

  function choose(chosen, button) {
    pause();
    press(byId("fights"), button);
    fight = chosen;
    fighters = fight.tracks.filter(isFighter).sort((p, q) => p.role.localeCompare(q.role));
    bounds = new Map();
    extent = null;
    byId("cast").replaceChildren();
    cards = fighters.map(makeCard);
    Object.assign(byId("scrub"), { min: fight.first, max: fight.last });
    show(fight.first);
  }

  const seek = (when) => (pause(), show(when));
  byId("play").onclick = () => (request ? pause() : play());
  const setView = (whole) => byId("whole").setAttribute("aria-pressed", (isWhole = whole));
  byId("whole").onclick = () => (setView(!isWhole), show(tic));
  setView(isWhole);
  byId("theatre").classList.toggle("tall", data.moves);
  byId("back").onclick = () => seek(tic - 1);
  byId("step").onclick = () => seek(tic + 1);
  byId("scrub").oninput = (event) => seek(Number(event.target.value));
  const starters = data.fights[0].tracks.filter((track) => poseAt(track, data.fights[0].first));
  const PLURALS = { attacks: "attack", "is hit": "are hit", flinches: "flinch" };
  for (const [verb, , side] of LANES) {
    const lane = add(byId("lanes"), "p");
    const isGroup = starters.filter((track) => track.role === side).length > 1;
    add(lane, "span", "", isGroup && starters.some((track) => track.player) ? "Monsters" : data.names[side]);
    lane.append(`\u00a0${isGroup ? PLURALS[verb] : verb}`);
  }
  for (const each of data.fights) {
    const button = add(byId("fights"), "button", "", each.title);
    add(button, "span", "", ` ${length(each)}`);
    button.title = `Trial ${each.trial}`;
    button.onclick = () => choose(each, button);
  }
  byId("fights").children[data.fights.length >> 1].click();
  addEventListener("resize", redraw, { signal });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw, { signal });
  signal.addEventListener("abort", pause);
});
