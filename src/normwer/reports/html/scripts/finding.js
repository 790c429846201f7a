// Which utterances a view holds, and in what order. Only the systems that are shown count.

// In the words that were scored, so that case and punctuation alone are no difference.
function systemsDiffer(corpus, systems, index) {
  const distinct = new Set(systems.map((system) => system.hypotheses[index]));
  const scored = (coded) => corpus.texts.tokens(coded).join(" ");
  const [first, ...others] = distinct;
  return others.some((other) => scored(other) !== scored(first));
}

function showTest(corpus, { show, systems, suspects }) {
  return {
    all: () => true,
    wrong: (index) => systems.some((system) => system.errors[index]),
    differing: (index) => systemsDiffer(corpus, systems, index),
    runs: (index) => suspects.some((system) => system.runs.has(index)),
    missing: (index) => suspects.some((system) => system.missing.has(index)),
  }[show];
}

function searchTest(corpus, { systems }, search) {
  const groups = new Set(corpus.groups.filter((group) => search.isInGroup(group)));
  return (index) =>
    corpus.groupsOf[index].some((group) => groups.has(group)) ||
    search.isIn(corpus.ids[index]) ||
    corpus.referencesOf(systems, index).some((reference) => search.isInText(reference)) ||
    systems.some((system) => search.isInText(system.hypotheses[index]));
}

// The heaviest utterance comes first.
function weigher({ sort, systems }) {
  const errors = (index) => systems.map((system) => system.errors[index]);
  const size = (index) => sum(systems.map((system) => system.sizes[index]));
  return {
    errors: (index) => sum(errors(index)),
    rate: (index) => sum(errors(index)) / size(index) || 0,
    gap: (index) => (systems.length ? Math.max(...errors(index)) - Math.min(...errors(index)) : 0),
    length: size,
    input: () => 0,
  }[sort];
}

// Their `indexes`, and how often the view's confusion occurs in them.
function findUtterances(corpus, view, search) {
  let indexes = (view.group?.members ?? [...corpus.ids.keys()]).filter(showTest(corpus, view));
  if (search) indexes = indexes.filter(searchTest(corpus, view, search));
  let confusions = null;
  if (view.confusion) {
    const counts = indexes.map((index) => confusedSteps(corpus, view.confusion, index).length);
    indexes = indexes.filter((_, at) => counts[at]);
    confusions = sum(counts);
  }
  const [weight, id] = [weigher(view), view.search.trim()];
  const ranked = indexes.map((index) => ({
    index,
    isNamed: corpus.ids[index] === id,
    weight: weight(index),
  }));
  ranked.sort((a, b) => b.isNamed - a.isNamed || b.weight - a.weight || a.index - b.index);
  return { indexes: ranked.map((each) => each.index), confusions };
}
