// The list of utterances: it searches and sorts them all, and draws a few at a time.

const UTTERANCES_AT_ONCE = 20;
const TOKENS_AT_ONCE = 20000;

const folded = (text) => text.normalize("NFKC").toLowerCase();
const sum = (values) => values.reduce((total, value) => total + value, 0);
const grouped = (number) => number.toLocaleString("en");

class UtteranceList {
  constructor(section) {
    this.data = JSON.parse(section.querySelector("script").textContent);
    this.texts = new Texts(this.data);
    [this.form, this.list, this.status, this.more] = ["form", ".list", "[role=status]", ".more"].map((selector) =>
      section.querySelector(selector),
    );
    for (const piece of this.texts.pieces) {
      piece.foldedRaw = folded(piece.raw);
      piece.foldedTokens = folded(piece.tokens.map((token) => token + this.texts.joiner).join(""));
    }
    for (const system of this.data.systems) {
      system.runsById = new Map();
      for (const [id, kind, length] of system.runs) {
        system.runsById.set(id, [...(system.runsById.get(id) ?? []), `⚑ ${kind} ${length}`]);
      }
    }
    this.searchable = new Map();
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.form.addEventListener("input", ({ target }) => this.update(target.name === "view" ? this.drawn : 0));
    this.more.addEventListener("click", () => {
      const first = this.drawn;
      this.drawMore(0);
      this.list.children[first].focus();
    });
    for (const link of section.closest(".result").querySelectorAll("[data-find]")) {
      link.addEventListener("click", () => this.find(link.dataset.find));
    }
    this.update(0);
  }

  find(id) {
    this.form.elements.search.value = id;
    this.form.elements.show.value = "all";
    this.update(0);
  }

  // Raw and normalized text, built on the first search.
  textsToSearch(codedTexts) {
    if (!this.searchable.has(codedTexts)) {
      const both = (pieces) =>
        [...pieces.map((piece) => piece.foldedRaw), "\n", ...pieces.map((piece) => piece.foldedTokens)].join("");
      this.searchable.set(codedTexts, codedTexts.map((coded) => both(this.texts.decode(coded))));
    }
    return this.searchable.get(codedTexts);
  }

  update(atLeast) {
    const chosen = new FormData(this.form);
    const { ids, labels, references } = this.data;
    const systems = (this.systems = chosen.getAll("system").map((number) => this.data.systems[number]));
    const errors = (index) => systems.map((system) => system.errors[index]);
    const size = (index) => sum(systems.map((system) => system.sizes[index]));
    const gap = (index) => Math.max(0, ...errors(index)) - Math.min(...errors(index));
    const keeps = {
      all: () => true,
      wrong: (index) => errors(index).some(Boolean),
      differing: (index) => gap(index) > 0,
      runs: (index) => systems.some((system) => system.runsById.has(ids[index])),
    };
    const weights = {
      errors: (index) => sum(errors(index)),
      rate: (index) => sum(errors(index)) / size(index) || 0,
      gap,
      length: size,
      input: () => 0,
    };
    let found = [...ids.keys()].filter(keeps[chosen.get("show")]);
    const query = chosen.get("search").trim();
    if (query) {
      const wanted = folded(query).replace(/\s+/g, " ");
      const sides = [references, ...systems.map((system) => system.hypotheses)].map(this.textsToSearch, this);
      const holds = (index) =>
        sides.some((side) => side[index].includes(wanted)) || folded(`${ids[index]}\n${labels[index]}`).includes(wanted);
      found = found.filter(holds);
    }
    const weight = weights[chosen.get("sort")];
    this.found = found
      .map((index) => [index, ids[index] === query, weight(index)])
      .sort((a, b) => b[1] - a[1] || b[2] - a[2] || a[0] - b[0])
      .map(([index]) => index);
    this.view = chosen.get("view");
    this.drawn = 0;
    this.list.replaceChildren();
    this.drawMore(atLeast);
  }

  drawMore(atLeast) {
    const end = Math.min(this.found.length, atLeast || this.drawn + UTTERANCES_AT_ONCE);
    for (let tokens = 0; this.drawn < end && (atLeast || tokens < TOKENS_AT_ONCE); this.drawn++) {
      const index = this.found[this.drawn];
      tokens += sum(this.systems.map((system) => system.sizes[index] + system.errors[index]));
      this.list.append(this.drawUtterance(index));
    }
    this.more.hidden = this.drawn === this.found.length;
    const [drawn, found, all] = [this.drawn, this.found.length, this.data.ids.length].map(grouped);
    this.status.textContent = `${found} of ${all} utterances match; ${drawn} shown.`;
  }

  drawUtterance(index) {
    const { view, texts, systems } = this;
    const [id, shared] = [this.data.ids[index], this.data.references[index]];
    const item = element("li", "card", element("p", "id", element("bdi", "", id), element("span", "faint", this.data.labels[index])));
    item.tabIndex = -1;
    const direction = directionOf(texts.decode(shared || systems[0]?.hypotheses[index] || "").map((piece) => piece.raw).join(""));
    const addRow = (className, name, figure, parts, flags = []) => {
      const line = drawLine(parts, view, texts.joiner);
      Object.assign(line, { dir: direction, lang: this.list.dataset.language });
      for (const flag of flags) line.append(" ", element("bdi", "flag", flag));
      item.append(element("div", className, element("span", "name", element("bdi", "", name)), element("span", "figure", figure), line));
    };
    // Systems that were scored against the same reference stand under it.
    const referenceOf = (system) => system.references[index] ?? shared;
    for (const reference of new Set(systems.length ? systems.map(referenceOf) : [shared])) {
      const said = texts.inView(reference, view);
      const members = systems.filter((system) => referenceOf(system) === reference);
      const alignments = members.map((system) => expanded(system.operations[index]));
      addRow("row reference", "Reference", "", referenceParts(said, alignments));
      members.forEach((system, number) => {
        const parts = hypothesisParts(said, texts.inView(system.hypotheses[index], view), alignments[number], texts.joiner);
        addRow("row", system.name, `${system.errors[index]} / ${system.sizes[index]}`, parts, system.runsById.get(id));
      });
    }
    return item;
  }
}

for (const section of document.querySelectorAll("section.utterances")) new UtteranceList(section);
