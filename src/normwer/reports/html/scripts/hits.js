// What a view marks in one utterance: a confusion, runs, a speaker's turns and the words searched for.
//
// A hit lies in the row of a `system`, or else of a `reference`. It covers `steps` of the system's alignment,
// or else `tokens` of the row's text. Once the rows are in columns, hits become the places that Next goes through.

const isInRow = (hit, row) => (hit.system ? hit.system === row.system : hit.reference === row.reference);

// The steps that count_confusions counted as this one. `said` is null for an insertion, `heard` for a deletion.
function confusedSteps(corpus, { system, said, heard }, index) {
  const wanted = said === null ? "I" : heard === null ? "D" : "S";
  if (!system.operations[index].includes(wanted)) return [];
  const reference = corpus.texts.tokens(corpus.referenceOf(system, index));
  const hypothesis = corpus.texts.tokens(system.hypotheses[index]);
  const nearMisses = system.nearMisses.get(index) ?? [];
  // A near miss is named by the word that was said, and not by the one that it was scored against.
  const named = (word) =>
    nearMisses.find((each) => each.scored === word && each.heard === heard)?.said ?? word;
  const alignment = system.alignment(index);
  const steps = [];
  for (let step = 0, i = 0, j = 0; step < alignment.length; step++) {
    const letter = alignment[step];
    const ours = letter === "I" ? null : reference[i++];
    const theirs = letter === "D" ? null : hypothesis[j++];
    if (letter === wanted && theirs === heard && named(ours) === said) steps.push(step);
  }
  return steps;
}

function confusionHits(corpus, confusion, index) {
  const { system } = confusion;
  return confusedSteps(corpus, confusion, index).map((step) => ({
    system,
    steps: { first: step, last: step },
  }));
}

function runHits(system, index) {
  const alignment = `${system.alignment(index)}C`;
  // One stretch may be both a hallucinated and a skipped run.
  const starts = new Set((system.runs.get(index) ?? []).map((run) => run.position));
  return [...starts].map((first) => ({ system, steps: { first, last: alignment.indexOf("C", first) - 1 } }));
}

function turnHits(corpus, group, index) {
  const reference = corpus.referenceOf(corpus.systemWithTurns, index);
  const turns = (group.turns.get(index) ?? []).filter(({ start, end }) => end > start);
  return turns.map(({ start, end }) => ({ reference, tokens: { first: start, last: end - 1 } }));
}

function searchHits(corpus, search, systems, index) {
  const hits = (row, coded) => search.rangesIn(coded).map((tokens) => ({ ...row, tokens, isSearch: true }));
  return [
    ...corpus.referencesOf(systems, index).flatMap((reference) => hits({ reference }, reference)),
    ...systems.flatMap((system) => hits({ system }, system.hypotheses[index])),
  ];
}

function hitsIn(corpus, view, search, index) {
  return [
    view.confusion ? confusionHits(corpus, view.confusion, index) : [],
    view.show === "runs" ? view.suspects.flatMap((system) => runHits(system, index)) : [],
    view.group ? turnHits(corpus, view.group, index) : [],
    search ? searchHits(corpus, search, view.systems, index) : [],
  ].flat();
}

function cellsHit(row, hit) {
  return hit.steps
    ? overlapping(row.cells, hit.steps)
    : overlapping(row.parts, hit.tokens).map((part) => part.cell);
}

// In reading order. Each has its `block`, its `cells`, and the columns that it goes `from` and `to`.
// The cells are flagged with `isHit`.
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
