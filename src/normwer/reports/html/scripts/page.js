// The page as a whole. The address holds all that is shown: every change goes there first, and is read back.
// An entry of the browser's history also remembers how far the reader had come.

const SETTLE_MILLISECONDS = 200;

class Page {
  constructor() {
    this.results = [...document.querySelectorAll(".result")].map(
      (article) => new ResultSection(article, this),
    );
    this.lists = this.results.map((result) => result.list);
    this.paper = new Paper((isForPaper) => this.lists.forEach((list) => list.refit(isForPaper)));
    this.printMenu = new PrintMenu((choice) => {
      this.note(this.address.printing(choice));
      this.show();
    });
    history.scrollRestoration = "manual";
    addEventListener("popstate", () => this.restore());
    addEventListener("click", (event) => this.followLink(event));
    addEventListener("resize", () => this.refit());
    addEventListener("scroll", () => {
      clearTimeout(this.settling);
      this.settling = setTimeout(() => this.remember(), SETTLE_MILLISECONDS);
    });
    addEventListener("beforeunload", () => this.remember());
  }

  show(ranges = {}) {
    this.printMenu.show(this.address.print);
    for (const result of this.results) result.show(this.address.of(result.key), ranges[result.key]);
  }

  // After loading, Back, Forward, or an address that was pasted.
  restore() {
    clearTimeout(this.settling);
    this.address = Address.parse(location.hash);
    const { state } = history;
    this.show(state?.ranges);
    if (!state) return this.land(true);
    scrollTo(0, state.scroll);
    if (state.bookmark) this.lists[state.bookmark.list]?.returnTo(state.bookmark);
  }

  remember() {
    if (this.paper.isOn) return;
    const ranges = Object.fromEntries(this.results.map(({ key, list }) => [key, list.range]));
    history.replaceState({ scroll: scrollY, ranges, bookmark: firstBookmark(this.lists, "list") }, "");
  }

  // Shows another address. Back returns to this one, unless the other only `continues` it.
  go(address, continues = false) {
    this.remember();
    const isNew = !continues && String(address) !== String(this.address);
    history[isNew ? "pushState" : "replaceState"](null, "", String(address));
    this.address = address;
    this.show();
    this.remember();
  }

  // Records what is shown already.
  note(address) {
    this.address = address;
    history.replaceState(null, "", String(address));
    this.remember();
  }

  followLink(event) {
    if (event.button || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    // All of a row leads where its link does, unless the reader is selecting its text.
    const row = getSelection().isCollapsed ? event.target.closest("tr.leads") : null;
    const href = (event.target.closest("a") ?? row?.querySelector("a"))?.getAttribute("href");
    if (!href?.startsWith("#")) return;
    event.preventDefault();
    const target = Address.parse(href);
    this.go(this.address.following(target, PREFERENCES));
    this.land(target.settings.size > 0);
    this.remember();
  }

  land(goesToMarks) {
    const target = document.getElementById(this.address.place);
    const list = this.lists.find((each) => each.section === target);
    if (list && goesToMarks) return list.land();
    if (!target) return;
    target.scrollIntoView();
    moveFocusTo(target);
  }

  refit() {
    if (this.paper.isOn || innerWidth === this.width) return;
    this.width = innerWidth;
    const bookmark = firstBookmark(this.lists, "list");
    for (const list of this.lists) list.refit(false);
    // Where lines fill the window, the same words stay at its top.
    if (bookmark?.top <= 0) this.lists[bookmark.list].returnTo(bookmark);
  }
}

new Page().restore();
