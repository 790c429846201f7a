// Puts a reference, and the systems that were scored against it, into columns.
//
// Each token of the reference has a column. Before it are as many extra ones as any row needs there, for
// insertions and for text that a rule removed. A cell covers the columns of all its tokens, `from` one `to` another.

// A row's cells, each with the `first` and `last` step of its alignment. Their columns are not numbered yet.
function cellsOf(parts, alignment) {
  const cells = [];
  let [step, token, extra] = [0, 0, 0];
  const takeStep = () => {
    if (alignment[step++] === "I") return { token, extra: extra++ };
    extra = 0;
    return { token: token++, extra: null };
  };
  const addDeletions = () => {
    while (alignment[step] === "D") {
      const [first, spot] = [step, takeStep()];
      cells.push({ piece: null, kind: "D", first, last: first, start: spot, end: spot });
    }
  };
  for (const part of parts) {
    const { piece } = part;
    if (piece.tokens.length) {
      addDeletions();
      const [first, start] = [step, takeStep()];
      let end = start;
      for (let left = piece.tokens.length - 1; left > 0; end = takeStep())
        if (alignment[step] !== "D") left--;
      part.cell = { piece, kind: kindOf(alignment.slice(first, step)), first, last: step - 1, start, end };
    } else {
      const spot = { token, extra: extra++ };
      part.cell = { piece, kind: "", first: step - 0.5, last: step - 0.5, start: spot, end: spot };
    }
    cells.push(part.cell);
  }
  addDeletions();
  return cells;
}

// A piece of several tokens that is only partly wrong counts as substituted.
function kindOf(letters) {
  return /^C+$/.test(letters) ? "" : /^I+$/.test(letters) ? "I" : "S";
}

class Block {
  // Each row has `parts`. All but the first, which is the reference's, have a `system` and its `alignment`.
  constructor(rows) {
    const [reference, ...systems] = (this.rows = rows);
    const tokens = sum(reference.parts.map((part) => part.piece.tokens.length));
    for (const row of rows) row.cells = cellsOf(row.parts, row.alignment ?? "C".repeat(tokens));
    this.numberColumns(tokens);
    this.referenceAt = new Array(this.columns);
    for (const cell of reference.cells) {
      if (cell.piece.tokens.length) this.referenceAt.fill(cell, cell.from, cell.to + 1);
    }
    for (const row of systems) {
      this.joinDeletions(row);
      for (const cell of row.cells)
        if (cell.kind) for (const missed of this.facing(cell)) missed.kind = "missed";
    }
    for (const row of rows) {
      row.startingAt = new Array(this.columns);
      for (const cell of row.cells) row.startingAt[cell.from] = cell;
    }
  }

  numberColumns(tokens) {
    const extras = new Int32Array(tokens + 1);
    const widen = ({ token, extra }) =>
      extra === null || (extras[token] = Math.max(extras[token], extra + 1));
    for (const row of this.rows)
      for (const cell of row.cells) for (const spot of [cell.start, cell.end]) widen(spot);
    const firstExtra = new Int32Array(tokens + 2);
    extras.forEach((count, token) => (firstExtra[token + 1] = firstExtra[token] + count + 1));
    const column = ({ token, extra }) => firstExtra[token] + (extra ?? extras[token]);
    for (const row of this.rows) {
      for (const cell of row.cells) {
        cell.from = column(cell.start);
        cell.to = column(cell.end);
      }
    }
    this.columns = firstExtra[tokens + 1] - 1;
  }

  // "$5" is two tokens, and leaves one gap.
  joinDeletions(row) {
    const cells = [];
    for (const cell of row.cells) {
      const before = cells.at(-1);
      const areGaps = cell.kind === "D" && before?.kind === "D";
      if (areGaps && this.referenceAt[before.from] === this.referenceAt[cell.from]) {
        Object.assign(before, { to: cell.to, last: cell.last });
      } else {
        cells.push(cell);
      }
    }
    row.cells = cells;
  }

  // The reference's cells above a wrong one.
  facing(cell) {
    return cell.kind === "I"
      ? []
      : [...new Set(this.referenceAt.slice(cell.from, cell.to + 1))].filter(Boolean);
  }
}

// A block for each reference that the view's systems were scored against.
function blocksOf(corpus, view, hits, index) {
  const withParts = (row, coded) => {
    const parts = corpus.texts.parts(coded, view.text);
    if (view.text !== "normalized") return { ...row, parts };
    // Text that a rule removed is shown here only where the search found it.
    const removedHits = hits.filter((hit) => hit.isSearch && isInRow(hit, row) && hit.tokens.first % 1);
    const found = new Set(removedHits.flatMap((hit) => overlapping(parts, hit.tokens)));
    return { ...row, parts: parts.filter((part) => part.piece.tokens.length || found.has(part)) };
  };
  const systemRow = (system) =>
    withParts({ system, alignment: system.alignment(index) }, system.hypotheses[index]);
  return corpus.referencesOf(view.systems, index).map((reference) => {
    const systems = view.systems.filter((system) => corpus.referenceOf(system, index) === reference);
    return new Block([withParts({ reference }, reference), ...systems.map(systemRow)]);
  });
}
