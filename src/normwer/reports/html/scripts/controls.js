// The form above the utterances: it shows a view, and turns what the reader does into changes of settings.

const SUBJECT_WORDS = { runs: "Runs of ", missing: "Missing from " };

// Searching more tokens than this at every key would hold up the typing.
const MOST_TOKENS_SEARCHED_AT_ONCE = 200000;
const TYPING_PAUSE_MILLISECONDS = 250;

class Controls {
  // `change` takes settings, and whether they only continue the last change, as typing does.
  constructor(section, corpus, change, land) {
    Object.assign(this, { corpus, change, isTyping: false });
    this.form = section.querySelector("form");
    this.chips = section.querySelector(".chips");
    this.summary = section.querySelector(".settings");
    const isLarge = sum(corpus.systems.map((system) => sum(system.sizes))) > MOST_TOKENS_SEARCHED_AT_ONCE;
    this.form.addEventListener("input", ({ target }) => {
      clearTimeout(this.pause);
      if (target.name !== "search") this.read(target);
      else if (isLarge) this.pause = setTimeout(() => this.readSearch(), TYPING_PAUSE_MILLISECONDS);
      else this.readSearch();
    });
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.readSearch();
      land();
    });
    this.form.elements.search.addEventListener("blur", () => {
      this.readSearch();
      this.isTyping = false;
    });
  }

  readSearch() {
    const { value } = this.form.elements.search;
    if (value === this.view.search) return;
    this.filter({ search: value || null }, this.isTyping);
    this.isTyping = true;
  }

  read({ name, value }) {
    if (name === "view") this.change({ view: value === CHOICES.view[0] ? null : value });
    else if (name === "system") this.filter(this.systemsTicked());
    else if (name === "show")
      this.filter({ show: value === CHOICES.show[0] ? null : value, ...this.withoutSubject(false) });
    else this.filter({ sort: value === CHOICES.sort[0] ? null : value });
  }

  filter(changes, continues = false) {
    this.change({ ...cleared(POSITION), ...changes }, continues);
  }

  systemsTicked() {
    const { systems } = this.corpus;
    const ticked = new FormData(this.form).getAll("system").map((number) => systems[number]);
    const names = ticked.length ? ticked.map((system) => system.name) : [""];
    const losesSubject = this.view.subject && !ticked.includes(this.view.subject);
    return {
      system: ticked.length === systems.length ? null : names,
      ...(losesSubject && this.withoutSubject(true)),
    };
  }

  // A confusion needs its system, so that stays unless the confusion goes too.
  withoutSubject(dropsConfusion) {
    return this.view.confusion && !dropsConfusion ? {} : cleared(["of", "said", "heard"]);
  }

  show(view) {
    this.view = view;
    clearTimeout(this.pause);
    this.isTyping = false;
    const { elements } = this.form;
    if (elements.search.value !== view.search) elements.search.value = view.search;
    elements.show.value = view.show;
    elements.sort.value = view.sort;
    elements.view.value = view.text;
    for (const box of this.form.querySelectorAll("[name=system]")) {
      box.checked = view.systems.includes(this.corpus.systems[box.value]);
    }
    this.chips.replaceChildren(...this.drawChips(view));
    // Paper has no form.
    const chosen = [...this.form.querySelectorAll("option:checked, label:has([name=view]:checked)")];
    const search = view.search.trim() ? [`Search: ${view.search}`] : [];
    this.summary.textContent = [...search, ...chosen.map((each) => each.textContent)].join(" · ");
  }

  // The filters that only a link sets, each with a button that takes it off.
  drawChips({ group, confusion, show, subject }) {
    const chip = (names, ...words) => {
      const remove = button("", "×", () => {
        this.filter(cleared(names));
        this.form.elements.show.focus({ preventScroll: true });
      });
      remove.ariaLabel = "Remove this filter";
      return element("span", "chip", element("span", "", ...words), remove);
    };
    const chips = [];
    if (group)
      chips.push(chip(["field", "group"], isolated(group.field), ": ", isolated(group.value || NO_VALUE)));
    if (confusion) chips.push(chip(["of", "said", "heard"], ...this.confusionWords(confusion)));
    else if (subject && show in SUBJECT_WORDS)
      chips.push(chip(["of"], SUBJECT_WORDS[show], isolated(subject.name)));
    return chips;
  }

  confusionWords({ system, said, heard }) {
    const word = (token) => element("b", "", isolated(visible(token)));
    const name = isolated(system.name);
    if (said === null) return [name, " inserted ", word(heard)];
    return heard === null
      ? [name, " deleted ", word(said)]
      : [name, " wrote ", word(heard), " for ", word(said)];
  }
}
