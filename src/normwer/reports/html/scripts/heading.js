// What stands above an utterance's lines: its id, groups and flags, most of them links.

const MOST_RUNS_NAMED = 3;
const MOST_GROUPS_NAMED = 8;

// `context` is the list's: see UtteranceList.context.
function drawHeading(index, context) {
  const { corpus, view, search } = context;
  const id = corpus.ids[index];
  const name = link("id", context.linkWithin({ utterance: id }), isolated(id));
  name.title = "A link to this utterance";
  name.classList.toggle("hit", Boolean(search?.isIn(id)));
  const lacking = view.systems.filter((system) => system.missing.has(index));
  const missing = lacking.map((system) =>
    element("span", "flag missing", "missing from ", isolated(system.name)),
  );
  return element("p", "about", name, ...groupLinks(index, context), ...missing, ...runLinks(index, context));
}

function groupLinks(index, { corpus, view, search, linkTo }) {
  const isSought = (group) => group === view.group || Boolean(search?.isInGroup(group));
  const all = corpus.groupsOf[index].filter((group) => group.value || isSought(group));
  const named = all.filter((group, at) => at < MOST_GROUPS_NAMED || isSought(group));
  const links = named.map((group) => {
    const { field, value } = group;
    const node = link(
      "group",
      linkTo({ field, group: value }),
      isolated(field),
      ": ",
      isolated(value || NO_VALUE),
    );
    node.classList.toggle("hit", isSought(group));
    return node;
  });
  const more = all.length - named.length;
  return more ? [...links, element("span", "faint", `and ${grouped(more)} more`)] : links;
}

function runLinks(index, { corpus, view, linkTo }) {
  const all = { show: "runs", utterance: corpus.ids[index] };
  const runs = view.systems.flatMap((system) =>
    (system.runs.get(index) ?? []).map((run) => ({ system, ...run })),
  );
  if (runs.length > MOST_RUNS_NAMED)
    return [link("flag run", linkTo(all), `⚑ ${counted(runs.length, "run")}`)];
  return runs.map(({ system, position, kind, length }) => {
    const href = linkTo({ ...all, of: system.name, run: position });
    return link("flag run", href, "⚑ ", isolated(system.name), ` ${kind} ${grouped(length)}`);
  });
}
