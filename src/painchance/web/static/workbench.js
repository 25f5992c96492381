
// The server sends this page's HTML again whenever it changes. Only what differs is touched, so
// focus, scrolling, sorting, a half-typed form and a running replay all survive.
{
  const byId = (id) => document.getElementById(id);
  const running = new Map(); // for each section that has a script: its HTML as sent, and how to end it
  const isWidget = (node) => node.localName === "section" && widgets.has(node.dataset.kind);
  const isTabs = (section) => section.dataset.kind === "tabs";

  function startWidgets() {
    for (const [section, { ending }] of running) {
      if (!section.isConnected) (ending.abort(), running.delete(section));
    }
    const fresh = [...document.querySelectorAll("section")].filter((it) => isWidget(it) && !running.has(it));
    for (const section of fresh) running.set(section, { html: section.outerHTML, ending: new AbortController() });
    for (const section of fresh) start(section, running.get(section).ending.signal);
  }

  function copyAttributes(old, fresh) {
    const isUsers = (name) => name === "open" || name === "hidden";
    for (const { name } of [...old.attributes]) {
      if (!fresh.hasAttribute(name) && !isUsers(name)) old.removeAttribute(name);
    }
    for (const { name, value } of fresh.attributes) {
      if (old.getAttribute(name) !== value && !isUsers(name)) old.setAttribute(name, value);
    }
  }

  function morph(old, fresh) {
    if (old.nodeType !== Node.ELEMENT_NODE) {
      if (old.data !== fresh.data) old.data = fresh.data;
    } else if (isWidget(old) || isWidget(fresh)) {
      if (running.get(old)?.html !== fresh.outerHTML || (areWidgetsNew && !isTabs(old))) old.replaceWith(fresh);
    } else if ("hold" in fresh.dataset && old.querySelector(".tiles")) {
      old.className = "old"; // the last figures stay while the slider moves
    } else {
      const sorted = old.localName === "table" && old.querySelector("[aria-sort]");
      const heading = sorted && fresh.tHead?.rows[0].cells[sorted.cellIndex];
      if (heading) sortBy(heading, sorted.getAttribute("aria-sort"));
      copyAttributes(old, fresh);
      morphChildren(old, fresh);
    }
  }

  function morphChildren(old, fresh) {
    const key = (node) => `${node.nodeName}#${node.id ?? ""}`;
    const spare = new Map();
    for (const node of old.childNodes) (spare.get(key(node)) ?? spare.set(key(node), []).get(key(node))).push(node);
    const pairs = [...fresh.childNodes].map((node) => [spare.get(key(node))?.shift(), node]);
    for (const node of [...spare.values()].flat()) node.remove();
    // To move an element would take its focus away, so it is the text around it that moves.
    let next = old.firstChild;
    for (const [kept, node] of pairs) {
      if (kept?.nodeType === Node.ELEMENT_NODE) {
        while (next !== kept && next?.nodeType !== Node.ELEMENT_NODE && next) next = next.nextSibling;
      }
      if (kept && kept === next) next = next.nextSibling;
      else old.insertBefore(kept ?? node, next);
      if (kept) morph(kept, node);
    }
  }

  let areWidgetsNew = false; // one may draw on another, as a fight does on a map, so all go together
  function update(news) {
    const focused = document.activeElement;
    const anchors = [];
    for (let node = focused; node; node = node.parentElement) if (node.id) anchors.push(node.id);
    const tabs = [...document.querySelectorAll(".tabs")].map((it) => it.querySelector("[aria-pressed=true]").textContent);
    if (news.title) document.title = news.title;
    for (const part of ["top", "main"].filter((it) => it in news)) {
      const fresh = Object.assign(document.createElement("template"), { innerHTML: news[part] }).content;
      const known = new Set([...running.values()].map((it) => it.html));
      areWidgetsNew = [...fresh.querySelectorAll("section")].some((it) => isWidget(it) && !isTabs(it) && !known.has(it.outerHTML));
      morphChildren(byId(part), fresh);
    }
    startWidgets();
    if ("main" in news) {
      document.querySelectorAll(".tabs").forEach((group, place) => {
        [...group.children].find((it) => it.textContent === tabs[place])?.click();
      });
      filter();
      markGrids();
    }
    if (document.activeElement !== focused) {
      const nearest = focused.isConnected ? focused : anchors.map(byId).find(Boolean);
      if (nearest && nearest.tabIndex < 0) nearest.tabIndex = -1;
      nearest?.focus({ preventScroll: true });
    }
  }

  let stream;
  function listen() {
    stream?.close();
    // A browser allows only six connections to a server, so a tab that is out of sight gives up its own.
    if (document.hidden) return;
    stream = new EventSource(`events/${location.pathname.split("/").pop()}${location.search}`);
    stream.onopen = () => (byId("offline").hidden = true);
    stream.onmessage = (event) => update(JSON.parse(event.data));
    stream.onerror = () => (byId("offline").hidden = false);
    stream.addEventListener("closed", () => (stream.close(), (byId("offline").hidden = false)));
  }
  document.addEventListener("visibilitychange", listen);
  addEventListener("beforeunload", () => (stream.onerror = null));
  addEventListener("pagehide", () => stream?.close());
  addEventListener("pageshow", listen);

  function stayAt(address) {
    history.replaceState(null, "", address);
    listen();
  }

  function addressOf(form) {
    const filled = [...new FormData(form)].filter(([, value]) => value.trim());
    return form.getAttribute("action") + (filled.length ? `?${new URLSearchParams(filled)}` : "");
  }

  addEventListener("submit", (event) => {
    event.preventDefault();
    if ("live" in event.target.dataset) stayAt(addressOf(event.target));
    else location.assign(addressOf(event.target));
  });

  let sliding;
  addEventListener("input", ({ target }) => {
    if (target.id === "filter") filter();
    const form = target.closest("form[data-live]");
    if (!form) return;
    const [number, range] = [form.elements.value, form.querySelector("[type=range]")];
    if (target === range) number.value = range.value;
    else range.value = number.value;
    clearTimeout(sliding);
    sliding = setTimeout(() => form.checkValidity() && stayAt(addressOf(form)), 120);
  });

  function filter() {
    const wanted = byId("filter")?.value.trim().toLowerCase() ?? "";
    for (const item of document.querySelectorAll("[data-names]")) {
      item.hidden = !item.dataset.names.toLowerCase().includes(wanted);
    }
  }

  addEventListener("click", async (event) => {
    const link = event.target.closest("a[data-stay]");
    if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
      event.preventDefault();
      stayAt(link.href);
    }
    const button = event.target.closest("button");
    if (button?.dataset.post) fetch(button.dataset.post, { method: "POST" }).catch(() => {});
    if (button?.classList.contains("copy")) {
      const text = button.previousElementSibling;
      getSelection().selectAllChildren(text); // ready for Ctrl-C, if the browser refuses
      await navigator.clipboard?.writeText(text.textContent).then(() => (button.textContent = "Copied"), () => {});
      setTimeout(() => (button.textContent = "Copy"), 1500);
    }
  });

  // A click on a map chooses where an encounter starts.
  addEventListener("place", ({ detail }) => {
    const field = byId("form")?.elements.at;
    if (field) field.value = `${Math.round(detail.x)},${Math.round(detail.y)}`;
  });

  // A grid of hundreds of links is one stop for Tab. The arrow keys move within it.
  function markGrids() {
    const sheet = document.querySelector(".sheet > .scroll");
    sheet?.classList.toggle("fits", sheet.firstElementChild.offsetWidth <= sheet.clientWidth + 1);
    for (const body of document.querySelectorAll("#main tbody")) {
      const links = [...body.querySelectorAll("a")];
      const current = links.find((it) => it === document.activeElement) ?? links[0];
      for (const link of links) link.tabIndex = link === current ? 0 : -1;
    }
  }

  addEventListener("resize", markGrids);

  addEventListener("keydown", (event) => {
    const cell = event.target.closest?.("tbody a")?.closest("th, td");
    const step = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
    if (!cell || !step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const rows = cell.closest("tbody").rows;
    let [row, column, next] = [cell.parentNode.sectionRowIndex, cell.cellIndex];
    do next = rows[(row += step[0])]?.cells[(column += step[1])];
    while (next && !next.querySelector("a"));
    next?.querySelector("a").focus();
    markGrids();
  });

  // In the state graph, the arrows of the box under the pointer or the focus stand out.
  for (const type of ["pointerover", "focusin"]) {
    addEventListener(type, ({ target }) => {
      const number = target.closest?.("[data-node]")?.dataset.node;
      for (const arrow of document.querySelectorAll(".graph [data-ends]")) {
        arrow.classList.toggle("aside", Boolean(number) && !arrow.dataset.ends.split(" ").includes(number));
      }
    });
  }

  startWidgets();
  markGrids();
}
