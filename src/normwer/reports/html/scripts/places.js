// Turns hits into the places that Next and Previous go through, and flags the cells that they cover.

function cellsHit(row, hit) {
  return hit.steps
    ? overlapping(row.cells, hit.steps)
    : overlapping(row.parts, hit.tokens).map((part) => part.cell);
}

// In reading order. Each has its `block`, its `cells`, and the columns that it goes `from` and `to`.
function placesIn(block, hits) {
  const places = [];
  for (const hit of hits) {
    const row = block.rows.find((each) => isInRow(hit, each));
    const own = row ? cellsHit(row, hit) : [];
    if (!own.length) continue;
    // An error is marked with the words that it stands for.
    const cells = hit.steps ? [...own, ...own.flatMap((cell) => (cell.kind ? block.facing(cell) : []))] : own;
    for (const cell of cells) cell.isHit = true;
    places.push({ block, hit, cells, from: own[0].from, to: own.at(-1).to });
  }
  return joinedDownwards(places.sort((a, b) => a.from - b.from));
}

// A word that the search finds in several rows, one under the other, is one place.
function joinedDownwards(places) {
  const joined = [];
  let open = null;
  for (const place of places) {
    if (place.hit.isSearch && open && place.from <= open.to) {
      open.cells.push(...place.cells);
      open.to = Math.max(open.to, place.to);
      continue;
    }
    joined.push(place);
    if (place.hit.isSearch) open = place;
  }
  return joined;
}
