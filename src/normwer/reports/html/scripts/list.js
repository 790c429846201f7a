// The list of a result's utterances. It finds them all, and draws a few at a time.

const UTTERANCES_AT_ONCE = 20;
const TOKENS_AT_ONCE = 200000;

class UtteranceList {
  // `note` records a change of the reader's position in the address.
  constructor(section, corpus, note) {
    Object.assign(this, { section, corpus, note, cards: [], players: new Map(), isForPaper: false });
    const parts = [".list", "[role=status]", ".earlier", ".more"].map((selector) =>
      section.querySelector(selector),
    );
    [this.node, this.status, this.earlier, this.more] = parts;
    this.ruler = new Ruler(this.node, corpus.texts);
    this.earlier.addEventListener("click", () => this.extend(-1));
    this.more.addEventListener("click", () => this.extend(1));
  }

  // The part of the found utterances that is drawn.
  get range() {
    return [this.start, this.start + this.cards.length];
  }

  // `range` is what was drawn when the reader last saw these settings.
  show(settings, view, range) {
    const [filters, drawing] = [settingsKey(settings, FILTERS), settingsKey(settings, DRAWING)];
    const isSameSet = filters === this.filters;
    if (isSameSet && drawing === this.drawing && String(range ?? this.range) === String(this.range)) return;
    Object.assign(this, { settings, view, filters, drawing });
    if (!isSameSet) {
      this.search = Search.for(view.search, this.corpus.texts);
      this.found = findUtterances(this.corpus, view, this.search);
    }
    const { indexes } = this.found;
    this.chosen = indexes.indexOf(this.corpus.ids.indexOf(view.utterance));
    const [first, after] = this.range;
    if (isSameSet && (this.chosen < 0 || (first <= this.chosen && this.chosen < after))) range ??= this.range;
    // A page that was written anew may have fewer utterances than its history remembers.
    const fits = range && range[0] < range[1] && range[1] <= indexes.length;
    const start = (this.start = fits ? range[0] : Math.max(this.chosen, 0));
    this.node.replaceChildren();
    this.cards = this.makeCards(fits ? indexes.slice(...range) : this.handful(indexes.slice(start)));
    this.node.append(...this.cards.map((card) => card.node));
    this.describe();
  }

  handful(indexes) {
    const taken = [];
    let tokens = 0;
    for (const index of indexes.slice(0, UTTERANCES_AT_ONCE)) {
      if (tokens > TOKENS_AT_ONCE) break;
      tokens += this.corpus.systems[0].sizes[index] * (this.view.systems.length + 1);
      taken.push(index);
    }
    return taken;
  }

  makeCards(indexes) {
    const context = this.context();
    this.width = this.lineWidth();
    this.ruler.takeFont();
    return indexes.map((index) => {
      const card = new Card(index, context);
      card.fit(this.width, this.isForPaper);
      return card;
    });
  }

  // What a card needs of the list.
  context() {
    const { corpus, view, search, ruler } = this;
    const here = new Address(this.section.id);
    const own = new URLSearchParams(
      [...this.settings].filter(([name]) => [...FILTERS, "view"].includes(name)),
    );
    return {
      corpus,
      view,
      search,
      ruler,
      language: this.node.dataset.language,
      linkTo: (settings) => String(here.with(settings)),
      linkWithin: (settings) => String(here.withAll(own).with(settings)),
      playerFor: (index) => this.playerFor(index),
      note: (changes) => this.notePosition(changes),
      noteOpen: (id, isOpen) => {
        const others = this.settings.getAll("open").filter((each) => each !== id);
        this.notePosition({ open: isOpen ? [...others, id] : others });
      },
    };
  }

  // The cards show this already, so it must not count as a change when the address is next read.
  notePosition(changes) {
    this.settings = this.note(changes);
    this.view = readView(this.settings, this.corpus);
    this.drawing = settingsKey(this.settings, DRAWING);
  }

  // Players outlive their cards, so that one plays on while the reader switches to the raw text.
  playerFor(index) {
    const { audio, ids } = this.corpus;
    if (!audio) return [];
    if (!audio.clips[index]) return [element("span", "player faint", "no audio")];
    if (!this.players.has(index)) this.players.set(index, new Player(audio, index, ids[index]));
    return [this.players.get(index).node];
  }

  extend(direction) {
    const [start, end] = this.range;
    const { indexes } = this.found;
    const wanted =
      direction > 0 ? this.handful(indexes.slice(end)) : this.handful(indexes.slice(0, start).reverse());
    const cards = this.makeCards(direction > 0 ? wanted : wanted.reverse());
    this.node[direction > 0 ? "append" : "prepend"](...cards.map((card) => card.node));
    this.cards = direction > 0 ? [...this.cards, ...cards] : [...cards, ...this.cards];
    if (direction < 0) this.start -= cards.length;
    this.describe();
    moveFocusTo(cards[0].node);
    cards[0].node.scrollIntoView({ block: "nearest" });
    this.notePosition({});
  }

  describe() {
    const { indexes, confusions } = this.found;
    const [start, end] = this.range;
    this.earlier.hidden = !start;
    this.more.hidden = end === indexes.length;
    const [found, all, drawn] = [indexes.length, this.corpus.ids.length, this.cards.length].map(grouped);
    const places = confusions === null ? "" : `, in ${counted(confusions, "place")}`;
    const from = start ? `, from number ${grouped(start + 1)}` : "";
    this.status.replaceChildren(`${found} of ${all} utterances match${places}; ${drawn} shown${from}.`);
    if (this.view.utterance !== null && this.chosen < 0) {
      this.status.append(" The utterance ", isolated(this.view.utterance), " is not among them.");
    }
  }

  // An empty card shows what room its lines would have.
  lineWidth() {
    const line = element("div");
    const card = this.node.appendChild(element("li", "card", element("div", "passage", line)));
    const width = line.clientWidth;
    card.remove();
    return width;
  }

  refit(isForPaper) {
    const width = this.lineWidth();
    // The list has no width where it is left out of the print.
    if (!width || (width === this.width && isForPaper === this.isForPaper)) return;
    Object.assign(this, { width, isForPaper });
    this.ruler.takeFont();
    for (const card of this.cards) card.fit(width, isForPaper);
  }

  bookmark() {
    return firstBookmark(this.cards, "card");
  }

  returnTo(bookmark) {
    this.cards[bookmark.card]?.returnTo(bookmark);
  }

  // On the chosen utterance, or else on the list, and then on the first place that is marked there.
  land() {
    const chosen = this.cards.find((card) => card.id === this.view.utterance);
    const target = chosen?.node ?? this.section;
    target.scrollIntoView();
    const card = chosen ?? this.cards[0];
    moveFocusTo(card?.places.length ? card.node : target);
    card?.showPlace();
  }
}
