// Breaks a block into lines. A line has its `first` and `last` column, and `edges`: where each column starts.

function linesOf(block, room, widthOf) {
  const lines = [];
  for (let first = 0; first < block.columns || !lines.length; first = lines.at(-1).last + 1) {
    lines.push(lineFrom(first, block, room, widthOf));
  }
  return lines;
}

function lineFrom(first, block, room, widthOf) {
  const edges = [0];
  // A line may end only where no row has a cell that goes on.
  let [end, reach] = [first, first];
  for (let column = first; column < block.columns; column++) {
    const at = column - first;
    for (const row of block.rows) {
      const cell = row.startingAt[column];
      if (!cell) continue;
      const after = cell.to + 1 - first;
      edges[after] = Math.max(edges[after] ?? 0, edges[at] + widthOf(cell));
      reach = Math.max(reach, cell.to);
    }
    edges[at + 1] = Math.max(edges[at + 1] ?? 0, edges[at]);
    if (edges[at + 1] > room && end > first) break;
    if (reach <= column) end = column + 1;
  }
  edges.length = end - first + 1;
  // What cannot be broken is squeezed, and its text wraps within the cells.
  const squeeze = Math.min(1, room / edges.at(-1));
  return { first, last: end - 1, edges: edges.map((edge) => edge * squeeze), isTight: squeeze < 1 };
}
