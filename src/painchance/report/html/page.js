"use strict";

function press(group, chosen) {
  for (const button of group.children) button.setAttribute("aria-pressed", button === chosen);
}

const widgets = new Map();

// Gives life to each section of a kind. `setUp` gets the section, and a signal that is aborted when
// the section leaves the page, as it does in the workbench.
function widget(kind, setUp) {
  widgets.set(kind, setUp);
}

function start(section, signal = new AbortController().signal) {
  widgets.get(section.dataset.kind)?.(section, signal);
}

widget("tabs", (section) => {
  const group = section.querySelector(".tabs");
  const panes = section.querySelectorAll(".pane");
  [...group.children].forEach((button, chosen) => {
    button.onclick = () => {
      press(group, button);
      panes.forEach((pane, index) => (pane.hidden = index !== chosen));
    };
  });
});

function sortBy(heading, order) {
  const body = heading.closest("table").tBodies[0];
  const sign = order === "ascending" ? 1 : -1;
  for (const other of heading.parentNode.children) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", order);
  const rows = [...body.rows].sort((...pair) => {
    const [a, b] = pair.map((row) => row.cells[heading.cellIndex]);
    if (heading.classList.contains("words")) {
      return sign * a.textContent.localeCompare(b.textContent, "en", { numeric: true });
    }
    const [x, y] = [a.dataset.order, b.dataset.order];
    // A cell with no figure goes last, whichever way the rest run.
    return (x === undefined) - (y === undefined) || sign * (x - y) || 0;
  });
  body.append(...rows);
}

addEventListener("click", (event) => {
  const heading = event.target.closest?.(".sortable thead th");
  if (heading) sortBy(heading, heading.getAttribute("aria-sort") === "ascending" ? "descending" : "ascending");
});
