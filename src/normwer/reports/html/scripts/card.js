// One utterance in the list: its heading, its tools and its lines.

const LETTERS_FOR_DIRECTION = 2000;

class Card {
  constructor(index, context) {
    const { corpus, view, search } = context;
    Object.assign(this, { index, context, id: corpus.ids[index] });
    const hits = hitsIn(corpus, view, search, index);
    const blocks = blocksOf(corpus, view, hits, index);
    this.places = blocks.flatMap((block) => placesIn(block, hits));
    this.passages = blocks.map((block) => new Passage(block, () => this.setOpen(true)));
    this.current = view.utterance === this.id ? this.placeAsked(view) : 0;
    this.isOpen = view.open.includes(this.id);
    const opening = corpus.references[index] || view.systems[0]?.hypotheses[index] || "";
    this.direction = directionOf(corpus.texts.tokens(opening).join("").slice(0, LETTERS_FOR_DIRECTION));
    const top = element("div", "top", drawHeading(index, context), this.drawTools());
    this.node = element("li", "card", top, ...this.passages.map((passage) => passage.node));
    this.node.classList.toggle("chosen", view.utterance === this.id);
  }

  placeAsked({ hit, run, subject }) {
    if (hit >= 1 && hit <= this.places.length) return hit - 1;
    const isTheRun = (place) => place.hit.system === subject && place.hit.steps?.first === run;
    return Math.max(0, this.places.findIndex(isTheRun));
  }

  drawTools() {
    this.counter = element("span", "counter");
    this.counter.ariaLive = "polite";
    this.opener = button("opener", "", () => this.setOpen(!this.isOpen));
    const previous = button("previous", "‹ Previous", () => this.step(-1));
    const next = button("next", "Next ›", () => this.step(1));
    const stepper = this.places.length > 1 ? [element("span", "stepper", previous, this.counter, next)] : [];
    return element("div", "tools", ...this.context.playerFor(this.index), ...stepper, this.opener);
  }

  // `width` is what a line has, with its label.
  fit(width, isForPaper) {
    const { ruler, view } = this.context;
    this.labels = new Labels(this.index, this.context, width);
    this.node.style.setProperty("--label", `${this.labels.width}px`);
    const widthOf = (cell) => ruler.width(cell, view.text === "rules");
    for (const passage of this.passages) passage.wrap(width - this.labels.width, widthOf, isForPaper);
    const isLong = this.passages.some((passage) => passage.isLong);
    this.opener.hidden = !isLong;
    this.node.classList.toggle("long", isLong);
    this.isForPaper = isForPaper;
    this.draw();
  }

  draw() {
    const { corpus, view, language } = this.context;
    const place = this.places[this.current];
    const look = {
      language,
      texts: corpus.texts,
      direction: this.direction,
      showsRules: view.text === "rules",
      current: new Set(place?.cells),
      labels: this.labels,
    };
    for (const passage of this.passages) {
      const column = place?.block === passage.block ? place.from : 0;
      passage.draw(look, { isOpen: this.isOpen, column, isForPaper: this.isForPaper });
    }
    this.counter.textContent = `${grouped(this.current + 1)} of ${grouped(this.places.length)}`;
    this.opener.textContent = this.isOpen ? "Fold" : "Unfold";
    this.opener.ariaExpanded = String(this.isOpen);
  }

  step(by) {
    this.current = (this.current + by + this.places.length) % this.places.length;
    this.draw();
    this.showPlace();
    this.context.note({ utterance: this.id, hit: this.current + 1, run: null });
  }

  setOpen(isOpen) {
    const bookmark = this.bookmark();
    this.isOpen = isOpen;
    this.draw();
    if (isOpen && bookmark) this.returnTo(bookmark);
    else this.node.scrollIntoView({ block: "nearest" });
    this.opener.focus({ preventScroll: true });
    this.context.noteOpen(this.id, isOpen);
  }

  bookmark() {
    return firstBookmark(this.passages, "passage");
  }

  returnTo(bookmark) {
    this.passages[bookmark.passage]?.returnTo(bookmark);
  }

  // Scrolls no further than it takes to see the line of the current place.
  showPlace() {
    const place = this.places[this.current];
    if (!place) return;
    const line = this.passages.find((passage) => passage.block === place.block).nodeAt(place.from);
    line.style.scrollMarginTop = `${this.node.firstChild.offsetHeight}px`;
    line.scrollIntoView({ block: "nearest" });
    // A line of many systems may be taller than the window.
    const word = [...line.querySelectorAll(".current")].at(place.hit.steps ? -1 : 0);
    word.scrollIntoView({ block: "nearest" });
  }
}
