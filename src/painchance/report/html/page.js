"use strict";

function press(group, chosen) {
  for (const button of group.children) button.setAttribute("aria-pressed", button === chosen);
}

for (const group of document.querySelectorAll(".tabs")) {
  const panes = group.closest("section").querySelectorAll(".pane");
  [...group.children].forEach((button, chosen) => {
    button.onclick = () => {
      press(group, button);
      panes.forEach((pane, index) => (pane.hidden = index !== chosen));
    };
  });
}

for (const heading of document.querySelectorAll(".sortable thead th")) {
  heading.onclick = () => {
    const body = heading.closest("table").tBodies[0];
    const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    for (const other of heading.parentNode.children) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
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
  };
}
