// Printing: the choice of what to print, and the layout for paper.

// The first is the default.
const PRINT_CHOICES = ["all", "tables", "summary"];

class PrintMenu {
  constructor(change) {
    const node = document.querySelector(".printing");
    this.select = node.querySelector("select");
    this.select.addEventListener("input", ({ target: { value } }) =>
      change(value === PRINT_CHOICES[0] ? null : value),
    );
    node.querySelector("button").addEventListener("click", () => print());
    node.hidden = false;
  }

  show(asked) {
    const choice = PRINT_CHOICES.includes(asked) ? asked : PRINT_CHOICES[0];
    this.select.value = document.body.dataset.print = choice;
  }
}

// Lines and tables must be measured at the paper's width, so the print styles are put on a moment early.
class Paper {
  // `refit` wraps the utterances anew, and is told whether that is for paper.
  constructor(refit) {
    Object.assign(this, { refit, isOn: false, undoings: [] });
    this.styles = document.getElementById("paper");
    let isPrinting = false;
    addEventListener("beforeprint", () => this.turn((isPrinting = true)));
    addEventListener("afterprint", () => this.turn((isPrinting = false)));
    // Tools that only imitate printing send neither event.
    matchMedia("print").addEventListener("change", ({ matches }) => this.turn(matches || isPrinting));
  }

  turn(isOn) {
    if (isOn === this.isOn) return;
    this.isOn = isOn;
    if (isOn) this.scroll = scrollY;
    this.styles.media = isOn ? "all" : "print";
    for (const undo of this.undoings) undo();
    this.undoings = isOn
      ? [...document.querySelectorAll(".scroll > table")].filter(isTooWide).map(splitTable)
      : [];
    this.refit(isOn);
    // Firefox still measures the paper here, so the screen is fitted once more when that is over.
    if (!isOn) requestAnimationFrame(() => this.returnToScreen());
  }

  returnToScreen() {
    if (this.isOn) return;
    this.refit(false);
    scrollTo(0, this.scroll);
  }
}

const isTooWide = (table) => table.offsetWidth > table.parentElement.clientWidth + 1;

// Shows it as several tables, each with the rows' names and as many columns as fit. Gives a function to undo that.
function splitTable(table) {
  const widths = [...table.rows[0].cells].map((cell) => cell.getBoundingClientRect().width);
  const names = (table.querySelector("tbody th")?.cellIndex ?? 0) + 1;
  const room = table.parentElement.clientWidth - sum(widths.slice(0, names));
  const shares = [[]];
  for (let column = names; column < widths.length; column++) {
    const used = sum(shares.at(-1).map((each) => widths[each]));
    if (used && used + widths[column] > room) shares.push([]);
    shares.at(-1).push(column);
  }
  const parts = shares.map((columns) => {
    const part = table.cloneNode(true);
    for (const row of part.rows) {
      row.replaceChildren(
        ...[...row.cells].filter((_, column) => column < names || columns.includes(column)),
      );
    }
    return part;
  });
  table.after(...parts);
  table.hidden = true;
  return () => {
    for (const part of parts) part.remove();
    table.hidden = false;
  };
}
