// The utterances of one result, as page_data.py wrote them. An utterance is known by its index.

const NO_VALUE = "(none)";

// From rows that start with an utterance's index, to a map from that index to what `make` gives for each.
function byUtterance(rows, make) {
  const found = new Map();
  for (const [index, ...rest] of rows) {
    if (!found.has(index)) found.set(index, []);
    found.get(index).push(make(...rest));
  }
  return found;
}

class System {
  constructor(data) {
    Object.assign(this, data);
    this.missing = new Set(data.missing);
    this.runs = byUtterance(data.runs, (position, kind, length) => ({ position, kind, length }));
    this.nearMisses = byUtterance(data.nearMisses, (scored, heard, said) => ({ scored, heard, said }));
  }

  // A letter for each step: C, S, D or I.
  alignment(index) {
    return this.operations[index].replace(/\d+/g, (count) => "C".repeat(count));
  }
}

class Corpus {
  constructor(data) {
    this.texts = new Texts(data);
    this.ids = data.ids;
    this.references = data.references;
    this.audio = data.audio;
    this.unit = { words: "word", characters: "character" }[data.unit] ?? "unit";
    this.systems = data.systems.map((system) => new System(system));
    this.systemWithTurns = this.systems[data.systemWithTurns];
    this.groups = data.fields.flatMap(({ name, groups }) =>
      groups.map(({ value, members, turns }) => ({
        field: name,
        value,
        members,
        turns: byUtterance(turns, (start, end) => ({ start, end })),
      })),
    );
    this.groupsOf = this.ids.map(() => []);
    for (const group of this.groups) for (const index of group.members) this.groupsOf[index].push(group);
  }

  referenceOf(system, index) {
    return system.references[index] ?? this.references[index];
  }

  // The references that these systems were scored against. Usually that is one.
  referencesOf(systems, index) {
    if (!systems.length) return [this.references[index]];
    return [...new Set(systems.map((system) => this.referenceOf(system, index)))];
  }
}
