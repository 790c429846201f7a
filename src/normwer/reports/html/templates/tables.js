// Sortable tables, and the switch between each system's confusions.

const collator = new Intl.Collator("en", { numeric: true });

function sortBy(table, heading) {
  const isText = heading.classList.contains("text");
  const before = heading.getAttribute("aria-sort");
  const sign = (before ? before === "descending" : isText) ? 1 : -1;
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const body = table.tBodies[0];
  const rows = [...body.rows].map((row) => [row.cells[heading.cellIndex].textContent, row]);
  // An undefined rate goes last either way.
  const byNumber = (a, b) => isNaN(a) - isNaN(b) || sign * (a - b) || 0;
  rows.sort(([a], [b]) => (isText ? sign * collator.compare(a, b) : byNumber(a, b)));
  for (const [, row] of rows) body.append(row);
}

for (const heading of document.querySelectorAll(".sortable thead th")) {
  const button = document.createElement("button");
  button.append(...heading.childNodes);
  button.addEventListener("click", () => sortBy(heading.closest("table"), heading));
  heading.append(button);
}

for (const choices of document.querySelectorAll(".panel-switch")) {
  choices.addEventListener("change", ({ target }) => {
    choices.parentElement.querySelectorAll(".panel").forEach((panel, number) => {
      panel.hidden = number !== Number(target.value);
    });
  });
}
