// Draws one line of a block: a row for the reference and for each system, each with its name.

const TAGS = { S: "mark", D: "del", I: "ins", missed: "b" };
const KIND_NAMES = { S: "substituted", D: "deleted", I: "inserted" };

// `look` has the corpus's `texts`, their `direction` and `language`, whether it `showsRules`, the `current` cells,
// and the rows' `labels`.
function drawLine(block, line, look, hasFigures) {
  const rows = block.rows.map((row) => {
    const words = element("span", "words", ...drawCells(block, row, line, look));
    words.lang = look.language;
    return element("div", row.system ? "row" : "row reference", look.labels.draw(row, hasFigures), words);
  });
  const node = element("div", line.isTight ? "line tight" : "line", ...rows);
  node.dir = look.direction;
  return node;
}

function drawCells(block, row, { first, last, edges }, look) {
  const nodes = [];
  let reached = 0;
  for (const cell of row.startingAt.slice(first, last + 1).filter(Boolean)) {
    const [start, end] = [edges[cell.from - first], edges[cell.to + 1 - first]];
    const node = drawCell(cell, block, look);
    node.style.width = `${end - start}px`;
    if (start > reached) node.style.marginInlineStart = `${start - reached}px`;
    nodes.push(node);
    reached = end;
  }
  return row.cells.length ? nodes : first ? [] : [element("span", "empty")];
}

function drawCell(cell, block, { texts, showsRules, current }) {
  const { piece, kind } = cell;
  const word = element(TAGS[kind] ?? "span", `word ${kind}`.trim(), piece ? texts.shown(piece) : "");
  word.classList.toggle("hit", Boolean(cell.isHit));
  word.classList.toggle("current", current.has(cell));
  const notes = kind in KIND_NAMES ? [errorNote(cell, block, texts)] : [];
  const node = element("span", "cell", word);
  if (!piece) word.ariaLabel = notes[0];
  // So that copied text has its spaces.
  if (piece && (!piece.raw || piece.raw.endsWith(" "))) node.append(" ");
  if (piece && (piece.rules || !piece.tokens.length)) {
    word.classList.add(piece.tokens.length && piece.raw ? "touched" : "removed");
    notes.push(`${piece.tokens.join(texts.joiner) || "removed"} (${piece.rules})`);
    if (showsRules && piece.rules) node.append(element("small", "rule", piece.rules.replaceAll(", ", "\n")));
  }
  if (notes.length) word.title = notes.join("\n");
  return node;
}

function errorNote(cell, block, texts) {
  const said = block.facing(cell).map((each) => texts.shown(each.piece));
  return [KIND_NAMES[cell.kind], ...(cell.kind === "S" && said.length ? ["for"] : []), ...said].join(" ");
}

// By most of the letters, since a first word in another script would mislead `dir="auto"`.
function directionOf(text) {
  const count = (pattern) => text.match(pattern)?.length ?? 0;
  return 2 * count(/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/g) > count(/\p{L}/gu) ? "rtl" : "ltr";
}
