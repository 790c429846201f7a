// What a result's settings ask to see. Anyone can edit an address, so a value that means nothing is the default.

// The first of each is the default.
const CHOICES = {
  show: ["all", "wrong", "differing", "runs", "missing"],
  sort: ["errors", "rate", "gap", "length", "input"],
  view: ["normalized", "raw", "rules"],
};
// How the reader likes to see things, which a link to other utterances leaves alone.
const PREFERENCES = ["view", "sort", "system", "confusions", "table"];
// These choose and order the utterances.
const FILTERS = ["search", "show", "sort", "system", "field", "group", "of", "said", "heard"];
// These say where the reader is among them.
const POSITION = ["utterance", "hit", "run", "open"];
// These change how the same utterances are drawn.
const DRAWING = ["view", ...POSITION];

const cleared = (names) => Object.fromEntries(names.map((name) => [name, null]));
// Equal where those settings are.
const settingsKey = (settings, names) => JSON.stringify(names.map((name) => settings.getAll(name)));

function readView(settings, corpus) {
  const choice = (name) => CHOICES[name].find((each) => each === settings.get(name)) ?? CHOICES[name][0];
  const whole = (name) => (/^\d+$/.test(settings.get(name) ?? "") ? Number(settings.get(name)) : null);
  // The system whose confusion, run or missing utterances a link leads to.
  const subject = corpus.systems.find((system) => system.name === settings.get("of")) ?? null;
  const [said, heard] = [settings.get("said"), settings.get("heard")];
  const systems = readSystems(settings.getAll("system"), corpus, subject);
  const confusion = subject && (said !== null || heard !== null) ? { system: subject, said, heard } : null;
  return {
    // The search box holds one line.
    search: (settings.get("search") ?? "").replace(/[\r\n]/g, " "),
    show: choice("show"),
    sort: choice("sort"),
    text: choice("view"),
    systems,
    subject,
    // Those whose runs and missing utterances count.
    suspects: subject && !confusion ? [subject] : systems,
    group: readGroup(settings, corpus),
    confusion,
    utterance: settings.get("utterance"),
    hit: whole("hit"),
    run: whole("run"),
    open: settings.getAll("open"),
  };
}

// No names mean all systems, and an empty name means none. The subject is never hidden.
function readSystems(names, corpus, subject) {
  const chooses = names.includes("") || corpus.systems.some((system) => names.includes(system.name));
  return corpus.systems.filter((system) => !chooses || system === subject || names.includes(system.name));
}

// A group that the report lacks has no utterances. Showing them all would pass for an answer.
function readGroup(settings, corpus) {
  if (!settings.has("field")) return null;
  const [field, value] = [settings.get("field"), settings.get("group") ?? ""];
  const known = corpus.groups.find((group) => group.field === field && group.value === value);
  return known ?? { field, value, members: [], turns: new Map() };
}
