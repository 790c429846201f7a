// The lines of one block on the page. A long block is folded to a few, or else drawn as it comes into sight.

const ROWS_WHEN_FOLDED = 24;
const FEWEST_COLUMNS_TO_FOLD = 80;
const LINES_AT_ONCE = 8;

class Passage {
  constructor(block, onUnfold) {
    this.block = block;
    this.onUnfold = onUnfold;
    this.node = element("div", "passage");
    this.foldedLines = Math.min(6, Math.max(2, Math.floor(ROWS_WHEN_FOLDED / block.rows.length)));
    this.watcher = null;
  }

  // Paper is narrower, but folds nothing that the screen showed whole.
  wrap(room, widthOf, isForPaper) {
    this.lines = linesOf(this.block, room, widthOf);
    const isLong = this.block.columns >= FEWEST_COLUMNS_TO_FOLD && this.lines.length > 2 * this.foldedLines;
    if (!isForPaper) this.isWholeOnScreen = !isLong;
    this.isLong = isLong && !this.isWholeOnScreen;
  }

  lineAt(column) {
    return Math.max(
      0,
      this.lines.findLastIndex((line) => line.first <= column),
    );
  }

  // Where it is folded, it shows the lines around `column`.
  draw(look, { isOpen, column, isForPaper }) {
    this.watcher?.disconnect();
    this.look = look;
    this.drawn = new Map();
    this.waiting = new Map();
    if (this.isLong && !isOpen) this.drawFolded(column);
    else if (this.isLong && !isForPaper) this.drawOnSight();
    else this.node.replaceChildren(...this.drawLines(0, this.lines.length, 0));
  }

  drawLines(start, end, withFigures) {
    return this.lines.slice(start, end).map((line, at) => {
      const node = drawLine(this.block, line, this.look, start + at === withFigures);
      this.drawn.set(start + at, node);
      return node;
    });
  }

  drawFolded(column) {
    const before = this.foldedLines > 2 ? 1 : 0;
    const start = Math.max(0, Math.min(this.lineAt(column) - before, this.lines.length - this.foldedLines));
    const end = start + this.foldedLines;
    const fold = (count, side) =>
      count ? [button("fold", `${counted(count, "line")} ${side}`, this.onUnfold)] : [];
    const lines = this.drawLines(start, end, start);
    this.node.replaceChildren(...fold(start, "before"), ...lines, ...fold(this.lines.length - end, "after"));
  }

  drawOnSight() {
    const fillSeen = (entries) => entries.forEach((entry) => entry.isIntersecting && this.fill(entry.target));
    this.watcher = new IntersectionObserver(fillSeen, { rootMargin: "100% 0px" });
    for (let start = 0; start < this.lines.length; start += LINES_AT_ONCE) {
      const space = element("div", "waiting");
      space.style.setProperty("--lines", Math.min(LINES_AT_ONCE, this.lines.length - start));
      space.style.setProperty("--rows", this.block.rows.length);
      this.waiting.set(space, start);
      this.watcher.observe(space);
    }
    this.node.replaceChildren(...this.waiting.keys());
  }

  fill(space) {
    if (!this.waiting.has(space)) return;
    const start = this.waiting.get(space);
    this.waiting.delete(space);
    this.watcher.unobserve(space);
    space.className = "";
    space.append(...this.drawLines(start, start + LINES_AT_ONCE, 0));
  }

  // The line that holds a column, unless it is folded away. Its neighbours are drawn too, so that it stays put.
  nodeAt(column) {
    const number = this.lineAt(column);
    for (const [space, start] of this.waiting)
      if (Math.abs(start - number) <= 2 * LINES_AT_ONCE) this.fill(space);
    return this.drawn.get(number);
  }

  // The first column in sight and how far down the window it is, to come back to once it is drawn anew.
  bookmark() {
    const inSight = [...this.drawn].filter(([, node]) => {
      const { top, bottom } = node.getBoundingClientRect();
      return bottom > 0 && top < innerHeight;
    });
    const [number, node] = inSight.sort(([a], [b]) => a - b)[0] ?? [];
    return node && { column: this.lines[number].first, top: node.getBoundingClientRect().top };
  }

  returnTo({ column, top }) {
    const node = this.nodeAt(column);
    if (node) scrollBy(0, node.getBoundingClientRect().top - top);
  }
}

// That of the first item in sight, with the item's number under `name`. It is plain data, which history can keep.
function firstBookmark(items, name) {
  for (const [number, item] of items.entries()) {
    const bookmark = item.bookmark();
    if (bookmark) return { ...bookmark, [name]: number };
  }
  return null;
}
