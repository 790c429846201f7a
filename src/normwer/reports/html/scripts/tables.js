// A table that is sorted by choosing a heading.

const collator = new Intl.Collator("en", { numeric: true });

// Its setting is its own number, a column's and a direction, as in "0.2.down".
class SortableTable {
  constructor(table, number, change) {
    Object.assign(this, { table, number, order: "" });
    this.rows = [...table.tBodies[0].rows];
    this.headings = [...table.tHead.rows[0].cells];
    for (const heading of this.headings) {
      const sorter = button("", "", () => change(this.orderAfterChoosing(heading)));
      sorter.append(...heading.childNodes);
      heading.append(sorter);
    }
  }

  orderAfterChoosing(heading) {
    const before = heading.getAttribute("aria-sort");
    const goesUp = before ? before === "descending" : heading.classList.contains("text");
    return `${this.number}.${heading.cellIndex}.${goesUp ? "up" : "down"}`;
  }

  owns(order) {
    return order.startsWith(`${this.number}.`);
  }

  show(orders) {
    const order = orders.find((each) => this.owns(each)) ?? "";
    if (order === this.order) return;
    this.order = order;
    const [, column, direction] = order.match(/^\d+\.(\d+)\.(up|down)$/) ?? [];
    for (const other of this.headings) other.removeAttribute("aria-sort");
    const heading = this.headings[column];
    heading?.setAttribute("aria-sort", direction === "up" ? "ascending" : "descending");
    this.table.tBodies[0].append(
      ...(heading ? this.sorted(heading, direction === "up" ? 1 : -1) : this.rows),
    );
    // The rows that were asked for are now at the top.
    this.table.closest(".scroll").scrollTop = 0;
  }

  sorted(heading, sign) {
    const isText = heading.classList.contains("text");
    const keyed = this.rows.map((row) => [row.cells[heading.cellIndex].textContent, row]);
    // An undefined rate goes last either way.
    const byNumber = (a, b) => isNaN(a) - isNaN(b) || sign * (a - b) || 0;
    keyed.sort(([a], [b]) => (isText ? sign * collator.compare(a, b) : byNumber(a, b)));
    return keyed.map(([, row]) => row);
  }
}
